#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>

#include "tests/cli/records.h"
#include "validate/score/measured.h"

namespace clmodel {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::Not;

// A strategy to start from, and the change that stands for each of the other written ones.
struct Family {
  std::string workload;
  std::string start;
  std::map<std::string, std::string> strategies;  // by change
};

struct Score {
  double error = 0;
  double regret = 0;
  int estimates = 0;
  int cases = 0;
};

Score score(const std::string& folder, const std::string& measurements, const std::vector<Family>& families) {
  std::map<std::array<std::string, 3>, double> measured;
  for (const MeasuredTime& row : load_measured(CLMODEL_SOURCE_DIR "/" + measurements)) {
    measured[{row.workload, canonical_params(row.params), row.strategy}] = row.time.value;
  }
  Score total;
  for (const auto& [workload, start, strategies] : families) {
    std::map<std::string, std::multimap<double, double>> cases;  // measured times by their estimates
    for (const OutputRow& row : records_of(fmt::format(
             "advise \"$SOURCE\"/{}/{}.yaml --strategy {} --device h100", folder, workload, start))) {
      const bool changed = strategies.contains(row.at("strategy"));
      if (!changed && row.at("strategy") != "as written") continue;
      const double time = measured.at({workload, canonical_params(row.at("params")),
                                       changed ? strategies.at(row.at("strategy")) : start});
      cases[row.at("params")].emplace(row.number("time_s"), time);
      total.error += changed ? std::abs(row.number("time_s") / time - 1) : 0;
      total.estimates += changed ? 1 : 0;
    }
    for (const auto& [params, times] : cases) {
      total.regret +=
          times.begin()->second /
              std::ranges::min_element(times, {}, &std::pair<const double, double>::second)->second -
          1;
      ++total.cases;
    }
  }
  return {total.error / total.estimates, total.regret / total.cases, total.estimates, total.cases};
}

TEST(Advise, EstimatesTheWrittenVariantsMeasuredTimes) {
  const Score result =
      score("tests/data/reference", "tests/data/measured/h100.csv",
            {{"convolve",
              "global",
              {{"taps in constant", "constant"}, {"src in local", "local"}, {"src in image", "image"}}},
             {"lookup", "global", {{"table in constant", "constant"}, {"table in local", "local"}}},
             {"gather", "global", {{"table in image", "image"}}},
             {"transpose", "local", {{"tile padded", "local_padded"}}}});
  std::cout << fmt::format("mean error {:.1f}%, mean regret {:.1f}%\n", 100 * result.error,
                           100 * result.regret);
  EXPECT_EQ(result.estimates, 54);
  EXPECT_LE(result.error, 0.15);
  EXPECT_LE(result.regret, 0.03);
}

// The accesses are the same, but the compiler orders the instructions of the two kernels differently.
TEST(Advise, PricesAChangeAsPredictPricesItWritten) {
  for (const std::string device : {"cape-verde", "h100", "mali-g76"}) {
    const std::string launch = " convolve --param R=2 --device " + device;
    Times written = times_of(launch);
    std::map<std::string, OutputRow> advised;
    for (const OutputRow& row : records_of("advise --strategy constant" + launch))
      advised[row.at("strategy")] = row;
    EXPECT_NEAR(advised["src in local"].number("time_s") / written["local"], 1, 0.2) << device;
    EXPECT_NEAR(advised["src in image"].number("time_s") / written["image"], 1, 0.15) << device;
  }
}

class OwnKernel : public ::testing::Test {
 protected:
  // The status of each change.
  std::map<std::string, std::string> advise(const std::string& kernel, const std::string& workload,
                                            const std::string& options = "--device h100") {
    scratch_.write("k.cl", kernel);
    scratch_.write("k.yaml", "source: k.cl\nkernel: k\n" + workload);
    std::map<std::string, std::string> statuses;
    for (const OutputRow& row : records_of("advise k.yaml " + options, scratch_))
      statuses[row.at("strategy")] = row.at("status");
    return statuses;
  }

  [[nodiscard]] std::string table(const std::string& device) const {
    return scratch_.run("clmodel advise k.yaml --device " + device).out;
  }

  Scratch scratch_;
};

const std::string copy =
    "kernel void k(global const float* in, global float* out) { out[get_global_id(0)] = "
    "in[get_global_id(0)]; }";
const std::string large = "params: {N: 67108864}\nglobal: [N]\nlocal: [512]\n";

TEST_F(OwnKernel, NothingHelpsAShortCopy) {
  auto statuses = advise(copy, "global: [32768]\nargs: {in: {count: 32768}, out: {count: 32768}}");
  EXPECT_THAT(statuses["in in constant"], HasSubstr("a constant buffer may have 65536"));
  EXPECT_EQ(statuses["in in local"], "ok");
  EXPECT_THAT(table("h100 --set dispatch.launch=1ms"), HasSubstr("Nothing tried helps"));
}

TEST_F(OwnKernel, WrittenDataStays) {
  EXPECT_EQ(advise("kernel void k(global float* data) { data[get_global_id(0)] *= 2; }",
                   large + "args: {data: {count: N}}")["data elsewhere"],
            "the kernel writes data");
  auto aliased = advise(copy, large + "args: {in: {count: N}, out: {alias: in}}");
  for (const std::string change : {"in const restrict", "in in constant", "in in image", "in in local"}) {
    EXPECT_THAT(aliased[change], HasSubstr("shares its buffer with out")) << change;
  }
}

TEST_F(OwnKernel, ImagesNeedAFormatAndADevice) {
  const std::string workload = "global: [4096]\nargs: {in: {count: 4096}, out: {count: 4096}}";
  EXPECT_EQ(advise(copy, workload, "--device h100 --set features.images=false")["in in image"],
            "the device has no images");
  EXPECT_THAT(advise(copy, workload, "--device h100 --set limits.image_size=32")["in in image"],
              HasSubstr("over 32 texels"));
  EXPECT_THAT(advise("kernel void k(global const float8* in, global float8* out) { out[get_global_id(0)] = 2 "
                     "* in[get_global_id(0)]; }",
                     workload)["in in image"],
              HasSubstr("no image format"));
}

TEST_F(OwnKernel, FindsTheTileAndHaloOfAStencilWithRunTimeSizes) {
  advise(R"(kernel void k(global const float* in, global float* out, int w, int h, int r) {
              int x = get_global_id(0), y = get_global_id(1);
              float sum = 0;
              for (int j = y - r; j <= y + r; ++j)
                for (int i = -1; i <= 2; ++i) sum += in[clamp(j, 0, h - 1) * w + clamp(x + i, 0, w - 1)];
              out[y * w + x] = sum;
            })",
         "global: [1600, 1200]\nlocal: [16, 8]\nargs: {in: {count: 1600 * 1200}, out: {count: 1600 * 1200}, "
         "w: 1600, h: 1200, r: 3}");
  EXPECT_THAT(scratch_.run("clmodel advise k.yaml --device h100 --format csv").out,
              AllOf(HasSubstr("local float in_tile[19 * 14];"), HasSubstr("in_x = get_group_id(0) * 16 - 1;"),
                    HasSubstr("in_y = get_group_id(1) * 8 - 3;"), HasSubstr("1600 x 1200 texels")));
}

TEST_F(OwnKernel, KeepsAShapeThatTheKernelReliesOn) {
  auto statuses =
      advise("kernel void k(global int* out) { out[get_group_id(0) * 64 + get_local_id(0)] = 1; }",
             "global: [65536]\nlocal: [64]\nargs: {out: {count: 65536}}");
  EXPECT_THAT(statuses["other groups"], HasSubstr("depends on its group's shape"));
  EXPECT_THAT(statuses, Not(Contains(Key(HasSubstr("group 256")))));
}

TEST_F(OwnKernel, SaysWhenTheRangeLeavesNoChoiceOfShape) {
  EXPECT_THAT(
      advise(copy, "global: [10007]\nargs: {in: {count: 10007}, out: {count: 10007}}")["other groups"],
      HasSubstr("round it up"));
}

TEST_F(OwnKernel, ARewriteKeepsALoopWhoseOnlyResultIsItsExit) {
  advise(R"(kernel void k(global const char* text, constant char* pattern, global int* count) {
              int i = get_global_id(0), n = 0;
              while (pattern[n] && text[i + n] == pattern[n]) n++;
              if (!pattern[n]) atomic_inc(count);
            })",
         "global: [1048576]\nargs: {text: {count: 1048580, fill: random, range: [1, 4]}, "
         "pattern: {values: [1, 2, 3, 0]}, count: {count: 1}}");
  Times times;
  for (const OutputRow& row : records_of("advise k.yaml --device cape-verde", scratch_)) {
    if (row.at("status") == "ok") times[row.at("strategy")] = row.number("time_s");
  }
  // This device has no read-only path.
  EXPECT_NEAR(times.at("text const restrict") / times.at("as written"), 1, 0.02);
}

TEST_F(OwnKernel, FindsAWayToRunWhatTheDeviceRefuses) {
  EXPECT_NE(
      advise(copy, large + "args: {in: {count: N}, out: {count: N}}", "--device cape-verde")["as written"],
      "ok");
  EXPECT_THAT(table("cape-verde"), HasSubstr("the device can then run the kernel"));
}

TEST_F(OwnKernel, AFaultIsAnError) {
  scratch_.write("k.cl", copy);
  scratch_.write("k.yaml",
                 "source: k.cl\nkernel: k\nglobal: [256]\nargs: {in: {count: 8}, out: {count: 256}}");
  const Finished finished = scratch_.run("clmodel advise k.yaml --device h100");
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("k.cl:1: out-of-bounds"));
}

TEST(Advise, SetsTheParametersThatTieAShapeToTheSource) {
  EXPECT_THAT(Scratch()
                  .run("clmodel advise convolve --strategy local --param W=4096 --param H=4096 --param R=2 "
                       "--param BX=8 --param BY=4 --device h100")
                  .out,
              ::testing::ContainsRegex("Set BX=[0-9]+ BY=[0-9]+"));
}

TEST(Advise, TilesTheLoopOfAMatrixProduct) {
  constexpr double measured_tiled = 2.6498e-3;  // matmul N=2048, `local`, in tests/data/measured/h100.csv
  Times times;
  for (const OutputRow& row : records_of("advise matmul --param N=2048 --device h100")) {
    if (row.at("status") == "ok") times[row.at("strategy")] = row.number("time_s");
  }
  EXPECT_NEAR(times.at("a and b in local") / measured_tiled, 1, 0.15);
  EXPECT_LT(times.at("a and b in local"), times.at("as written"));
}

}  // namespace
}  // namespace clmodel
