#include "validate/job/limits.h"

#include <map>

namespace clmodel {
namespace {

std::string beyond(std::uint64_t needed, const std::string& what, std::uint64_t limit) {
  if (limit == 0 || needed <= limit) return "";
  return "needs " + std::to_string(needed) + ' ' + what + ", but the device allows " + std::to_string(limit);
}

std::string find_missing_feature(const DeviceInfo& device, const Needs& needs) {
  const bool embedded = device.text("CL_DEVICE_PROFILE") == "EMBEDDED_PROFILE";
  if (needs.int64 && embedded && !device.has_extension("cles_khr_int64"))
    return "the device has no 64-bit integers";
  if (needs.fp64 && !has_doubles(device)) return "the device has no doubles";
  if (needs.atomics && embedded && !device.has_extension("cl_khr_global_int32_base_atomics"))
    return "the device has no atomics";
  return "";
}

}  // namespace

std::string find_lack(const DeviceInfo& device, const Task& task) {
  std::string reason = find_missing_feature(device, task.needs);
  const auto limit = [&](std::uint64_t needed, const char* what, const char* query) {
    if (reason.empty()) reason = beyond(needed, what, device.number(query));
  };
  std::map<std::string, std::uint64_t> sizes;
  for (const Launch& launch : task.candidate.steps) {
    if (launch.range.local)
      limit(volume(*launch.range.local), "work-items in a group", "CL_DEVICE_MAX_WORK_GROUP_SIZE");
    for (const Allocation& allocation : launch.allocations) {
      if (allocation.image && device.number("CL_DEVICE_IMAGE_SUPPORT") == 0)
        return "the device has no images";
      limit(allocation.contents.bytes(), "bytes in one buffer", "CL_DEVICE_MAX_MEM_ALLOC_SIZE");
      sizes[allocation.name] = allocation.contents.bytes() * (allocation.restore ? 2 : 1);
    }
    for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
      if (launch.signature.parameters[i].space != AddressSpace::Constant) continue;
      limit(launch.arguments[i].bytes, "bytes of constant memory", "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE");
    }
  }
  std::uint64_t total = 0;
  for (const auto& [name, bytes] : sizes) total += bytes;
  limit(total, "bytes of memory", "CL_DEVICE_GLOBAL_MEM_SIZE");
  return reason;
}

std::string find_lack(const DeviceInfo& device, const KernelInfo& kernel) {
  // A GPU that emulates local memory may not enforce the size that it reports, so there the driver decides.
  const bool is_emulated = device.number("CL_DEVICE_LOCAL_MEM_TYPE") == 2;
  const bool is_gpu = (device.number("CL_DEVICE_TYPE") & 4) != 0;
  if (is_emulated && is_gpu) return "";
  return beyond(kernel.local_memory.value, "bytes of local memory",
                device.number("CL_DEVICE_LOCAL_MEM_SIZE"));
}

}  // namespace clmodel
