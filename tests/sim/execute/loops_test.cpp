#include <gmock/gmock.h>

#include <random>

#include "sim/execute/horizon.h"
#include "tests/sim/execute/test_kernel.h"

namespace clmodel {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr TraceBudget small_budget{.instructions = 2000};
constexpr double items = 64;

// The body starts on line 2.
TestKernel kernel_with(const std::string& body, const CompilerSettings& settings = {}) {
  return {
      "kernel void k(global const int* in, global int* out, int n) { int id = get_local_id(0), sum = 0;\n" +
          body + "\nout[id] = sum; }",
      "global: [256], local: [64], args: {in: {count: 1000000, fill: random, range: [0, 100]}, out: {count: "
      "256}, n: 1000000}",
      settings};
}

struct LongLoop {
  const char* name;
  const char* body;
  double loads;
  double tolerance = 0;
};

constexpr double million = 1e6;
const LongLoop long_loops[] = {
    {"Plain", "for (int i = 0; i < n; ++i) sum += in[i];", items* million},
    {"Downwards", "for (int i = n - 1; i >= 0; i -= 4) sum += in[i];", items* million / 4},
    {"DownwardsUntilItWraps", "for (uint i = n - 1; i < n; --i) sum += in[i];", items* million},
    {"OverPointers", "for (global const int* p = in; p != in + n; ++p) sum += *p;", items* million},
    {"StridedByTheGroup", "for (int i = id; i < n; i += get_local_size(0)) sum += in[i];", million},
    {"LongerForEachItem", "for (int i = 0; i < id * 10000; ++i) sum += in[i];",
     10000 * items*(items - 1) / 2},
    {"TwoLimits", "for (int i = 0; i < n; ++i) { if (i * 2 >= n) break; sum += in[i]; }", items* million / 2},
    {"Nested", "for (int j = 0; j < n; ++j) for (int i = 0; i < n; ++i) sum += in[i] ^ j;",
     items* million* million},
    {"Triangular", "for (int j = 1; j <= n; ++j) for (int i = 0; i < j; ++i) sum += in[i];",
     items* million*(million + 1) / 2, 0.001},
    {"WithBarriers", "for (int i = 0; i < n; ++i) { sum += in[i]; barrier(CLK_LOCAL_MEM_FENCE); }",
     items* million},
    {"WithARandomIndex",
     "uint r = id; for (int i = 0; i < n; ++i) { r = r * 1664525 + 1; sum += in[r % n]; }", items* million},
    {"BranchingOnData", "for (int i = 0; i < n; ++i) if (in[(i + id * 999) % n] < 50) sum += in[i];",
     1.5 * items* million, 0.03},
    {"SearchingInVain", "for (int i = 0; i < n; ++i) if (in[i] == 100 + id) { sum = i; break; }",
     items* million},
};

class LongLoops : public testing::TestWithParam<LongLoop> {};

TEST_P(LongLoops, AreCountedWithoutRunningThemAll) {
  for (const unsigned unroll : {1, 4}) {
    const TestKernel kernel = kernel_with(GetParam().body, {.partial_unroll = unroll});
    for (const Program* program : {&kernel.optimised(), &kernel.literal()}) {
      // Running every iteration would be given up long before the end.
      const GroupTrace trace =
          kernel.executor(*program).run(0, {.instructions = 2000, .give_up_after = 400'000});
      EXPECT_NEAR(executions(*program, trace, Opcode::Load), GetParam().loads,
                  GetParam().loads * GetParam().tolerance);
      EXPECT_EQ(executions(*program, trace, Opcode::Store), items);
      EXPECT_FALSE(trace.complete);
      EXPECT_LT(trace.visits.size(), 2000U);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(All, LongLoops, testing::ValuesIn(long_loops),
                         [](const auto& each) { return each.param.name; });

TEST(Skipping, StillFindsAFaultInTheLastIteration) {
  const TestKernel kernel = kernel_with("for (int i = 0; i <= n; ++i) sum += in[i];");
  EXPECT_THAT(error_of([&] { return kernel.executor(kernel.literal()).run(0, small_budget); }),
              StartsWith("k.cl:2: out-of-bounds read by work-item 0: index 1000000 of global 'in'"));
}

TEST(Skipping, ReportsNoFaultThatStaleValuesCause) {
  const TestKernel kernel = kernel_with(
      "int left = n; for (int i = 0; i < n; ++i) if (in[i] < 100) --left;\n"
      "sum = in[left * 2]; if (left + id < 64) barrier(CLK_LOCAL_MEM_FENCE); while (left != 0) sum += "
      "in[id];");
  for (const Program* program : {&kernel.optimised(), &kernel.literal()})
    EXPECT_EQ(error_of([&] { return kernel.executor(*program).run(0, small_budget); }), "");
}

TEST(Skipping, StillFindsFaultsThatOweNothingToStaleValues) {
  const std::string random_walk =
      "uint r = id; for (int i = 0; i < n; ++i) { r = r * 1664525 + 1; sum += in[r % n]; }\n";
  for (const auto& [fault, message] :
       {std::pair{"if (id > 3) sum += in[n];", "k.cl:3: out-of-bounds read by work-item 4"},
        std::pair{"while (in[0] < 100) ++sum;", "k.cl:3: endless loop"}}) {
    const TestKernel kernel = kernel_with(random_walk + fault);
    EXPECT_THAT(error_of([&] { return kernel.executor(kernel.literal()).run(0, small_budget); }),
                StartsWith(message));
  }
}

TEST(Skipping, ReportsNoFaultBeyondAnExitThatItMissed) {
  const TestKernel kernel(
      "kernel void k(global const int* in, global int* out) {\n"
      "  int i = 0; for (; i < 1000000; ++i) if (in[i] == 100000) break;\n"
      "  out[i] = 1; }",
      "global: [1], local: [1], args: {in: {count: 100001, fill: iota}, out: {count: 100001}}");
  EXPECT_EQ(error_of([&] { return kernel.trace(0, small_budget); }), "");
}

TEST(Skipping, NeedsASpentBudget) {
  const TestKernel kernel = kernel_with("for (int i = 0; i < n / 100; ++i) sum += in[i];");
  const GroupTrace trace = kernel.trace();
  EXPECT_TRUE(trace.complete);
  EXPECT_EQ(trace.accesses.size(), 10001U);
}

TEST(EndlessLoops, AreReportedWithTheirLine) {
  for (const char* loop :
       {"while (1) sum += in[id];", "for (int i = 0; i < n;) sum += in[i];",
        "while (in[id] < 100) out[id] = ++sum;", "for (uint i = n; i >= 0; --i) sum += in[i % n];",
        "for (int i = 0; i < n; --i) sum += in[id];", "for (int i = 1; i != n; i += 2) sum += in[id];",
        "for (uchar i = 0; i < n; ++i) sum += in[i];", "for (int s = id; s < n; s *= 2) sum += in[s];",
        "for (float x = 1e9f; x < 2e9f; x += 1) sum += in[id];",
        "for (int i = id; i < n; i += id) sum += in[i];",
        "while (((volatile global const int*)in)[0] < 100) {}"}) {
    const TestKernel kernel = kernel_with(loop);
    EXPECT_THAT(
        error_of([&] {
          return kernel.executor(kernel.literal()).run(0, {.instructions = 2000, .give_up_after = 50'000});
        }),
        StartsWith("k.cl:2: endless loop"))
        << loop;
  }
}

TEST(EndlessLoops, WhoseStateKeepsChangingRunOutOfTime) {
  const TestKernel kernel =
      kernel_with("for (ulong r = n; r != 1; r = r * 6364136223846793005 + 2) sum += in[0];");
  EXPECT_THAT(error_of([&] { return kernel.trace(0, small_budget); }),
              HasSubstr("k.cl:2: endless loop: it has not ended after"));
}

TEST(EndlessLoops, AreNotSeenInLongOnesThatEnd) {
  const TestKernel kernel = kernel_with(
      "for (float x = 0; x < n; x += 1) sum += in[id];\n"
      "for (int i = 0; i < n * 2000; ++i) atomic_inc(out);");
  const GroupTrace trace = kernel.trace(0, small_budget);
  EXPECT_EQ(executions(kernel.optimised(), trace, Opcode::Atomic), items * 2e9);
}

TEST(CommunicatingGroups, ShareAWorkQueueEvenly) {
  const TestKernel kernel = kernel_with("for (int i; (i = atomic_inc(out + 255)) < 25600;) sum += in[i];");
  for (const std::uint64_t group : {0, 3})
    EXPECT_EQ(executions(kernel.optimised(), kernel.trace(group), Opcode::Load), 25600 / 4);
}

TEST(CommunicatingGroups, DoNotWaitForOneThatNeverRuns) {
  const TestKernel kernel = kernel_with(
      "if (id == 0) { while (atomic_add(out + 255, 0) != get_group_id(0)) {} atomic_inc(out + 255); }\n"
      "barrier(CLK_GLOBAL_MEM_FENCE);");
  EXPECT_EQ(executions(kernel.optimised(), kernel.trace(3), Opcode::Store), items);
}

TEST(Horizon, NeverPassesAChangeOfOutcome) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 20000; ++trial) {
    const auto predicate = std::array{Predicate::Ne, Predicate::ULt, Predicate::UGe}[random() % 3];
    const lockstep::Linear a{random() % 256, random() % 9 - 4};
    const lockstep::Linear b{random() % 256, random() % 3 - 1};
    const auto outcome = [&](std::uint64_t i) {
      const std::uint8_t x = a.value + i * a.slope;
      const std::uint8_t y = b.value + i * b.slope;
      return predicate == Predicate::Ne ? x != y : x < y;
    };
    const std::uint64_t horizon = std::min<std::uint64_t>(lockstep::horizon_of(predicate, 1, a, b), 512);
    for (std::uint64_t i = 1; i <= horizon; ++i) ASSERT_EQ(outcome(i), outcome(0)) << trial;
  }
}

}  // namespace
}  // namespace clmodel
