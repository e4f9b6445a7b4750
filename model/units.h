#pragma once

#include <compare>
#include <cstdint>

namespace clmodel {

// A number that mixes only with others of its unit.
template <class Unit, class Number = double>
struct Quantity {
  Number value{};

  constexpr auto operator<=>(const Quantity&) const = default;
  constexpr Quantity operator+(Quantity other) const { return {value + other.value}; }
  constexpr Quantity operator-(Quantity other) const { return {value - other.value}; }
  constexpr Quantity operator*(Number factor) const { return {value * factor}; }
  constexpr Quantity operator/(Number divisor) const { return {value / divisor}; }
  constexpr Number operator/(Quantity other) const { return value / other.value; }
  constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
};

using Seconds = Quantity<struct SecondUnit>;
using Cycles = Quantity<struct CycleUnit>;
using Hertz = Quantity<struct HertzUnit>;
using Bytes = Quantity<struct ByteUnit, std::uint64_t>;

constexpr Seconds operator/(Cycles cycles, Hertz clock) { return {cycles.value / clock.value}; }
constexpr Cycles operator*(Seconds time, Hertz clock) { return {time.value * clock.value}; }

// A span of time given in cycles, which follows the clock, or in seconds, which does not.
struct Delay {
  Cycles cycles;
  Seconds seconds;

  [[nodiscard]] constexpr Cycles at(Hertz clock) const { return cycles + seconds * clock; }
  bool operator==(const Delay&) const = default;
};

// An amount per cycle, which follows the clock, or per second, which does not. Zero means no limit.
template <class Amount>
struct Throughput {
  double per_cycle = 0;
  double per_second = 0;

  [[nodiscard]] constexpr bool limited() const { return per_cycle > 0 || per_second > 0; }
  [[nodiscard]] constexpr double per_cycle_at(Hertz clock) const {
    return per_cycle + per_second / clock.value;
  }
  // The time that one byte or event takes.
  [[nodiscard]] constexpr Cycles each(Hertz clock) const { return {limited() ? 1 / per_cycle_at(clock) : 0}; }
  bool operator==(const Throughput&) const = default;
};

using Bandwidth = Throughput<struct ByteUnit>;
using Rate = Throughput<struct EventUnit>;

}  // namespace clmodel
