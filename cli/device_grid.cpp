#include "cli/device_grid.h"

#include <fmt/format.h>
#include <tbb/concurrent_queue.h>

#include <algorithm>
#include <utility>

#include "model/device/device_file.h"
#include "model/device/setting.h"
#include "model/text.h"

namespace clmodel {

// Copies of one device file that earlier points have finished with. Copying all its provenance afresh would
// cost more than an analytic prediction.
class DeviceGrid::Spares : public std::enable_shared_from_this<Spares> {
 public:
  explicit Spares(Device file) : unmarked_(std::move(file)) { unmarked_.provenance.clear(); }

  std::shared_ptr<Device> take(const Device& file, const std::vector<Axis>& axes) {
    std::unique_ptr<Device> device;
    // The local keys change marks other than their own.
    const bool reusable = std::ranges::none_of(
        axes, [](const Axis& axis) { return lower_case(axis.name()).starts_with("local."); });
    if (!reusable) return std::make_shared<Device>(file);
    if (spare_.try_pop(device)) {
      auto marks = std::move(device->provenance);
      *device = unmarked_;
      for (const Axis& axis : axes) {
        for (const std::string& key : keys_moved_by(file, axis.name())) {
          const auto mark = file.provenance.find(key);
          if (mark != file.provenance.end()) marks.insert_or_assign(mark->first, mark->second);
        }
      }
      device->provenance = std::move(marks);
    } else {
      device = std::make_unique<Device>(file);
    }
    return {device.release(), [self = shared_from_this()](Device* done) { self->spare_.emplace(done); }};
  }

 private:
  Device unmarked_;
  tbb::concurrent_queue<std::unique_ptr<Device>> spare_;
};

Options DeviceOptions::options() {
  return {{"-d,--device", &devices, "DEVICE", "A device file, or the name of a shipped one; may be repeated"},
          {"--set", &settings, "KEY=VALUE",
           "Override a device value, as in dram.bandwidth=4GB/s, l2.size=1.2x or local.type=real; a list or "
           "a range sweeps it"},
          {"--engine", &engine, "", "Replay the warps, or use closed forms", {"trace", "analytic"}},
          {"--exhaustive", &exhaustive, "", "Execute every work-group instead of a sample"}};
}

PredictOptions DeviceOptions::predict_options() const {
  return {.engine = engine == "analytic" ? Engine::Analytic : Engine::Trace,
          .exhaustive = exhaustive,
          .interval = true};
}

void DeviceOptions::claim_devices_among(std::vector<std::string>& workloads) {
  if (devices.empty()) return;
  for (std::string& name : std::exchange(workloads, {}))
    (names_device(name) ? devices : workloads).push_back(std::move(name));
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
      spares_.push_back(std::make_shared<Spares>(device));
      files_.push_back(std::make_shared<const Device>(std::move(device)));
      // Faulty settings show before any work is done.
      for (const std::uint64_t index : {size() - points_, size() - 1}) std::ignore = at(index);
    }
  }
}

DevicePoint DeviceGrid::at(std::uint64_t index) const {
  DevicePoint point{files_[index / points_], index / points_, point_at(axes_, index % points_)};
  if (axes_.empty()) return point;
  const std::shared_ptr<Device> device = spares_[point.file]->take(*point.device, axes_);
  try {
    for (const Coordinate& setting : point.settings) apply_setting(*device, {setting.name, setting.value});
    check_settings(*device);
  } catch (const InputError& error) {
    throw InputError(fmt::format("--set on {}: {}", device->name, error.what()));
  }
  point.device = device;
  return point;
}

}  // namespace clmodel
