#pragma once

#include <string>
#include <vector>

#include "model/device/device.h"
#include "model/workload/launch.h"

namespace clang {
class ASTContext;
}  // namespace clang

namespace clmodel {

struct KernelDeclaration {
  Signature signature;
  bool uses_int64 = false;
};

// A source after the front end. As bitcode, several threads can each take a kernel from it.
struct TranslationUnit {
  std::vector<KernelDeclaration> kernels;
  std::string bitcode;
};

// Throws InputError for the first error in the source.
TranslationUnit run_front_end(const KernelSource& source, const CompilerSettings& settings);

std::vector<KernelDeclaration> declared_kernels(const clang::ASTContext& context);

}  // namespace clmodel
