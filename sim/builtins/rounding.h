#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace clmodel::math {

// The next half, float or double above or below `x`.
template <class T>
T neighbour(T x, bool above) {
  using Bits = std::conditional_t<sizeof(T) == 2, std::int16_t,
                                  std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>>;
  if (x == 0) return above ? std::bit_cast<T>(Bits{1}) : -std::bit_cast<T>(Bits{1});
  return std::bit_cast<T>(static_cast<Bits>(std::bit_cast<Bits>(x) + ((x > 0) == above ? 1 : -1)));
}

// Truncates to the nearest value in range. NaN gives 0.
template <class Integer, class T>
Integer saturate(T x) {
  using Limits = std::numeric_limits<Integer>;
  if (x >= static_cast<T>(Limits::max())) return Limits::max();
  if (x > static_cast<T>(Limits::min())) return static_cast<Integer>(x);
  return x < 0 ? Limits::min() : 0;
}

}  // namespace clmodel::math
