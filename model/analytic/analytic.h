#pragma once

#include <vector>

#include "model/analytic/demand.h"

namespace clmodel {

// What either engine finds out about one launch.
struct Estimate {
  Cycles busy;  // from the first group's start to the last one's end
  std::vector<StreamTraffic> traffic;
  std::vector<Demand> demands;
};

// Where a group that has the compute unit to itself spends its time.
struct GroupLatency {
  Cycles arithmetic;
  Cycles barriers;
  Cycles turnover;
  std::vector<Cycles> streams;
  // By level: the mean waits in its queue that add up in a group's life. The slowest of several loads counts.
  std::vector<double> queue_waits;

  [[nodiscard]] Cycles total() const;
};

GroupLatency group_latency(const Scenario& scenario, const std::vector<StreamTraffic>& traffic);

// The analytic engine: throughput and latency bounds in closed form.
Estimate solve(const Scenario& scenario);

}  // namespace clmodel
