#include "validate/fit/least_squares.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace clmodel::fitting {
namespace {

// Times of the form latency + n / rate, as functions of the logarithms of latency and 1 / rate.
struct Line {
  std::vector<double> times;

  explicit Line(unsigned seed) {
    std::mt19937 random(seed);
    std::normal_distribution noise(0.0, 0.03);
    for (int n = 0; n < 16; ++n) times.push_back((5 + 2 * n) * std::exp(noise(random)));
  }

  [[nodiscard]] Solution solve(const std::vector<Bounded>& start) const {
    const auto residuals = [&](const std::vector<double>& values) {
      std::vector<double> all;
      all.reserve(times.size());
      for (const double time : times) {
        all.push_back(
            std::log((std::exp(values[0]) + std::exp(values[1]) * static_cast<double>(all.size())) / time));
      }
      return all;
    };
    return solve_least_squares(residuals, start);
  }
};

TEST(LeastSquares, OutliersBarelyMoveTheResult) {
  Line line(1);
  const std::vector<double> clean = line.solve({{1.3, -9, 9}, {1, -9, 9}}).values;
  line.times[5] *= 3;
  line.times[12] *= 2;
  const std::vector<double> dirty = line.solve({{1.3, -9, 9}, {1, -9, 9}}).values;
  EXPECT_NEAR(std::exp(clean[0]), 5, 0.25);
  EXPECT_NEAR(std::exp(clean[1]), 2, 0.06);
  EXPECT_NEAR(dirty[0], clean[0], 0.015);
  EXPECT_NEAR(dirty[1], clean[1], 0.015);
}

TEST(LeastSquares, KeepsToItsBounds) {
  EXPECT_EQ(Line(1).solve({{1.3, -9, 9}, {0.5, -9, 0.6}}).values[1], 0.6);
}

TEST(LeastSquares, TwoStandardErrorsCoverTheTruthAboutNineteenTimesInTwenty) {
  int covered = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    const Solution solution = Line(seed).solve({{1.5, -9, 9}, {0.8, -9, 9}});
    covered += std::abs(solution.values[1] - std::log(2)) < 2 * 0.03 * solution.errors[1] ? 1 : 0;
  }
  EXPECT_GE(covered, 182);
  EXPECT_LE(covered, 198);
}

TEST(LeastSquares, AValueWithoutEffectStaysAndHasAHugeError) {
  const Solution solution = solve_least_squares(
      [](const std::vector<double>& values) { return std::vector{values[0] - 0.1, values[0] - 0.1}; },
      {{0, -1, 1}, {0.5, -1, 1}});
  EXPECT_NEAR(solution.values[0], 0.1, 0.002);
  EXPECT_EQ(solution.values[1], 0.5);
  EXPECT_GT(solution.errors[1], 100);
}

}  // namespace
}  // namespace clmodel::fitting
