#pragma once

#include <cstdint>
#include <limits>

#include "sim/program/program.h"

namespace clmodel::lockstep {

// An integer that grows by `slope` in each iteration, wrapping at its width.
struct Linear {
  std::uint64_t value = 0;
  std::uint64_t slope = 0;
};

inline constexpr std::uint64_t forever = std::numeric_limits<std::uint64_t>::max();

// For how many more iterations a comparison surely keeps its outcome; `forever` if only the overflow of a
// signed integer could change it. `width` is in bytes.
std::uint64_t horizon_of(Predicate predicate, unsigned width, Linear a, Linear b);

}  // namespace clmodel::lockstep
