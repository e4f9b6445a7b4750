#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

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

// A shared level with more bandwidth has more slices or channels, so its other rates follow. Those that were
// given outright stay, as do the keys for which `is_stated` holds.
void follow_bandwidth(Device& device, std::size_t level, Bandwidth before,
                      const std::function<bool(const std::string&)>& is_stated = {});

// The keys whose marks a setting of `key` may change, `local.type` and `local.size` aside.
std::vector<std::string> keys_moved_by(const Device& device, std::string_view key);

// Throws InputError if settings have left the device's values contradicting each other.
void check_settings(const Device& device);

}  // namespace clmodel
