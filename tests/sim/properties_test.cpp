#include <fmt/format.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <numeric>
#include <random>

#include "model/device/device_file.h"
#include "model/workload/built_in.h"
#include "tests/sim/toy.h"

// What must hold for every built-in family.
namespace clmodel::toy {
namespace {

class Family : public testing::TestWithParam<std::string> {
 protected:
  // Many more groups than are sampled, but few enough to execute them all.
  static std::vector<Row> small_rows() {
    const std::map<std::string, std::string> sizes{
        {"broadcast", "N=65536 READS=64"},
        {"convolve", "W=1024 H=512 R=1"},
        {"lookup", "READS=64"},
        {"matmul", "N=256"},
        {"reduce", "N=1048576 EACH=2"},
        {"reuse", "H=256 READS=4"},
        {"scale", "N=1048576"},
    };
    const auto size = sizes.find(GetParam());
    return rows(load_workload(workload_path(GetParam())), size != sizes.end() ? size->second : "");
  }

  // A plausible device with each value drawn within a factor of a few.
  Device random_device() {
    const auto pick = [&](int least, int doublings) { return least << random_() % (doublings + 1); };
    std::string settings;
    const auto draw = [&](const char* key, int least, int doublings, const char* unit = "") {
      settings += fmt::format("{}={}{} ", key, pick(least, doublings), unit);
    };
    draw("compute.units", 1, 4), draw("compute.schedulers", 1, 2), draw("compute.warp", 16, 2);
    draw("compute.issue_interval", 1, 1, "cycles"), draw("compute.barrier_latency", 10, 2, "cycles");
    draw("pipes.float.rate", 16, 3, "/cycle"), draw("pipes.float.latency", 4, 2, "cycles");
    draw("limits.items", 512, 2), draw("texture.fetch_rate", 1, 3, "/cycle");
    draw("local.bandwidth", 32, 2, "B/cycle"), draw("local.latency", 10, 2, "cycles");
    draw("constant.bandwidth", 4, 2, "B/cycle"), draw("constant.latency", 10, 2, "cycles");
    draw("l1.size", 4, 4, "KB"), draw("l1.bandwidth", 16, 3, "B/cycle"), draw("l1.latency", 20, 2, "cycles");
    draw("l2.size", 128, 5, "KB"), draw("l2.bandwidth", 32, 4, "B/cycle"),
        draw("l2.latency", 100, 1, "cycles");
    draw("dram.bandwidth", 4, 6, "B/cycle"), draw("dram.latency", 250, 2, "cycles");
    draw("dispatch.launch", 1, 3, "us"), draw("dispatch.group_latency", 50, 2, "cycles");
    Device drawn = device(settings + (random_() % 3 == 0 ? "local.type=emulated" : ""));
    drawn.description = settings;
    return drawn;
  }

  // For each level of some random devices: the time with half as much bandwidth again, over the time before.
  using Ratios = std::map<std::string, double>;
  Ratios times_with_more_bandwidth(Engine engine) {
    Ratios ratios;
    for (const Row& row : small_rows()) {
      const auto model = predictor(row);
      for (int round = 0; round < 4; ++round) {
        const Device slower = random_device();
        const Seconds before = model->predict(slower, {engine}).time;
        for (const std::string level : {"local", "constant", "l1", "l2", "dram"}) {
          ratios[fmt::format("{}, faster {}, from {}", row.strategy, level, slower.description)] =
              model->predict(with(slower, level + ".bandwidth=1.5x"), {engine}).time / before;
        }
      }
    }
    return ratios;
  }

 private:
  std::seed_seq seed_{GetParam().begin(), GetParam().end()};
  std::mt19937 random_{seed_};
};

TEST_P(Family, SampledTimesAreWithinThreePercentOfExhaustiveOnes) {
  for (const char* name : {"h100", "imx6q"}) {
    const Device shipped = load_device(name);
    for (const Row& row : small_rows()) {
      const auto model = predictor(row);
      const Prediction sampled = model->predict(shipped),
                       whole = model->predict(shipped, {.exhaustive = true});
      ASSERT_EQ(sampled.refusal, whole.refusal);
      if (!whole.runs()) continue;
      EXPECT_EQ(whole.steps.at(0).executed_groups, whole.steps.at(0).groups);
      // The one known miss: these local arrays thrash the cache that emulates them, unevenly over the launch.
      const bool thrashes = GetParam() == "tally" && row.strategy == "local" && shipped.local_is_emulated();
      EXPECT_TRUE(within(thrashes ? 0.1 : 0.03, sampled.time.value, whole.time.value))
          << row.strategy << " on " << name;
      std::cout << fmt::format("{} {} on {}: {:+.2f}% from {} of {} groups\n", row.params(), row.strategy,
                               name, 100 * (sampled.time / whole.time - 1),
                               sampled.steps.at(0).executed_groups, sampled.steps.at(0).groups);
    }
  }
}

// A near cache that thrashes on one of these does so differently from unit to unit.
TEST_P(Family, SampledTimesAreWithinTenPercentOnRandomDevices) {
  for (const Row& row : small_rows()) {
    const Device drawn = random_device();
    const auto model = predictor(row);
    EXPECT_TRUE(
        within(0.1, model->predict(drawn).time.value, model->predict(drawn, {.exhaustive = true}).time.value))
        << row.strategy << " on " << drawn.description;
  }
}

TEST_P(Family, MoreBandwidthNeverSlowsTheAnalyticEngine) {
  for (const auto& [change, ratio] : times_with_more_bandwidth(Engine::Analytic))
    EXPECT_LE(ratio, 1.001) << change;
}

// In a replay the warps then meet in another order, which may cost 2%. Now and then the resident groups
// overlap less than before, which costs more.
TEST_P(Family, MoreBandwidthSeldomSlowsTheReplay) {
  const Ratios ratios = times_with_more_bandwidth(Engine::Trace);
  Ratios slowed = ratios;
  std::erase_if(slowed, [](const auto& change) { return change.second <= 1.02; });
  EXPECT_LE(slowed.size(), ratios.size() / 10) << testing::PrintToString(slowed);
}

TEST_P(Family, CausesAddUpToTheTime) {
  for (const Row& row : small_rows()) {
    const auto model = predictor(row);
    for (const Engine engine : {Engine::Trace, Engine::Analytic}) {
      const Prediction prediction = model->predict(random_device(), {engine});
      ASSERT_GT(prediction.time.value, 0) << row.strategy << ": " << prediction.refusal;
      EXPECT_GE(std::ranges::min(prediction.causes).value, 0);
      const Seconds sum = std::accumulate(prediction.causes.begin(), prediction.causes.end(), Seconds{});
      EXPECT_TRUE(within(1e-9, sum.value, prediction.time.value)) << row.strategy;
      double of_lines = 0;
      for (const LineReport& line : prediction.steps.at(0).lines) of_lines += line.share;
      EXPECT_LE(of_lines + prediction.causes[Cause::Launch] / prediction.time, 1 + 1e-9) << row.strategy;
    }
  }
}

TEST_P(Family, ResultsDoNotDependOnTheThreadCount) {
  const tbb::global_control beyond_the_cores(tbb::global_control::max_allowed_parallelism, 5);
  const Device drawn = random_device();
  const Row row = small_rows().back();
  const auto times_with = [&](int threads) {
    return tbb::task_arena(threads).execute([&] {
      const auto model = predictor(row);
      return std::array{model->predict(drawn).time.value,
                        model->predict(drawn, {Engine::Analytic}).time.value,
                        model->predict(drawn, {.exhaustive = true}).time.value};
    });
  };
  EXPECT_EQ(times_with(1), times_with(5));
}

std::vector<std::string> family_names() {
  std::vector<std::string> names;
  for (const std::filesystem::path path : default_families()) names.push_back(path.stem());
  return names;
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Family, testing::ValuesIn(family_names()),
                         [](const auto& family) { return family.param; });

// Every other group starts in the middle of a line, so a traced group must stand for others by whole lines.
TEST(Sampling, GroupsNarrowerThanALineKeepTheirReuse) {
  const Kernel kernel(R"(kernel void k(global const float* src, global float* dst) {
                           const int at = get_global_id(1) * 1056 + get_global_id(0) + 32;
                           dst[at] = src[at - 1] + src[at] + src[at + 1];
                         })",
                      "global: [1024, 256], local: [16, 16],"
                      "args: {src: {count: 1056 * 257}, dst: {count: 1056 * 257}}");
  const Device gpu = device("l1.size=64KB l2.bandwidth=32B/cycle");
  EXPECT_TRUE(about(kernel.on(gpu).time.value, kernel.on(gpu, {.exhaustive = true}).time.value));
}

// A sample traces the start of these loops and skips the rest; --exhaustive traces them whole.
TEST_P(EachEngine, ALoopThatIsCutPredictsAsTheWholeLoopDoes) {
  const Device gpu = device(
      "compute.issue_interval=1cycles pipes.float.latency=6cycles l1.bandwidth=64B/cycle l1.latency=30cycles "
      "l2.latency=200cycles dram.bandwidth=32B/cycle dram.latency=500cycles "
      "compute.barrier_latency=20cycles");
  const auto agree = [&](double share, const std::string& loops) {
    const Kernel kernel(
        "kernel void k(global const float* data, global float* out, int n) {"
        "const int id = get_global_id(0); float sum = id;" +
            loops + "out[id] = sum; }",
        "global: [2048], local: [128], args: {data: {count: 4096 * 2048}, out: {count: 2048}, n: 4096}");
    return within(share, kernel.on(gpu, {GetParam()}).time.value,
                  kernel.on(gpu, {GetParam(), true}).time.value);
  };
  const std::string computing = "for (int i = 0; i < n; ++i) sum = fma(sum, sum, 1.0f);";
  const std::string streaming = "for (int i = 0; i < n; ++i) sum += data[i * 2048 + id];";
  EXPECT_TRUE(agree(0.03, computing));
  EXPECT_TRUE(agree(0.03, streaming));
  EXPECT_TRUE(agree(0.03, "for (int i = 0; i < n; ++i) sum += data[(i + id) & 1023];"));
  EXPECT_TRUE(agree(0.03, "for (int i = 0; i < n; ++i) sum += data[i], barrier(CLK_LOCAL_MEM_FENCE);"));
  EXPECT_TRUE(
      agree(0.03, "for (int i = 0; i < 100; ++i) for (int j = 0; j < i * n / 4096; ++j) sum += data[j];"));
  // Only a few iterations of a second loop are traced, and those overlap with other warps' first loop.
  EXPECT_TRUE(agree(0.1, streaming + computing));
}

}  // namespace
}  // namespace clmodel::toy
