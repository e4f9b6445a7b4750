#pragma once

#include <functional>
#include <vector>

namespace clmodel::fitting {

// Residuals are relative errors. Those beyond about this count less and less, by Cauchy's loss.
inline constexpr double outlier_scale = 0.08;

// For small residuals, the sum of their squares.
double robust_loss(const std::vector<double>& residuals, double scale = outlier_scale);
// The standard deviation of the residuals that are not outliers. There must be a residual.
double robust_deviation(const std::vector<double>& residuals);

struct Bounded {
  double value = 0;
  double low = 0;
  double high = 0;
};

struct Solution {
  std::vector<double> values;
  std::vector<double> residuals;
  std::vector<double> errors;    // the standard error of each value, for residuals of unit deviation
  double scale = outlier_scale;  // of the loss; larger where most residuals are, so that not all are outliers
};

using ResidualFunction = std::function<std::vector<double>(const std::vector<double>& values)>;

// Minimises the robust loss by Levenberg and Marquardt's method. It is meant for logarithms, and for a
// function that is dear and a little rough: slopes are taken over a step of 5% upwards, and are reused.
Solution solve_least_squares(const ResidualFunction& residuals_at, const std::vector<Bounded>& start);

}  // namespace clmodel::fitting
