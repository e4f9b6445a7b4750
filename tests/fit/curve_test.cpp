#include "validate/fit/curve.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace clmodel::fitting {
namespace {

// Latency against footprints that grow by half an octave, for caches that end abruptly.
Curve staircase(const std::vector<Plateau>& levels) {
  Curve curve;
  for (double octave = 1; octave <= levels.back().end; octave *= 2) {
    for (const double size : {octave, 1.5 * octave}) {
      const auto level =
          std::ranges::find_if(levels, [&](const Plateau& plateau) { return size <= plateau.end; });
      if (level != levels.end()) curve.push_back({size, level->height});
    }
  }
  return curve;
}

TEST(Plateaus, AreFoundThroughNoiseAndAWildPoint) {
  const std::vector<Plateau> levels{{30, 32}, {200, 2048}, {450, 65536}};
  std::mt19937 random(1);
  std::normal_distribution noise(0.0, 0.03);
  for (std::size_t wild = 0; wild < staircase(levels).size(); ++wild) {
    for (const double factor : {0.4, 2.5}) {
      Curve curve = staircase(levels);
      for (Point& point : curve) point.y *= std::exp(noise(random));
      curve[wild].y *= factor;
      const std::vector<Plateau> found = plateaus_of(curve);
      ASSERT_EQ(found.size(), levels.size()) << "point " << wild << " times " << factor;
      for (std::size_t i = 0; i < levels.size(); ++i) {
        EXPECT_NEAR(found[i].height / levels[i].height, 1, 0.1);
        // A wild point beside a step cannot be told from the step.
        const bool beside = std::abs(std::log(curve[wild].x / levels[i].end)) < (factor < 1 ? 0.8 : 0.5);
        EXPECT_NEAR(std::log(found[i].end / levels[i].end), 0, beside ? 0.8 : 0) << "point " << wild;
      }
    }
  }
}

TEST(Plateaus, ASlowRiseBetweenTwoIsNoneItself) {
  Curve curve = staircase({{1, 65536}});
  for (Point& point : curve) point.y = std::lerp(300, 30, std::min(1.0, 64 / point.x));
  const std::vector<Plateau> found = plateaus_of(curve);
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[0].end, 64);
}

TEST(Plateaus, AFlatCurveHasOne) {
  EXPECT_EQ(plateaus_of(staircase({{500, 4096}})).size(), 1);
  EXPECT_TRUE(plateaus_of({}).empty());
}

TEST(Curve, RepeatedPointsGiveTheirLowerMedian) {
  const Curve curve = merged({{2, 9}, {1, 5}, {2, 3}, {1, 50}, {1, 4}});
  ASSERT_EQ(curve.size(), 2);
  EXPECT_EQ(curve[0].y, 5);
  EXPECT_EQ(curve[1].y, 3);
}

TEST(Curve, TheBestStepIgnoresAWildPoint) {
  const Step step = best_step({{1, 8}, {2, 3}, {4, 8}, {8, 8}, {16, 4}, {32, 4}, {64, 4}});
  EXPECT_EQ(step.after, 4);
  EXPECT_EQ(step.factor, 0.5);
}

}  // namespace
}  // namespace clmodel::fitting
