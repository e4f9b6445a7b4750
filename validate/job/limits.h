#pragma once

#include <string>

#include "validate/job/results.h"

namespace clmodel {

// Why a device, by its own account, cannot run a task or a built kernel; empty if it can.
std::string find_lack(const DeviceInfo& device, const Task& task);
std::string find_lack(const DeviceInfo& device, const KernelInfo& kernel);

}  // namespace clmodel
