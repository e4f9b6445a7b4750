#pragma once

#include <span>

#include "sim/replay/pricing.h"

namespace clmodel {

// Adds groups up to the summary of a mean one.
class Summariser {
 public:
  explicit Summariser(const KernelPlan& plan);

  void add(const PricedGroup& group);
  void add(const Summariser& other);
  [[nodiscard]] Summary finish() const;

 private:
  struct BlockCount {
    double visits = 0;
    double warps = 0;
    double lanes = 0;
    double partings = 0;
  };

  const KernelPlan* plan_;
  double groups_ = 0;
  std::vector<BlockCount> blocks_;
  std::vector<Flow> flows_;
  std::vector<float> worst_conflicts_;  // by flow
};

}  // namespace clmodel
