#include <gmock/gmock.h>

#include "tests/differential/harness.h"

// The expansion of a built-in is what gets priced, so it should be as short as a GPU compiler's.

namespace clmodel::testing {
namespace {

using ::testing::ElementsAre;
using enum Opcode;

Program compile(const std::string& type, const std::string& expression) {
  const std::string source =
      "typedef " + type + " T; kernel void test(global T* out, T a, T b, T c) { *out = " + expression + "; }";
  return compiler().compile({.files = {{"test.cl", source}}, .kernel = "test"}, {})->optimised;
}

// Leaves out moves between registers, and the store and return at the end.
std::vector<Instruction> work_of(const std::string& type, const std::string& expression) {
  const Program program = compile(type, expression);
  std::vector<Instruction> work;
  for (const ValueId id : program.blocks.at(0).instructions) {
    if (program.values[id].opcode <= Math) work.push_back(program.values[id]);
  }
  return work;
}

auto is(Opcode opcode, bool approximate = false) {
  return ::testing::AllOf(::testing::Field(&Instruction::opcode, opcode),
                          ::testing::Field(&Instruction::approximate, approximate));
}

TEST(Expansion, IsShort) {
  EXPECT_THAT(work_of("int", "clamp(a, b, c)"), ElementsAre(is(SMax), is(SMin)));
  EXPECT_THAT(work_of("uint", "mad24(a, b, c)"), ElementsAre(is(Mul), is(Add)));
  EXPECT_THAT(work_of("uint", "mul_hi(a, b)"), ElementsAre(is(MulHiU)));
  EXPECT_THAT(work_of("float3", "dot(a, b)"), ElementsAre(is(FMul), is(Fma), is(Fma)));
}

TEST(Expansion, MarksNativePrecision) {
  EXPECT_THAT(work_of("float", "sin(a)"), ElementsAre(is(Math)));
  EXPECT_THAT(work_of("float", "native_sin(a)"), ElementsAre(is(Math, true)));
  EXPECT_THAT(work_of("float", "half_sqrt(a)"), ElementsAre(is(Math, true)));
  EXPECT_THAT(work_of("float", "native_divide(a, b)"), ElementsAre(is(FDiv, true)));
}

TEST(Expansion, LoadsAVectorAtOnceWithItsElementsAlignment) {
  const Site load = compile("float4", "vload4(0, (global float*)out + (int)a.x)").sites.at(0);
  EXPECT_EQ(load.bytes, 16);
  EXPECT_EQ(load.alignment, 4);
}

}  // namespace
}  // namespace clmodel::testing
