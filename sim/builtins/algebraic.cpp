#include <array>
#include <climits>
#include <cmath>

#include "sim/builtins/math_table.h"
#include "sim/builtins/rounding.h"

namespace clmodel::math {
namespace {

template <class T>
int exponent_of(T x) {
  if (x == 0) return INT_MIN;
  return std::isfinite(x) ? std::ilogb(x) : INT_MAX;
}

// OpenCL asks for the quotient's low seven bits, and C promises three.
int low_quotient(long double x, long double y) {
  const long double divisor = std::fabs(y);
  const long double dividend = std::fmod(std::fabs(x), 128 * divisor);
  const long double quotient = (dividend - std::remainder(dividend, divisor)) / divisor;
  if (std::isnan(quotient)) return 0;
  const int bits = static_cast<int>(std::lround(quotient) % 128);
  return std::signbit(x) == std::signbit(y) ? bits : -bits;
}

template <class T>
T next_after(T from, T to) {
  if (from != from || to != to) return from + to;  // NOLINT(misc-redundant-expression): halves have no isnan
  return from == to ? to : neighbour(from, to > from);
}

// Wide enough that no square overflows or vanishes.
template <class T, class... Rest>
auto length_of(T first, Rest... rest) {
  using Wide = std::conditional_t<std::is_same_v<T, float>, double, long double>;
  return std::sqrt(((Wide{first} * first) + ... + (Wide{rest} * rest)));
}

// The first component of the unit vector. Infinite components outweigh all others, and each other equally.
template <class T, class... Rest>
T direction_of(T first, Rest... rest) {
  const auto length = length_of(first, rest...);
  if (!std::isinf(length)) return length == 0 ? first : first / length;
  const auto weight = [](T x) { return std::copysign(std::isinf(x) ? T{1} : T{0}, x); };
  return weight(first) / length_of(weight(first), weight(rest)...);
}

constexpr auto length = [](auto... components) { return length_of(components...); };
constexpr auto direction = [](auto... components) { return direction_of(components...); };

// Beyond the dot product, a precise length pays to scale its components into range.
constexpr Costs length_costs(float components) {
  return {{4 * components + 5, 6 * components + 1, 0, 2, 3 * components, 11 * components + 4, true},
          {13 * components, 8 * components, 0, components, 9 * components, 45 * components - 15, true},
          {components + 2, 1, 0, 1, 0, components + 4}};
}

// One component's share of a normalised vector.
constexpr Costs direction_costs(float components) {
  const float share = 1 / components;
  return {{7 + 14 * share, 5 + 13 * share, 0, 4 * share, 12 * share, 3 + 66 * share, true},
          {14 + 10 * share, 8 + 10 * share, 0, 1 + 2 * share, 10 + 20 * share, 35 + 90 * share, true},
          {2, 0, 0, share}};
}

constexpr Costs rounding{{.convert = 1}};
constexpr Costs division_rest{{5, 6, 1, 1, 6, 33, true}, {3, 15, 0, 0, 16, 80, true}};
constexpr Costs exponent_bits{{1, 4, 0, 0}};

constexpr std::array functions{
    unary("sqrt", [](auto x) { return std::sqrt(x); }, {{2, 1, 0, 1, 0, 4}, {8, 2, 0, 1, 8, 19, true}}),
    unary("rsqrt", [](auto x) { return 1 / std::sqrt(x); }, {{2, 1, 0, 1, 0, 4}, {5, 1, 0, 1, 7, 12, true}}),
    binary("hypot", [](auto x, auto y) { return std::hypot(x, y); },
           {{10, 9, 0, 1, 1, 17}, {18, 25, 0, 2, 28, 80, true}}),
    unary(
        "floor", [](auto x) { return std::floor(x); }, rounding),
    unary(
        "ceil", [](auto x) { return std::ceil(x); }, rounding),
    unary(
        "trunc", [](auto x) { return std::trunc(x); }, rounding),
    unary(
        "rint", [](auto x) { return std::rint(x); }, rounding),
    unary("round", [](auto x) { return std::round(x); }, {{1, 1, 1, 0}}),
    binary("copysign", [](auto x, auto y) { return std::copysign(x, y); }, {{.integer = 1}}),
    binary(
        "fmod", [](auto x, auto y) { return std::fmod(x, y); }, division_rest),
    binary(
        "remainder", [](auto x, auto y) { return std::remainder(x, y); }, division_rest),
    function<int, Real, Real>("quotient", [](auto x, auto y) { return low_quotient(x, y); }, {{0, 4, 0, 0}}),
    function<Exact, Exact, Exact>("nextafter", [](auto x, auto y) { return next_after(x, y); },
                                  {{5, 7, 0, 0}}),
    function<Real, Real, int>("ldexp", [](auto x, int n) { return std::ldexp(x, n); },
                              {{2, 8, 0, 1, 5, 21, true}}),
    function<int, Real>(
        "ilogb", [](auto x) { return exponent_of(x); }, exponent_bits),
    unary("logb", [](auto x) { return std::logb(x); }, {{1, 4, 1, 0}}),
    unary(
        "mantissa",
        [](auto x) {
          int exponent = 0;
          return std::frexp(x, &exponent);
        },
        exponent_bits),
    function<int, Real>(
        "exponent", [](auto x) { return std::isfinite(x) && x != 0 ? std::ilogb(x) + 1 : 0; }, exponent_bits),
    function<Real, Real, Real>("length2", length, length_costs(2)),
    function<Real, Real, Real, Real>("length3", length, length_costs(3)),
    function<Real, Real, Real, Real, Real>("length4", length, length_costs(4)),
    function<Real, Real>("direction1", direction, {{1, 2, 0, 0}}),
    function<Real, Real, Real>("direction2", direction, direction_costs(2)),
    function<Real, Real, Real, Real>("direction3", direction, direction_costs(3)),
    function<Real, Real, Real, Real, Real>("direction4", direction, direction_costs(4)),
};

}  // namespace

std::span<const MathFunction> algebraic_functions() { return functions; }

}  // namespace clmodel::math
