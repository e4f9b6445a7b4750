// Fits, from nothing, the noisy times that the model gives for a known device.

#include <gtest/gtest.h>

#include <set>

#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "tests/fit/simulated_run.h"
#include "validate/fit/fit.h"

namespace clmodel::fitting {
namespace {

constexpr unsigned seeds = 1;

using Keys = std::vector<std::string>;

struct KnownDevice {
  std::string file;
  Keys structure;
  Keys rates;
  Keys undetermined;
};

const Keys common_structure{"compute.warp",
                            "compute.schedulers",
                            "compute.issue_interval",
                            "pipes.float.vector_width",
                            "limits.items",
                            "limits.groups",
                            "paths.global",
                            "paths.read_only",
                            "paths.local",
                            "paths.constant_argument",
                            "paths.private",
                            "l1.size",
                            "l1.line",
                            "l1.sector",
                            "l1.shared_by",
                            "l1.write_policy",
                            "l1.banks"};
const Keys common_rates{"pipes.float.rate",
                        "pipes.float.latency",
                        "pipes.integer.rate",
                        "pipes.integer.latency",
                        "pipes.integer_multiply.rate",
                        "pipes.integer_multiply.latency",
                        "pipes.convert.rate",
                        "pipes.convert.latency",
                        "pipes.special.rate",
                        "pipes.special.latency",
                        "compute.branch_latency",
                        "compute.barrier_latency",
                        "l1.latency",
                        "l1.bandwidth",
                        "dram.latency",
                        "dram.bandwidth",
                        "dram.write_bandwidth",
                        "dispatch.launch",
                        "dispatch.group_rate"};

// No probe can spend more than a part of its time on these delays, so noise counts several-fold.
const std::set<std::string> faint{"compute.branch_latency", "compute.barrier_latency",
                                  "dispatch.group_latency"};

Keys operator+(Keys keys, const Keys& more) {
  keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

void expect_recovered(const KnownDevice& known, const Device& truth, const Device& fitted) {
  ASSERT_EQ(fitted.levels.size(), truth.levels.size()) << device_to_yaml(fitted);
  for (const std::string& name : common_structure + known.structure) {
    EXPECT_EQ(DeviceKey(fitted, name).text(fitted), DeviceKey(truth, name).text(truth)) << name;
  }
  unsigned covered = 0;
  const Keys rates = common_rates + known.rates;
  for (const std::string& name : rates) {
    const DeviceKey key(fitted, name);
    const auto number = [&](Amount amount) { return at_clock(amount, *key.unit(), truth.compute.clock); };
    const double real = number(DeviceKey(truth, name).amount(truth));
    EXPECT_NEAR(number(key.amount(fitted)) / real, 1, faint.contains(name) ? 0.15 : 0.05) << name;
    const auto marked = fitted.provenance.find(name);
    const bool measured = marked != fitted.provenance.end() && marked->second.basis == Basis::Measured;
    EXPECT_TRUE(measured) << name;
    if (measured)
      covered +=
          number(key.range(fitted)->first) <= real && real <= number(key.range(fitted)->second) ? 1 : 0;
  }
  EXPECT_GE(covered, 0.8 * rates.size()) << "of the intervals hold the true value";
  for (const std::string& name : known.undetermined)
    EXPECT_EQ(fitted.provenance.at(name).basis, Basis::Guessed) << name;
}

void round_trip(const KnownDevice& known) {
  const Device truth = load_device(CLMODEL_SOURCE_DIR "/tests/data/fit/" + known.file);
  Compiler compiler;
  const Results exact = simulated_run(truth, compiler);
  for (unsigned seed = 1; seed <= seeds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const ProbeSet probes(disturbed(exact, seed), "simulated");
    const Device fitted = fit_device(probes, starting_device(exact.device, std::nullopt), compiler).device;
    expect_recovered(known, truth, parse_device(device_to_yaml(fitted), "fitted.yaml"));
  }
}

TEST(RoundTrip, RealLocalMemory) {
  round_trip(
      {.file = "real-local.yaml",
       .structure = {"local.size", "local.banks", "local.bank_width", "l2.size", "l2.shared_by",
                     "constant.size", "constant.single_address", "paths.constant_program", "paths.image",
                     "texture.texel_width"},
       .rates = {"pipes.double.rate", "pipes.double.latency", "local.latency", "local.bandwidth",
                 "local.atomic_rate", "local.atomic_interval", "constant.latency", "constant.line_rate",
                 "l2.latency", "l2.bandwidth", "l2.write_bandwidth", "l2.atomic_rate", "l2.atomic_interval",
                 "texture.fetch_rate", "texture.filter_rate", "texture.latency", "dispatch.group_latency"},
       .undetermined = {"pipes.half.rate", "transfer.bandwidth"}});
}

TEST(RoundTrip, EmulatedLocalMemory) {
  round_trip({.file = "emulated-local.yaml", .undetermined = {"pipes.double.rate", "texture.fetch_rate"}});
}

}  // namespace
}  // namespace clmodel::fitting
