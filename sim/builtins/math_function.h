#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "sim/program/program.h"

namespace clmodel {

// Machine instructions that a GPU's library spends on the common path of a function.
struct MathCost {
  float arithmetic = 0;  // of the operand's precision
  float integer = 0;
  float convert = 0;
  float special = 0;
  float other = 0;  // moves and branches
  float chain = 0;  // its latency in float additions, one special function aside; 0 to go by the counts
  bool branches = false;
};

// Computes `count` results. Each array holds values of its operand's scalar type; halves are their 16 bits.
using LaneFunction = void (*)(void* results, const void* const* operands, std::size_t count);

// A pure scalar function that stays one instruction of a Program, such as `exp` or `native_sin`.
struct MathFunction {
  std::string_view name;
  // By the type of the first floating-point operand, or else of the result.
  LaneFunction for_half = nullptr;
  LaneFunction for_float = nullptr;
  LaneFunction for_double = nullptr;
  MathCost float_cost;
  MathCost double_cost;
  MathCost approximate_cost;  // for floats under relaxed math

  [[nodiscard]] const MathCost& cost(bool in_double, bool approximate) const {
    return in_double ? double_cost : approximate ? approximate_cost : float_cost;
  }
};

std::span<const MathFunction> math_functions();
std::optional<std::size_t> find_math_function(std::string_view name);

}  // namespace clmodel
