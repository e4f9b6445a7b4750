#pragma once

#include <memory>
#include <vector>

#include "model/device/device.h"
#include "model/workload/launch.h"
#include "sim/program/program.h"

namespace clmodel {

struct CompiledKernel {
  Program optimised;
  Program literal;  // every access of the source kept, because the optimiser can erase a faulty one
};

// Compiles OpenCL C in process, and remembers its results. May be called from several threads at once.
// What does not compile, or is not supported, throws InputError.
class Compiler {
 public:
  Compiler();
  ~Compiler();

  // Every kernel of the source, in order; KernelSource::kernel is ignored.
  [[nodiscard]] std::vector<Signature> kernels(const KernelSource& source, const CompilerSettings& settings);
  // Runs the front end only; a later compile() of the same source reuses that work.
  [[nodiscard]] Signature signature(const KernelSource& source, const CompilerSettings& settings);
  [[nodiscard]] std::shared_ptr<const CompiledKernel> compile(const KernelSource& source,
                                                              const CompilerSettings& settings);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace clmodel
