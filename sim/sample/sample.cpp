#include "sim/sample/sample.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace clmodel {
namespace {

constexpr std::size_t first_draw = 8;
constexpr std::size_t largest_draw = 512;
constexpr double affordable_effort = 1.5e8;  // in work-item instructions

// Points of a low-discrepancy sequence, so that any run of them covers the grid evenly. The first is the
// middle.
std::uint64_t spread_group(const Grid& grid, std::size_t index) {
  constexpr std::array<std::array<double, 3>, 3> steps{
      {{0.6180339887498949},
       {0.7548776662466927, 0.5698402909980532},
       {0.8191725133961645, 0.6710436067037893, 0.5497004779019703}}};
  const auto axes = std::ranges::count_if(grid.size, [](std::uint64_t size) { return size > 1; });
  Size3 at{};
  for (std::size_t axis = 0, used = 0; axis < at.size(); ++axis) {
    if (grid.size[axis] == 1) continue;
    const double along = std::fmod(0.5 + steps[axes - 1][used++] * static_cast<double>(index), 1.0);
    at[axis] =
        std::min(static_cast<std::uint64_t>(along * static_cast<double>(grid.size[axis] - (index == 0))),
                 grid.size[axis] - 1);
  }
  return grid.group_at(at);
}

// What tracing and pricing a group costs; an access with a pattern of its own costs far more than arithmetic.
double effort_of(const Program& program, const GroupTrace& trace) {
  double instructions =
      40.0 * static_cast<double>(trace.patterns.size()) + 2.0 * static_cast<double>(trace.accesses.size());
  for (const Visit& visit : trace.visits)
    instructions += static_cast<double>(program.blocks[visit.block].instructions.size());
  return instructions * 64 * static_cast<double>(trace.masks.empty() ? 1 : trace.masks.front().size());
}

std::vector<GroupTrace> run_all(const Executor& executor, const std::vector<std::uint64_t>& groups,
                                TraceBudget budget) {
  std::vector<GroupTrace> traces(groups.size());
  std::vector<std::exception_ptr> faults(groups.size());
  // A failure in a caller's loop must not cancel this one, which would return with its work undone.
  tbb::task_group_context whole(tbb::task_group_context::isolated);
  tbb::parallel_for(
      std::size_t{0}, groups.size(),
      [&](std::size_t i) {
        try {
          traces[i] = executor.run(groups[i], budget);
        } catch (const InputError&) {
          faults[i] = std::current_exception();
        }
      },
      whole);
  // The fault reported must not depend on which thread was first.
  for (const std::exception_ptr& fault : faults) {
    if (fault) std::rethrow_exception(fault);
  }
  return traces;
}

// Enough groups for the mean work to be known within about 1%.
double groups_wanted(const Program& program, const Sample& sample) {
  double sum = 0, squares = 0, count = 0;
  for (const auto* traces : {&sample.typical, &sample.corners}) {
    for (const GroupTrace& trace : *traces) {
      const double work = work_of(program, trace);
      sum += work, squares += work * work, ++count;
    }
  }
  return (squares * count / std::max(sum * sum, 1.0) - 1) * 1e4;
}

}  // namespace

Grid::Grid(const Range& range, const Size3& group_size) {
  for (std::size_t axis = 0; axis < size.size(); ++axis) size[axis] = range.global[axis] / group_size[axis];
}

TraceBudget trace_budget(const Range& range) {
  return {.instructions =
              (std::uint64_t{1} << 25) / std::clamp<std::uint64_t>(volume(range.global), 64, 2048)};
}

double work_of(const Program& program, const GroupTrace& trace) {
  double work = 0;
  for (BlockId block = 0; block < trace.item_executions.size(); ++block) {
    work += trace.row_executions[block] * static_cast<double>(program.blocks[block].instructions.size());
  }
  return work;
}

std::vector<double> block_weights(const GroupTrace& trace) {
  std::vector<double> weights(trace.item_executions.size(), trace.complete ? 1 : 0);
  if (trace.complete) return weights;
  for (const Visit& visit : trace.visits) weights[visit.block] += active_rows(trace.masks[visit.mask]);
  for (BlockId block = 0; block < weights.size(); ++block) {
    weights[block] = weights[block] > 0 ? std::max(1.0, trace.row_executions[block] / weights[block]) : 1;
  }
  return weights;
}

Sample draw_sample(const Program& program, const Executor& executor, const Grid& grid, TraceBudget budget) {
  Sample sample;
  std::vector<std::uint64_t> drawn{spread_group(grid, 0)};
  sample.typical.push_back(executor.run(drawn[0], budget));
  std::size_t next_point = 1;
  const auto draw_up_to = [&](double wanted) {
    double effort = 0;
    for (const GroupTrace& trace : sample.typical)
      effort += effort_of(program, trace) / static_cast<double>(drawn.size());
    const double affordable = std::clamp(affordable_effort / effort, 2.0, double{largest_draw});
    std::vector<std::uint64_t> groups;
    while (static_cast<double>(drawn.size()) <
           std::min({wanted, affordable, static_cast<double>(grid.groups())})) {
      const std::uint64_t group = spread_group(grid, next_point++);
      if (std::ranges::count(drawn, group) == 0) drawn.push_back(group), groups.push_back(group);
    }
    std::ranges::move(run_all(executor, groups, budget), std::back_inserter(sample.typical));
  };
  draw_up_to(first_draw);

  std::vector<std::uint64_t> others;
  for (std::size_t axis = 0; axis < grid.size.size(); ++axis) {
    Size3 beside = grid.position(drawn[0]);
    if (++beside[axis] < grid.size[axis]) others.push_back(grid.group_at(beside));
  }
  for (const std::uint64_t corner : {std::uint64_t{0}, grid.groups() - 1}) {
    if (std::ranges::count(drawn, corner) == 0) others.push_back(corner);
  }
  std::vector<GroupTrace> traces = run_all(executor, others, budget);
  auto trace = std::make_move_iterator(traces.begin());
  for (std::size_t axis = 0; axis < grid.size.size(); ++axis) {
    if (grid.size[axis] > 1) sample.neighbours[axis] = *trace++;
  }
  sample.corners.assign(trace, std::make_move_iterator(traces.end()));
  draw_up_to(groups_wanted(program, sample));

  drawn.insert(drawn.end(), others.begin(), others.end());
  std::ranges::sort(drawn);
  sample.executed = std::unique(drawn.begin(), drawn.end()) - drawn.begin();
  return sample;
}

}  // namespace clmodel
