#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "model/device/device_file.h"
#include "model/device/device_key.h"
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
  expect_within("tests/data/reference", "h100.csv", "--device h100 --max-error 5.3% --max-regret 0.5%");
}

TEST(Accuracy, ReferenceOnTheH100InClosedForm) {
  expect_within("tests/data/reference", "h100.csv",
                "--device h100 --engine analytic --max-error 6.8% --max-regret 0.8%");
}

TEST(Accuracy, ReferenceOnTheH200) {
  expect_within("tests/data/reference", "h200.csv", "--device h200 --max-error 5.6% --max-regret 0.5%");
}

TEST(Accuracy, TheH200FromTheH100WithItsMemory) {
  const Device h200 = load_device("h200");
  std::string settings;
  for (const char* key : {"dram.bandwidth", "l2.size", "l2.bandwidth"})
    settings += fmt::format(" --set '{}={}'", key, DeviceKey(h200, key).text(h200));
  expect_within("tests/data/reference", "h200.csv", "--device h100 --max-error 5.4%" + settings);
}

TEST(Accuracy, SuiteOnTheH100) {
  expect_within("kernels/suite", "h100-suite.csv", "--device h100 --max-error 13.8% --max-regret 3.1%");
}

}  // namespace
}  // namespace clmodel
