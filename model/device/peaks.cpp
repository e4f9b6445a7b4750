#include "model/device/peaks.h"

#include <fmt/format.h>

#include "model/device/amount.h"

namespace clmodel {
namespace {

unsigned instances_of(const Device& device, const MemoryLevel& level) {
  return level.shared_by == 0 ? 1 : (device.compute.units + level.shared_by - 1) / level.shared_by;
}

}  // namespace

std::vector<Peak> peak_rates(const Device& device) {
  const Hertz clock = device.compute.clock;
  const std::string at = format_amount({clock.value}, Unit::Frequency);
  const Pipe& pipe = device.pipes[OpClass::Float];
  const double lanes =
      device.compute.units * pipe.rate.per_cycle_at(clock) * pipe.vector_width * device.compute.vliw_slots;
  std::vector<Peak> peaks{{"float", lanes * 2 * clock.value, "GFLOPS",
                           fmt::format("{:.5g} lanes x 2 (multiply-add) x {}", lanes, at)},
                          {"registers", lanes * 12 * clock.value, "GB/s",
                           fmt::format("{:.5g} lanes x 12 B (three operands) x {}", lanes, at)}};

  const Path& global = device.paths[AccessKind::Global];
  for (const MemoryLevel& level : device.levels) {
    if (!level.bandwidth.limited()) continue;
    const unsigned instances = instances_of(device, level);
    const double each = level.bandwidth.per_cycle_at(clock);
    std::string derivation = fmt::format("{} x {:.5g} B x {}", instances, each, at);
    if (level.single_address) derivation += ", before broadcast";
    if (&level == &device.levels[global.back()]) derivation = "global memory";
    peaks.push_back({level.name, instances * each * clock.value, "GB/s", derivation});
  }
  if (device.features.images && device.texture.fetch_rate.limited()) {
    const double each = device.texture.fetch_rate.per_cycle_at(clock);
    peaks.push_back({"texels", device.compute.units * each * clock.value, "G/s",
                     fmt::format("{} x {:.5g} x {}", device.compute.units, each, at)});
  }
  return peaks;
}

}  // namespace clmodel
