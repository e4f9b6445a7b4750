#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/workload/launch.h"
#include "sim/execute/executor.h"

namespace clmodel {

// The work-groups of a launch, numbered with x fastest.
struct Grid {
  Size3 size{1, 1, 1};

  Grid(const Range& range, const Size3& group_size);
  [[nodiscard]] std::uint64_t groups() const { return volume(size); }
  [[nodiscard]] Size3 position(std::uint64_t group) const {
    return {group % size[0], group / size[0] % size[1], group / size[0] / size[1]};
  }
  [[nodiscard]] std::uint64_t group_at(const Size3& at) const {
    return at[0] + size[0] * (at[1] + size[1] * at[2]);
  }
};

// The groups that stand for a launch. It does not depend on the device.
struct Sample {
  std::vector<GroupTrace> typical;       // of equal weight, in an order of which any stretch is a fair sample
  std::array<GroupTrace, 3> neighbours;  // of the first, along each axis on which it has one
  std::vector<GroupTrace> corners;       // the first and last group, unless they are typical
  std::uint64_t executed = 0;
};

// How much of a group is traced: about what keeps the replay of a full compute unit to a few milliseconds.
TraceBudget trace_budget(const Range& range);

// The instructions that a group's rows of work-items execute, untraced ones included.
double work_of(const Program& program, const GroupTrace& trace);

// By block: how many executions each traced one stands for.
std::vector<double> block_weights(const GroupTrace& trace);

Sample draw_sample(const Program& program, const Executor& executor, const Grid& grid, TraceBudget budget);

}  // namespace clmodel
