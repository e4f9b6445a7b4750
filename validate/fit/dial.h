#pragma once

#include <optional>
#include <utility>

#include "model/device/device_key.h"
#include "validate/fit/least_squares.h"
#include "validate/fit/plan.h"

namespace clmodel::fitting {

// An unknown as the fit turns it: by its cost, which is the logarithm of the cycles that a delay lasts or
// that one byte or event takes. Times never fall as a cost rises.
class Dial {
 public:
  Dial(const Device& device, const Unknown& unknown);

  [[nodiscard]] const DeviceKey& key() const { return key_; }
  [[nodiscard]] bool has(unsigned traits) const { return (traits_ & traits) == traits; }
  [[nodiscard]] double cheapest() const { return cheapest_; }
  [[nodiscard]] double dearest() const { return dearest_; }
  // Where a search begins, for a value that has no direct estimate.
  [[nodiscard]] std::optional<double> start() const { return start_; }

  [[nodiscard]] double cost(const Device& device) const;
  void set(Device& device, double cost) const;
  [[nodiscard]] Amount amount_at(double cost) const;
  // The cost of the nearest value that is a power of two or three times one.
  [[nodiscard]] double rounded_cost(double cost) const;
  // In rising order, for a device file.
  [[nodiscard]] std::pair<Amount, Amount> range(double one_cost, double another) const;

 private:
  DeviceKey key_;
  unsigned traits_;
  Hertz clock_;
  double sign_;  // of the value's logarithm in the cost
  double cheapest_;
  double dearest_;
  std::optional<double> start_;
};

}  // namespace clmodel::fitting
