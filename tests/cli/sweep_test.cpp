#include <gmock/gmock.h>

#include <algorithm>

#include "cli/device_grid.h"
#include "model/device/device_file.h"
#include "model/device/setting.h"
#include "sim/sensitivity.h"
#include "tests/cli/records.h"

namespace clmodel {
namespace {

using testing::UnorderedElementsAreArray;

const std::string small = "predict reuse --param W=512 --param H=64 --engine analytic ";

TEST(Sweep, APointEqualsTheSameRunAlone) {
  const std::vector<OutputRow> rows =
      records_of(small + "-d imx6q -d cypress --param READS=1..3 --set dram.bandwidth=1x,2x");
  ASSERT_EQ(rows.size(), 2 * 3 * 2 * 3);
  for (const OutputRow& alone : records_of(small + "-d cypress --param READS=2 --set dram.bandwidth=2x")) {
    EXPECT_THAT(rows, testing::Contains(alone));
  }
}

TEST(Sweep, NoPointInheritsAValueOrAMarkFromAnother) {
  for (const std::string name : {"imx6q", "h100"}) {
    const DeviceGrid grid(
        {.devices = {name}, .settings = {"dram.bandwidth=2x,4GB/s,0.5x", "l1.size=256KB,2x"}});
    for (std::uint64_t i = 0; i < grid.size(); ++i) {
      const DevicePoint point = grid.at(i);
      Device expected = load_device(name);
      for (const Coordinate& setting : point.settings) apply_setting(expected, {setting.name, setting.value});
      EXPECT_EQ(*point.device, expected) << name << to_string(point.settings);
    }
  }
}

TEST(Sweep, TimesStayCloseAcrossTheSizesOfACache) {
  std::vector<double> times;
  for (const OutputRow& row :
       records_of("predict '" CLMODEL_SOURCE_DIR "/kernels/suite/sha1.yaml' -d h100 --engine analytic "
                  "--strategy private --param N=200000 --param BLOCKS=1 --set l2.size=8..48MB"))
    times.push_back(std::stod(row.at("time_s")));
  ASSERT_EQ(times.size(), 41);
  EXPECT_LT(std::ranges::max(times), 10 * std::ranges::min(times));
}

TEST(Sweep, AWorkloadWithoutTheParameterIsListedOnce) {
  const std::vector<OutputRow> rows =
      records_of("predict scale reuse --strategy in_place --param READS=1,2 -d imx6q --engine analytic");
  EXPECT_EQ(std::ranges::count_if(rows, [](const OutputRow& row) { return row.at("workload") == "scale"; }),
            1);
  EXPECT_EQ(rows.size(), 3);
}

TEST(Sweep, TheShardsTogetherAreTheWhole) {
  for (const char* axes : {"--param READS=1..12", "--param READS=2 --set dram.bandwidth=1..7GB/s"}) {
    const std::string sweep = small + "-d imx6q --strategy global,local " + axes;
    std::vector<OutputRow> together;
    for (const char* shard : {" --shard 1/3", " --shard 2/3", " --shard 3/3"}) {
      const std::vector<OutputRow> part = records_of(sweep + shard);
      EXPECT_FALSE(part.empty());
      together.insert(together.end(), part.begin(), part.end());
    }
    EXPECT_THAT(together, UnorderedElementsAreArray(records_of(sweep)));
    EXPECT_EQ(records_of(sweep + " --shard 0/3"), records_of(sweep + " --shard 3/3"));
  }
}

TEST(Sweep, ConstraintsDropPointsAndBestKeepsTheFastest) {
  const std::string sweep =
      "predict convolve -d cape-verde --engine analytic --strategy global --param R=1 "
      "--param BX=8,24,32 --param BY=4,16 --where 'BX * BY <= 256'";
  std::vector<OutputRow> all = records_of(sweep);
  ASSERT_EQ(all.size(), 4);
  // 24 does not divide the width.
  EXPECT_EQ(std::erase_if(all, [](const OutputRow& row) { return row.at("status") != "ok"; }), 1);
  std::ranges::sort(all, {}, [](const OutputRow& row) { return row.number("time_s"); });

  const std::vector<OutputRow> best = records_of(sweep + " --best 2");
  ASSERT_EQ(best.size(), 2);
  for (std::size_t i = 0; i < best.size(); ++i) EXPECT_EQ(best[i].at("time_s"), all[i].at("time_s"));
  EXPECT_EQ(best[1].at("rank"), "2");
}

TEST(Sweep, MemoryDoesNotGrowWithThePoints) {
  const auto peak_kilobytes = [](const std::string& last) {
    return std::stod(Scratch()
                         .run("/usr/bin/time -f %M -o peak clmodel " + small +
                              "--strategy global --param READS=1 -d imx6q --format csv "
                              "--set dram.bandwidth=1.." +
                              last + "MB/s >/dev/null && cat peak")
                         .out);
  };
  EXPECT_LT(peak_kilobytes("100000"), peak_kilobytes("20000") + 4000);
}

// Strategy 0 takes as long as a gigabyte of DRAM traffic, and strategy 1 a fixed time less the launch cost.
Sensitivity sensitivity_against(double rival) {
  const Device device = parse_device(R"(extends: imx6q
levels: {dram: {bandwidth: {guessed: 2 GB/s, range: [1 GB/s, 4 GB/s]}}}
dispatch: {launch: {guessed: 100 ms, range: [100 ms, 500 ms]}})",
                                     "d.yaml");
  return analyse_sensitivity(device, 2, [&](std::size_t strategy, const Device& changed) {
    return strategy == 0 ? 1e9 / changed.levels.back().bandwidth.per_second
                         : rival - changed.dispatch.launch.seconds.value;
  });
}

TEST(Sensitivity, FindsTheGuessesThatChangeTheWinnerAloneOrTogether) {
  const Sensitivity alone = sensitivity_against(1.05);
  ASSERT_EQ(alone.influences.size(), 1);
  EXPECT_EQ(alone.influences[0].key, "dram.bandwidth");
  EXPECT_NEAR(alone.influences[0].elasticity, -1, 1e-9);
  ASSERT_EQ(alone.upsets.size(), 1);
  EXPECT_THAT(alone.upsets[0].settings, testing::ElementsAre("dram.bandwidth=1 GB/s"));

  const Sensitivity together = sensitivity_against(1.3);
  EXPECT_TRUE(together.upsets.empty());
  ASSERT_TRUE(together.joint_upset);
  EXPECT_EQ(together.joint_upset->settings.size(), 2);
  EXPECT_NEAR(together.joint_upset->ratio, 1 / 0.8, 1e-9);

  EXPECT_FALSE(sensitivity_against(2).joint_upset);
}

}  // namespace
}  // namespace clmodel
