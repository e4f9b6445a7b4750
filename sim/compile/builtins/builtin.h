#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sim/compile/builtins/value.h"

namespace clmodel::builtins {

struct Call {
  std::string_view name;
  Values arguments;
  ValueType result;  // an integer counts as signed

  const Value& operator[](std::size_t index) const { return arguments.at(index); }
};

struct Builtin {
  std::string_view name;         // a final `*` stands for a vector width and suffixes, or a type
  Value (*expand)(const Call&);  // gives Value{} for void
};

template <Op Operation>
Value operation(const Call& call) {
  return apply(Operation, call.arguments);
}

// Finds a scalar type by its name in OpenCL C.
std::optional<ValueType> scalar_type(std::string_view name);

// Converts as `convert_*` does, with `suffixes` such as `_sat_rte`.
Value convert(const Value& value, ValueType to, std::string_view suffixes);

// The sections of chapter 6 of the OpenCL 1.2 specification.
std::span<const Builtin> conversion_builtins();
std::span<const Builtin> math_builtins();
std::span<const Builtin> integer_builtins();
std::span<const Builtin> common_builtins();
std::span<const Builtin> geometric_builtins();
std::span<const Builtin> relational_builtins();
std::span<const Builtin> memory_builtins();
std::span<const Builtin> image_builtins();

}  // namespace clmodel::builtins
