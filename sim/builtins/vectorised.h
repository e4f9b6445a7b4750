#pragma once

#include <cstddef>

namespace clmodel {

// Compiles a function, which must be always_inline, for each instruction set, and picks this processor's.
template <auto function>
struct Vectorised;

template <class Result, class... Arguments, Result (*function)(Arguments...)>
struct Vectorised<function> {
#ifdef __x86_64__
  [[gnu::target("avx512f,avx512vl,avx512bw,avx512dq,avx512cd,fma,f16c,bmi2,lzcnt"),
    gnu::flatten]] static Result
  avx512(Arguments... arguments) {
    return function(arguments...);
  }
  [[gnu::target("avx2,fma,f16c,bmi2,lzcnt"), gnu::flatten]] static Result avx2(Arguments... arguments) {
    return function(arguments...);
  }

  static auto best() {
    if (__builtin_cpu_supports("x86-64-v4")) return &avx512;
    return __builtin_cpu_supports("x86-64-v3") ? &avx2 : function;
  }
#else
  static auto best() { return function; }
#endif
};

template <class Body>
[[gnu::always_inline, gnu::flatten]] inline void lane_loop(std::size_t lanes, const Body& original) {
  const Body body = original;  // no store can change a copy's captures
  for (std::size_t lane = 0; lane < lanes; ++lane) body(lane);
}

// Calls `body` for each lane, in a loop compiled for wide vectors if this processor has them.
template <class Body>
void for_lanes(std::size_t lanes, const Body& body) {
  Vectorised<&lane_loop<Body>>::best()(lanes, body);
}

}  // namespace clmodel
