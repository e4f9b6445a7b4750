#pragma once

#include <string>

#include "validate/job/results.h"

namespace clmodel {

inline bool has_doubles(const DeviceInfo& device) {
  return device.has_extension("cl_khr_fp64") || device.has_extension("cl_amd_fp64");
}

// Why a device, by its own account, cannot run a task or a built kernel; empty if it can.
std::string find_lack(const DeviceInfo& device, const Task& task);
std::string find_lack(const DeviceInfo& device, const KernelInfo& kernel);

}  // namespace clmodel
