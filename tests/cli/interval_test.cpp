#include "model/analytic/interval.h"

#include <gtest/gtest.h>

#include <cmath>

#include "tests/cli/records.h"

namespace clmodel {
namespace {

TEST(Interval, IsTheModelsErrorWhenNothingIsGuessedAndWidensInQuadrature) {
  const Accuracy accuracy{.low = 0.5, .high = 2};
  Prediction prediction{.time = {1}};
  EXPECT_DOUBLE_EQ(interval_of(prediction, accuracy).low.value, 0.5);
  EXPECT_DOUBLE_EQ(interval_of(prediction, accuracy).high.value, 2);
  prediction.under_guesses = {{2}, {1}};
  EXPECT_DOUBLE_EQ(interval_of(prediction, accuracy).low.value, 0.5);
  EXPECT_DOUBLE_EQ(interval_of(prediction, accuracy).high.value, std::pow(2, std::sqrt(2)));
}

TEST(Interval, AGuessThatMovesBothTimesAlikeLeavesTheCallClear) {
  const Prediction best{.time = {1}, .under_guesses = {{0.5}, {2}}};
  EXPECT_FALSE(too_close_to_call(best, {.time = {1.2}, .under_guesses = {{0.6}, {2.4}}}, {}));
  EXPECT_TRUE(too_close_to_call(best, {.time = {1.2}, .under_guesses = {{1.2}, {1.2}}}, {}));
  EXPECT_FALSE(too_close_to_call(best, {.time = {1.2}, .under_guesses = {{1.2}, {1.2}}}, {}, {1}));
  EXPECT_TRUE(too_close_to_call(best, {.time = {1.01}}, {}));
}

TEST(Interval, OfAStreamingKernelFollowsTheRangeOfDramBandwidth) {
  const Scratch scratch;
  scratch.write("board.yaml", R"(compute: {units: 8, clock: 1 GHz, schedulers: 4}
pipes: {float: {rate: 1024/cycle, latency: 4 cycles}}
limits: {items: 2048, groups: 8, group_size: 256, constant_buffer: 64 KB}
levels: {dram: {kind: dram, bandwidth: {guessed: 2 GB/s, range: [1 GB/s, 8 GB/s]}}}
paths: {global: [dram]}
accuracy: {low: 1, high: 1}
)");
  const OutputRow row =
      records_of("predict scale --strategy copy --param N=16777216 -d board.yaml", scratch).at(0);
  EXPECT_NEAR(row.number("low_s") / row.number("time_s"), 0.25, 0.01);
  EXPECT_NEAR(row.number("high_s") / row.number("time_s"), 2, 0.02);
}

}  // namespace
}  // namespace clmodel
