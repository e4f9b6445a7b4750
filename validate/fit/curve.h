#pragma once

#include <cstddef>
#include <optional>
#include <vector>

// Finds the change points of noisy curves. Noise is taken to be a factor, and a wild point to be more often
// too high than too low.

namespace clmodel::fitting {

// The lower of the two middle values, if there are two. There must be a value.
double lower_median(std::vector<double> values);

struct Point {
  double x = 0;
  double y = 0;
};

using Curve = std::vector<Point>;  // by rising x

// Sorts the points and replaces those with one x by their lower median.
Curve merged(Curve points);

// Removes the wild points of a curve that cannot truly fall.
Curve rising(Curve curve);

struct Plateau {
  double height = 0;
  double end = 0;       // the last x before the curve has climbed a quarter of the next step
  bool settled = true;  // false if the curve ends while it may still be rising
};

// The levels of a staircase, each clearly above the one before. The last ends with the curve.
std::vector<Plateau> plateaus_of(const Curve& staircase);

// The index of the point before the first rise by `factor` from one point to the next.
std::optional<std::size_t> before_jump(const Curve& curve, double factor);

struct Step {
  std::size_t after = 0;  // index of the first point on the far side
  double factor = 1;      // the far side's height over the near side's
};

// The division into two levels that fits best. There must be two points.
Step best_step(const Curve& curve);

}  // namespace clmodel::fitting
