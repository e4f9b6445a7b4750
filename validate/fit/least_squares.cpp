#include "validate/fit/least_squares.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "validate/fit/curve.h"

namespace clmodel::fitting {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using View = Eigen::Map<const VectorXd>;

constexpr double slope_step = 0.05;
constexpr double longest_step = 0.7;
constexpr double shortest_step = 0.002;
constexpr double slopes_last = 0.1;  // how far the values may move before the slopes are taken again
constexpr int most_steps = 12;

View view_of(const std::vector<double>& values) {
  return {values.data(), static_cast<Eigen::Index>(values.size())};
}

MatrixXd slopes_at(const ResidualFunction& residuals_at, const Solution& at) {
  MatrixXd slopes(at.residuals.size(), at.values.size());
  for (Eigen::Index column = 0; column < slopes.cols(); ++column) {
    std::vector<double> moved = at.values;
    moved[column] += slope_step;
    slopes.col(column) = (view_of(residuals_at(moved)) - view_of(at.residuals)) / slope_step;
  }
  return slopes;
}

VectorXd weights_of(const Solution& at) {
  return (1 + (view_of(at.residuals) / at.scale).array().square()).inverse();
}

Eigen::LDLT<MatrixXd> normal_equations(const MatrixXd& slopes, const VectorXd& weights, double damping) {
  MatrixXd normal = slopes.transpose().lazyProduct(weights.asDiagonal() * slopes);
  normal.diagonal().array() = normal.diagonal().array() * (1 + damping) + 1e-6;
  return normal.ldlt();
}

}  // namespace

double robust_loss(const std::vector<double>& residuals, double scale) {
  return scale * scale * (view_of(residuals) / scale).array().square().log1p().sum();
}

double robust_deviation(const std::vector<double>& residuals) {
  constexpr double deviations_per_median = 1.4826;
  std::vector<double> sizes;
  sizes.reserve(residuals.size());
  for (const double residual : residuals) sizes.push_back(std::abs(residual));
  return deviations_per_median * lower_median(std::move(sizes));
}

Solution solve_least_squares(const ResidualFunction& residuals_at, const std::vector<Bounded>& start) {
  Solution best;
  for (const Bounded& unknown : start)
    best.values.push_back(std::clamp(unknown.value, unknown.low, unknown.high));
  best.residuals = residuals_at(best.values);
  MatrixXd slopes = slopes_at(residuals_at, best);
  double damping = 0, moved = 0;
  for (int steps = 0; steps < most_steps && damping < 20; ++steps) {
    best.scale = std::max(outlier_scale, 2 * robust_deviation(best.residuals));
    const VectorXd weights = weights_of(best);
    const VectorXd gradient = slopes.transpose().lazyProduct(weights.cwiseProduct(view_of(best.residuals)));
    const VectorXd step = normal_equations(slopes, weights, damping).solve(-gradient);
    std::vector<double> values = best.values;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const double change = std::clamp(step(static_cast<Eigen::Index>(i)), -longest_step, longest_step);
      values[i] = std::clamp(values[i] + change, start[i].low, start[i].high);
    }
    const double length = (view_of(values) - view_of(best.values)).lpNorm<Eigen::Infinity>();
    if (length < shortest_step) break;
    std::vector<double> residuals = residuals_at(values);
    if (robust_loss(residuals, best.scale) >= robust_loss(best.residuals, best.scale)) {
      damping = 4 * damping + 1;
      continue;
    }
    best.values = std::move(values), best.residuals = std::move(residuals);
    damping /= 8;
    moved += length;
    if (moved > slopes_last) slopes = slopes_at(residuals_at, best), moved = 0;
  }
  const auto equations = normal_equations(slopes, weights_of(best), 0);
  for (Eigen::Index i = 0; i < slopes.cols(); ++i) {
    const VectorXd unit = VectorXd::Unit(slopes.cols(), i);
    best.errors.push_back(std::sqrt(VectorXd(equations.solve(unit))(i)));
  }
  return best;
}

}  // namespace clmodel::fitting
