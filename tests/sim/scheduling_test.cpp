#include <fmt/format.h>

#include "tests/sim/toy.h"

// Each scenario prices one part of a compute unit or of dispatch, so that its time has a closed form.
namespace clmodel::toy {
namespace {

// A chain of 1024 dependent steps on each of GROUPS * 256 work-items.
constexpr double steps = 1024;
constexpr double items = 256 * 256;
Kernel chain(const std::string& params = "", const std::string& type = "float",
             const std::string& step = "fma(x, x, x)") {
  return {fmt::format(R"(kernel void k(global {0}* data) {{
                           {0} x = data[get_global_id(0)];
                           for (int i = 0; i < 16; ++i) {{
                             #pragma unroll
                             for (int j = 0; j < 64; ++j) x = {1};
                           }}
                           data[get_global_id(0)] = x;
                         }})",
                      type, step),
          "params: {GROUPS: 256}, global: [GROUPS * 256], local: [256], args: {data: {count: GROUPS * 256}}",
          params};
}

TEST_P(EachEngine, ArithmeticGoesAtTheRateOfItsClass) {
  const std::string rates = "pipes.float.rate=32/cycle pipes.double.rate=2/cycle pipes.special.rate=8/cycle";
  const Prediction floats = predict(chain(), rates);
  EXPECT_TRUE(about(cycles_of(floats), items * steps / 32 / units));
  EXPECT_EQ(main_cause(floats), Cause::Arithmetic);
  EXPECT_TRUE(about(cycles(chain("", "double"), rates), items * steps / 2 / units));
  EXPECT_TRUE(about(cycles(chain("", "float", "native_rsqrt(x)"), rates), items * steps / 8 / units));
}

TEST_P(EachEngine, SchedulersIssueSideBySide) {
  const Kernel kernel = chain();
  for (const int schedulers : {1, 4}) {
    EXPECT_TRUE(within(
        0.08,  // the loop's own instructions
        cycles(kernel, fmt::format("compute.issue_interval=2cycles compute.schedulers={}", schedulers)),
        2 * items * steps / warp / schedulers / units));
  }
}

TEST_P(EachEngine, VectorAndVliwUnitsDoFourComponentsForThePriceOfOne) {
  const Kernel scalars = chain(), vectors = chain("", "float4");
  const std::string rate = "pipes.float.rate=16/cycle ";
  const double one = items * steps / 16 / units;
  EXPECT_TRUE(about(cycles(vectors, rate), 4 * one));
  EXPECT_TRUE(about(cycles(vectors, rate + "pipes.float.vector_width=4"), one));
  EXPECT_TRUE(about(cycles(vectors, rate + "compute.vliw_slots=4"), one));
  EXPECT_TRUE(within(0.05, cycles(scalars, rate + "compute.vliw_slots=4"), one)) << "a chain fills one slot";
}

TEST_P(EachEngine, APartialWaveTakesAsLongAsAFullOne) {
  constexpr int wave = 4 * units;
  for (const auto& [groups, waves] :
       {std::pair(1, 1), {wave, 1}, {wave + 1, 2}, {2 * wave, 2}, {20 * wave + 1, 21}}) {
    EXPECT_TRUE(about(cycles(chain(fmt::format("GROUPS={}", groups)), "pipes.float.latency=10cycles"),
                      waves * steps * 10))
        << groups << " groups";
  }
}

TEST_P(EachEngine, TheBusiestUnitDecides) {
  EXPECT_TRUE(about(cycles(chain("GROUPS=25"), "pipes.float.rate=32/cycle"), 7 * 256 * steps / 32));
}

// Work-items take one of two equally long branches, in runs of `run`.
Kernel branches(int run) {
  return {R"(kernel void k(global float* data, int trips) {
               float x = data[get_global_id(0)];
               if (get_local_id(0) / RUN % 2 == 0) {
                 for (int i = 0; i < trips; ++i) x = fma(x, x, 1.0f);
               } else {
                 for (int i = 0; i < trips; ++i) x = fma(x, 3.0f, x);
               }
               data[get_global_id(0)] = x;
             })",
          "params: {RUN: 1}, global: [65536], local: [256], args: {data: {count: 65536}, trips: 128}",
          fmt::format("RUN={}", run)};
}

TEST_P(EachEngine, AWarpPaysForEveryBranchThatOneOfItsLanesTakes) {
  const std::string rate = "pipes.float.rate=8/cycle";
  const Prediction together = predict(branches(warp), rate), apart = predict(branches(warp / 2), rate);
  EXPECT_TRUE(about(cycles_of(together), items * 128 / 8 / units));
  EXPECT_TRUE(about(cycles_of(apart), 2 * items * 128 / 8 / units));
  EXPECT_TRUE(about(together.steps.at(0).active_lanes, 1));
  EXPECT_TRUE(about(apart.steps.at(0).active_lanes, 0.5));
  EXPECT_TRUE(about(cycles(branches(warp / 2), rate + " compute.warp=16"), cycles_of(together)));
}

TEST_P(EachEngine, EachBarrierHoldsItsGroupUp) {
  const Kernel kernel(
      "kernel void k(int trips) { for (int i = 0; i < trips; ++i) barrier(CLK_LOCAL_MEM_FENCE); }",
      "global: [4096], local: [256], args: {trips: 100}");
  const Prediction prediction = predict(kernel, "compute.barrier_latency=50cycles");
  EXPECT_TRUE(about(cycles_of(prediction), 100 * 50));
  EXPECT_EQ(main_cause(prediction), Cause::Barriers);
}

Kernel fill(int groups) {
  return {"kernel void k(global int* out) { out[get_global_id(0)] = 1; }",
          fmt::format("global: [{0}], local: [32], args: {{out: {{count: {0}}}}}", groups * 32)};
}

TEST_P(EachEngine, SmallGroupsGoAtTheDispatchRate) {
  const Prediction prediction = predict(fill(10000), "dispatch.group_rate=0.1/cycle");
  EXPECT_TRUE(about(cycles_of(prediction), 10000 * 10));
  EXPECT_EQ(main_cause(prediction), Cause::Dispatch);
}

TEST_P(EachEngine, AGroupWaitsForItsPredecessorsPlace) {
  EXPECT_TRUE(about(cycles(fill(101 * 16 * units), "dispatch.group_latency=300cycles"), 100 * 300));
}

TEST_P(EachEngine, ATinyLaunchTakesTheLaunchCostAndNotTheQueueing) {
  const Prediction prediction = predict(fill(1), "dispatch.launch=5us dispatch.queue=100us");
  EXPECT_TRUE(about(prediction.time.value, 5e-6));
  EXPECT_EQ(main_cause(prediction), Cause::Launch);
}

TEST_P(EachEngine, OnlyAShortLaunchFindsTheDeviceIdle) {
  const std::string host =
      "dispatch.idle_launch=2us dispatch.host_interval=10us dispatch.group_rate=0.1/cycle";
  EXPECT_TRUE(about(cycles(fill(1), host), 2000));
  EXPECT_TRUE(about(cycles(fill(2000), host), 20000));
}

TEST_P(EachEngine, ALoopLongerThanTheInstructionCacheWaitsForEachInstruction) {
  const Kernel kernel = chain("GROUPS=1");
  const std::string rates = "pipes.float.latency=1cycles compute.fetch_latency=10cycles ";
  EXPECT_TRUE(within(0.08, cycles(kernel, rates + "compute.instruction_cache=4096"), steps));
  EXPECT_TRUE(within(0.08, cycles(kernel, rates + "compute.instruction_cache=32"), 10 * steps));
}

TEST_P(EachEngine, DoublesStallTheirScheduler) {
  EXPECT_TRUE(
      about(cycles(chain("", "double"), "compute.double_stall=3cycles"), 3 * items * steps / warp / units));
}

// One warp goes round a loop 1000 times, and does more in the lanes that `test` picks.
Kernel branches(const std::string& test) {
  return {fmt::format(R"(kernel void k(global float* data, int trips) {{
                           const int id = get_global_id(0);
                           #pragma unroll 1
                           for (int i = 0; i < trips; ++i)
                             if ({}) data[i * 32 + id] = i;
                         }})",
                      test),
          "global: [32], local: [32], args: {data: {count: 32000}, trips: 1000}"};
}

TEST_P(EachEngine, OnlyLanesThatPartPayForDivergence) {
  const std::string rates = "compute.divergence_latency=100cycles driver.predicated_instructions=0";
  EXPECT_TRUE(about(cycles(branches("(id + i) & 1"), rates), 100 * 1000));
  EXPECT_LT(cycles(branches("(id / 32 + i) & 1"), rates), 1000);
}

}  // namespace
}  // namespace clmodel::toy
