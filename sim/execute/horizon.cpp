#include "sim/execute/horizon.h"

#include <algorithm>

namespace clmodel::lockstep {

std::uint64_t horizon_of(Predicate predicate, unsigned width, Linear a, Linear b) {
  const std::uint64_t most = forever >> (64 - 8 * width);
  const std::uint64_t sign = most / 2 + 1;
  const auto falls = [&](std::uint64_t slope) { return (slope & sign) != 0; };
  const auto speed = [&](std::uint64_t slope) { return (falls(slope) ? 0 - slope : slope) & most; };
  const std::uint64_t closing = (a.slope - b.slope) & most;
  // Until the two meet, going round if need be.
  const auto until_equal = [&]() -> std::uint64_t {
    const std::uint64_t gap = (falls(closing) ? a.value - b.value : b.value - a.value) & most;
    return gap == 0 ? 0 : (gap - 1) / speed(closing);
  };
  if (predicate == Predicate::Eq || predicate == Predicate::Ne) return closing == 0 ? forever : until_equal();

  const bool is_signed = predicate >= Predicate::SGt;
  if (is_signed) {
    a.value ^= sign;
    b.value ^= sign;
  }
  const bool meets = closing != 0 && (falls(closing) ? a.value >= b.value : a.value <= b.value);
  if (!meets && is_signed) return forever;
  std::uint64_t horizon = meets ? until_equal() : forever;
  for (const auto& [value, slope] : {a, b})
    if (speed(slope) != 0)
      horizon = std::min({horizon, forever - 1, (falls(slope) ? value : most - value) / speed(slope)});
  return horizon;
}

}  // namespace clmodel::lockstep
