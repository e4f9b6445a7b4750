#include <gmock/gmock.h>

#include "tests/sim/execute/test_kernel.h"

namespace clmodel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// What one work-item makes of an expression.
int value_of(const std::string& expression, const std::string& preamble = "", const std::string& options = "",
             const CompilerSettings& settings = {}) {
  return TestKernel(preamble + "\nkernel void k(global int* out) { *out = " + expression + "; }",
                    "global: [1], local: [1], args: {out: {count: 1}}, options: '" + options + "'", settings)
      .output()
      .front();
}

TEST(Dialect, DefinesTheMacrosOfTheOptionsAndOfTheDevice) {
  EXPECT_EQ(value_of("A + B + (0 K)", "#define DIG(x) + x",
                     "-D A=1 -DB=20 -D K=DIG(300)DIG(4000) -cl-nv-verbose -O3"),
            4321);
  EXPECT_EQ(value_of("VENDOR + cl_some_extension + __OPENCL_VERSION__", "", "",
                     {.macros = {"VENDOR=7"}, .extensions = {"cl_some_extension"}}),
            128);
  EXPECT_EQ(value_of("sizeof(size_t) + sizeof(out)", "", "", {.address_bits = 32}), 8);
  EXPECT_EQ(value_of("__OPENCL_C_VERSION__", "", "-cl-std=CL3.0"), 300);
  EXPECT_EQ(value_of("__OPENCL_C_VERSION__", "", "-cl-std=CL1.1"), 110);
  EXPECT_THAT(error_of([] { return value_of("1", "", "-load plugin.so"); }),
              HasSubstr("unknown build option '-load'"));
}

TEST(Dialect, BlamesAnOptionThatCollidesWithAVariable) {
  EXPECT_THAT(error_of([] { return value_of("1", "void f() { float H; }", "-DH=4000"); }),
              HasSubstr("k.cl:1: expected identifier or '(' (here 'H' is a macro, from a parameter"));
}

TEST(Dialect, HasDoublesOnlyWhereTheDeviceOrTheSourceDoes) {
  const CompilerSettings without{.extensions = {"cl_khr_byte_addressable_store"}};
  EXPECT_EQ(value_of("sizeof(0.5)"), 8);
  EXPECT_EQ(value_of("sizeof(0.5)", "#ifdef cl_khr_fp64\n#error\n#endif", "", without), 4);
  EXPECT_EQ(value_of("sizeof(double) + sizeof((half)1 * (half)2)", "", "", without), 10);
}

TEST(Dialect, ReadsAmbiguousCallsAsCWould) {
  EXPECT_EQ(value_of("mul24(get_local_size(0), 6) + mad24(2, 3u, (short)4)"), 16);
  EXPECT_EQ(
      value_of("min(get_global_size(0), 5) + max(2.5f, 1) * 2 + clamp(9, 0, 4u) + min((int2)(3, 7), 5).y"),
      15);
  EXPECT_EQ(value_of("sqrt(16) + pow(2, 3) + fabs(-1)"), 13);
}

TEST(Dialect, AcceptsOtherHabitsOfVendors) {
  EXPECT_EQ(value_of("twice(two) + table[*out + 1]",
                     "const int two = 2; static const int table[] = {1, 5};\n"
                     "inline int twice(int x) { return 2 * x; }"),
            9);
  EXPECT_EQ(value_of("one()", "static int one() { return 1; }", "-cl-std=CL1.1"), 1);
  EXPECT_EQ(value_of("(printf(\"%d %v2f\\n\", 1, (float2)(1, 2)), 3)"), 3);
}

TEST(Dialect, FollowsGenericPointers) {
  const TestKernel kernel(R"(kernel void k(global int* out) {
      local int shared[3];
      int id = get_global_id(0), own[2] = {1, 2};
      int* place = id == 0 ? (int*)out : id == 1 ? (int*)shared : (int*)own;
      *place = 10 + id;
      out[id] = *place + vload2(0, own).y; })",
                          "global: [3], local: [3], options: -cl-std=CL2.0, args: {out: {count: 3}}");
  EXPECT_THAT(kernel.output(), ElementsAre(12, 13, 14));
  EXPECT_THAT(error_of([] { return value_of("++count", "int count;"); }),
              HasSubstr("k.cl:2: the writable program-scope variable 'count' is not supported"));
}

TEST(Dialect, FusesMultipliesUnlessToldNotTo) {
  const auto fused = [](const std::string& preamble, const std::string& option) {
    const KernelSource source{
        {{"k.cl", preamble + "\nkernel void k(global float* p) { float x = p[0] * p[1]; *p = p[2] - x; }"}},
        {option}};
    const auto kernel = Compiler().compile(source, {});
    return std::ranges::count(kernel->optimised.values, Opcode::Fma, &Instruction::opcode);
  };
  EXPECT_EQ(fused("", ""), 1);
  EXPECT_EQ(fused("#pragma OPENCL FP_CONTRACT OFF", ""), 0);
  EXPECT_EQ(fused("", "-cl-opt-disable"), 0);
}

TEST(Dialect, ComputesLongLongIn128Bits) {
  const TestKernel kernel(
      R"(kernel void k(global const ulong2* in, global ulong8* out) {
      int id = get_global_id(0), n = id * 2;
      unsigned long long a = ((global const unsigned long long*)in)[id], b = in[id + 1].x * 3ULL >> id;
      long long signed_a = a;
      out[id] = (ulong8)(a * b >> 64, (a - b) >> n, signed_a >> n >> 30, (a + b) << n >> 50, a / (b + 1), signed_a % 1000000007,
                         signed_a < (long long)b, a > b); })",
      "global: [64], local: [32], args: {in: {count: 65, fill: random}, out: {count: 64}}");
  const std::vector<std::uint64_t> in = kernel.output<std::uint64_t>("in");
  std::vector<std::uint64_t> expected;
  for (std::size_t id = 0; id < 64; ++id) {
    const std::size_t n = id * 2;
    const __uint128_t a = __uint128_t{in[n + 1]} << 64 | in[n], b = __uint128_t{in[n + 2]} * 3 >> id;
    const __int128_t signed_a = a;
    for (const __uint128_t each : std::initializer_list<__uint128_t>{
             a * b >> 64, (a - b) >> n, __uint128_t(signed_a >> n >> 30), (a + b) << n >> 50, a / (b + 1),
             __uint128_t(signed_a % 1000000007), signed_a<__int128_t(b), a> b})
      expected.push_back(each);
  }
  EXPECT_EQ(kernel.output<std::uint64_t>(), expected);
}

TEST(Dialect, ShiftsWideIntegersAcrossWords) {
  EXPECT_EQ(
      value_of("f(*out + 150)", "int f(int n) { _BitInt(128) x = -3; return x * 5 << (n - 50) >> 99; }"),
      -30);
  EXPECT_EQ(value_of("f((uint3)(*out, 1, 0x500))",
                     "int f(uint3 v) { union { uint4 v; long long x; } u = {v.xyzx}; return u.x >> 72; }"),
            5);
}

TEST(Dialect, KeepsTheNamesAndLinesOfSeveralFilesAndTheirIncludes) {
  const Scratch folder;
  folder.write("near.h", "#define NEAR 1\n");
  folder.write("other/far.h", "\n\nvoid put(global int* p) { *p = NEAR; }\n");
  const KernelSource source{
      .files = {{folder.path("a \"b\".cl"),
                 "\xEF\xBB\xBF#include \"near.h\"\r\n#include <far.h> // no newline"},
                {"second.cl", "\r\nkernel void k(global int* p) { put(p); p[1] = 2; }"}},
      .options = {"-I", folder.path("other")}};
  const Program program = Compiler().compile(source, {})->literal;
  const auto line_of = [&](SiteId site) {
    return program.locate(program.values[program.sites[site].instruction].line);
  };
  EXPECT_EQ(line_of(0), (Location{folder.path("other/far.h"), 3}));
  EXPECT_EQ(line_of(1), (Location{"second.cl", 2}));
}

TEST(Dialect, KeepsPointersInMemoryAtEitherWidth) {
  for (const unsigned bits : {32, 64}) {
    const TestKernel kernel(R"(
      constant int low[] = {1, 2}, high[] = {30, 40};
      constant int* constant rows[] = {low + 1, high};
      kernel void k(global int* out) {
        int id = get_global_id(0);
        global int* places[2] = {out, (global int*)((size_t)out + 4)};
        *places[id] = *rows[id]; })",
                            "global: [2], local: [2], args: {out: {count: 2}}", {.address_bits = bits});
    EXPECT_THAT(kernel.output(), ElementsAre(2, 30));
  }
}

TEST(SubGroups, ExchangeValuesWithinRunsOfWorkItems) {
  constexpr int items = 20, size = 8;
  const auto value = [](int id) { return id * 7 % 11; };
  const std::string body = R"(kernel void k(global int8* out) {
    int id = get_local_id(1) * 5 + get_local_id(0), x = id * 7 % 11;
    out[id] = (int8)(sub_group_reduce_add(x), sub_group_scan_exclusive_add((float)x), sub_group_scan_inclusive_max((long)x),
                     sub_group_broadcast(x, 2), intel_sub_group_shuffle_xor((int2)(0, x), 1).y, sub_group_any(x == 2),
                     get_sub_group_size() * 10 + get_num_sub_groups(), get_sub_group_id()); })";
  const std::string keys = "global: [5, 4], local: [5, 4], args: {out: {count: 20}}";
  std::vector<int> expected;
  for (int id = 0; id < items; ++id) {
    const int first = id / size * size, end = std::min(first + size, items);
    int sum = 0, before = 0, most = 0, any = 0;
    for (int other = first; other < end; ++other) {
      sum += value(other);
      any |= static_cast<int>(value(other) == 2);
      if (other < id) before += value(other);
      if (other <= id) most = std::max(most, value(other));
    }
    expected.insert(expected.end(), {sum, before, most, value(first + 2), value(id ^ 1), any,
                                     (end - first) * 10 + 3, id / size});
  }
  EXPECT_EQ(TestKernel(body, keys, {.sub_group_size = size}).output(), expected);
  EXPECT_EQ(
      TestKernel("__attribute__((intel_reqd_sub_group_size(8))) " + body, keys + ", options: -cl-std=CL3.0",
                 {.extensions = {"cl_khr_subgroups", "cl_intel_subgroups"}})
          .output(),
      expected);
}

TEST(SubGroups, MoveBlocksAndShiftAcrossTwoValues) {
  const TestKernel kernel(R"(kernel void k(global const uint* in, global uint* out) {
      uint2 x = intel_sub_group_block_read2(in);
      intel_sub_group_block_write2(out, (uint2)(intel_sub_group_shuffle_down(x.x, x.y, 1), intel_sub_group_shuffle_up(x.x, x.y, 1))); })",
                          "global: [4], local: [4], args: {in: {count: 8, fill: iota}, out: {count: 8}}",
                          {.sub_group_size = 4});
  EXPECT_THAT(kernel.output(), ElementsAre(1, 2, 3, 4, 3, 4, 5, 6));
}

}  // namespace
}  // namespace clmodel
