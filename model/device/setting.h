#pragma once

#include <string>
#include <string_view>

#include "model/device/device.h"

namespace clmodel {

// One `--set KEY=VALUE`. The value is absolute (`4GB/s`) or a factor (`1.2x`).
struct DeviceSetting {
  std::string key;
  std::string value;
};

// Besides the keys of the file, `local.type` switches local memory between `real` and `emulated`, and
// `local.size` also moves the limit for a group. A value that is set outright stops being a guess.
void apply_setting(Device& device, const DeviceSetting& setting);

// Throws InputError if settings have left the device's values contradicting each other.
void check_settings(const Device& device);

}  // namespace clmodel
