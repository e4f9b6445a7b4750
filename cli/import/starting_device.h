#pragma once

#include <string>

#include "validate/job/results.h"

namespace clmodel {

// A device file that extends the nearest shipped one with what the driver reports. What it inherits from
// another chip is marked as guessed.
std::string starting_device_file(const DeviceInfo& info);

}  // namespace clmodel
