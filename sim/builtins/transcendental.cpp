#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "sim/builtins/math_table.h"

namespace clmodel::math {
namespace {

// For functions that the C library lacks, or gives less precisely than OpenCL asks.
template <class T>
using Wider = std::conditional_t<std::is_same_v<T, float>, double, long double>;

template <class T>
constexpr Wider<T> pi = std::numbers::pi_v<Wider<T>>;

template <class T>
Wider<T> sin_pi(T x) {
  const Wider<T> turn = std::remainder(x, T{2});
  if (turn == std::trunc(turn)) return std::copysign(T{0}, x);
  return std::sin(pi<T> * (std::fabs(turn) > 0.5 ? std::copysign(1.0, turn) - turn : turn));
}

template <class T>
Wider<T> cos_pi(T x) {
  return std::sin(pi<T> * (Wider<T>{0.5} - std::fabs(std::remainder(x, T{2}))));
}

template <class T>
T power_of_positive(T x, T y) {
  const bool undefined = x < 0 || std::isnan(x) || std::isnan(y) || (y == 0 && (x == 0 || std::isinf(x))) ||
                         (x == 1 && std::isinf(y));
  return undefined ? std::numeric_limits<T>::quiet_NaN() : std::pow(std::fabs(x), y);
}

template <class T>
Wider<T> nth_root(T x, int n) {
  const bool odd = n % 2 != 0;
  if (n == 0 || (x < 0 && !odd)) return std::numeric_limits<T>::quiet_NaN();
  const Wider<T> root = std::pow(Wider<T>{std::fabs(x)}, Wider<T>{1} / n);
  return odd ? std::copysign(root, Wider<T>{x}) : root;
}

// Unlike std::lgamma, this writes no global variable.
double log_gamma(double x) {
  int sign = 0;
  return lgamma_r(x, &sign);
}

int sign_of_gamma(double x) {
  int sign = 0;
  lgamma_r(x, &sign);
  return x <= 0 && x == std::floor(x) ? 0 : sign;
}

constexpr MathCost special{.special = 1};
constexpr MathCost scaled_special{.arithmetic = 1, .special = 1};
constexpr Costs sine{{15, 7, 2, 0}, {20, 11, 2, 0}, scaled_special};
constexpr Costs sine_pi{{15, 7, 2, 0}, {18, 12, 2, 0}};
constexpr Costs exponential{{6, 1, 1, 1}, {17, 6, 0, 0}, scaled_special};
constexpr Costs logarithm{{17, 7, 1, 0}, {30, 10, 0, 1}, scaled_special};
constexpr Costs power{{55, 12, 4, 1}, {95, 35, 1, 1}, {1, 0, 0, 2}};
constexpr Costs arc_sine{{19, 5, 0, 1}, {32, 5, 0, 1}};
constexpr Costs arc_tangent{{15, 2, 0, 1}, {29, 2, 0, 1}};
constexpr Costs arc_tangent2{{22, 6, 0, 1}, {35, 6, 0, 1}};
constexpr Costs area_sine{{25, 10, 1, 2}, {45, 12, 0, 3}};

constexpr std::array functions{
    unary(
        "sin", [](auto x) { return std::sin(x); }, sine),
    unary(
        "cos", [](auto x) { return std::cos(x); }, sine),
    unary("tan", [](auto x) { return std::tan(x); }, {{17, 4, 2, 1}, {32, 6, 2, 1}, {2, 0, 0, 3}}),
    unary(
        "sinpi", [](auto x) { return sin_pi(x); }, sine_pi),
    unary(
        "cospi", [](auto x) { return cos_pi(x); }, sine_pi),
    unary("tanpi", [](auto x) { return sin_pi(x) / cos_pi(x); }, {{17, 6, 2, 1}, {32, 8, 2, 1}}),
    unary(
        "asin", [](auto x) { return std::asin(x); }, arc_sine),
    unary(
        "acos", [](auto x) { return std::acos(x); }, arc_sine),
    unary(
        "atan", [](auto x) { return std::atan(x); }, arc_tangent),
    binary(
        "atan2", [](auto y, auto x) { return std::atan2(y, x); }, arc_tangent2),
    unary(
        "asinpi", []<class T>(T x) { return std::asin(Wider<T>{x}) / pi<T>; }, arc_sine),
    unary(
        "acospi", []<class T>(T x) { return std::acos(Wider<T>{x}) / pi<T>; }, arc_sine),
    unary(
        "atanpi", []<class T>(T x) { return std::atan(Wider<T>{x}) / pi<T>; }, arc_tangent),
    binary(
        "atan2pi", []<class T>(T y, T x) { return std::atan2(Wider<T>{y}, x) / pi<T>; }, arc_tangent2),
    unary("sinh", [](auto x) { return std::sinh(x); }, {{17, 3, 1, 2}, {30, 10, 0, 1}}),
    unary("cosh", [](auto x) { return std::cosh(x); }, {{9, 2, 1, 2}, {21, 6, 0, 1}}),
    unary("tanh", [](auto x) { return std::tanh(x); }, {{12, 2, 0, 2}, {24, 3, 4, 2}, special}),
    unary(
        "asinh", [](auto x) { return std::asinh(x); }, area_sine),
    unary(
        "acosh", [](auto x) { return std::acosh(x); }, area_sine),
    unary("atanh", [](auto x) { return std::atanh(x); }, {{23, 8, 1, 1}, {45, 10, 0, 2}}),
    unary(
        "exp", [](auto x) { return std::exp(x); }, exponential),
    unary("exp2", [](auto x) { return std::exp2(x); }, {special, exponential.of_double}),
    unary(
        "exp10", [](auto x) { return exp10(x); }, exponential),
    unary("expm1", [](auto x) { return std::expm1(x); }, {{19, 6, 1, 1}, {23, 12, 0, 0}}),
    unary(
        "log", [](auto x) { return std::log(x); }, logarithm),
    unary("log2", [](auto x) { return std::log2(x); }, {{19, 7, 1, 0}, {32, 10, 0, 1}, special}),
    unary(
        "log10", [](auto x) { return std::log10(x); }, logarithm),
    unary("log1p", [](auto x) { return std::log1p(x); }, {{17, 7, 1, 0}, {32, 10, 0, 1}}),
    binary(
        "pow", [](auto x, auto y) { return std::pow(x, y); }, power),
    binary(
        "powr", [](auto x, auto y) { return power_of_positive(x, y); }, power),
    function<Real, Real, int>(
        "pown", [](double x, int n) { return std::pow(x, n); }, power),
    function<Real, Real, int>(
        "rootn", [](auto x, int n) { return nth_root(x, n); }, power),
    unary("cbrt", []<class T>(T x) { return std::cbrt(Wider<T>{x}); }, {{9, 2, 0, 2}, {16, 13, 4, 3}}),
    unary("erf", [](auto x) { return std::erf(x); }, {{12, 9, 0, 1}, {44, 1, 4, 1}}),
    unary("erfc", [](auto x) { return std::erfc(x); }, {{38, 4, 1, 3}, {63, 20, 0, 2}}),
    unary("tgamma", [](double x) { return std::tgamma(x); }, {{55, 12, 4, 2}, {110, 25, 2, 3}}),
    unary("lgamma", [](double x) { return log_gamma(x); }, {{35, 9, 2, 1}, {55, 12, 0, 2}}),
    function<int, Real>("gamma_sign", [](double x) { return sign_of_gamma(x); }, {{2, 3, 1, 0}}),
};

}  // namespace

std::span<const MathFunction> transcendental_functions() { return functions; }

}  // namespace clmodel::math
