#pragma once

#include <cstring>
#include <string>
#include <vector>

#include "sim/compile/compiler.h"
#include "sim/execute/executor.h"
#include "tests/support/scratch.h"

namespace clmodel {

// The kernel `k` in the file `k.cl`, with a launch written as the keys of a workload.
class TestKernel {
 public:
  TestKernel(const std::string& source, const std::string& keys, const CompilerSettings& settings = {});

  [[nodiscard]] const Program& optimised() const { return compiled_->optimised; }
  [[nodiscard]] const Program& literal() const { return compiled_->literal; }
  [[nodiscard]] const Launch& launch() const { return launch_; }
  [[nodiscard]] std::uint64_t groups() const {
    return volume(launch_.range.global) / volume(*launch_.range.local);
  }

  [[nodiscard]] Executor executor(const Program& program, Writes writes = Writes::Isolated) const {
    return {program, launch_, *launch_.range.local, writes};
  }
  [[nodiscard]] GroupTrace trace(std::uint64_t group = 0, TraceBudget budget = {}) const {
    return executor(optimised()).run(group, budget);
  }

  // The buffer after all groups have run, on which the literal and the optimised program must agree.
  template <class Value = int>
  [[nodiscard]] std::vector<Value> output(const std::string& name = "out") const {
    const std::vector<std::byte> bytes = output_bytes(name);
    std::vector<Value> values(bytes.size() / sizeof(Value));
    std::memcpy(values.data(), bytes.data(), bytes.size());
    return values;
  }

  const Scratch folder;

 private:
  [[nodiscard]] std::vector<std::byte> output_bytes(const std::string& name) const;

  Launch launch_;
  std::shared_ptr<const CompiledKernel> compiled_;
};

// How often work-items executed that kind of access.
double executions(const Program& program, const GroupTrace& trace, Opcode opcode,
                  AddressSpace space = AddressSpace::Global);

// The message of the InputError that `action` throws, from the file's name on; empty if it throws none.
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    const std::string message = error.what();
    return message.substr(message.rfind('/', message.find(':')) + 1);
  }
  return {};
}

}  // namespace clmodel
