#pragma once

#include <string>
#include <string_view>

namespace clmodel {

enum class Unit { Count, Number, Size, Frequency, Cycles, Delay, Bandwidth, Rate };

// A device value in base units. Delays, bandwidths and rates have two forms, which add up.
struct Amount {
  double plain = 0;  // a count, bytes, hertz, cycles, or so many per cycle
  double timed = 0;  // seconds, or so many per second

  [[nodiscard]] Amount operator*(double factor) const { return {plain * factor, timed * factor}; }
  bool operator==(const Amount&) const = default;
};

// Reads `48 KB`, `72GB/s`, `30 cycles + 100 ns` and the like. Throws InputError without a location.
Amount parse_amount(std::string_view text, Unit unit);

// The shortest text that parse_amount reads back exactly.
std::string format_amount(Amount amount, Unit unit);

// To `digits` significant digits, so that a computed value is written briefly. Counts and sizes become whole.
Amount rounded(Amount amount, Unit unit, int digits = 4);

// What values of this unit are called and how they are written, for messages and the manual.
std::string_view unit_name(Unit unit);
std::string_view unit_example(Unit unit);

}  // namespace clmodel
