#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/device/device.h"

namespace clmodel {

// Where a value lives in a Device. Its type decides how files write it.
using Slot =
    std::variant<unsigned*, double*, Bytes*, Hertz*, Cycles*, Delay*, Bandwidth*, Rate*, bool*,
                 ExecutionStyle*, LevelKind*, WritePolicy*, std::string*, std::vector<std::string>*, Path*>;

// In base units. The timed form of a delay or a rate is judged at 1 GHz.
struct Bounds {
  double low = 0;
  double high = 1e12;
  bool or_zero = false;
  bool power_of_two = false;
};

// What a field belongs to: the device itself, each of its pipes, or each of its memory levels.
enum class Scope { Device, Pipe, Level };

struct Field {
  Scope scope;
  std::string_view name;
  Slot (*slot)(Device& device, std::size_t pipe_or_level);
  Bounds bounds;
  std::string_view meaning;
};

// Every value of a device file. Loading, writing, --set, the schema and the manual all follow this table.
std::span<const Field> device_fields();

// The words for an enumeration's values in device files, in the enumeration's order.
std::span<const std::string_view> names_of(bool);
std::span<const std::string_view> names_of(ExecutionStyle);
std::span<const std::string_view> names_of(LevelKind);
std::span<const std::string_view> names_of(WritePolicy);
std::span<const std::string_view> names_of(OpClass);
std::span<const std::string_view> names_of(AccessKind);
std::span<const std::string_view> names_of(Basis);

template <class Enum>
std::string_view word_for(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

}  // namespace clmodel
