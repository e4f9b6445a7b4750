// Finds how a compute unit runs work-items: in warps how wide, how many at once, and issued how fast.

#include <algorithm>
#include <cmath>

#include "model/device/device_key.h"
#include "validate/fit/survey.h"

namespace clmodel::fitting {
namespace {

// A second wave doubles the time. Saturating the memory does not, as the probes' steps are smaller.
constexpr double second_wave = 1.6;

// The values of `x` on either side of the step to a second wave.
std::optional<std::pair<double, double>> residency(const Survey& survey, const std::string& condition,
                                                   const std::string& x) {
  const Curve curve = rising(survey.curve({"residency", "", condition}, x, "TRIPS"));
  const auto last = before_jump(curve, second_wave);
  // If the time has crept up before, the first such step may have gone unnoticed.
  if (!last || curve[*last].y > second_wave * curve.front().y) return std::nullopt;
  return std::pair(curve[*last].x, curve[*last + 1].x);
}

// Of a limit that lies in [low, high): the value that the device has already, if it can be right.
void found_within(const Survey& survey, const std::string& key, double low, double high, double grain) {
  const double given = DeviceKey(survey.device, key).amount(survey.device).plain;
  survey.found(key, given >= low && given < high ? given : low, "residency", std::pair(low, high - grain));
}

}  // namespace

void find_warp(const Survey& survey) {
  const Curve curve = survey.curve({"divergence"}, "SPAN", "TRIPS");
  if (curve.size() < 2 || survey.device.compute.style == ExecutionStyle::Loops) return;
  const Step step = best_step(curve);
  survey.found("compute.warp", step.factor < 0.7 ? curve[step.after].x : 1, "divergence");
  survey.device.limits.items = std::max(survey.device.limits.items, survey.device.compute.warp);
}

void find_issue_rate(const Survey& survey) {
  const Compute& compute = survey.device.compute;
  const std::string operations = "TRIPS * 128 * 2048";
  const auto scalar = survey.cycles({"pipe_rate", "float"}, operations);
  if (!scalar || compute.vliw_slots > 1 || compute.style == ExecutionStyle::Loops) return;
  if (const auto vector = survey.cycles({"pipe_rate", "float4"}, operations)) {
    const double width = std::exp2(std::round(std::log2(4 * *scalar / *vector)));
    survey.found("pipes.float.vector_width", std::clamp(width, 1.0, 4.0), "pipe_rate");
  }
  // The schedulers keep up with the fastest pipe. If a device is said to have several, they may be faster.
  const double quickest =
      std::min(*scalar, survey.cycles({"pipe_rate", "integer"}, operations).value_or(*scalar));
  const double needed = 1 / quickest / compute.warp;
  const double given = compute.schedulers / compute.issue_interval.value;
  if (given > 0.9 * needed && given < (compute.schedulers > 1 ? 2.5 : 1.5) * needed) return;
  survey.found("compute.schedulers", std::ceil(0.9 * needed), "pipe_rate");
  survey.found("compute.issue_interval", std::max(1.0, std::floor(1.1 / needed)), "pipe_rate");
}

void find_occupancy_limits(const Survey& survey) {
  const Device& device = survey.device;
  const Probes probes = survey.probes.pick({"residency"});
  if (device.compute.style == ExecutionStyle::Loops) return;
  if (probes.empty() || probes.front()->value("UNITS") != device.compute.units) return;

  const auto groups = residency(survey, "SIZE == 1 && PAD == 256 && EACH > 1", "EACH");
  if (groups) found_within(survey, "limits.groups", groups->first, groups->second, 1);
  const auto large = residency(survey, "SIZE == 256", "EACH");
  if (large && (large->first < device.limits.groups || device.limits.items < 256 * large->first)) {
    found_within(survey, "limits.items", 256 * large->first, 256 * large->second, 1);
  }
  const auto local = residency(survey, "SIZE == 1 && EACH == 8", "PAD");
  if (local && !device.local_is_emulated()) {
    const auto reserved = static_cast<double>(device.limits.local_reserved.value);
    found_within(survey, device.levels[device.paths[AccessKind::Local].front()].name + ".size",
                 8 * (local->first + reserved), 8 * (local->second + reserved), 1024);
  }
}

}  // namespace clmodel::fitting
