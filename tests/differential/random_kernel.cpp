#include "tests/differential/random_kernel.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <string_view>
#include <vector>

namespace clmodel::testing {
namespace {

struct IntegerType {
  unsigned size_log = 2;
  bool is_signed = false;
  unsigned width = 1;

  [[nodiscard]] std::string name() const {
    constexpr std::string_view names[] = {"char", "short", "int", "long"};
    return fmt::format("{}{}{}", is_signed ? "" : "u", names[size_log],
                       width > 1 ? std::to_string(width) : "");
  }
};

// In templates, $ and a letter stand for new text each time:
//   T the type   W the type in which it wraps, not promoted to int   N its width
//   e an expression of the type   o one of another type, as wide   s a scalar   c a condition
//   i an index below 8   k a small number   v a variable of the type   V a 4-component one of its scalar
//   b a block   l a loop's block   u a block that all work-items reach   n the name of the statement's
//   counter
using Templates = std::vector<std::string_view>;

const Templates operations = {
    "convert_$T(convert_$W($e) + convert_$W($e))",
    "convert_$T(convert_$W($e) - convert_$W($e))",
    "convert_$T(convert_$W($e) * convert_$W($e))",
    "convert_$T(convert_$W($e) << ($W)($s))",
    "convert_$T($e / ($T)(($s & 63) + 1))",
    "convert_$T($e % (($e & ($T)31) + ($T)2))",
    "convert_$T($e / ($T)($k + 1))",
    "convert_$T($e >> ($T)($s & 7))",
    "convert_$T($e & $e)",
    "convert_$T($e | $e)",
    "convert_$T($e ^ ~$e)",
    "convert_$T($e < $e)",
    "convert_$T($e == $e)",
    "convert_$T($e >= $e ? $e : $e)",
    "convert_$T($c ? $e : $e)",
    "convert_$T($o)",
    "convert_$T($o)",
    "convert_$T_sat($o)",
    "min($e, $e)",
    "max($e, $e)",
    "add_sat($e, $e)",
    "sub_sat($e, $e)",
    "mul_hi($e, $e)",
    "rotate($e, $e)",
    "hadd($e, $e)",
    "clz($e)",
    "popcount($e)",
    "convert_$T(abs($e))",
    "convert_$T(convert_float$N($o) * 0.37f - convert_float$N($o) <= convert_float$N($e))",
    "convert_$T(as_uint$N(fmax(convert_float$N($o), 3.0f) * convert_float$N($e) + 0.5f))",
    "convert_$T(convert_int$N(convert_double$N(convert_short$N($o)) / 1.7))",
    "($T)($s)"};

const Templates scalar_sources = {"($T)id",
                                  "($T)group",
                                  "($T)in[$s & 255]",
                                  "($T)in[$k]",
                                  "($T)array[$i]",
                                  "($T)record.b",
                                  "($T)record.c[$i % 3]",
                                  "($T)pun.bytes[$i]",
                                  "($T)pun.halves.s2",
                                  "($T)table[$i]",
                                  "$V.y",
                                  "$V.wzyx.hi.x",
                                  "$V[$i & 3]",
                                  "($T)as_uint(convert_uchar4($V))",
                                  "($T)as_ushort4(convert_ulong($s)).z"};

const Templates conditions = {"($s < $s)",
                              "($s > $k)",
                              "(($s & 1) != 0)",
                              "(($s & 6) != 2)",
                              "(id < $k * 5)",
                              "(group == 0)",
                              "(in[$k] % 2 == 0)",
                              "($c && $c)",
                              "($c || !$c)",
                              "any(convert_int4($V) < $k)",
                              "all(convert_char4($V) > (char)-100)"};

const Templates simple_statements = {
    "$v = $e;",
    "$v = $e;",
    "$v ^= $e;",
    "$v ^= $e;",
    "$V.xz = $V.wy;",
    "$V[$i & 3] = $s;",
    "array[$i] += $s;",
    "record.b = $s;",
    "record.c[$i % 3] = $s;",
    "records[$i & 1] = record;",
    "record = records[$i & 1];",
    "pun.whole = $s;",
    "pun.bytes[$i] = $s;",
    "*($c ? array + $k % 8 : &record.b) ^= $s;",
    "vstore3(convert_uint3($V.xyz), $i & 1, array + 1);",
    "atomic_add(totals + $i % 2, $s);",
    "atomic_max(totals + 2, $s);",
    "atomic_xor(totals + 3, $s);",
    "{ $T $n = $e; $v = $e; $v = $n; }",
    "for (ulong $n = 0, end = $s & 31; $n < end; ++$n) pun.whole += $n * $n;",
    "for (uint $n = 0, end = $s & 31; $n <= end; $n += 1 + $k % 2) record.b += $n;"};

const Templates compound_statements = {
    "if ($c) $b",
    "if ($c) $b else $b",
    "for (uint $n = 0; $n < $k % 5; ++$n) $l",
    "for (int $n = $s & 7; $n > 0; $n -= 2) { array[$n] ^= $n; $l }",
    "{ uint $n = 0; while ($c && ++$n < 5) $l }",
    "{ uint $n = 0; do $l while (++$n < 4 && $c); }",
    "switch ($i) { case 0: $b case 1: case 2: $b break; case 5: $b break; default: $b }"};

// PoCL cannot compile these beside a barrier.
const Templates jumping_statements = {
    "if ($c) goto end;", "{ if ($c) goto $n; $b $n:; }",
    "{ uint $n = 0; if ($c) goto inside_$n; again_$n: $b inside_$n: $b if (++$n < 3 && $c) goto again_$n; }"};

const Templates group_statements = {
    "shared[id] = $s; barrier(CLK_LOCAL_MEM_FENCE); record.b ^= shared[$s % size]; "
    "barrier(CLK_LOCAL_MEM_FENCE);",
    "for (uint $n = 0; $n < 2 + group; ++$n) $u"};

class Generator {
 public:
  explicit Generator(std::uint32_t seed) : random_(seed), synchronises_(below(4) == 0) {}

  std::string body() {
    std::string statements;
    for (unsigned count = 3 + below(4); count > 0; --count)
      statements += statement({.depth = 3, .all_reach = true});
    std::string declarations;
    std::string digest;
    for (const IntegerType& type : variables_) {
      const std::string name = "v_" + type.name();
      declarations += fmt::format("{0} {1} = ({0})(in[id + {2}] * 0x9E3779B97F4A7C15 >> {3});\n", type.name(),
                                  name, below(200), below(40));
      for (unsigned i = 0; i < type.width; ++i) {
        const std::string part = type.width > 1 ? fmt::format("{}.s{}", name, i) : name;
        declarations += i > 0 ? fmt::format("{} ^= in[id + {}];\n", part, i) : "";
        digest += fmt::format("digest = digest * 31 + {};\n", part);
      }
    }
    return declarations + statements +
           "end:;\nulong digest = pun.whole ^ record.b ^ record.c[1] ^ records[1].a;\n" + digest;
  }

 private:
  struct Place {
    int depth = 0;  // of what may still nest here
    bool in_loop = false;
    bool all_reach = false;
  };

  unsigned below(std::size_t count) { return random_() % count; }
  std::string_view one_of(const Templates& templates) { return templates[below(templates.size())]; }
  IntegerType any_type(unsigned width) { return {std::min(below(5), 2 + below(2)), below(2) == 0, width}; }

  std::string variable(IntegerType type) {
    if (std::ranges::count(variables_, type.name(), &IntegerType::name) == 0) variables_.push_back(type);
    return "v_" + type.name();
  }

  std::string expression(IntegerType type, int depth) {
    if (depth > 0 && below(4) != 0) return expand(one_of(operations), type, {depth - 1});
    if (below(6) == 0) return fmt::format("({})({}U)", type.name(), below(2) == 0 ? below(9) : random_());
    if (depth < -1 || type.width > 1 || below(2) == 0) return variable(type);
    return expand(one_of(scalar_sources), type, {depth - 1});
  }

  std::string statement(Place place) {
    const IntegerType type = any_type(std::array{1, 1, 1, 1, 2, 3, 4, 4, 8}[below(9)]);
    if (place.all_reach && synchronises_ && place.depth > 1 && below(2) == 0)
      return expand(one_of(group_statements), type, place) + "\n";
    if (place.in_loop && below(4) == 0)
      return expand(below(2) == 0 ? "if ($c) break;\n" : "if ($c) continue;\n", type, {1});
    if (!synchronises_ && place.depth > 0 && below(8) == 0)
      return expand(one_of(jumping_statements), type, place) + "\n";
    if (place.depth > 0 && below(5) < 2) return expand(one_of(compound_statements), type, place) + "\n";
    return expand(one_of(simple_statements), type, {2}) + "\n";
  }

  std::string block(Place place) {
    std::string text = "{\n";
    for (unsigned count = 1 + below(2); count > 0; --count) text += statement(place);
    return text + "}";
  }

  std::string expand(std::string_view pattern, IntegerType type, Place place) {
    const std::string name = fmt::format("n{}", names_++);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      if (pattern[i] != '$') {
        text += pattern[i];
      } else {
        text += pattern[++i] == 'n' ? name : part(pattern[i], type, place);
      }
    }
    return text;
  }

  std::string part(char letter, IntegerType type, Place place) {
    const int shallow = std::min(place.depth, 1);
    switch (letter) {
      case 'T': return type.name();
      case 'W':
        return IntegerType{std::max(type.size_log, type.width > 1 ? 0U : 2U), false, type.width}.name();
      case 'N': return type.width > 1 ? std::to_string(type.width) : "";
      case 'e': return "(" + expression(type, place.depth) + ")";
      case 'o': return expression(any_type(type.width), place.depth);
      case 's': return "(uint)(" + expression(any_type(1), shallow) + ")";
      case 'c': return place.depth < 0 ? "(id % 3 == 0)" : expand(one_of(conditions), type, {shallow - 1});
      case 'i': return "(" + part('s', type, {shallow - 1}) + " & 7)";
      case 'k': return std::to_string(below(9));
      case 'v': return variable(type);
      case 'V': return variable({type.size_log, type.is_signed, 4});
      default:
        return block({place.depth - 1, letter == 'l' || (letter == 'b' && place.in_loop), letter == 'u'});
    }
  }

  std::mt19937 random_;
  bool synchronises_;
  unsigned names_ = 0;
  std::vector<IntegerType> variables_;
};

}  // namespace

std::string random_function(std::uint32_t seed) {
  return fmt::format(R"(
__attribute__((noinline))
void random{0}(global const uint* in, global uint* out, local uint* shared, uint id, uint group, uint size) {{
#pragma OPENCL FP_CONTRACT OFF
global uint* totals = out + {2};
const ushort table[8] = {{3, 1, 4, 1, 5, 9, 2, 65535}};
uint array[8] = {{id, 7}};
struct {{ char a; uint b; short c[3]; }} record = {{1, in[id], {{2, 3, 4}}}}, records[2] = {{{{0}}}};
union {{ ulong whole; uchar bytes[8]; ushort4 halves; }} pun = {{in[id + 1]}};
{1}for (int i = 0; i < 8; ++i) digest = digest * 31 + array[i];
out[group * size + id] = digest ^ digest >> 32;
}}
)",
                     seed, Generator(seed).body(), random_items);
}

}  // namespace clmodel::testing
