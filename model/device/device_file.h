#pragma once

#include <string>
#include <vector>

#include "model/device/device.h"

namespace clmodel {

// Loads a path, or a shipped device by name, with or without `.yaml`. The result is complete and consistent.
Device load_device(const std::string& name_or_path);

// `file_name` gives the device its name, and is where errors point and `extends:` starts looking.
Device parse_device(const std::string& text, const std::string& file_name);

// A file that loads as this completed device. With `extends`, it holds only what differs from that device.
std::string device_to_yaml(const Device& device, const std::string& extends = "");

// Whether this is a shipped device or a device file, as opposed to a workload.
bool names_device(const std::string& name_or_path);

std::vector<std::string> shipped_device_names();

inline constexpr unsigned device_format = 1;

}  // namespace clmodel
