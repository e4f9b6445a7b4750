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

constexpr MathCost special{2, 1, 0, 1, 0, 4};  // with the scaling of subnormal numbers
constexpr MathCost scaled_special{3, 1, 0, 1, 0, 6};
constexpr Costs sine{{11, 7, 1, 0, 7, 20, true}, {14, 8, 2, 0, 30, 72, true}, {1, 0, 0, 1, 0, 1}};
constexpr Costs sine_pi{{12, 8, 3, 0, 2, 26}, {15, 5, 3, 0, 20, 48, true}};
constexpr Costs exponential{{5, 1, 0, 1, 0, 6}, {15, 1, 0, 0, 17, 23, true}, scaled_special};
constexpr Costs logarithm{{15, 11, 0, 0, 0, 21}, {30, 12, 0, 1, 34, 61, true}, special};
constexpr Costs power{{53, 27, 1, 2, 10, 85, true}, {108, 18, 2, 1, 88, 240, true}};
constexpr Costs arc_sine{{14, 5, 0, 1, 1, 21}, {18, 3, 0, 1, 14, 47, true}};
constexpr Costs arc_tangent{{15, 12, 0, 2, 2, 27}, {28, 5, 0, 1, 29, 63, true}};
constexpr Costs arc_tangent2{{19, 16, 0, 2, 8, 41, true}, {30, 26, 0, 1, 52, 101, true}};
constexpr Costs area_sine{{22, 16, 0, 2, 7, 49, true}, {40, 20, 0, 2, 55, 122, true}};

constexpr std::array functions{
    unary(
        "sin", [](auto x) { return std::sin(x); }, sine),
    unary(
        "cos", [](auto x) { return std::cos(x); }, sine),
    // The second result of sincos, which shares the reduction of the argument.
    unary("cos_beside_sin", [](auto x) { return std::cos(x); },
          {{4, 3, 0, 0, 1, 2}, {7, 4, 0, 0, 8, 4}, {.special = 1}}),
    unary("tan", [](auto x) { return std::tan(x); },
          {{13, 5, 1, 1, 6, 18, true}, {32, 10, 2, 1, 40, 90, true}, {2, 0, 0, 3}}),
    unary(
        "sinpi", [](auto x) { return sin_pi(x); }, sine_pi),
    unary(
        "cospi", [](auto x) { return cos_pi(x); }, sine_pi),
    unary("tanpi", [](auto x) { return sin_pi(x) / cos_pi(x); },
          {{29, 22, 5, 1, 8, 43, true}, {40, 20, 5, 1, 50, 120, true}}),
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
    unary("sinh", [](auto x) { return std::sinh(x); },
          {{11, 12, 1, 2, 5, 35, true}, {29, 9, 2, 1, 53, 95, true}}),
    unary("cosh", [](auto x) { return std::cosh(x); }, {{9, 9, 1, 2, 1, 26}, {21, 4, 0, 1, 30, 54, true}}),
    unary("tanh", [](auto x) { return std::tanh(x); },
          {{4, 5, 0, 2, 4, 20, true}, {21, 5, 4, 2, 30, 67, true}}),
    unary(
        "asinh", [](auto x) { return std::asinh(x); }, area_sine),
    unary(
        "acosh", [](auto x) { return std::acosh(x); }, area_sine),
    unary("atanh", [](auto x) { return std::atanh(x); },
          {{24, 13, 0, 1, 8, 43, true}, {34, 25, 0, 2, 46, 111, true}}),
    unary(
        "exp", [](auto x) { return std::exp(x); }, exponential),
    unary("exp2", [](auto x) { return std::exp2(x); }, {special, exponential.of_double}),
    unary(
        "exp10", [](auto x) { return exp10(x); }, exponential),
    unary("expm1", [](auto x) { return std::expm1(x); },
          {{16, 10, 1, 1, 0, 23}, {19, 11, 0, 0, 29, 54, true}}),
    unary(
        "log", [](auto x) { return std::log(x); }, logarithm),
    unary("log2", [](auto x) { return std::log2(x); }, {{18, 11, 0, 0, 0, 23}, logarithm.of_double, special}),
    unary(
        "log10", [](auto x) { return std::log10(x); }, logarithm),
    unary("log1p", [](auto x) { return std::log1p(x); },
          {{15, 6, 0, 0, 3, 15, true}, {28, 14, 0, 1, 38, 75, true}}),
    binary(
        "pow", [](auto x, auto y) { return std::pow(x, y); }, power),
    binary("powr", [](auto x, auto y) { return power_of_positive(x, y); },
           {power.of_float, power.of_double, {5, 3, 0, 2, 0, 15}}),
    function<Real, Real, int>(
        "pown", [](double x, int n) { return std::pow(x, n); }, power),
    function<Real, Real, int>("rootn", [](auto x, int n) { return nth_root(x, n); },
                              {{126, 39, 1, 3, 10, 95, true}, {127, 22, 4, 2, 90, 250, true}}),
    unary("cbrt", []<class T>(T x) { return std::cbrt(Wider<T>{x}); },
          {{8, 5, 0, 3, 1, 20}, {11, 10, 3, 3, 22, 69, true}}),
    unary("erf", [](auto x) { return std::erf(x); }, {{10, 12, 0, 1, 3, 17}, {42, 3, 4, 1, 40, 105}}),
    unary("erfc", [](auto x) { return std::erfc(x); },
          {{48, 12, 2, 5, 7, 44, true}, {42, 7, 3, 1, 74, 115, true}}),
    unary("tgamma", [](double x) { return std::tgamma(x); },
          {{12, 14, 1, 1, 10, 60, true}, {27, 15, 0, 1, 41, 118, true}}),
    unary("lgamma", [](double x) { return log_gamma(x); },
          {{11, 8, 1, 1, 9, 35, true}, {23, 5, 1, 0, 57, 94, true}}),
    function<int, Real>("gamma_sign", [](double x) { return sign_of_gamma(x); }, {{2, 3, 1, 0}}),
};

}  // namespace

std::span<const MathFunction> transcendental_functions() { return functions; }

}  // namespace clmodel::math
