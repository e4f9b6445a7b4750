#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "sim/builtins/math_function.h"
#include "sim/builtins/vectorised.h"

// Makes a MathFunction from a generic lambda over scalars.

namespace clmodel::math {

using Half = _Float16;

// In a signature, both stand for half, float and double in turn. A Real half reaches the lambda as a float.
struct Real {};
struct Exact {};

template <class Type, class Precision>
using Stored = std::conditional_t<std::is_same_v<Type, Real> || std::is_same_v<Type, Exact>, Precision, Type>;

template <class Type, class Precision>
using Passed = std::conditional_t<std::is_same_v<Type, Real> && std::is_same_v<Precision, Half>, float,
                                  Stored<Type, Precision>>;

template <class Scalar, class Precision, class Result, class... Operands>
struct Lanes {
  static void loop(std::size_t count, Stored<Result, Precision>* out,
                   const Stored<Operands, Precision>*... in) {
    for_lanes(count, [=](std::size_t lane) {
      out[lane] = static_cast<Stored<Result, Precision>>(
          Scalar{}(static_cast<Passed<Operands, Precision>>(in[lane])...));
    });
  }

  template <std::size_t... I>
  static void unpack(void* results, const void* const* operands, std::size_t count,
                     std::index_sequence<I...>) {
    loop(count, static_cast<Stored<Result, Precision>*>(results),
         static_cast<const Stored<Operands, Precision>*>(operands[I])...);
  }

  static void run(void* results, const void* const* operands, std::size_t count) {
    unpack(results, operands, count, std::index_sequence_for<Operands...>{});
  }
};

struct Costs {
  MathCost of_float;
  MathCost of_double = of_float;
  MathCost approximate = of_float;
};

template <class Result, class... Operands, class Scalar>
constexpr MathFunction function(std::string_view name, Scalar /*unused*/, const Costs& costs) {
  return {name,
          Lanes<Scalar, Half, Result, Operands...>::run,
          Lanes<Scalar, float, Result, Operands...>::run,
          Lanes<Scalar, double, Result, Operands...>::run,
          costs.of_float,
          costs.of_double,
          costs.approximate};
}

template <class Scalar>
constexpr MathFunction unary(std::string_view name, Scalar scalar, const Costs& costs) {
  return function<Real, Real>(name, scalar, costs);
}

template <class Scalar>
constexpr MathFunction binary(std::string_view name, Scalar scalar, const Costs& costs) {
  return function<Real, Real, Real>(name, scalar, costs);
}

// The families. Their costs are counts of PTX instructions from CUDA's math library, less its rare paths;
// functions that it lacks are put together from those that it has.
std::span<const MathFunction> transcendental_functions();
std::span<const MathFunction> algebraic_functions();
std::span<const MathFunction> conversion_functions();

}  // namespace clmodel::math
