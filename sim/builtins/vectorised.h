#pragma once

#include <cstddef>

namespace clmodel {

#ifdef __x86_64__
template <class Body>
[[gnu::target("avx2,fma,f16c"), gnu::flatten]] void for_lanes_with_avx2(std::size_t lanes,
                                                                        const Body& original) {
  const Body body = original;  // no store can change a copy's captures
  for (std::size_t lane = 0; lane < lanes; ++lane) body(lane);
}
#endif

// Calls `body` for each lane, in a loop compiled for wide vectors if this processor has them.
template <class Body>
void for_lanes(std::size_t lanes, const Body& body) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return for_lanes_with_avx2(lanes, body);
#endif
  for (std::size_t lane = 0; lane < lanes; ++lane) body(lane);
}

}  // namespace clmodel
