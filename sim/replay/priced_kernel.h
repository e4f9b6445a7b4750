#pragma once

#include <memory>
#include <vector>

#include "sim/replay/pricing.h"

namespace clmodel {

// The device without the values that can change while a PricedKernel stays valid.
Device structure_of(const Device& whole);

// An execution's sample priced for one structure of device: the input of both engines.
struct PricedKernel {
  KernelPlan plan;
  Pricer pricer;
  std::vector<std::shared_ptr<const PricedGroup>> typical;
  std::shared_ptr<const PricedGroup> heaviest;
  double mean_work = 0;
  Summary summary;

  PricedKernel(const Execution& execution, const Device& device);
};

}  // namespace clmodel
