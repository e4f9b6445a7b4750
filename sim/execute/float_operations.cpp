#include <bit>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <type_traits>

#include "sim/builtins/math_function.h"
#include "sim/execute/each_lane.h"
#include "sim/execute/operations.h"

namespace clmodel::lockstep {
namespace {

template <class F>
Operation operation_on(Opcode opcode) {
  switch (opcode) {
    case Opcode::FAdd: return each_lane([](F a, F b) -> F { return a + b; });
    case Opcode::FSub: return each_lane([](F a, F b) -> F { return a - b; });
    case Opcode::FMul: return each_lane([](F a, F b) -> F { return a * b; });
    case Opcode::FDiv: return each_lane([](F a, F b) -> F { return a / b; });
    case Opcode::Fma: return each_lane([](F a, F b, F c) -> F { return std::fma(a, b, c); });
    case Opcode::FMin: return each_lane([](F a, F b) -> F { return std::fmin(a, b); });
    case Opcode::FMax: return each_lane([](F a, F b) -> F { return std::fmax(a, b); });
    default: throw std::logic_error("not a floating-point operation");
  }
}

template <class F>
Operation comparison_of(Predicate predicate) {
  switch (predicate) {
    case Predicate::OEq: return each_lane([](F a, F b) -> std::uint8_t { return a == b; });
    case Predicate::OLt: return each_lane([](F a, F b) -> std::uint8_t { return a < b; });
    case Predicate::OLe: return each_lane([](F a, F b) -> std::uint8_t { return a <= b; });
    case Predicate::ONe: return each_lane([](F a, F b) -> std::uint8_t { return std::islessgreater(a, b); });
    default: return each_lane([](F a, F b) -> std::uint8_t { return !std::isunordered(a, b); });
  }
}

// Saturates, and gives 0 for a NaN, as GPUs do.
template <class F, class I>
Operation to_integer() {
  return each_lane([](F a) -> I {
    constexpr I most = std::numeric_limits<I>::max();
    constexpr auto low = static_cast<F>(std::numeric_limits<I>::min());
    constexpr F beyond = 2 * static_cast<F>(I{1} << (std::numeric_limits<I>::digits - 1));
    const F bounded = a < beyond ? (a > low ? a : low) : 0;
    return a >= beyond ? most : static_cast<I>(bounded);
  });
}

template <class From, class To>
Operation cast() {
  return each_lane([](From a) -> To { return static_cast<To>(a); });
}

template <class F, class U>
Operation conversion(Opcode opcode) {
  using S = std::make_signed_t<U>;
  switch (opcode) {
    case Opcode::FloatToS: return to_integer<F, S>();
    case Opcode::FloatToU: return to_integer<F, U>();
    case Opcode::SToFloat: return cast<S, F>();
    default: return cast<U, F>();
  }
}

template <class F>
Operation conversion(Opcode opcode, unsigned integer_width) {
  return integer_width == 4 ? conversion<F, std::uint32_t>(opcode) : conversion<F, std::uint64_t>(opcode);
}

Operation float_cast(unsigned from, unsigned to) {
  if (from == 2) return to == 4 ? cast<_Float16, float>() : cast<_Float16, double>();
  if (from == 4) return to == 2 ? cast<float, _Float16>() : cast<float, double>();
  return to == 2 ? cast<double, _Float16>() : cast<double, float>();
}

}  // namespace

Operation float_operation(Opcode opcode, unsigned width) {
  return width == 4 ? operation_on<float>(opcode) : operation_on<double>(opcode);
}

Operation float_comparison(Predicate predicate, unsigned width) {
  return width == 4 ? comparison_of<float>(predicate) : comparison_of<double>(predicate);
}

Operation float_conversion(Opcode opcode, unsigned from, unsigned to) {
  if (opcode == Opcode::FloatCast) return float_cast(from, to);
  const bool to_integer = opcode == Opcode::FloatToS || opcode == Opcode::FloatToU;
  const auto [floating, integer] = to_integer ? std::pair{from, to} : std::pair{to, from};
  return floating == 4 ? conversion<float>(opcode, integer) : conversion<double>(opcode, integer);
}

void math_operation(const Step& step, const Lanes& lanes) {
  const std::array<const void*, 4> operands{lanes.first(step.operands[0]), lanes.first(step.operands[1]),
                                            lanes.first(step.operands[2]), lanes.first(step.operands[3])};
  const bool uniform = step.result.uniform();
  std::bit_cast<LaneFunction>(step.immediate)(
      lanes.first(step.result), operands.data(),
      uniform ? 1 : (lanes.end_chunk - lanes.first_chunk) * chunk_lanes);
  if (uniform) lanes.set(step.result, 0, lanes.get(step.result, 0));
}

}  // namespace clmodel::lockstep
