#include <gtest/gtest.h>

#include "tests/differential/harness.h"
#include "tests/differential/small_launches.h"

namespace clmodel::testing {
namespace {

class EveryStrategy : public ::testing::TestWithParam<std::string> {};

TEST_P(EveryStrategy, GivesWhatPoclGives) { expect_same_as_pocl(small_candidates(GetParam()), 1e-5); }

INSTANTIATE_TEST_SUITE_P(Families, EveryStrategy, ::testing::ValuesIn(workloads_in("kernels")), stem_of);
INSTANTIATE_TEST_SUITE_P(Reference, EveryStrategy, ::testing::ValuesIn(workloads_in("tests/data/reference")),
                         stem_of);
INSTANTIATE_TEST_SUITE_P(Suite, EveryStrategy, ::testing::ValuesIn(workloads_in("kernels/suite")), stem_of);
INSTANTIATE_TEST_SUITE_P(Builtins, EveryStrategy,
                         ::testing::ValuesIn(workloads_in("tests/differential/kernels")), stem_of);

}  // namespace
}  // namespace clmodel::testing
