#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/axis.h"
#include "cli/command.h"
#include "model/device/device.h"
#include "sim/predictor.h"

namespace clmodel {

// --device, --set, --engine and --exhaustive, as every command that predicts has them.
struct DeviceOptions {
  std::vector<std::string> devices;
  std::vector<std::string> settings;
  std::string engine = "trace";
  bool exhaustive = false;

  [[nodiscard]] Options options();
  [[nodiscard]] PredictOptions predict_options() const;

  // In `--device a b`, the parser cannot tell b from a workload. Moves such names over to the devices.
  void claim_devices_among(std::vector<std::string>& workloads);
};

struct DevicePoint {
  std::shared_ptr<const Device> device;
  std::size_t file = 0;  // which --device it comes from
  Coordinates settings;
};

// Each --device at each point of the --set sweep. May be read from several threads at once.
class DeviceGrid {
 public:
  explicit DeviceGrid(const DeviceOptions& options);

  [[nodiscard]] std::uint64_t size() const { return files_.size() * points_; }
  [[nodiscard]] DevicePoint at(std::uint64_t index) const;
  [[nodiscard]] bool sweeps() const { return points_ > 1; }
  [[nodiscard]] const std::vector<std::shared_ptr<const Device>>& files() const { return files_; }

 private:
  class Spares;

  std::vector<Axis> axes_;
  std::uint64_t points_;
  std::vector<std::shared_ptr<const Device>> files_;
  std::vector<std::shared_ptr<Spares>> spares_;  // for each file
};

}  // namespace clmodel
