#include "cli/device_grid.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/device/device_file.h"
#include "model/device/setting.h"
#include "model/text.h"

namespace clmodel {

Options DeviceOptions::options() {
  return {{"-d,--device", &devices, "DEVICE", "A device file, or the name of a shipped one; may be repeated"},
          {"--set", &settings, "KEY=VALUE",
           "Override a device value, as in dram.bandwidth=4GB/s, l2.size=1.2x or local.type=real; a list or "
           "a range sweeps it"},
          {"--engine", &engine, "", "Replay the warps, or use closed forms", {"trace", "analytic"}},
          {"--exhaustive", &exhaustive, "", "Execute every work-group instead of a sample"}};
}

PredictOptions DeviceOptions::predict_options() const {
  return {.engine = engine == "analytic" ? Engine::Analytic : Engine::Trace, .exhaustive = exhaustive};
}

DeviceGrid::DeviceGrid(const DeviceOptions& options)
    : axes_(parse_axes("--set", options.settings)), points_(count_points(axes_)) {
  if (options.devices.empty()) {
    throw InputError(fmt::format("--device is required: a device file, or one of {}",
                                 fmt::join(shipped_device_names(), ", ")));
  }
  // The switch creates the level that other settings may then change.
  const auto type = std::ranges::find(axes_, "local.type", &Axis::name);
  if (type != axes_.end()) std::rotate(axes_.begin(), type, type + 1);
  for (const std::string& list : options.devices) {
    const bool is_list = list.find_first_of("/.") == std::string::npos;
    for (const std::string_view name : is_list ? split(list, ',') : std::vector<std::string_view>{list}) {
      Device device = load_device(std::string(name));
      // Rows must tell apart two files with one stem.
      if (std::ranges::any_of(files_, [&](const auto& other) { return other->name == device.name; }))
        device.name = name;
      // Every point copies the device, and sources are most of its bytes.
      if (sweeps())
        std::ranges::for_each(device.provenance, [](auto& entry) { entry.second.source.clear(); });
      files_.push_back(std::make_shared<const Device>(std::move(device)));
      // Faulty settings show before any work is done.
      for (const std::uint64_t index : {size() - points_, size() - 1}) std::ignore = at(index);
    }
  }
}

DevicePoint DeviceGrid::at(std::uint64_t index) const {
  DevicePoint point{files_[index / points_], index / points_, point_at(axes_, index % points_)};
  if (axes_.empty()) return point;
  Device device = *point.device;
  try {
    for (const Coordinate& setting : point.settings) apply_setting(device, {setting.name, setting.value});
    check_settings(device);
  } catch (const InputError& error) {
    throw InputError(fmt::format("--set on {}: {}", device.name, error.what()));
  }
  point.device = std::make_shared<const Device>(std::move(device));
  return point;
}

}  // namespace clmodel
