#include <gmock/gmock.h>

#include "tests/sim/execute/test_kernel.h"

namespace clmodel {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// The body is on line 3.
TestKernel kernel_with(const std::string& body, const CompilerSettings& settings = {}) {
  return {
      "constant int table[4] = {1, 2, 3, 4};\n"
      "kernel void k(global int* out, constant int* in, local int* shared, int zero) { int id = "
      "get_global_id(0);\n" +
          body + " }",
      "global: [64], local: [32], args: {out: {count: 64}, in: {count: 8, fill: iota}, shared: {count: 32}, "
      "zero: 0}",
      settings};
}

std::string fault_of(const std::string& body, Writes writes = Writes::Isolated) {
  return error_of([&] {
    const TestKernel kernel = kernel_with(body);
    for (const std::uint64_t group : {0, 1})
      std::ignore = kernel.executor(kernel.literal(), writes).run(group);
  });
}

TEST(OutOfBounds, NamesTheLineTheItemTheObjectAndTheIndex) {
  EXPECT_EQ(fault_of("out[id + 1] = 0;"),
            "k.cl:3: out-of-bounds write by work-item 63: index 64 of global 'out', which has 64 elements "
            "(4 bytes at offset 256 of 256)");
}

TEST(OutOfBounds, IsFoundInEverySpace) {
  const std::pair<const char*, const char*> faults[] = {
      {"out[id] = out[id - 1];", "read by work-item 0: index -1 of global 'out'"},
      {"out[id] = in[id];", "work-item 8: index 8 of constant 'in'"},
      {"out[id] = table[id];", "work-item 4: index 4 of constant 'table'"},
      {"shared[id] = 0;", "work-item 32: index 32 of local 'shared'"},
      {"local int tile[4][4]; tile[id][0] = 0;", "work-item 4: index 16 of local 'tile'"},
      {"int own[5]; own[id] = 0;", "work-item 5: index 5 of private 'own'"},
      {"int own[5]; own[5] = 0;", "index 5 of private 'own'"},
      {"int unused = out[64];", "index 64 of global 'out'"},
      {"vstore4(0, 0, out + 62);", "index 64 of global 'out'"},
      {"atomic_inc(out + 2 * id);", "work-item 32: index 64 of global 'out'"},
      {"out[(long)id << 42] = 0;", "work-item 1"},
      {"*(id < 40 ? in : table + 4) && (out[id] = 1);", "work-item 40: index 4 of constant 'table'"},
      {"*(global int*)(size_t)zero = 1;", "the pointer is null"},
      {"*(global int*)(0x123456789abcdef0 * (id + 1)) = 1;", "write by work-item 0"}};
  for (const auto& [body, message] : faults)
    for (const Writes writes : {Writes::Isolated, Writes::Shared})
      EXPECT_THAT(fault_of(body, writes),
                  testing::AllOf(StartsWith("k.cl:3: out-of-bounds"), HasSubstr(message)))
          << body;
}

TEST(OutOfBounds, IgnoresIdleWorkItems) {
  EXPECT_EQ(fault_of("if (id % 3 == 0 && id < 8) out[id] = in[id];"), "");
}

TEST(Barriers, MustBeReachedByTheWholeGroup) {
  EXPECT_EQ(fault_of("if (id < 40) barrier(CLK_LOCAL_MEM_FENCE);"),
            "k.cl:3: divergent barrier: only 8 of a group's 32 work-items reach it; work-item 40 does not");
  EXPECT_THAT(fault_of("for (int i = 0; i <= id; ++i) barrier(CLK_LOCAL_MEM_FENCE);"),
              StartsWith("k.cl:3: divergent barrier"));
  EXPECT_EQ(fault_of("if (id < 32) barrier(CLK_LOCAL_MEM_FENCE);"), "");
}

TEST(WrongKernels, DivideByZeroWithoutATrap) {
  EXPECT_EQ(
      fault_of(
          "long least = LONG_MIN + zero; int low = INT_MIN + zero;"
          "out[id] = id / zero + id % zero + least / (zero - 1) + least % (zero - 1) + low / (zero - 1) + "
          "(ulong)id / zero + (int)(1e30f + id) + (id << (zero - 70));",
          Writes::Shared),
      "");
}

TEST(WrongKernels, CannotTakeAllMemory) {
  EXPECT_THAT(fault_of("int own[1L << 40]; own[id] = 1; out[own[0]] = 0;"),
              HasSubstr("with 'own', the local and private arrays"));
}

TEST(WrongKernels, CannotMisalignAnAtomic) {
  EXPECT_THAT(fault_of("atomic_inc((global int*)((global char*)out + 1));", Writes::Shared),
              StartsWith("k.cl:3: misaligned atomic"));
}

}  // namespace
}  // namespace clmodel
