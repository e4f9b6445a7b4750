#include "tests/sim/execute/test_kernel.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "model/workload/workload.h"

namespace clmodel {

TestKernel::TestKernel(const std::string& source, const std::string& keys, const CompilerSettings& settings) {
  folder.write("k.cl", source);
  Compiler compiler;
  const WorkloadPtr workload =
      parse_workload("{source: k.cl, kernel: k, " + keys + "}", folder.path("k.yaml"));
  const auto signature_of = [&](const KernelSource& kernel) { return compiler.signature(kernel, settings); };
  launch_ = candidate_of(rows_of({workload}).front(), signature_of).steps.front();
  compiled_ = compiler.compile(launch_.source, settings);
}

std::vector<std::byte> TestKernel::output_bytes(const std::string& name) const {
  const auto after_running = [&](const Program& program) {
    const Executor shared = executor(program, Writes::Shared);
    for (std::uint64_t group = 0; group < groups(); ++group) EXPECT_TRUE(shared.run(group).complete);
    return shared.contents(std::ranges::find(launch_.allocations, name, &Allocation::name) -
                           launch_.allocations.begin());
  };
  std::vector<std::byte> bytes = after_running(optimised());
  EXPECT_TRUE(bytes == after_running(literal())) << "the literal program gives another " << name;
  return bytes;
}

double executions(const Program& program, const GroupTrace& trace, Opcode opcode, AddressSpace space) {
  double total = 0;
  for (const Site& site : program.sites)
    if (const Instruction& access = program.values[site.instruction];
        access.opcode == opcode && site.space == space)
      total += trace.item_executions[access.block];
  return total;
}

}  // namespace clmodel
