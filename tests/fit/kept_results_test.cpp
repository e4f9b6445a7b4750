// Refits the cards whose probe results are kept. The figures to compare with are those of
// github.com/caps-tum/mt4g and github.com/RRZE-HPC/gpu-benches, which use CUDA and other kernels.

#include <gtest/gtest.h>

#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "validate/fit/fit.h"
#include "validate/measure/measure.h"

namespace clmodel::fitting {
namespace {

Results kept(const std::string& card) {
  return load_results(CLMODEL_SOURCE_DIR "/tests/data/probes/" + card + ".results");
}

std::string text_of(const Device& device, const std::string& key) {
  return DeviceKey(device, key).text(device);
}

double number_of(const Device& device, const std::string& name) {
  const DeviceKey key(device, name);
  return at_clock(key.amount(device), *key.unit(), device.compute.clock);
}

TEST(KeptResults, ShowBothCardsStructureWithoutBeingTold) {
  const std::pair<std::string, std::string> expected[] = {
      {"compute.warp", "32"},
      {"compute.schedulers", "4"},
      {"limits.items", "2048"},
      {"limits.groups", "32"},
      {"local.banks", "32"},
      {"local.bank_width", "4 B"},
      {"l1.line", "128 B"},
      {"l1.sector", "32 B"},
      {"l1.shared_by", "1"},
      {"l2.shared_by", "0"},
      {"constant.size", "2 KB"},
      {"paths.local", "local"},
      {"paths.global", "l1 l2 dram"},
      {"paths.image", "l1 l2 dram"},
      {"paths.constant_argument", "l1 l2 dram"},
      {"paths.constant_program", "constant constant_2 l2 dram"}};
  for (const std::string card : {"h100", "h200"}) {
    const ProbeSet probes(kept(card), card);
    EXPECT_EQ(probes.foreign(), 0) << "the probes have changed, so they must be run again on the " << card;
    const Device device = survey_device(probes, starting_device(probes.device(), std::nullopt));
    for (const auto& [key, value] : expected) EXPECT_EQ(text_of(device, key), value) << card << ' ' << key;
  }
}

TEST(KeptResults, GiveTheH100ValuesNearIndependentOnes) {
  const ProbeSet probes(kept("h100"), "h100");
  Compiler compiler;
  const Device fitted = fit_device(probes, starting_device(probes.device(), std::nullopt), compiler).device;
  struct Figure {
    const char* key;
    double low, high;
  };
  // Published latencies include the instruction that forms the address, and span different methods.
  const double clock = fitted.compute.clock.value;
  const Figure figures[] = {{"local.size", 200 << 10, 228 << 10},
                            {"l1.size", 190 << 10, 256 << 10},
                            {"l2.size", 25 << 20, 50 << 20},
                            {"local.latency", 20, 33},
                            {"l1.latency", 29, 42},
                            {"constant.latency", 19, 32},
                            {"constant_2.latency", 85, 125},
                            {"l2.latency", 219, 320},
                            {"dram.latency", 650, 834},
                            {"pipes.float.rate", 122, 134},
                            {"local.bandwidth", 122, 134},
                            {"l1.bandwidth", 120, 134},
                            {"dram.bandwidth", 2750e9 / clock, 3352e9 / clock}};
  for (const auto& [key, low, high] : figures) {
    EXPECT_GE(number_of(fitted, key), low) << key;
    EXPECT_LE(number_of(fitted, key), high) << key;
  }
  const Device shipped = load_device("h100");
  for (const std::string key :
       {"l1.latency", "l2.latency", "l2.bandwidth", "dram.latency", "dram.bandwidth"}) {
    EXPECT_NEAR(number_of(shipped, key) / number_of(fitted, key), 1, 0.1) << key << " of the shipped file";
  }
}

TEST(Probes, SuitASmallEmbeddedBoard) {
  const Device board = load_device("imx6q");
  Compiler compiler;
  std::size_t suitable = 0;
  const Job job = probe_job(board, compiler);
  for (const Task& task : job.tasks) {
    const Launch& launch = task.candidate.steps.front();
    std::uint64_t bytes = 0;
    for (const Allocation& allocation : launch.allocations) bytes += allocation.contents.bytes();
    EXPECT_LT(bytes, board.limits.memory.value / 2) << task.candidate.workload;
    EXPECT_FALSE(task.needs.int64) << task.candidate.workload;
    suitable += !task.needs.atomics && !task.needs.fp64 && volume(*launch.range.local) <= 64 &&
                launch.range.global[0] <= board.limits.global_size;
  }
  EXPECT_GT(suitable, job.tasks.size() * 2 / 3);
}

}  // namespace
}  // namespace clmodel::fitting
