#include <array>
#include <cmath>

#include "sim/compile/builtins/builtin.h"

namespace clmodel::builtins {
namespace {

Value library(const Call& call) { return math(call.name, call.arguments, call.result); }

// The `native_` and `half_` forms.
Value approximate(const Call& call) {
  allow_approximation(call[0]);
  const std::string_view name = call.name.substr(call.name.find('_') + 1);
  if (name == "divide") return call[0] / call[1];
  return name == "recip" ? 1 / call[0] : math(name, call.arguments);
}

// Stores `second` through the last argument.
Value with_second(const Call& call, const Value& first, const Value& second) {
  store(call.arguments.back(), second);
  return first;
}

// Gives `first`, and stores an integer function of the arguments before the pointer.
Value with_integer(const Call& call, std::string_view first, std::string_view second) {
  const Values operands(call.arguments.begin(), call.arguments.end() - 1);
  return with_second(call, math(first, operands), math(second, operands, call.arguments.back().type));
}

Value fract(const Call& call) {
  const Value& x = call[0];
  const int digits = x.type.bits == 16 ? 11 : (x.type.bits == 32 ? 24 : 53);
  const long double below_one = 1 - std::ldexp(1.0L, -digits);
  const Value whole = math("floor", {x});
  const Value rest = x - whole;
  const Value special = (x == 0) | (abs(x) == INFINITY);
  return with_second(
      call, select(special, math("copysign", {x.like(0), x}), select(rest > below_one, below_one, rest)),
      whole);
}

Value modf(const Call& call) {
  const Value& x = call[0];
  const Value whole = math("trunc", {x});
  return with_second(call, math("copysign", {select(abs(x) == INFINITY, 0, x - whole), x}), whole);
}

Value by_magnitude(const Call& call) {
  const bool greatest = call.name == "maxmag";
  const Value& x = call[0];
  const Value& y = call[1];
  const Value tie = greatest ? max(x, y) : min(x, y);
  return select(abs(x) > abs(y), greatest ? x : y, select(abs(y) > abs(x), greatest ? y : x, tie));
}

constexpr auto table = std::to_array<Builtin>({
    {"acos", library},
    {"acosh", library},
    {"acospi", library},
    {"asin", library},
    {"asinh", library},
    {"asinpi", library},
    {"atan", library},
    {"atan2", library},
    {"atan2pi", library},
    {"atanh", library},
    {"atanpi", library},
    {"cbrt", library},
    {"ceil", library},
    {"copysign", library},
    {"cos", library},
    {"cosh", library},
    {"cospi", library},
    {"erf", library},
    {"erfc", library},
    {"exp", library},
    {"exp10", library},
    {"exp2", library},
    {"expm1", library},
    {"floor", library},
    {"fmod", library},
    {"hypot", library},
    {"ilogb", library},
    {"ldexp", library},
    {"lgamma", library},
    {"log", library},
    {"log10", library},
    {"log1p", library},
    {"log2", library},
    {"logb", library},
    {"nextafter", library},
    {"pow", library},
    {"pown", library},
    {"powr", library},
    {"remainder", library},
    {"rint", library},
    {"rootn", library},
    {"round", library},
    {"rsqrt", library},
    {"sin", library},
    {"sinh", library},
    {"sinpi", library},
    {"sqrt", library},
    {"tan", library},
    {"tanh", library},
    {"tanpi", library},
    {"tgamma", library},
    {"trunc", library},
    {"native_*", approximate},
    {"half_*", approximate},
    {"fabs", operation<Op::Abs>},
    {"fma", operation<Op::Fma>},
    {"mad", operation<Op::Mad>},
    {"fmax", operation<Op::Max>},
    {"fmin", operation<Op::Min>},
    {"maxmag", by_magnitude},
    {"minmag", by_magnitude},
    {"fdim", [](const Call& call) { return select(call[0] <= call[1], 0, call[0] - call[1]); }},
    {"nan",
     [](const Call& call) {
       return (call[0] | call[0].constant(call.result, NAN).as(call[0].type)).as(call.result);
     }},
    {"fract", fract},
    {"modf", modf},
    {"sincos",
     [](const Call& call) {
       return with_second(call, math("sin", {call[0]}), math("cos_beside_sin", {call[0]}));
     }},
    {"frexp", [](const Call& call) { return with_integer(call, "mantissa", "exponent"); }},
    {"lgamma_r", [](const Call& call) { return with_integer(call, "lgamma", "gamma_sign"); }},
    {"remquo", [](const Call& call) { return with_integer(call, "remainder", "quotient"); }},
});

}  // namespace

std::span<const Builtin> math_builtins() { return table; }

}  // namespace clmodel::builtins
