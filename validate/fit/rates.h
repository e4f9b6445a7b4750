#pragma once

#include <cstddef>
#include <functional>

#include "model/device/device.h"
#include "validate/fit/probe_model.h"

namespace clmodel::fitting {

using FitProgress = std::function<void(std::size_t finished, std::size_t total)>;

// Fits the values of plan_for() through the model, and marks them. Returns the probes that it used.
Probes fit_rates(const ProbeSet& probes, ProbeModel& model, Device& device, const FitProgress& progress);

}  // namespace clmodel::fitting
