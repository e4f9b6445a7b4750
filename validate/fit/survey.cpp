#include "validate/fit/survey.h"

#include <algorithm>

#include "model/device/device_key.h"

namespace clmodel::fitting {
namespace {

constexpr std::string_view source_prefix = "probes: ";

}  // namespace

std::string probe_source(const std::string& workloads) { return std::string(source_prefix) + workloads; }
bool is_probe_source(const std::string& source) { return source.starts_with(source_prefix); }

Survey::Survey(const ProbeSet& probes, Device& device) : probes(probes), device(device) {
  std::vector<double> times;
  for (const Probe* probe : probes.pick({"launch"})) times.push_back(probe->measured.fastest.value);
  launch = {lower_median(times)};
}

Curve Survey::curve(const Pick& pick, const std::string& x, const std::string& work) const {
  Curve points;
  for (const Probe* probe : probes.pick(pick)) {
    const Seconds time = probe->measured.fastest;
    const Cycles busy = std::max(time - launch, time * 0.1) * device.compute.clock;
    points.push_back({probe->value(x), busy.value / probe->value(work)});
  }
  return merged(std::move(points));
}

std::optional<double> Survey::cycles(const Pick& pick, const std::string& work) const {
  const Curve one = curve(pick, "0", work);
  return one.empty() ? std::nullopt : std::optional(one.front().y);
}

void Survey::found(const std::string& key, double value, const std::string& workloads,
                   std::optional<std::pair<double, double>> range) const {
  const DeviceKey place(device, key);
  if (!place.allows({value})) return;
  place.set(device, {value});
  const auto [low, high] = range.value_or(std::pair(value, value));
  place.mark(device, Basis::Measured, probe_source(workloads), std::pair(Amount{low}, Amount{high}));
}

}  // namespace clmodel::fitting
