#include "cli/import/starting_device.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <regex>

#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "model/device/setting.h"
#include "validate/fit/reported.h"

namespace clmodel {
namespace {

struct Relative {
  const char* pattern;  // searched for in `VENDOR NAME capability=MAJOR`
  const char* device;
};

// The first match wins.
constexpr Relative relatives[] = {
    {"nvidia.*h200", "h200"},
    {"nvidia.*capability=[12]$", "gtx480"},
    {"nvidia.*capability=[3-6]$", "gtx680"},
    {R"(nvidia.*\b(a100|a800|a30|v100)\b)", "a100"},
    {R"(nvidia.*(capability=(9|10)$|\bg?h\d00))", "h100"},
    {"nvidia", "rtx2080ti"},
    {"vivante|verisilicon", "imx6q"},
    {"mali-t", "mali-t860"},
    {"mali|immortalis", "mali-g76"},
    {"adreno|qualcomm", "adreno640"},
    {"intel", "intel-gen9"},
    {R"(\brv7\d0)", "rv770"},
    {R"(\b(cypress|juniper|redwood|cedar|barts|turks|caicos|cayman|devastator|scrapper|loveland)\b)",
     "cypress"},
    {R"(advanced micro|\bamd\b|radeon)", "cape-verde"},
};

std::string relative_of(const DeviceInfo& info) {
  if (unknown_device(info).compute.style == ExecutionStyle::Loops) return "unknown/cpu";
  const std::string identity =
      fmt::format("{:.100} {:.200} capability={}", info.text("CL_DEVICE_VENDOR"), info.text("CL_DEVICE_NAME"),
                  info.number("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV"));
  for (const Relative& relative : relatives) {
    if (std::regex_search(identity, std::regex(relative.pattern, std::regex::icase))) return relative.device;
  }
  return "unknown/gpu";
}

// Makes a guess of every marked value. What serves the whole chip is scaled with its arithmetic: by the
// units, and a rate per second also by the clock, which a rate per cycle follows anyway.
void demote(Device& device, double unit_ratio, double clock_ratio) {
  const auto bounded = [](double ratio) { return std::clamp(ratio, 1.0 / 32, 32.0); };
  device.accuracy = {};
  std::erase_if(device.provenance, [](const auto& mark) { return mark.first.starts_with("accuracy."); });
  const Device relative = device;
  for (const DeviceKey& key : DeviceKey::all(device)) {
    const auto marked = relative.provenance.find(key.name());
    if (marked == relative.provenance.end()) continue;
    const Field& field = key.field();
    const bool of_chip =
        field.scope == Scope::Level &&
        device.levels[*find_level(device, key.name().substr(0, key.name().find('.')))].shared_by == 0;
    const bool scales = of_chip && (field.name == "size" || field.name == "bandwidth" ||
                                    field.name == "write_bandwidth" || key.unit() == Unit::Rate);
    if (marked->second.basis == Basis::Guessed && !scales) continue;

    const std::string source = (scales ? "scaled from " : "that of ") + relative.name;
    if (!key.unit()) {
      key.mark(device, Basis::Guessed, source);
      continue;
    }
    const auto times = [&](double factor) {
      Amount amount = rounded(key.amount(device) * factor, *key.unit());
      if (scales && key.unit() == Unit::Size) amount.plain = std::ceil(amount.plain / 4096) * 4096;
      return key.allows(amount) ? amount : key.amount(device);
    };
    if (scales)
      key.set(device, times(bounded(unit_ratio * (key.amount(device).timed > 0 ? clock_ratio : 1))));
    key.mark(device, Basis::Guessed, source, std::pair(times(0.5), times(2)));
  }
}

void take_local_memory(Device& device, const DeviceInfo& info) {
  constexpr std::uint64_t type_local = 1;
  if (const std::uint64_t type = info.number("CL_DEVICE_LOCAL_MEM_TYPE"); type != 0) {
    apply_setting(device, {"local.type", type == type_local ? "real" : "emulated"});
    DeviceKey(device, "paths.local").mark(device, Basis::Documented, "the driver");
  }
  const MemoryLevel& level = device.levels[device.paths[AccessKind::Local].front()];
  if (!device.local_is_emulated() &&
      level.size < device.limits.local_per_group + device.limits.local_reserved) {
    const DeviceKey size(device, level.name + ".size");
    const Amount least{double((device.limits.local_per_group + device.limits.local_reserved).value)};
    size.set(device, least);
    size.mark(device, Basis::Guessed, "at least what one group may use", std::pair(least, least * 4));
  }
}

}  // namespace

std::string starting_device_file(const DeviceInfo& info) {
  const std::string relative = relative_of(info);
  const unsigned units = reported_units(info);
  Device device = load_device(relative);
  const double megahertz = double(info.number("CL_DEVICE_MAX_CLOCK_FREQUENCY"));
  const double clock_ratio = megahertz > 0 ? megahertz * 1e6 / device.compute.clock.value : 1;
  const bool same_chip = units == device.compute.units && std::abs(clock_ratio - 1) < 0.01;
  if (!same_chip) demote(device, double(units) / device.compute.units, clock_ratio);
  apply_report(device, info);
  take_local_memory(device, info);
  if (const DeviceKey warp(device, "compute.warp");
      warp.allows({double(info.number("CL_DEVICE_WAVEFRONT_WIDTH_AMD"))})) {
    warp.set(device, {double(info.number("CL_DEVICE_WAVEFRONT_WIDTH_AMD"))});
    warp.mark(device, Basis::Documented, "the driver");
  }
  device.description = info.text("CL_DEVICE_NAME");
  check_settings(device);
  return "# Imported from clinfo. `clmodel fit --from THIS_FILE` replaces the guesses with measurements.\n" +
         device_to_yaml(device, relative);
}

}  // namespace clmodel
