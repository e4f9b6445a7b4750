#include <gtest/gtest.h>

#include "model/workload/workload.h"
#include "sim/compile/compiler.h"
#include "sim/execute/executor.h"

namespace clmodel {
namespace {

class ReferenceKernels : public testing::TestWithParam<std::string> {};

// Leaving out the values that steer nothing must not change what a group does.
TEST_P(ReferenceKernels, TraceTheSameWithAndWithoutValues) {
  Compiler compiler;
  const auto signature_of = [&](const KernelSource& source) { return compiler.signature(source, {}); };
  const std::vector<Row> rows =
      rows_of({load_workload(CLMODEL_SOURCE_DIR "/tests/data/reference/" + GetParam() + ".yaml")});
  for (const Row& row : rows) {
    if (row.params() != rows.front().params()) break;
    const Launch launch = candidate_of(row, signature_of).steps.front();
    const auto kernel = compiler.compile(launch.source, {});
    for (const Program* program : {&kernel->literal, &kernel->optimised}) {
      const GroupTrace lean = Executor(*program, launch, *launch.range.local, Writes::Isolated).run(1);
      const GroupTrace full = Executor(*program, launch, *launch.range.local, Writes::Shared).run(1);
      EXPECT_TRUE(lean.complete);
      EXPECT_EQ(lean.item_executions, full.item_executions);
      ASSERT_EQ(lean.accesses.size(), full.accesses.size());
      ASSERT_GE(lean.accesses.size(), 2U);
      for (std::size_t i = 0; i < lean.accesses.size(); ++i) {
        ASSERT_EQ(lean.accesses[i].base, full.accesses[i].base) << row.strategy;
        ASSERT_EQ(lean.patterns[lean.accesses[i].pattern]->hash,
                  full.patterns[full.accesses[i].pattern]->hash);
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(All, ReferenceKernels,
                         testing::Values("broadcast", "convolve", "gather", "lookup", "matmul", "reduce",
                                         "scale", "transpose"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace clmodel
