#include <array>
#include <cmath>

#include "sim/compile/builtins/builtin.h"

namespace clmodel::builtins {
namespace {

// True is 1 for a scalar, and all bits set in a vector.
Value truth(const Call& call, const Value& condition) {
  return call.result.width == 1 ? select(condition, condition.constant(call.result, 1), 0)
                                : condition.to(call.result);
}

Value top_bit(const Value& x) { return x.as(Kind::Signed) < 0; }

Value is_normal(const Value& x) {
  const int lowest_exponent = x.type.bits == 16 ? -14 : (x.type.bits == 32 ? -126 : -1022);
  return (abs(x) >= std::ldexp(1.0L, lowest_exponent)) & (abs(x) < INFINITY);
}

template <Op Combine>
Value over_components(const Call& call) {
  Value all = call[0][0];
  for (unsigned i = 1; i < call[0].type.width; ++i) all = apply(Combine, {all, call[0][i]});
  return truth(call, top_bit(all));
}

Value bitselect(const Call& call) {
  const Value a = call[0].as(Kind::Unsigned);
  return (a ^ ((a ^ call[1].as(Kind::Unsigned)) & call[2].as(Kind::Unsigned))).as(call[0].type);
}

Value select_call(const Call& call) {
  return select(call.result.width == 1 ? call[2] != 0 : top_bit(call[2]), call[1], call[0]);
}

// Both shuffle(x, mask) and shuffle2(x, y, mask).
Value shuffle(const Call& call) {
  const unsigned width = call[0].type.width;
  Values picked;
  for (const Value& index : components_of(call.arguments.back())) {
    const Value position = index & (width - 1);
    const Value from_x = call[0][position];
    picked.push_back(call.name == "shuffle" ? from_x
                                            : select((index & width) == 0, from_x, call[1][position]));
  }
  return vector_of(picked);
}

constexpr auto table = std::to_array<Builtin>({
    {"isequal", [](const Call& call) { return truth(call, call[0] == call[1]); }},
    {"isnotequal", [](const Call& call) { return truth(call, call[0] != call[1]); }},
    {"isgreater", [](const Call& call) { return truth(call, call[0] > call[1]); }},
    {"isgreaterequal", [](const Call& call) { return truth(call, call[0] >= call[1]); }},
    {"isless", [](const Call& call) { return truth(call, call[0] < call[1]); }},
    {"islessequal", [](const Call& call) { return truth(call, call[0] <= call[1]); }},
    {"islessgreater",
     [](const Call& call) { return truth(call, (call[0] < call[1]) | (call[0] > call[1])); }},
    {"isordered", [](const Call& call) { return truth(call, ~apply(Op::Unordered, call.arguments)); }},
    {"isunordered", [](const Call& call) { return truth(call, apply(Op::Unordered, call.arguments)); }},
    {"isfinite", [](const Call& call) { return truth(call, abs(call[0]) < INFINITY); }},
    {"isinf", [](const Call& call) { return truth(call, abs(call[0]) == INFINITY); }},
    {"isnan", [](const Call& call) { return truth(call, is_nan(call[0])); }},
    {"isnormal", [](const Call& call) { return truth(call, is_normal(call[0])); }},
    {"signbit", [](const Call& call) { return truth(call, top_bit(call[0])); }},
    {"any", over_components<Op::Or>},
    {"all", over_components<Op::And>},
    {"bitselect", bitselect},
    {"select", select_call},
    {"shuffle", shuffle},
    {"shuffle2", shuffle},
});

}  // namespace

std::span<const Builtin> relational_builtins() { return table; }

}  // namespace clmodel::builtins
