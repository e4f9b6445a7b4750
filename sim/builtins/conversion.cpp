#include <array>
#include <cstdint>

#include "sim/builtins/math_table.h"
#include "sim/builtins/rounding.h"

// Conversions that a GPU does in one instruction, and LLVM has none for.

namespace clmodel::math {
namespace {

enum class Toward { Zero, Positive, Negative };

// Converts to any floating-point type.
template <Toward Direction>
struct Directed {
  long double exact;

  template <class T>
  explicit operator T() const {
    const auto nearest = static_cast<T>(exact);
    const bool up = Direction == Toward::Positive || (Direction == Toward::Zero && exact < 0);
    const bool wrong_side = up ? nearest < exact : nearest > exact;
    return wrong_side ? neighbour(nearest, up) : nearest;
  }
};

constexpr Costs one_conversion{{.convert = 1}};

template <class To, class From, Toward Direction>
constexpr MathFunction directed(std::string_view name) {
  return function<To, From>(name, [](long double x) { return Directed<Direction>{x}; }, one_conversion);
}

template <class Integer>
constexpr MathFunction saturating(std::string_view name) {
  return function<Integer, Real>(name, [](auto x) { return saturate<Integer>(x); }, one_conversion);
}

constexpr std::array functions{
    directed<Half, Real, Toward::Zero>("to_half_rtz"),
    directed<Half, Real, Toward::Positive>("to_half_rtp"),
    directed<Half, Real, Toward::Negative>("to_half_rtn"),
    directed<float, Real, Toward::Zero>("to_float_rtz"),
    directed<float, Real, Toward::Positive>("to_float_rtp"),
    directed<float, Real, Toward::Negative>("to_float_rtn"),
    directed<Real, std::int64_t, Toward::Zero>("from_long_rtz"),
    directed<Real, std::int64_t, Toward::Positive>("from_long_rtp"),
    directed<Real, std::int64_t, Toward::Negative>("from_long_rtn"),
    directed<Real, std::uint64_t, Toward::Zero>("from_ulong_rtz"),
    directed<Real, std::uint64_t, Toward::Positive>("from_ulong_rtp"),
    directed<Real, std::uint64_t, Toward::Negative>("from_ulong_rtn"),
    saturating<std::int8_t>("to_char_sat"),
    saturating<std::uint8_t>("to_uchar_sat"),
    saturating<std::int16_t>("to_short_sat"),
    saturating<std::uint16_t>("to_ushort_sat"),
    saturating<std::int32_t>("to_int_sat"),
    saturating<std::uint32_t>("to_uint_sat"),
    saturating<std::int64_t>("to_long_sat"),
    saturating<std::uint64_t>("to_ulong_sat"),
};

}  // namespace

std::span<const MathFunction> conversion_functions() { return functions; }

}  // namespace clmodel::math
