#pragma once

#include <string>

#include "model/device/device.h"
#include "sim/compile/compiler.h"
#include "validate/job/results.h"

namespace clmodel::fitting {

// What this device's driver would report.
DeviceInfo report_of(const Device& device);

// The probes' times as the trace engine predicts them. Probes that the device refuses are left out.
Results simulated_run(const Device& device, Compiler& compiler);

// With 3% of noise on every time, and one in a hundred 1.5 to 3 times too long.
Results disturbed(Results results, unsigned seed);

}  // namespace clmodel::fitting
