// validate, init, and predict without a workload file.
#include <gmock/gmock.h>

#include "tests/support/scratch.h"
#include "tests/validate/own_cache.h"

namespace clmodel {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Commands : public testing::Test {
 protected:
  Commands() {
    scratch.write("blur.cl", R"(
      kernel void blur(global const uchar* src, global uchar* dst, int width, int height, float W) {
        const int x = get_global_id(0), y = get_global_id(1);
        dst[y * width + x] = W * (src[y * width + x] + src[min(y + STEP, height - 1) * width + x]);
      })");
  }

  Finished shell(const std::string& command) { return scratch.run(own_cache + command); }

  Scratch scratch;
};

TEST_F(Commands, InitWritesAWorkloadThatPredictsAsTheBareKernelDoes) {
  ASSERT_EQ(shell("mkdir w; clmodel init blur.cl --param STEP=1 -o w/blur.yaml").status, 0);
  EXPECT_THAT(read_text_file(scratch.path("w/blur.yaml")),
              testing::AllOf(HasSubstr("global: [W_, H]"), HasSubstr("height: H  # int; a guess")));
  const std::string time = " --device h100 --format json | grep -o '\"time_s\": *[^,]*' | head -1";
  const Finished from_file = shell("cd /; clmodel predict \"$OLDPWD/w/blur.yaml\"" + time);
  EXPECT_THAT(from_file.out, HasSubstr("e-0")) << from_file.err;
  EXPECT_EQ(from_file.out,
            shell("clmodel predict blur.cl --options='-D STEP=1' --global 1024x1024" + time).out);
  EXPECT_EQ(shell("clmodel init blur.cl --param STEP=1 -o w/blur.yaml").status, 2);
}

TEST_F(Commands, ABareKernelStatesWhatWasAssumed) {
  const std::string command =
      "clmodel predict blur.cl --device h100 --param STEP=1 --global 64,32 --local 8,8 ";
  const std::string out = shell(command + "--arg W=0.5 --arg 'dst={count: 2048}' | tr -s '\\n ' ' '").out;
  EXPECT_THAT(out, testing::AllOf(HasSubstr("src: {count: 64 * 32, fill: random}"), HasSubstr("width: 64"),
                                  testing::Not(HasSubstr("dst: {"))));
  EXPECT_THAT(shell(command + "--arg widht=3").err, HasSubstr("did you mean 'width'?"));
  EXPECT_THAT(shell(command + "--arg src=100").err, HasSubstr("blur.cl:4: out-of-bounds read"));
  EXPECT_THAT(shell(command + "--arg width=1/0").err, HasSubstr("division by zero"));
  EXPECT_THAT(shell("echo >none.cl; clmodel init none.cl").err, HasSubstr("macros"));
  EXPECT_EQ(shell("clmodel predict scale --device h100 --global 64").status, 2);
}

TEST_F(Commands, GuessedBuffersHoldWhatTheKernelReaches) {
  scratch.write("k.cl", R"(
    kernel void k(global uchar* rgb, global float* out, local int* bins) {
      bins[get_local_id(0) * 4 + 3] = 1;
      barrier(CLK_LOCAL_MEM_FENCE);
      out[get_global_id(0)] = vload3(get_global_id(0), rgb).z + bins[get_local_id(0)];
    })");
  EXPECT_THAT(shell("clmodel init k.cl -o -").out,
              testing::AllOf(HasSubstr("rgb: {count: 3 * N, fill: random}"), HasSubstr("out: {count: N}"),
                             HasSubstr("bins: {count: 4 * 64}"), HasSubstr("outputs: [out]")));
  EXPECT_EQ(shell("clmodel predict k.cl --device h100 --exhaustive").status, 0);
}

TEST_F(Commands, SizesGoByTheirNamesAndBlindGuessesStandApart) {
  scratch.write("k.cl", R"(
    kernel void k(global float* out, int nx, int imageH, int filterWidth, int num_iterations, float gain) {
      if (get_global_id(1) >= imageH) return;
      for (int i = 0; i < filterWidth * num_iterations; ++i) out[get_global_id(1) * nx + get_global_id(0)] *= gain;
    })");
  EXPECT_THAT(shell("clmodel predict k.cl --device h100 --global 64,32 | tr -s '\\n ' ' '").out,
              testing::AllOf(HasSubstr("nx: 64; imageH: 32; gain: 1."),
                             HasSubstr("filterWidth: 3; num_iterations: 1. Branches or addresses depend")));
}

TEST_F(Commands, AFaultNamesItsCaseAndWhatWasAssumed) {
  scratch.write("k.cl", "kernel void k(global int* out) { out[get_global_id(0) - BACK] = 1; }");
  EXPECT_THAT(shell("clmodel predict k.cl --device h100 --global 64 --param BACK=0..1").err,
              testing::AllOf(HasSubstr("k.cl:1: out-of-bounds"), HasSubstr("in k BACK=1"),
                             HasSubstr("assuming out: {count: 64}")));
}

TEST_F(Commands, AnAssumptionNamesItsDeviceIfDevicesDiffer) {
  const std::string command = "clmodel predict blur.cl --param STEP=1 --device imx6q ";
  EXPECT_THAT(shell(command).out, HasSubstr(" for blur: the driver picks"));
  EXPECT_THAT(shell(command + "--device h100").out, HasSubstr(" for blur on imx6q: the driver picks"));
}

TEST_F(Commands, ValidateScoresAFileAndThresholdsSetTheStatus) {
  // Measurements 25% above the predictions leave an error of 20%.
  ASSERT_EQ(
      shell(
          "clmodel predict transpose --param N=256 --device h100 --format csv | awk -F, -v OFS=, -v "
          "OFMT=%.9g '"
          "NR == 1 { for (i = 1; i <= NF; ++i) at[$i] = i; print \"time_s,workload,params,strategy\"; next }"
          "{ print $at[\"time_s\"] * 1.25, $at[\"workload\"], $at[\"params\"], $at[\"strategy\"] }' >m.csv")
          .status,
      0);
  const std::string command = "clmodel validate --device h100 --measured m.csv ";
  const Finished within = shell(command + "--max-error 21% --max-regret 0");
  EXPECT_EQ(within.status, 0) << within.err;
  EXPECT_THAT(within.out, ContainsRegex("model +20.0% +20.0% +1.000 +0.0%"));
  EXPECT_THAT(within.out,
              testing::AllOf(HasSubstr("roofline"), HasSubstr("always global"), HasSubstr("always local")));
  EXPECT_EQ(shell(command + "--max-error 0.19").status, 1);
  EXPECT_EQ(shell(command + "--max-error 19").status, 2);
  EXPECT_THAT(shell(command + "--format json").out, ContainsRegex("\"mean_error\": ?0.(2|1999)"));
  EXPECT_THAT(shell(command + "--format html").out, HasSubstr("<svg"));
  EXPECT_THAT(shell(command + "scale").err, HasSubstr("no row belongs"));
  EXPECT_THAT(shell("echo 1,transpose,M=1,global >>m.csv; " + command).err,
              ContainsRegex("m.csv:[0-9]+: unknown parameter 'M'"));
}

TEST_F(Commands, ABadRowAmongGoodOnesIsReportedWhateverTheThreadsAreDoing) {
  scratch.write("m.csv",
                "workload,params,strategy,time_s\ntranspose,N=256,local,1\ntranspose,N=512,local,"
                "1\ntranspose,N=0,local,1\n");
  EXPECT_EQ(shell("for _ in 1 2 3 4; do clmodel validate --device h100 --measured m.csv; echo $?; done").out,
            "2\n2\n2\n2\n");
}

TEST_F(Commands, ValidateRunsAFolderLiveAndRanksItsKernels) {
  const Finished live = shell(
      "mkdir w; clmodel init blur.cl --param STEP=1 --global 64,64 -o w/blur.yaml; echo 'calls: 7' "
      ">>w/blur.yaml\n"
      "clmodel validate w --device h100 --platform pocl");
  EXPECT_EQ(live.status, 0) << live.err;
  EXPECT_THAT(live.out, ContainsRegex("blur +7 +100.0%"));
}

}  // namespace
}  // namespace clmodel
