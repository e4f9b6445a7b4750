#pragma once

#include <utility>

#include "sim/builtins/vectorised.h"
#include "sim/execute/lanes.h"

// A loop that cannot be vectorised for some instruction set stays scalar there.
#pragma clang diagnostic ignored "-Wpass-failed"

namespace clmodel::lockstep {

template <class Function, class Indices, class Result, class... Operands>
struct EachLane;

template <class Function, std::size_t... index, class Result, class... Operands>
struct EachLane<Function, std::index_sequence<index...>, Result, Operands...> {
  [[gnu::always_inline]] static void run(const Step& step, const Lanes& lanes) {
    auto* results = reinterpret_cast<Result*>(lanes.first(step.result));
    const std::byte* operands[] = {lanes.first(step.operands[index])...};
    const std::size_t strides[] = {step.operands[index].stride...};
    unsigned chunks = step.result.uniform() ? 1 : lanes.end_chunk - lanes.first_chunk;
#pragma clang loop unroll(disable)
    do {
#pragma clang loop vectorize(assume_safety) vectorize_width(chunk_lanes) interleave(disable) unroll(disable)
      for (unsigned i = 0; i < chunk_lanes; ++i)
        results[i] = Function{}(reinterpret_cast<const Operands*>(operands[index])[i]...);
      results += chunk_lanes;
      ((operands[index] += strides[index]), ...);
    } while (--chunks != 0);
  }
};

template <class Function, class Result, class... Operands>
Operation each_lane(Result (Function::*)(Operands...) const) {
  return Vectorised<
      &EachLane<Function, std::index_sequence_for<Operands...>, Result, Operands...>::run>::best();
}

// The operation that applies a lambda to each lane. The lambda must be defined for any bits.
template <class Function>
Operation each_lane(Function) {
  return each_lane(&Function::operator());
}

}  // namespace clmodel::lockstep
