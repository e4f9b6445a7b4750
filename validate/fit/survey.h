#pragma once

#include <optional>
#include <string>
#include <utility>

#include "model/device/device.h"
#include "validate/fit/curve.h"
#include "validate/fit/probes.h"

namespace clmodel::fitting {

// The source that a device file names for a value which these probes determined.
std::string probe_source(const std::string& workloads);
bool is_probe_source(const std::string& source);

// Reads a device's structure off the probes' times, without the model.
struct Survey {
  Survey(const ProbeSet& probes, Device& device);

  // Cycles for one unit of `work` against `x`, which are expressions over the probes' parameters.
  // Launch cost is left out, and each probe counts with its fastest launch, which others disturbed least.
  [[nodiscard]] Curve curve(const Pick& pick, const std::string& x, const std::string& work) const;
  // The same for probes that should all agree.
  [[nodiscard]] std::optional<double> cycles(const Pick& pick, const std::string& work) const;

  // Sets a count or a size and marks it as measured by `workloads`, to lie within `range` if it is not exact.
  void found(const std::string& key, double value, const std::string& workloads,
             std::optional<std::pair<double, double>> range = std::nullopt) const;

  const ProbeSet& probes;
  Device& device;
  Seconds launch;
};

// Each of these changes what its probes show to be otherwise, and leaves the rest alone.
void find_warp(const Survey& survey);
void find_issue_rate(const Survey& survey);
void find_caches(const Survey& survey);
void find_local_memory(const Survey& survey);
void find_occupancy_limits(const Survey& survey);
void find_host_link(const Survey& survey);

}  // namespace clmodel::fitting
