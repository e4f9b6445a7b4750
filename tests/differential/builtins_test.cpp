#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/differential/expressions.h"

// Bounds in ulps are those of section 7.4 of the OpenCL 1.2 specification.

namespace clmodel::testing {
namespace {

const std::vector<std::string> integers{"char", "uchar", "short", "ushort", "int", "uint", "long", "ulong"};
const std::vector<std::string> reals{"half", "float", "double"};

TEST(Builtins, Transcendental) {
  expect_same_as_pocl(
      {
          {"acos(a)", 4},
          {"acosh(a)", 4},
          {"acospi(a)", 5},
          {"asin(a)", 4},
          {"asinh(a)", 4},
          {"asinpi(a)", 5},
          {"atan(a)", 5},
          {"atanh(a)", 5},
          {"atanpi(a)", 5},
          {"atan2(a, b)", 6},
          {"atan2pi(a, b)", 6},
          {"cbrt(a)", 2},
          {"cos(a)", 4},
          {"cosh(a)", 4},
          {"cospi(a)", 4},
          {"erf(a)", 16},
          {"erfc(a)", 16},
          {"exp(a)", 3},
          {"exp2(a)", 3},
          {"exp10(a)", 3},
          {"expm1(a)", 3},
          {"log(a)", 3},
          {"log2(a)", 3},
          {"log10(a)", 3},
          {"log1p(a)", 2},
          {"pow(a, b)", 16},
          {"pown(a, n)", 16},
          {"powr(a, b)", 16},
          {"rootn(a, n)", 16},
          {"sin(a)", 4},
          {"sinh(a)", 4},
          {"sinpi(a)", 4},
          {"tan(a)", 5},
          {"tanh(a)", 5},
          {"tanpi(a)", 6},
          {"tgamma(a)", 16},
          {"lgamma(a)", 16},
          {"lgamma_r(a, &k)", 16},
          {"lgamma_r(a, &k), k", 0, "int$N", "lgamma_r(a, &k), a <= 0 && a == floor(a) ? 0 : k"},
          {"sincos(a, &t)", 4},
          {"sincos(a, &t), t", 4},
      },
      reals);
}

TEST(Builtins, Algebraic) {
  expect_same_as_pocl(
      {
          {"ceil(a)"},
          {"floor(a)"},
          {"trunc(a)"},
          {"rint(a)"},
          {"round(a)"},
          {"copysign(a, b)"},
          {"fabs(a)"},
          {"fdim(a, b)"},
          {"fma(x, y, z)"},
          {"mad(x, y, z)"},
          {"fmax(a, b)", any_zero},
          {"fmin(a, b)", any_zero},
          {"fmax(a, ($S)1)"},
          {"maxmag(a, b)", any_zero},
          {"minmag(a, b)", any_zero},
          {"fmod(a, b)"},
          {"remainder(a, b)"},
          {"remquo(a, b, &k)"},
          {"remquo(a, b, &k), k", 0, "int$N"},
          {"frexp(a, &k)"},
          {"frexp(a, &k), k", 0, "int$N"},
          {"modf(a, &t)"},
          {"modf(a, &t), t"},
          {"fract(a, &t), t"},
          {"hypot(a, b)", 4},
          {"ilogb(a)", 0, "int$N"},
          {"logb(a)"},
          {"ldexp(a, n)"},
          {"ldexp(a, 3)"},
          {"nan(as_$U(a))"},
          {"rsqrt(a)", 2},
          {"sqrt(a)"},
          {"a / b"},
      },
      reals);
  expect_same_as_pocl({{"fract(a, &t)", any_zero},
                       {"fma(a, b, c)"},
                       {"nextafter(a, b)"},
                       {"convert_int$N(isnormal(a))", 0, "int$N", "", {1, 4}}},
                      {"float", "double"});
}

TEST(Builtins, NativeAndHalfPrecision) {
  std::vector<Expression> expressions;
  for (const std::string prefix : {"native_", "half_"}) {
    for (const std::string call :
         {"cos(x)", "sin(x)", "tan(x)", "exp(x)", "exp2(x)", "exp10(x)", "log(x)", "log2(x)", "log10(x)",
          "sqrt(x)", "rsqrt(x)", "recip(x)", "divide(x, y)", "powr(fabs(x) + 1, y)"}) {
      expressions.push_back({prefix + call, 8192});
    }
  }
  expect_same_as_pocl(expressions, {"float"});
}

TEST(Builtins, Integer) {
  expect_same_as_pocl(
      {
          {"abs(a)", 0, "$U"},
          {"abs_diff(a, b)", 0, "$U"},
          {"add_sat(a, b)"},
          {"sub_sat(a, b)"},
          {"hadd(a, b)"},
          {"rhadd(a, b)"},
          {"clamp(a, min(b, c), max(b, c))"},
          {"clamp(a, ($S)3, ($S)100)"},
          {"min(a, b)"},
          {"max(a, ($S)3)"},
          {"clz(a)"},
          {"popcount(a)"},
          {"mul_hi(a, b)"},
          {"mad_hi(a, b, c)"},
          {"mad_sat(a, b, c)"},
          {"rotate(a, b)"},
      },
      integers);
  expect_same_as_pocl({{"mul24(a >> 8, b >> 8)"}, {"mad24(a >> 8, b >> 8, c)"}}, {"int", "uint"});
  expect_same_as_pocl({{"convert_long$N(upsample(a, as_$U(b)))", 0, "long$N"}},
                      {integers.begin(), integers.end() - 2});
}

TEST(Builtins, CommonAndGeometric) {
  const auto geometric = [](const std::string& text, double ulps, const std::string& result) {
    return Expression{text, ulps, result, "", {1, 2, 3, 4}};
  };
  expect_same_as_pocl(
      {
          {"clamp(a, fmin(x, y), fmax(x, y))", any_zero},
          {"clamp(a, ($S)-1, ($S)2)"},
          {"degrees(a)", 2},
          {"radians(a)", 2},
          {"min(x, y)"},
          {"max(x, ($S)1)"},
          {"mix(x, y, fabs(z) / 4)", any_zero},
          {"mix(x, y, ($S)0.25)", any_zero},
          {"step(a, b)"},
          {"step(($S)1, a)"},
          {"smoothstep(x, x + 4, y)", 2},
          {"smoothstep(($S)-1, ($S)1, y)", 2},
          {"sign(a)"},
          geometric("dot(x, y)", any_zero, "$S"),
          geometric("length(a)", 4, "$S"),
          geometric("distance(x, y)", 4, "$S"),
          geometric("normalize(x)", 6, "$T"),
          {"normalize(a)", 6, "$T", "", {2, 3, 4}},
          {"cross(x, y)", any_zero, "$T", "", {3, 4}},
      },
      reals);
  expect_same_as_pocl({geometric("fast_length(x)", 8192, "$S"), geometric("fast_distance(x, y)", 8192, "$S"),
                       geometric("fast_normalize(x)", 8192, "$T")},
                      {"float"});
}

TEST(Builtins, Relational) {
  std::vector<Expression> tests;
  for (const std::string call :
       {"isequal(a, b)", "isnotequal(a, b)", "isgreater(a, b)", "isgreaterequal(a, b)", "isless(a, b)",
        "islessequal(a, b)", "islessgreater(a, b)", "isordered(a, b)", "isunordered(a, b)", "isfinite(a)",
        "isinf(a)", "isnan(a)", "signbit(a)"}) {
    tests.push_back({"convert_int$N(" + call + ")", 0, "int$N", "", {1, 3, 8}});
  }
  expect_same_as_pocl(tests, reals);
}

TEST(Builtins, Selection) {
  const std::vector<unsigned> powers_of_two{2, 8};
  expect_same_as_pocl(
      {
          {"any(as_$I(a))", 0, "int", "", {1, 3, 16}},
          {"all(as_$I(a))", 0, "int", "", {1, 2, 3}},
          {"bitselect(a, b, c)"},
          {"select(a, b, as_$I(c))", 0, "$T", "", {1, 3, 8}},
          {"select(a, b, as_$U(x))", 0, "$T", "", {1, 4}},
          {"shuffle(a, convert_$U(n))", 0, "$T", "", powers_of_two},
          {"shuffle2(a, b, convert_$U(n))", 0, "$T", "", powers_of_two},
          {"shuffle(a, convert_$U(n).lo)", 0, "$S2", "", {4}},
      },
      {"char", "ushort", "int", "ulong", "float", "double"});
}

std::vector<std::string> roundings() { return {"", "_rte", "_rtz", "_rtp", "_rtn"}; }

void add_conversions(std::vector<Expression>& all, const std::string& to, const std::string& suffix,
                     const std::string& operand) {
  for (const std::string& rounding : roundings()) {
    all.push_back({fmt::format("convert_{}$N{}{}({})", to, suffix, rounding, operand), 0, to + "$N"});
  }
}

TEST(Builtins, ConversionOfIntegers) {
  std::vector<Expression> conversions;
  add_conversions(conversions, "float", "", "a");
  add_conversions(conversions, "double", "", "a");
  for (const std::string& to : integers) {
    for (const std::string suffix : {"_rtp", "_sat"})
      conversions.push_back({fmt::format("convert_{}$N{}(a)", to, suffix), 0, to + "$N"});
  }
  expect_same_as_pocl(conversions, integers);
}

TEST(Builtins, ConversionOfReals) {
  std::vector<Expression> conversions;
  add_conversions(conversions, "float", "", "a");
  add_conversions(conversions, "double", "", "a");
  for (const std::string& to : integers) {
    add_conversions(conversions, to, "_sat", "a");
    add_conversions(conversions, to, "", to[0] == 'u' ? "fabs(x)" : "x");
  }
  expect_same_as_pocl(conversions, reals);
}

TEST(Builtins, ConversionToHalf) {
  std::vector<Expression> conversions;
  for (const std::string& rounding : roundings()) {
    conversions.push_back({.text = "convert_half$N" + rounding + "(a)",
                           .result = "half$N",
                           .reference = "convert_double$N(a)",
                           .rounding = rounding});
  }
  expect_same_as_pocl(conversions, {"char", "short", "ushort", "int", "ulong", "float", "double"});
}

}  // namespace
}  // namespace clmodel::testing
