#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/device/amount.h"
#include "model/device/device.h"
#include "model/device/fields.h"

namespace clmodel {

// Names one value, such as `compute.clock`, `pipes.float.rate` or `l2.size`, in a device and in its copies.
// Errors are InputErrors without a location. Setting a value leaves its provenance alone.
class DeviceKey {
 public:
  DeviceKey(const Device& device, std::string_view name);
  static std::optional<DeviceKey> find(const Device& device, std::string_view name);
  static std::vector<DeviceKey> all(const Device& device);  // in the order of a device file

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Field& field() const { return *field_; }

  [[nodiscard]] std::optional<Unit> unit() const;                 // if the value is a number
  [[nodiscard]] std::span<const std::string_view> words() const;  // if it is one of a few words
  [[nodiscard]] bool is_list() const;

  // As files write it; the items of a list are joined by spaces.
  [[nodiscard]] std::string text(const Device& device) const;
  void set_text(Device& device, std::string_view text) const;

  [[nodiscard]] std::vector<std::string> list(const Device& device) const;
  void set_list(Device& device, const std::vector<std::string>& items) const;

  // For numbers only.
  [[nodiscard]] Amount amount(const Device& device) const;
  [[nodiscard]] bool allows(Amount amount) const;
  [[nodiscard]] Amount parse(std::string_view text) const;
  void set(Device& device, Amount amount) const;
  // The plausible range of a guess, or the confidence interval of a measurement.
  [[nodiscard]] std::optional<std::pair<Amount, Amount>> range(const Device& device) const;

  void mark(Device& device, Basis basis, std::string source,
            std::optional<std::pair<Amount, Amount>> range = std::nullopt) const;

 private:
  DeviceKey(const Device& device, const Field& field, std::size_t index);
  [[nodiscard]] Slot slot(const Device& device) const;
  void check(Amount amount) const;

  const Field* field_;
  std::size_t index_;  // of the pipe or the level
  std::size_t type_;   // of the slot
  std::span<const std::string_view> words_;
  std::string name_;
};

std::optional<std::size_t> find_level(const Device& device, std::string_view name);

// One number for either form of an amount: cycles, or so many per cycle.
double at_clock(Amount amount, Unit unit, Hertz clock);

}  // namespace clmodel
