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

}  // namespace
}  // namespace clmodel
