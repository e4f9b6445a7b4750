#include "tests/differential/expressions.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <random>

#include "tests/differential/harness.h"

namespace clmodel::testing {
namespace {

constexpr std::size_t edges = 28;
constexpr std::size_t samples = 1024;
constexpr std::size_t slot_bytes = samples * 8;
constexpr std::string_view operand_names = "abcxyz";

// In the order of Element.
constexpr std::array<std::string_view, 11> type_names{"char", "uchar", "short", "ushort", "int",   "uint",
                                                      "long", "ulong", "half",  "float",  "double"};

std::string scalar_of(const std::string& type) { return type.substr(0, type.find_first_of("123456789")); }
unsigned width_of(const std::string& type) {
  return type == scalar_of(type) ? 1 : std::stoul(type.substr(scalar_of(type).size()));
}
unsigned room_of(unsigned width) { return width == 3 ? 4 : width; }
Element element_of(const std::string& type) {
  return static_cast<Element>(std::ranges::find(type_names, scalar_of(type)) - type_names.begin());
}

struct RealFormat {
  int digits;
  int lowest_exponent;  // of a normal number
};

RealFormat format_of(Element element) {
  if (element == Element::F16) return {11, -14};
  return element == Element::F32 ? RealFormat{24, -126} : RealFormat{53, -1022};
}

std::array<long double, edges> real_edges(Element element) {
  const auto [digits, lowest] = format_of(element);
  const long double epsilon = std::ldexp(1.0L, -digits);
  const long double normal = std::ldexp(1.0L, lowest);
  const long double largest = std::ldexp(1 - epsilon, 2 - lowest);
  return {0,           -0.0,      1,           -1,
          INFINITY,    -INFINITY, NAN,         0.5,
          -0.5,        1.5,       2.5,         -2.5,
          2,           -2,        3,           -3,
          0.1,         100.25,    255.5,       -128.5,
          1 - epsilon, normal,    -normal / 4, 2 * epsilon * normal,
          largest,     -largest,  0x1p31,      1 / epsilon - 1};
}

std::array<std::uint64_t, edges> integer_edges(unsigned bits) {
  const std::uint64_t sign = std::uint64_t{1} << (bits - 1);
  const std::uint64_t root = std::uint64_t{1} << (bits / 2);
  return {0,        1,        2,        3,        -1ULL,     -2ULL,      sign,
          sign + 1, sign - 1, sign - 2, sign / 2, root,      root - 1,   -root,
          bits,     bits - 1, 127,      128,      -129ULL,   255,        256,
          32767,    32768,    65519,    65536,    0x1000001, 0x80000000, 0x20000000000001};
}

// The values of `operand_names`, one after the other.
template <class T>
std::vector<T> operand_values(Element element) {
  std::mt19937_64 random(1);
  std::vector<T> values;
  for (std::size_t operand = 0; operand < operand_names.size(); ++operand) {
    for (std::size_t i = 0; i < samples; ++i) {
      const std::size_t edge = std::array{i, i / edges, random()}[operand % 3] % edges;
      const auto small = static_cast<int>(random() % 49) - 24;
      const auto bits = static_cast<std::int64_t>(random());
      if constexpr (std::is_integral_v<T>) {
        values.push_back(operand >= 3 ? small
                                      : (i < edges * edges ? integer_edges(8 * sizeof(T))[edge]
                                                           : bits >> (i % 2 * random() % 64)));
      } else {
        const long double any =
            std::ldexp(static_cast<long double>(bits), -62 + small / (i % 4 == 0 ? 1 : 6));
        values.push_back(static_cast<T>(
            operand >= 3 ? small / 8.0L : (i < edges * edges ? real_edges(element)[edge] : any)));
      }
    }
  }
  return values;
}

std::vector<std::int32_t> exponents() {
  constexpr std::array cycle{0, 1, -1, 2, -2, 3, -3, 4, 7, -10, 31, 130, -150, 1100, -1100, INT_MAX, INT_MIN};
  std::vector<std::int32_t> values(samples);
  for (std::size_t i = 0; i < samples; ++i) values[i] = cycle[i % cycle.size()];
  return values;
}

// One expression at one type and width.
struct Trial {
  const Expression& expression;
  std::string scalar;
  unsigned width;
  std::size_t slot_on_pocl;

  [[nodiscard]] std::string spell(std::string text, const std::string& as) const {
    const std::string suffix = width == 1 ? "" : std::to_string(width);
    const std::string integer =
        std::string(type_names[2 * std::countr_zero(size_of(element_of(as)))]) + suffix;
    const std::map<char, std::string> words{
        {'T', as + suffix}, {'S', as}, {'N', suffix}, {'I', integer}, {'U', "u" + integer}};
    for (std::size_t at = 0; (at = text.find('$')) != std::string::npos;)
      text.replace(at, 2, words.at(text[at + 1]));
    return text;
  }

  [[nodiscard]] std::string result() const { return spell(expression.result, scalar); }
  [[nodiscard]] std::size_t items() const { return samples / room_of(width); }
};

std::string statement(const Trial& trial, std::size_t slot, bool for_pocl) {
  const bool widened = for_pocl && trial.scalar == "half";
  const Expression& expression = trial.expression;
  const std::string& text =
      for_pocl && !expression.reference.empty() ? expression.reference : expression.text;
  const std::string result = trial.result();
  std::string code =
      fmt::format("if (i < {}) {{ $T t; int$N k, n = ((global int$N*)exponents)[i];\n", trial.items());
  for (std::size_t operand = 0; operand < operand_names.size(); ++operand) {
    const std::string from = fmt::format("((global {0}*)of_{0} + {1})", trial.scalar, operand * samples);
    const std::string load = trial.width == 1 ? "vload_half" : "vloada_half$N";
    code += fmt::format(
        "  $T {} = {};\n", operand_names[operand],
        widened ? fmt::format("{}(i, {})", load, from) : fmt::format("((global $T*){})[i]", from));
  }
  const std::string place = fmt::format("(out + {})", slot * slot_bytes);
  if (for_pocl && scalar_of(result) == "half") {
    code += fmt::format("  {}{}(({}), i, (global half*){});\n}}\n",
                        width_of(result) == 1 ? "vstore_half" : "vstorea_half$N", expression.rounding, text,
                        place);
  } else {
    code += fmt::format("  ((global {0}*){1})[i] = {2}(({3}));\n}}\n", result, place,
                        widened ? "convert_" + result : "", text);
  }
  return trial.spell(code, widened ? "float" : trial.scalar);
}

Candidate kernel_of(const std::vector<Trial>& trials, const std::vector<std::string>& types, bool for_pocl) {
  std::string source = for_pocl ? "" : "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
  source += "kernel void test(global uchar* out, global int* exponents";
  std::vector<Allocation> allocations{{"out", {.count = trials.size() * slot_bytes}},
                                      {"exponents", contents_of(exponents(), Element::I32)}};
  for (const std::string& type : types) {
    const Element element = element_of(type);
    source += ", global uchar* of_" + type;
    allocations.push_back({type, with_type_of(element, [&]<class T>(T) {
                             return contents_of(operand_values<T>(element), element);
                           })});
  }
  source += ") {\nconst int i = get_global_id(0);\n";
  for (std::size_t slot = 0; slot < trials.size(); ++slot) source += statement(trials[slot], slot, for_pocl);
  return launch_of(source + "}\n", samples, allocations);
}

bool agree(long double ours, long double theirs, Element element, double ulps) {
  if (element < Element::F16) return ours == theirs;
  if (std::isnan(ours) || std::isnan(theirs)) return std::isnan(ours) && std::isnan(theirs);
  if (ours == theirs) return std::signbit(ours) == std::signbit(theirs) || ulps > 0;
  const auto [digits, lowest] = format_of(element);
  const long double overflow = std::ldexp(1.0L, 2 - lowest);
  const int exponent = std::clamp(std::ilogb(theirs), lowest, 1 - lowest);
  return std::fabs(std::clamp(ours, -overflow, overflow) - std::clamp(theirs, -overflow, overflow)) <=
         std::ldexp(static_cast<long double>(ulps), exponent + 1 - digits);
}

void expect_agreement(const Trial& trial, std::span<const std::byte> ours, std::span<const std::byte> theirs,
                      const Outputs& inputs) {
  const Element element = element_of(trial.result());
  const unsigned width = width_of(trial.result());
  const double ulps = element == Element::F16 ? std::min(trial.expression.ulps, 2.0) : trial.expression.ulps;
  for (std::size_t i = 0; i < trial.items() * room_of(width); ++i) {
    const long double got = element_at(ours, element, i);
    const long double wanted = element_at(theirs, element, i);
    if (i % room_of(width) == width || agree(got, wanted, element, ulps)) continue;
    const std::size_t sample = i * room_of(trial.width) / room_of(width);
    std::string operands = fmt::format("n={}", exponents()[sample]);
    for (std::size_t operand = 0; operand < operand_names.size(); ++operand) {
      operands += fmt::format(
          " {}={:.20g}", operand_names[operand],
          element_at(inputs.at(trial.scalar), element_of(trial.scalar), operand * samples + sample));
    }
    FAIL() << fmt::format("{} is {:.20g}, and on PoCL {:.20g}, for {}",
                          trial.spell("$T " + trial.expression.text, trial.scalar), got, wanted, operands);
  }
}

}  // namespace

void expect_same_as_pocl(const std::vector<Expression>& expressions, const std::vector<std::string>& types) {
  const std::vector<unsigned> all_widths{1, 2, 3, 4, 8, 16};
  std::vector<Trial> trials;
  std::vector<Trial> references;
  for (const std::string& type : types) {
    for (const Expression& expression : expressions) {
      for (const unsigned width : expression.widths.empty() ? all_widths : expression.widths) {
        if (width == 1 || !expression.widths.empty()) references.push_back({expression, type, width});
        trials.push_back({expression, type, width, references.size() - 1});
      }
    }
  }
  const Outputs theirs = run_on_pocl({kernel_of(references, types, true)}).at(0);
  const Outputs ours = execute(kernel_of(trials, types, false));
  for (std::size_t slot = 0; slot < trials.size(); ++slot) {
    expect_agreement(trials[slot], std::span(ours.at("out")).subspan(slot * slot_bytes),
                     std::span(theirs.at("out")).subspan(trials[slot].slot_on_pocl * slot_bytes), ours);
  }
}

}  // namespace clmodel::testing
