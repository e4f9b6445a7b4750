#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/prediction.h"

namespace clmodel {

// One launch, predicted and measured.
struct Pairing {
  std::string workload;
  std::string params;
  std::string strategy;
  std::string kernel;
  std::uint64_t calls = 1;
  Seconds measured;
  Seconds predicted;
  std::optional<Interval> interval;
  Seconds roofline;
  std::string explanation;  // the predicted cause, or why the model says that it cannot run
  bool refused = false;     // by the model
  bool uses_local = false;
  bool only_global = false;  // no local or constant memory, and no image

  [[nodiscard]] double error() const { return predicted / measured - 1; }
};

// Everything of a pairing but the measured time.
Pairing pairing_of(const Candidate& candidate, const Prediction& prediction, const Device& device);

// How well a way of predicting does. A rule of thumb gives no times, so it has only regret; there is no
// regret unless some case has several strategies.
struct Score {
  std::string method;
  std::optional<double> mean_error;
  std::optional<double> median_error;
  std::optional<double> rank_correlation;
  std::optional<double> mean_regret;
  std::optional<double> worst_regret;
};

// The model's score, then the baselines': roofline, always global, always local. Refused launches are left
// out.
std::vector<Score> score(const std::vector<Pairing>& pairings);

// Spearman's coefficient, with tied values sharing their mean rank; none if either side is constant.
std::optional<double> rank_correlation(const std::vector<double>& a, const std::vector<double>& b);

struct Validation {
  std::string device;       // the device file's name
  std::string measured_on;  // the driver's name for the device, or the file of measurements
  std::vector<Pairing> pairings;
  std::vector<Score> scores;
};

}  // namespace clmodel
