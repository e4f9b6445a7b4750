#include "validate/fit/reported.h"

#include <algorithm>

#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "model/shipped.h"
#include "model/text.h"

namespace clmodel {
namespace {

struct ReportedNumber {
  const char* key;
  const char* query;
  double scale = 1;
};

constexpr ReportedNumber reported_numbers[] = {
    {"compute.clock", "CL_DEVICE_MAX_CLOCK_FREQUENCY", 1e6},
    {"limits.group_size", "CL_DEVICE_MAX_WORK_GROUP_SIZE"},
    {"limits.local_per_group", "CL_DEVICE_LOCAL_MEM_SIZE"},
    {"limits.constant_buffer", "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"},
    {"limits.memory", "CL_DEVICE_GLOBAL_MEM_SIZE"},
    {"limits.image_size", "CL_DEVICE_IMAGE2D_MAX_WIDTH"},
    {"compiler.address_bits", "CL_DEVICE_ADDRESS_BITS"},
};

constexpr const char* source = "the driver";

// The key, unless its value was measured.
std::optional<DeviceKey> open_key(const Device& device, const std::string& name) {
  if (basis_of(device, name) == Basis::Measured) return std::nullopt;
  return DeviceKey(device, name);
}

void report_number(Device& device, const std::string& name, double number) {
  const auto key = open_key(device, name);
  if (!key || number == 0 || !key->allows({number})) return;
  key->set(device, {number});
  key->mark(device, Basis::Documented, source);
}

void report_feature(Device& device, const std::string& name, bool present) {
  const auto key = open_key(device, "features." + name);
  if (!key) return;
  key->set_text(device, word_for(present));
  key->mark(device, Basis::Documented, source);
}

}  // namespace

bool is_cpu(const DeviceInfo& info) {
  constexpr std::uint64_t cpu_bit = 2, gpu_bit = 4;
  return (info.number("CL_DEVICE_TYPE") & (cpu_bit | gpu_bit)) == cpu_bit;
}

Basis basis_of(const Device& device, const std::string& key) {
  const auto entry = device.provenance.find(key);
  return entry == device.provenance.end() ? Basis::Given : entry->second.basis;
}

Device unknown_device(const DeviceInfo& info) {
  return load_device(shipped_folder("devices/unknown") + (is_cpu(info) ? "/cpu.yaml" : "/gpu.yaml"));
}

unsigned reported_units(const DeviceInfo& info) {
  const auto units = static_cast<unsigned>(info.number("CL_DEVICE_MAX_COMPUTE_UNITS"));
  // Intel counts execution units, but a group runs on a subslice of eight.
  const bool in_eights =
      !is_cpu(info) && lower_case(info.text("CL_DEVICE_VENDOR")).find("intel") != std::string::npos;
  return in_eights ? (units + 7) / 8 : units;
}

void apply_report(Device& device, const DeviceInfo& info) {
  report_number(device, "compute.units", reported_units(info));
  for (const auto& [key, query, scale] : reported_numbers) {
    report_number(device, key, static_cast<double>(info.number(query)) * scale);
  }
  if (device.compute.style == ExecutionStyle::Loops) {
    report_number(device, "compute.warp",
                  static_cast<double>(info.number("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT")));
  }
  const bool embedded = info.text("CL_DEVICE_PROFILE") == "EMBEDDED_PROFILE";
  report_feature(device, "images", info.number("CL_DEVICE_IMAGE_SUPPORT") != 0);
  report_feature(device, "atomics", !embedded || info.has_extension("cl_khr_global_int32_base_atomics"));
  report_feature(device, "int64", !embedded || info.has_extension("cles_khr_int64"));
  report_feature(device, "fp64", info.has_extension("cl_khr_fp64"));
  report_feature(device, "fp16", info.has_extension("cl_khr_fp16"));

  // Only the Khronos extensions to the language are known to the model's compiler.
  const std::string all = info.text("CL_DEVICE_EXTENSIONS");
  std::vector<std::string> extensions{"cl_khr_byte_addressable_store"};
  for (const std::string_view name : split(all, ' ')) {
    const bool of_language =
        name.ends_with("_atomics") || name.starts_with("cl_khr_fp") || name.ends_with("_image_writes");
    if (name.starts_with("cl_khr_") && of_language) extensions.emplace_back(name);
  }
  if (const auto key = open_key(device, "compiler.extensions")) {
    key->set_list(device, extensions);
    key->mark(device, Basis::Documented, source);
  }
}

}  // namespace clmodel
