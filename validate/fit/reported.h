#pragma once

#include "model/device/device.h"
#include "validate/job/results.h"

namespace clmodel {

Basis basis_of(const Device& device, const std::string& key);

bool is_cpu(const DeviceInfo& info);

// A device of the reported type, all of whose values are guesses.
Device unknown_device(const DeviceInfo& info);

// Compute units as the model counts them; 0 if none are reported.
unsigned reported_units(const DeviceInfo& info);

// Takes over what the driver reports, as documented values. Drivers overstate limits, so a limit or a
// feature that is marked as measured stays.
void apply_report(Device& device, const DeviceInfo& info);

}  // namespace clmodel
