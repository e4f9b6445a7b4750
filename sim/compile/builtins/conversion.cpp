#include <algorithm>
#include <array>
#include <cmath>

#include "sim/compile/builtins/builtin.h"

namespace clmodel::builtins {
namespace {

struct NamedType {
  std::string_view name;
  ValueType type;
};

constexpr auto scalar_types = std::to_array<NamedType>({
    {"char", {Kind::Signed, 8}},
    {"uchar", {Kind::Unsigned, 8}},
    {"short", {Kind::Signed, 16}},
    {"ushort", {Kind::Unsigned, 16}},
    {"int", int_type},
    {"uint", {Kind::Unsigned, 32}},
    {"long", {Kind::Signed, 64}},
    {"ulong", {Kind::Unsigned, 64}},
    {"half", half_type},
    {"float", float_type},
    {"double", {Kind::Real, 64}},
});

std::string name_of(ValueType type) {
  return std::string(std::ranges::find(scalar_types, type.with_width(1), &NamedType::type)->name);
}

bool has(std::string_view suffixes, std::string_view suffix) {
  return suffixes.find(suffix) != std::string_view::npos;
}

long double lowest(ValueType type) {
  return type.kind == Kind::Signed ? -std::ldexp(1.0L, type.bits - 1) : 0;
}
long double highest(ValueType type) { return std::ldexp(1.0L, type.bits) + lowest(type) - 1; }

Value integer_to_integer(Value value, ValueType to, std::string_view suffixes) {
  if (has(suffixes, "_sat")) {
    if (lowest(to) > lowest(value.type)) value = max(value, lowest(to));
    if (highest(to) < highest(value.type)) value = min(value, highest(to));
  }
  return value.to(to);
}

Value real_to_integer(Value value, ValueType to, std::string_view suffixes) {
  if (has(suffixes, "_rte")) value = math("rint", {value});
  if (has(suffixes, "_rtp")) value = math("ceil", {value});
  if (has(suffixes, "_rtn")) value = math("floor", {value});
  return has(suffixes, "_sat") ? math("to_" + name_of(to) + "_sat", {value}, to) : value.to(to);
}

Value to_real(const Value& value, ValueType to, std::string_view suffixes) {
  const bool exact = value.is(Kind::Real) ? value.type.bits <= to.bits : value.type.bits < to.bits;
  if (exact || !has(suffixes, "_rt") || has(suffixes, "_rte")) return value.to(to);
  const std::string rounding(suffixes.substr(suffixes.find("_rt")));
  if (value.is(Kind::Real)) return math("to_" + name_of(to) + rounding, {value}, to);
  const ValueType wide = value.type.with_bits(64);
  return math("from_" + name_of(wide) + rounding, {value.to(wide)}, to);
}

Value convert_call(const Call& call) {
  const bool to_unsigned = call.name.starts_with("convert_u");
  return convert(call[0], to_unsigned ? call.result.with_kind(Kind::Unsigned) : call.result, call.name);
}

constexpr auto table = std::to_array<Builtin>({
    {"convert_*", convert_call},
});

}  // namespace

std::optional<ValueType> scalar_type(std::string_view name) {
  const auto* found = std::ranges::find(scalar_types, name, &NamedType::name);
  return found != scalar_types.end() ? std::optional(found->type) : std::nullopt;
}

Value convert(const Value& value, ValueType to, std::string_view suffixes) {
  if (to.kind == Kind::Real) return to_real(value, to, suffixes);
  return value.is(Kind::Real) ? real_to_integer(value, to, suffixes)
                              : integer_to_integer(value, to, suffixes);
}

std::span<const Builtin> conversion_builtins() { return table; }

}  // namespace clmodel::builtins
