#pragma once

#include "model/analytic/analytic.h"

// An out-of-order core that runs one work-group after another, each as loops over its work-items.

namespace clmodel {

// What a group waits for: chains through loops, misses that no prefetcher foresees, and its barriers.
GroupLatency core_latency(const Scenario& scenario, const std::vector<StreamTraffic>& traffic);

Estimate solve_core(const Scenario& scenario);

}  // namespace clmodel
