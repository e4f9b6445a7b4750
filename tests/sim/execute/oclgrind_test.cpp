#include "tests/support/oclgrind.h"

#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "model/workload/workload.h"
#include "tests/sim/execute/test_kernel.h"

namespace clmodel {
namespace {

using Counts = std::map<std::string, double>;  // by Oclgrind's name, as in `load global`

// Its lines read `4096 - load global (16384 bytes)`. Unoptimised, it also keeps variables in private memory.
Counts oclgrind_counts(const Launch& launch) {
  const Scratch folder;
  const Finished oclgrind =
      folder.run("LC_ALL=C " + oclgrind_command(launch, folder.write("k.sim", oclgrind_simulation(launch)),
                                                "--inst-counts", "-cl-opt-disable"));
  EXPECT_EQ(oclgrind.err, "");
  Counts counts;
  std::istringstream lines(oclgrind.out);
  for (std::string line; std::getline(lines, line);) {
    double count = 0;
    std::string dash, operation, space;
    std::istringstream(line) >> count >> dash >> operation >> space;
    if ((operation == "load" || operation == "store") && space != "private")
      counts[operation.append(" ").append(space)] = count;
  }
  return counts;
}

Counts own_counts(const Program& program, const Launch& launch) {
  const std::pair<AddressSpace, std::string> spaces[] = {
      {AddressSpace::Global, "global"}, {AddressSpace::Local, "local"}, {AddressSpace::Constant, "constant"}};
  const Executor executor(program, launch, *launch.range.local, Writes::Isolated);
  Counts counts;
  for (std::uint64_t group = 0; group < volume(launch.range.global) / volume(*launch.range.local); ++group) {
    const GroupTrace trace = executor.run(group);
    for (const auto& [space, name] : spaces) {
      counts["load " + name] += executions(program, trace, Opcode::Load, space);
      counts["store " + name] += executions(program, trace, Opcode::Store, space);
    }
  }
  std::erase_if(counts, [](const auto& count) { return count.second == 0; });
  return counts;
}

struct SmallCase {
  std::string workload;
  std::string params;
  std::vector<std::string> strategies;
};

class AccessCounts : public testing::TestWithParam<SmallCase> {};

TEST_P(AccessCounts, EqualOclgrinds) {
  Compiler compiler;
  const auto signature_of = [&](const KernelSource& source) { return compiler.signature(source, {}); };
  const WorkloadPtr workload =
      load_workload(CLMODEL_SOURCE_DIR "/tests/data/reference/" + GetParam().workload + ".yaml");
  for (const std::string& strategy : GetParam().strategies) {
    const Launch launch =
        candidate_of(row_named(workload, GetParam().params, strategy, {}), signature_of).steps.front();
    const Counts expected = oclgrind_counts(launch);
    EXPECT_GE(expected.size(), 2U);
    EXPECT_EQ(own_counts(compiler.compile(launch.source, {})->literal, launch), expected) << strategy;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Reference, AccessCounts,
    testing::Values(SmallCase{"broadcast", "N=512 READS=5", {"global", "constant"}},
                    SmallCase{"convolve", "W=32 H=16 R=1", {"global", "constant", "local"}},
                    SmallCase{"gather", "N=512", {"global"}},
                    SmallCase{"lookup", "N=512 READS=5 SIZE=512", {"global", "constant", "local"}},
                    SmallCase{"matmul", "N=16 T=4", {"global", "local", "local_private"}},
                    SmallCase{"reduce", "N=1024 EACH=2", {"global", "local", "local_strided"}},
                    SmallCase{"scale", "N=1024", {"in_place", "copy", "copy4"}},
                    SmallCase{"transpose", "N=64", {"global", "local"}}),
    [](const auto& each) { return each.param.workload; });

TEST(AccessCountsWhereDataSteers, EqualOclgrinds) {
  const TestKernel kernel(R"(kernel void k(global const int* in, global int* out) {
    local int seen[64];
    int id = get_local_id(0), at = in[get_global_id(0)];
    for (seen[id] = 0; at % 7 != 0 && seen[id] < 20; ++seen[id]) {
      switch (at & 3) {
        case 0: out[get_global_id(0)] = at; break;
        case 1: at = in[at];
        default: at = in[at / 2]; continue;
      }
      at = in[at + 1];
    } })",
                          "global: [256], local: [64], args: {in: {count: 256, fill: random, range: [0, "
                          "255]}, out: {count: 256}}");
  EXPECT_EQ(own_counts(kernel.literal(), kernel.launch()), oclgrind_counts(kernel.launch()));
}

}  // namespace
}  // namespace clmodel
