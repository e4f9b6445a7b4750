#include "validate/fit/curve.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace clmodel::fitting {
namespace {

constexpr std::size_t shortest_plateau = 3;
constexpr double flatness = 1.25;    // the most that a curve rises over the shortest plateau
constexpr double least_step = 1.35;  // between two plateaus

double height_of(std::span<const Point> points) {
  std::vector<double> heights;
  for (const Point& point : points) heights.push_back(point.y);
  return lower_median(std::move(heights));
}

struct Run {
  std::size_t first = 0;
  std::size_t last = 0;

  [[nodiscard]] double height(const Curve& curve) const {
    return height_of(std::span(curve).subspan(first, last - first + 1));
  }
};

std::vector<Run> flat_runs(const Curve& curve) {
  std::vector<Run> runs;
  const auto add = [&](Run run) {
    if (runs.empty() || run.height(curve) > least_step * runs.back().height(curve)) {
      runs.push_back(run);
    } else {
      runs.back().last = run.last;
    }
  };
  // A level may begin before the curve or end after it, so at both ends a shorter run counts.
  add({0, 0});
  for (std::size_t first = 0; first + shortest_plateau <= curve.size(); ++first) {
    const std::size_t last = first + shortest_plateau - 1;
    if (curve[last].y <= flatness * curve[first].y) add({first, last});
  }
  if (curve.size() > 1)
    add({std::max(curve.size() - 2, std::min(runs.back().last + 1, curve.size() - 1)), curve.size() - 1});
  return runs;
}

}  // namespace

double lower_median(std::vector<double> values) {
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>((values.size() - 1) / 2);
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

Curve merged(Curve points) {
  std::ranges::sort(points, {}, &Point::x);
  Curve curve;
  for (auto first = points.begin(); first != points.end();) {
    const auto end =
        std::find_if(first, points.end(), [&](const Point& point) { return point.x != first->x; });
    curve.push_back({first->x, height_of({first, end})});
    first = end;
  }
  return curve;
}

Curve rising(Curve curve) {
  if (curve.size() < 3) return curve;
  const Curve given = curve;
  for (std::size_t i = 1; i < curve.size(); ++i) {
    curve[i].y = std::max(given[i].y, std::min(given[i - 1].y, given[i < 2 ? 0 : i - 2].y) / 1.05);
  }
  for (std::size_t i = curve.size() - 1; i-- > 0;) curve[i].y = std::min(curve[i].y, curve[i + 1].y);
  return curve;
}

std::vector<Plateau> plateaus_of(const Curve& staircase) {
  if (staircase.size() < shortest_plateau) return {};
  Curve curve = rising(staircase);
  // One point at either end makes no level.
  curve.front().y = std::max(curve.front().y, curve[1].y / flatness);
  curve.back().y = std::min(curve.back().y, curve[curve.size() - 2].y * flatness);
  const std::vector<Run> runs = flat_runs(curve);
  std::vector<Plateau> plateaus;
  for (std::size_t i = 0; i + 1 < runs.size(); ++i) {
    const double height = runs[i].height(curve);
    const double edge = std::lerp(height, runs[i + 1].height(curve), 0.25);
    std::size_t last = runs[i].first;
    while (curve[last + 1].y <= edge) ++last;
    plateaus.push_back({height, curve[last].x});
  }
  const Run& last = runs.back();
  plateaus.push_back({last.height(curve), curve.back().x, last.last - last.first + 1 >= shortest_plateau});
  return plateaus;
}

std::optional<std::size_t> before_jump(const Curve& curve, double factor) {
  for (std::size_t i = 0; i + 1 < curve.size(); ++i) {
    if (curve[i + 1].y >= factor * curve[i].y) return i;
  }
  return std::nullopt;
}

Step best_step(const Curve& curve) {
  Step best;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t after = 1; after < curve.size(); ++after) {
    const double near = height_of(std::span(curve).first(after)),
                 far = height_of(std::span(curve).subspan(after));
    double deviation = 0;
    for (std::size_t i = 0; i < curve.size(); ++i)
      deviation += std::abs(std::log(curve[i].y / (i < after ? near : far)));
    if (deviation < least) least = deviation, best = {after, far / near};
  }
  return best;
}

}  // namespace clmodel::fitting
