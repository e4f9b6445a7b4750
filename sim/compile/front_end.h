#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/device/device.h"
#include "model/workload/launch.h"

namespace clang {
class ASTContext;
}  // namespace clang

namespace clmodel {

// The file name of what the front end puts ahead of the user's files.
inline constexpr std::string_view preamble_name = "<source>";

struct KernelDeclaration {
  Signature signature;
  bool uses_int64 = false;
  bool uses_sub_groups = false;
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
