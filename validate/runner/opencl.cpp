#include "validate/runner/opencl.h"

#include <algorithm>
#include <cctype>
#include <vector>

namespace clmodel {
namespace {

#define NAMED(constant) constant, #constant

struct ErrorCode {
  cl_int code;
  const char* name;
  const char* limit = nullptr;
};
constexpr ErrorCode error_codes[] = {
    {NAMED(CL_MEM_OBJECT_ALLOCATION_FAILURE), "needs more memory than the device has free"},
    {NAMED(CL_INVALID_BUFFER_SIZE), "needs a larger buffer than the device allows"},
    {NAMED(CL_IMAGE_FORMAT_NOT_SUPPORTED), "the device lacks this image format"},
    {NAMED(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR), "the device lacks this image format"},
    {NAMED(CL_INVALID_IMAGE_SIZE), "needs a larger image than the device allows"},
    {NAMED(CL_MISALIGNED_SUB_BUFFER_OFFSET), "the device cannot start a sub-buffer at this offset"},
    {NAMED(CL_INVALID_WORK_GROUP_SIZE), "the driver refuses this group size"},
    {NAMED(CL_INVALID_WORK_ITEM_SIZE), "the driver refuses this group shape"},
    {NAMED(CL_INVALID_GLOBAL_WORK_SIZE), "the driver refuses this global size"},
    {NAMED(CL_OUT_OF_RESOURCES)},
    {NAMED(CL_OUT_OF_HOST_MEMORY)},
    {NAMED(CL_PROFILING_INFO_NOT_AVAILABLE)},
    {NAMED(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)},
    {NAMED(CL_INVALID_VALUE)},
    {NAMED(CL_INVALID_COMMAND_QUEUE)},
    {NAMED(CL_INVALID_MEM_OBJECT)},
    {NAMED(CL_INVALID_BUILD_OPTIONS)},
    {NAMED(CL_INVALID_KERNEL_NAME)},
    {NAMED(CL_INVALID_ARG_INDEX)},
    {NAMED(CL_INVALID_ARG_VALUE)},
    {NAMED(CL_INVALID_ARG_SIZE)},
    {NAMED(CL_INVALID_KERNEL_ARGS)},
    {NAMED(CL_INVALID_OPERATION)}};

struct Query {
  cl_device_info id;
  const char* name;
};
constexpr Query text_queries[] = {{NAMED(CL_DEVICE_NAME)},      {NAMED(CL_DEVICE_VENDOR)},
                                  {NAMED(CL_DEVICE_VERSION)},   {NAMED(CL_DRIVER_VERSION)},
                                  {NAMED(CL_DEVICE_PROFILE)},   {NAMED(CL_DEVICE_OPENCL_C_VERSION)},
                                  {NAMED(CL_DEVICE_EXTENSIONS)}};
constexpr Query number_queries[] = {{NAMED(CL_DEVICE_TYPE)},
                                    {NAMED(CL_DEVICE_VENDOR_ID)},
                                    {NAMED(CL_DEVICE_MAX_COMPUTE_UNITS)},
                                    {NAMED(CL_DEVICE_MAX_CLOCK_FREQUENCY)},
                                    {NAMED(CL_DEVICE_ADDRESS_BITS)},
                                    {NAMED(CL_DEVICE_MAX_WORK_GROUP_SIZE)},
                                    {NAMED(CL_DEVICE_GLOBAL_MEM_SIZE)},
                                    {NAMED(CL_DEVICE_MAX_MEM_ALLOC_SIZE)},
                                    {NAMED(CL_DEVICE_GLOBAL_MEM_CACHE_TYPE)},
                                    {NAMED(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE)},
                                    {NAMED(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE)},
                                    {NAMED(CL_DEVICE_LOCAL_MEM_TYPE)},
                                    {NAMED(CL_DEVICE_LOCAL_MEM_SIZE)},
                                    {NAMED(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE)},
                                    {NAMED(CL_DEVICE_MAX_CONSTANT_ARGS)},
                                    {NAMED(CL_DEVICE_MEM_BASE_ADDR_ALIGN)},
                                    {NAMED(CL_DEVICE_HOST_UNIFIED_MEMORY)},
                                    {NAMED(CL_DEVICE_IMAGE_SUPPORT)},
                                    {NAMED(CL_DEVICE_IMAGE2D_MAX_WIDTH)},
                                    {NAMED(CL_DEVICE_IMAGE2D_MAX_HEIGHT)},
                                    {NAMED(CL_DEVICE_IMAGE3D_MAX_WIDTH)},
                                    {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT)},
                                    {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)},
                                    {NAMED(CL_DEVICE_PROFILING_TIMER_RESOLUTION)}};

struct Found {
  cl_platform_id platform;
  cl_device_id device;
  std::string line;
};

std::vector<Found> find_devices() {
  constexpr cl_uint most = 64;
  cl_platform_id platforms[most];
  cl_uint platform_count = 0;
  if (clGetPlatformIDs(most, platforms, &platform_count) != CL_SUCCESS) return {};
  std::vector<Found> found;
  for (cl_platform_id platform : std::span(platforms, std::min(platform_count, most))) {
    cl_device_id devices[most];
    cl_uint count = 0;
    if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, most, devices, &count) != CL_SUCCESS) continue;
    for (cl_device_id device : std::span(devices, std::min(count, most))) {
      found.push_back({platform, device,
                       '[' + std::to_string(found.size() + 1) + "] " +
                           text_info(clGetPlatformInfo, platform, CL_PLATFORM_NAME) + ": " +
                           text_info(clGetDeviceInfo, device, CL_DEVICE_NAME)});
    }
  }
  return found;
}

// Vendors and versions count too, since PoCL's name for itself is "Portable Computing Language".
bool matches(const Found& found, const std::string& choice) {
  const std::string text = found.line + ' ' +
                           text_info(clGetPlatformInfo, found.platform, CL_PLATFORM_VENDOR) + ' ' +
                           text_info(clGetPlatformInfo, found.platform, CL_PLATFORM_VERSION);
  const auto same = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
  return std::search(text.begin(), text.end(), choice.begin(), choice.end(), same) != text.end();
}

Found choose(const std::string& choice) {
  std::vector<Found> devices = find_devices();
  if (devices.empty())
    throw RunnerError("there is no OpenCL device; install a driver, such as pocl-opencl-icd");
  std::erase_if(devices, [&](const Found& found) { return !matches(found, choice); });
  if (devices.size() == 1) return devices[0];
  throw InputError(
      (devices.empty() ? "no OpenCL device matches '" + choice + "'" : "there are several OpenCL devices") +
      "; give --platform a part of one of these lines:\n" + list_devices());
}

DeviceInfo describe(const Found& found) {
  DeviceInfo info;
  info.values["CL_PLATFORM_NAME"] = text_info(clGetPlatformInfo, found.platform, CL_PLATFORM_NAME);
  info.values["CL_PLATFORM_VERSION"] = text_info(clGetPlatformInfo, found.platform, CL_PLATFORM_VERSION);
  for (const Query& query : text_queries)
    info.values[query.name] = text_info(clGetDeviceInfo, found.device, query.id);
  for (const Query& query : number_queries) {
    cl_ulong value = 0;  // narrower answers fill its low bytes
    if (clGetDeviceInfo(found.device, query.id, sizeof value, &value, nullptr) == CL_SUCCESS) {
      info.values[query.name] = std::to_string(value);
    }
  }
  std::size_t sizes[8]{};
  clGetDeviceInfo(found.device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof sizes, sizes, nullptr);
  info.values["CL_DEVICE_MAX_WORK_ITEM_SIZES"] =
      std::to_string(sizes[0]) + ' ' + std::to_string(sizes[1]) + ' ' + std::to_string(sizes[2]);
  return info;
}

}  // namespace

void check(cl_int code, const char* doing) {
  if (code == CL_SUCCESS) return;
  std::string name = "error " + std::to_string(code);
  for (const ErrorCode& known : error_codes) {
    if (known.code != code) continue;
    if (known.limit != nullptr) throw TaskError(TaskOutcome::Refused, known.limit);
    name = known.name;
  }
  throw TaskError(TaskOutcome::Failed, "the driver gave " + name + " when " + doing);
}

double seconds_of(cl_event event, cl_profiling_info from, cl_profiling_info to) {
  check(clWaitForEvents(1, &event), "running");
  cl_ulong start = 0;
  cl_ulong end = 0;
  check(clGetEventProfilingInfo(event, from, sizeof start, &start, nullptr), "timing");
  check(clGetEventProfilingInfo(event, to, sizeof end, &end, nullptr), "timing");
  return end > start ? static_cast<double>(end - start) / 1e9 : 0;
}

Session::Session(const std::string& choice) {
  const Found found = choose(choice);
  device = found.device;
  info = describe(found);
  const cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                              reinterpret_cast<cl_context_properties>(found.platform), 0};
  context.reset(create("opening the device", clCreateContext, properties, 1, &device, nullptr, nullptr));
  queue.reset(
      create("making a queue", clCreateCommandQueue, context.get(), device, CL_QUEUE_PROFILING_ENABLE));
}

std::string list_devices() {
  std::string lines;
  for (const Found& found : find_devices()) lines += found.line + '\n';
  return lines;
}

}  // namespace clmodel
