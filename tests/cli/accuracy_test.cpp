#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "tests/support/scratch.h"

namespace clmodel {
namespace {

// The limits lie just above the figures in docs/accuracy.md, so that a change for the worse fails.
void expect_within(const std::string& workloads, const std::string& measured, const std::string& options) {
  const auto result =
      Scratch().run(fmt::format("clmodel validate '{0}/{1}' --measured '{0}/tests/data/measured/{2}' {3}",
                                CLMODEL_SOURCE_DIR, workloads, measured, options));
  EXPECT_EQ(result.status, 0) << result.err << result.out;
}

TEST(Accuracy, ReferenceOnTheH100) {
  expect_within("tests/data/reference", "h100.csv", "--device h100 --max-error 7.5% --max-regret 0.5%");
}

TEST(Accuracy, ReferenceOnTheH100InClosedForm) {
  expect_within("tests/data/reference", "h100.csv",
                "--device h100 --engine analytic --max-error 9% --max-regret 0.5%");
}

TEST(Accuracy, ReferenceOnTheH200) {
  expect_within("tests/data/reference", "h200.csv", "--device h200 --max-error 8% --max-regret 1%");
}

TEST(Accuracy, SuiteOnTheH100) {
  expect_within("kernels/suite", "h100-suite.csv", "--device h100 --max-error 18% --max-regret 3.5%");
}

}  // namespace
}  // namespace clmodel
