#include <gtest/gtest.h>

#include <sstream>

#include "tests/cli/records.h"

// Published effects that the shipped devices must reproduce. docs/effects.md gives their sources, and
// lists the sizes that are missed; of those, only the direction is held here.
namespace clmodel {
namespace {

const std::string kernels = CLMODEL_SOURCE_DIR "/tests/data/effects/";

// `params` is as in `T=float4 STRIDE=2`; a name with a dot in it sets a device value.
double time_of(const std::string& workload, const std::string& device, const std::string& strategy,
               const std::string& params = "") {
  const std::string file = kernels + workload + ".yaml";
  std::string arguments = (std::filesystem::exists(file) ? "'" + file + "'" : workload) + " -d " + device +
                          " --strategy " + strategy;
  std::istringstream words(params);
  for (std::string word; words >> word;)
    arguments += (word.find('.') < word.find('=') ? " --set " : " --param ") + word;
  return times_of(arguments).at(strategy);
}

// How many times faster one strategy is than another.
double gain(const std::string& workload, const std::string& device, const std::string& strategy,
            const std::string& over, const std::string& params = "") {
  return time_of(workload, device, over, params) / time_of(workload, device, strategy, params);
}

double gain_of_width(const std::string& device, const std::string& strategy, int width,
                     const std::string& params = "") {
  return time_of("width", device, strategy, params) /
         time_of("width", device, strategy, params + " WIDTH=" + std::to_string(width));
}

#define EXPECT_ABOUT(predicted, published) EXPECT_NEAR(predicted, published, 0.3 * (published))

TEST(Effect01, StagingLosesOnGc2000) { EXPECT_LT(gain("convolve", "imx6q", "local", "global", "R=2"), 1); }

TEST(Effect02, LocalCostsWhatGlobalDoesOnRv770) {
  EXPECT_NEAR(gain("reread", "rv770", "local", "global", "T=float"), 1, 0.05);
  EXPECT_GT(gain("transpose", "rv770", "local", "global"), 1.2);
}

TEST(Effect03, StagingDoesNotPayOnMali) {
  for (const char* device : {"mali-t860", "mali-g76"}) {
    EXPECT_LT(gain("convolve", device, "local", "global", "R=2"), 1) << device;
    EXPECT_LT(gain("matmul", device, "local", "global"), 1) << device;
  }
}

TEST(Effect04, RealLocalMemoryPaysOnlyWithReuse) {
  for (const char* device : {"gtx480", "gtx680", "rtx2080ti", "a100"}) {
    EXPECT_LT(gain("reuse", device, "local", "global", "READS=1"), 1.02) << device;
    EXPECT_GT(gain("matmul", device, "local_private", "private", "N=2048"), 1) << device;
  }
}

TEST(Effect05, LocalBeatsTextureBeatsGlobalOnAmd) {
  for (const auto& [device, texture_over_global] : {std::pair("cape-verde", 410.0 / 72), {"cypress", 7.0}}) {
    // Images are read as float4, and local memory at its best width.
    const double texture = time_of("reread", device, "image");
    EXPECT_ABOUT(texture / (2 * time_of("reread", device, "local", "T=float2")), 2.0) << device;
    EXPECT_ABOUT(time_of("reread", device, "global", "COUNT=16777216 STEP=256") / texture,
                 texture_over_global)
        << device;
  }
}

TEST(Effect06, ImagesBeatBuffersOnAdrenoOnlyWithinItsTinyCache) {
  EXPECT_ABOUT(gain("reread", "adreno640", "image", "global", "COUNT=64"), 2.0);
  EXPECT_ABOUT(gain("reread", "adreno640", "image", "global", "COUNT=2048 STEP=256"), 1.0);
}

TEST(Effect07, LocalIsBarelyFasterThanCachedBuffersOnAdreno) {
  const double local = gain("reread", "adreno640", "local", "global", "COUNT=1024");
  EXPECT_GT(local, 1);
  EXPECT_ABOUT(local, 103.0 / 96);
}

TEST(Effect08, ImagesHelpOnBifrostMoreThanOnMidgard) {
  const double bifrost = gain("reread", "mali-g76", "image", "global", "N=65536");
  EXPECT_GT(bifrost, 1.05);
  EXPECT_ABOUT(bifrost, 1.3);
  EXPECT_LT(gain("reread", "mali-t860", "image", "global", "N=65536"), bifrost);
}

TEST(Effect09, LocalHelpsOnlyScatteredAccessOnGen9) {
  const std::string table = "T=float COUNT=2048 STRIDE=";
  EXPECT_NEAR(gain("reread", "intel-gen9", "local", "global", table + "1"), 1, 0.1);
  EXPECT_GT(gain("reread", "intel-gen9", "local", "global", table + "17"), 4);
  EXPECT_ABOUT(time_of("reread", "intel-gen9", "global", table + "2") /
                   time_of("reread", "intel-gen9", "global", table + "1"),
               2.0);
}

TEST(Effect10, DivergentConstantReadsSerialiseOnNvidia) {
  EXPECT_ABOUT(time_of("reread", "gtx480", "constant", "T=float STRIDE=1") /
                   time_of("reread", "gtx480", "constant", "T=float STRIDE=0"),
               32.0);
  EXPECT_GT(gain("broadcast", "h100", "global", "constant", "N=1048576 SPREAD=32"), 8);
  EXPECT_NEAR(gain("lookup", "h100", "global", "constant", "N=1048576"), 1, 0.02);
}

TEST(Effect11, DivergentConstantReadsFallToGlobalSpeedOnCypress) {
  EXPECT_NEAR(gain("reread", "cypress", "constant", "writable", "T=float"), 1, 0.05);
  EXPECT_ABOUT(time_of("reread", "cypress", "constant", "T=float") /
                   time_of("reread", "cypress", "constant", "T=float STRIDE=0"),
               4 / 0.6);
}

TEST(Effect12, OnlyReadOnlyBuffersAreCachedOnCypress) {
  EXPECT_GT(gain("reread", "cypress", "global", "writable"), 4);
  EXPECT_NEAR(gain("scale", "cypress", "copy", "in_place", "N=16777216"), 1, 0.1);
}

// Published for a V100; the A100 is the nearest shipped device.
TEST(Effect13, StagingRepairsStridesAndPaddingRemovesConflicts) {
  EXPECT_ABOUT(gain("gram", "a100", "staged", "direct"), 11.0);
  EXPECT_ABOUT(gain("gram", "a100", "padded", "staged"), 1.42);
  EXPECT_ABOUT(gain("gram", "a100", "product_staged", "product"), 1.2);
}

// Published for an M2050 and a K20c.
TEST(Effect14, TheSameHoldsForTranspositionOnFermiAndKepler) {
  EXPECT_GT(gain("transpose", "gtx480", "local", "global", "N=1024"), 2);
  EXPECT_ABOUT(gain("transpose", "gtx480", "local_padded", "local", "N=1024"), 99.5 / 51.3);
  EXPECT_ABOUT(gain("transpose", "gtx680", "local", "global", "N=1024"), 97.6 / 55.3);
  EXPECT_ABOUT(gain("transpose", "gtx680", "local_padded", "local", "N=1024"), 144.3 / 97.6);
}

TEST(Effect15, SixteenByteLocalAccessesAreSlowerOnOlderDevices) {
  for (const auto& [device, rate] : {std::pair("gtx480", 0.66), {"cypress", 0.5}, {"cape-verde", 0.5}}) {
    EXPECT_ABOUT(
        2 * time_of("reread", device, "local", "T=float2") / time_of("reread", device, "local", "T=float4"),
        rate)
        << device;
  }
}

TEST(Effect16, PowerOfTwoStridesCollapseOntoOneChannelOnCypress) {
  const auto rows_over_columns = [](const std::string& type) {
    return time_of("copy", "cypress", "plain", type + " BX=1 BY=64") /
           time_of("copy", "cypress", "plain", type);
  };
  EXPECT_GT(rows_over_columns("T=float"), 30);
  EXPECT_GT(rows_over_columns("T=float4"), 4);
}

TEST(Effect17, AnAtomicSlowsAWholeCypressKernel) {
  EXPECT_ABOUT(gain("copy", "cypress", "plain", "atomic"), 5.3);
}

TEST(Effect18, AlignmentAndTheOrderOfWritesMatterLittleOnCypress) {
  EXPECT_ABOUT(gain("copy", "cypress", "plain", "shifted"), 97.0 / 90);
  EXPECT_ABOUT(gain("copy", "cypress", "plain", "swapped"), 1.0);
}

// Published for an H200, whose L1 is the H100's.
TEST(Effect19, StridesCutTheL1RateThroughBankConflicts) {
  const auto time_at = [](int stride) {
    return time_of("reread", "h100", "global",
                   "T=float COUNT=4096 N=4194304 STRIDE=" + std::to_string(stride));
  };
  const double contiguous = time_at(1);
  for (const auto& [stride, rate] : {std::pair(2, 64.0), {4, 32.0}, {8, 16.0}}) {
    EXPECT_ABOUT(126 * contiguous / time_at(stride), rate) << stride;
  }
}

TEST(Effect20, VectorAndVliwDevicesNeedFloat4ForArithmetic) {
  for (const auto& [device, ratio] : {std::pair("imx6q", 3.5),
                                      {"cypress", 3.9},
                                      {"mali-t860", 1.9},
                                      {"cape-verde", 1.0},
                                      {"gtx480", 1.0}}) {
    EXPECT_ABOUT(gain_of_width(device, "arithmetic", 4, std::string(device) == "imx6q" ? "N=65536" : ""),
                 ratio)
        << device;
  }
}

TEST(Effect21, WiderLoadsHelpMobileDevices) { EXPECT_ABOUT(gain_of_width("mali-t860", "read", 4), 1.9); }

TEST(Effect22, LoadsWiderThanSixteenBytesHurtOlderDesktopDevices) {
  for (const auto& [device, ratio] : {std::pair("cypress", 0.27), {"a100", 1.13}}) {
    EXPECT_ABOUT(gain_of_width(device, "read", 16, "N=16777216"), ratio) << device;
  }
}

// Published for a GH200, with one 8-byte load in flight for each work-item.
TEST(Effect23, BandwidthIsLatencyBoundAtLowOccupancy) {
  const auto time_with = [](int items) {
    return time_of("occupy", "h100", "read", "ITEMS=" + std::to_string(items));
  };
  const double full = time_with(2048);
  for (const auto& [items, rate] : {std::pair(160, 295.0), {640, 1118.0}, {1152, 1830.0}}) {
    EXPECT_NEAR(2775 * full / time_with(items), rate, 0.5 * rate) << items;
  }
}

TEST(Effect24, RatesStepDownAtCacheCapacities) {
  const auto time_over = [](const char* device, int count) {
    return time_of("reread", device, "global", "N=1048576 STEP=256 COUNT=" + std::to_string(count));
  };
  EXPECT_ABOUT(time_over("a100", 1 << 20) / time_over("a100", 1 << 12), 19.2 / 5.35);
  EXPECT_ABOUT(time_over("a100", 1 << 26) / time_over("a100", 1 << 20), 5.35 / 1.8);
  EXPECT_ABOUT(time_over("adreno640", 1 << 22) / time_over("adreno640", 1 << 12), 3.2);
}

TEST(Effect25, LaunchCostDominatesSmallKernels) {
  const auto expect_between = [](const std::string& device, double low, double high) {
    const OutputRow row = records_of("predict scale --strategy copy --param N=1024 -d " + device).at(0);
    EXPECT_EQ(row.at("cause"), "launch cost") << device;
    EXPECT_GT(row.number("queue_s"), 0.7 * low) << device;
    EXPECT_LT(row.number("queue_s"), 1.3 * high) << device;
  };
  for (const char* device : {"imx6q", "mali-t860", "cypress", "cape-verde"})
    expect_between(device, 78e-6, 233e-6);
  for (const char* device : {"gtx480", "gtx680", "rtx2080ti", "a100"}) expect_between(device, 4e-6, 13e-6);
}

}  // namespace
}  // namespace clmodel
