#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "model/analytic/traffic.h"
#include "sim/replay/pricing.h"

namespace clmodel {

// A traced group, and the group that it is to stand for.
struct Assignment {
  std::shared_ptr<const PricedGroup> traced;
  std::uint64_t group = 0;
};

struct GroupTiming {
  double start = 0;
  double end = 0;
  double work = 0;
  std::vector<Volume> near_misses;  // by stream, untraced executions included
};

struct UnitTiming {
  double end = 0;
  double stretch = 1;  // how much longer it would all take with the untraced executions
  std::vector<GroupTiming> groups;
};

// Replays `count` groups on one compute unit, warp by warp, asking `next` for each as it starts.
UnitTiming replay_unit(const KernelPlan& plan, const Scenario& scenario, const TrafficModel& model,
                       std::size_t count, const std::function<Assignment(std::size_t)>& next);

}  // namespace clmodel
