#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/axis.h"
#include "cli/device_grid.h"
#include "model/prediction.h"
#include "model/workload/transfer_cost.h"
#include "sim/sensitivity.h"

namespace clmodel {

// One strategy's result: a row of the output.
struct Outcome {
  std::string strategy;
  std::shared_ptr<const Candidate> candidate;  // there if it runs
  Prediction prediction;
  TransferCost transfers;
  std::vector<std::string> instructions;  // of a change that is not written yet, whose time is an estimate

  // Set by rank().
  Seconds ranked_time;     // the kernel's, with transfers if they count
  unsigned rank = 0;       // from 1; 0 if the device cannot run it
  double ratio = 0;        // to the best
  bool too_close = false;  // to the best, to call

  [[nodiscard]] Seconds time(bool with_transfers) const {
    return prediction.time + (with_transfers ? transfers.total() : Seconds{});
  }
  [[nodiscard]] std::optional<Interval> ranked_interval() const;  // around ranked_time
  // By the predictions alone, however uncertain they are.
  [[nodiscard]] bool is_level_with_best() const { return rank != 0 && ratio < 1.02; }
};

// The strategies of one case on one device.
struct Comparison {
  std::string workload;
  std::string description;
  std::string params;
  Coordinates point;  // of the --param sweep
  DevicePoint target;
  std::vector<Outcome> outcomes;  // in the workload's order
  std::optional<Sensitivity> sensitivity;

  [[nodiscard]] const Device& device() const { return *target.device; }
  [[nodiscard]] std::string title() const;         // as in `convolve R=2`
  [[nodiscard]] std::string device_title() const;  // as in `imx6q with local.type=real`
  [[nodiscard]] Coordinates swept() const;         // its place on the axes that have several values
  // Both titles without those axes, but for the ones that are `held`.
  [[nodiscard]] std::string series_title(const Coordinates& held = {}) const;

  [[nodiscard]] std::vector<const Outcome*> ranked() const;  // best first, and refusals last
  [[nodiscard]] const Outcome* best() const;                 // null if no strategy runs
};

void rank(Comparison& comparison, bool with_transfers);

}  // namespace clmodel
