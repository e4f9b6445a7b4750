#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/device/device.h"
#include "validate/fit/probes.h"
#include "validate/fit/rates.h"

namespace clmodel::fitting {

// What the driver reports, on top of `from` or else of guesses.
Device starting_device(const DeviceInfo& info, const std::optional<Device>& from);

// Finds the levels, paths, widths and limits from the probes' times alone. Rates keep their values.
Device survey_device(const ProbeSet& probes, Device start);

struct FitOptions {
  bool check_all = false;  // also predict the probes that determine no value
  FitProgress progress;
};

struct ProbeCheck {
  const Probe* probe = nullptr;
  Seconds predicted;
  bool fitted = false;
};

struct Fit {
  Device device;
  std::vector<ProbeCheck> checks;
};

Fit fit_device(const ProbeSet& probes, const Device& start, Compiler& compiler,
               const FitOptions& options = {});

}  // namespace clmodel::fitting
