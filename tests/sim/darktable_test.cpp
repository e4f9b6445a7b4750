#include <gtest/gtest.h>

#include <filesystem>

#include "model/device/device_file.h"
#include "model/workload/workload.h"
#include "sim/predictor.h"
#include "tests/support/scratch.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;

// darktable's kernels, with our workloads for some of them beside them.
class Darktable : public testing::Test {
 protected:
  void SetUp() override {
    const Finished fetched = folder.run(
        R"(kernels=$("$SOURCE/scripts/fetch-darktable") && cp "$kernels"/* "$SOURCE"/tests/data/darktable/* .)");
    ASSERT_EQ(fetched.status, 0) << fetched.err;
  }

  Scratch folder;
  Compiler compiler;
};

TEST_F(Darktable, EveryKernelCompilesAndLowers) {
  std::size_t files = 0;
  std::size_t kernels = 0;
  for (const fs::path& path : fs::directory_iterator(folder.path())) {
    if (path.extension() != ".cl") continue;
    ++files;
    KernelSource source{.files = {{path, read_text_file(path)}}, .options = {"-cl-fast-relaxed-math"}};
    for (const Signature& signature : compiler.kernels(source, {})) {
      source.kernel = signature.kernel;
      EXPECT_FALSE(compiler.compile(source, {})->optimised.sites.empty()) << source.kernel;
      ++kernels;
    }
  }
  EXPECT_EQ(files, 36U);
  EXPECT_EQ(kernels, 289U);
}

// Each reads at least one 2-byte value for each of its 24 million pixels, and no cache holds them.
TEST_F(Darktable, KernelsArePredictedAtFullSize) {
  const Device device = load_device("gtx680");
  const Bandwidth dram = device.levels.back().bandwidth;
  const Seconds one_pass = dram.each(device.compute.clock) * (6000.0 * 4000 * 2) / device.compute.clock;
  const auto signature_of = [&](const KernelSource& source) {
    return compiler.signature(source, device.compiler);
  };
  const std::vector<Row> rows = rows_of(load_workloads(folder.path(), signature_of));
  EXPECT_GE(rows.size(), 10U);
  for (const Row& row : rows) {
    const Prediction prediction = Predictor(compiler, candidate_of(row, signature_of)).predict(device);
    ASSERT_TRUE(prediction.runs()) << name_of(*row.workload) << ": " << prediction.refusal;
    EXPECT_GT(prediction.time.value, one_pass.value) << name_of(*row.workload);
  }
}

}  // namespace
}  // namespace clmodel
