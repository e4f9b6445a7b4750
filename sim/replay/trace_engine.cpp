#include "sim/replay/trace_engine.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "sim/replay/summarise.h"
#include "sim/replay/unit.h"

namespace clmodel {
namespace {

constexpr double affordable_steps = 6e5;
constexpr double most_waves = 24;

// The `index`-th group of a unit. A GPU deals groups out in turn, and a CPU gives each core a run of them.
std::uint64_t group_of(const Scenario& scenario, std::uint64_t unit, std::uint64_t index) {
  const Compute& compute = scenario.device.compute;
  if (compute.style == ExecutionStyle::Warps) return unit + index * compute.units;
  const std::uint64_t each = scenario.summary.groups / compute.units;
  return unit * each + std::min(unit, scenario.summary.groups % compute.units) + index;
}

// As many whole waves as can be afforded, and the same last partial wave as the launch has.
std::size_t groups_to_replay(const PricedKernel& kernel, const Scenario& scenario) {
  double steps = 1;
  for (const auto& group : kernel.typical) steps += group->steps / static_cast<double>(kernel.typical.size());
  const double resident = scenario.occupancy.groups;
  const double wanted = std::max(most_waves, static_cast<double>(kernel.typical.size()) / resident + 2);
  const double waves = std::clamp(std::floor(affordable_steps / steps / resident), 2.0, std::floor(wanted));
  return static_cast<std::size_t>(
      std::min(scenario.unit_groups, waves * resident + std::fmod(scenario.unit_groups, resident)));
}

// The cycles between one group's start and the next, for each unit of work, once the first wave is over.
double steady_pace(const UnitTiming& timing, std::size_t resident) {
  const std::size_t count = timing.groups.size();
  double cycles = 0, work = 0;
  for (std::size_t i = count >= 3 * resident ? resident : 0; i + resident < count; ++i) {
    cycles += (timing.groups[i + resident].start - timing.groups[i].start) / static_cast<double>(resident);
    work += timing.groups[i].work;
  }
  return work > 0 ? cycles / work : 0;
}

Estimate estimate_of(const Scenario& scenario, const TrafficModel& model, double cycles,
                     std::span<const Volume> near_misses) {
  Estimate estimate{.traffic = model.traffic(near_misses)};
  estimate.demands = demands_of(scenario, model, estimate.traffic);
  estimate.busy = {std::max(
      cycles, estimate.demands.empty() ? 0 : estimate.demands.front().cycles * scenario.unit_groups)};
  return estimate;
}

void add_misses(std::vector<Volume>& sum, const std::vector<Volume>& misses, double weight) {
  for (std::size_t stream = 0; stream < sum.size(); ++stream) sum[stream] += misses[stream] * weight;
}

// Executes and prices groups one at a time, in bounded memory.
class GroupSource {
 public:
  GroupSource(const KernelPlan& plan, const Executor& executor, Summariser& summariser)
      : plan_(plan), executor_(executor), summariser_(summariser) {}

  std::shared_ptr<const PricedGroup> get(std::uint64_t group) {
    constexpr std::size_t most_lines = 1 << 18;
    constexpr TraceBudget longest_trace{.instructions = 1 << 20};
    if (!pricer_ || pricer_->remembered_lines() > most_lines) pricer_ = std::make_shared<Pricer>(plan_);
    // A group keeps alive the pricer that holds its shapes.
    const auto both = std::make_shared<std::pair<std::shared_ptr<Pricer>, PricedGroup>>(
        pricer_, pricer_->price(executor_.run(group, longest_trace)));
    summariser_.add(both->second);
    return {both, &both->second};
  }

 private:
  const KernelPlan& plan_;
  const Executor& executor_;
  Summariser& summariser_;
  std::shared_ptr<Pricer> pricer_;
};

// Runs `count` tasks on a fixed number of sources, so that sums do not depend on the number of threads.
template <class Task>
Summary with_sources(const PricedKernel& kernel, const Executor& executor, std::uint64_t count, Task task) {
  const std::uint64_t batches = std::min<std::uint64_t>(count, 16);
  std::vector<Summariser> parts(batches, Summariser(kernel.plan));
  // A failure in a caller's loop must not cancel this one, which would return with its work undone.
  tbb::task_group_context whole(tbb::task_group_context::isolated);
  tbb::parallel_for(
      std::uint64_t{0}, batches,
      [&](std::uint64_t batch) {
        GroupSource source(kernel.plan, executor, parts[batch]);
        for (std::uint64_t i = batch; i < count; i += batches) task(source, i);
      },
      whole);
  std::for_each(parts.begin() + 1, parts.end(), [&](const Summariser& part) { parts.front().add(part); });
  Summary summary = parts.front().finish();
  summary.executed_groups = summary.groups;
  summary.heaviest_group = kernel.summary.heaviest_group;
  for (std::size_t i = 0; i < summary.streams.size(); ++i) {
    summary.streams[i].channel_imbalance = kernel.summary.streams[i].channel_imbalance;
    summary.streams[i].unfinished_share = kernel.summary.streams[i].unfinished_share;
    summary.streams[i].joined_share = kernel.summary.streams[i].joined_share;
    summary.streams[i].conflict_share = kernel.summary.streams[i].conflict_share;
  }
  return summary;
}

}  // namespace

Estimate replay_sample(const PricedKernel& kernel, const Scenario& scenario) {
  const TrafficModel model(scenario);
  const std::size_t count = groups_to_replay(kernel, scenario), resident = scenario.occupancy.groups;
  const auto skipped = static_cast<std::uint64_t>(scenario.unit_groups) - count;
  const UnitTiming timing = replay_unit(kernel.plan, scenario, model, count, [&](std::size_t index) {
    return Assignment{kernel.typical[index % kernel.typical.size()],
                      group_of(scenario, 0, skipped / 2 + index)};
  });
  double replayed_work = 0;
  std::vector<Volume> near_misses(scenario.summary.streams.size());
  for (std::size_t i = 0; i < count; ++i) {
    replayed_work += timing.groups[i].work;
    // Only the first wave finds the near caches cold.
    const double stands_for =
        i < resident ? 1 : 1 + static_cast<double>(skipped) / static_cast<double>(count - resident);
    add_misses(near_misses, timing.groups[i].near_misses, stands_for / scenario.unit_groups);
  }
  const double remaining_work = skipped > 0 ? kernel.mean_work * scenario.unit_groups - replayed_work : 0;
  double cycles = (timing.end + remaining_work * steady_pace(timing, resident)) * timing.stretch;
  if (kernel.summary.heaviest_group > 1.2) {
    const UnitTiming alone = replay_unit(kernel.plan, scenario, model, 1, [&](std::size_t) {
      return Assignment{kernel.heaviest, kernel.heaviest->group};
    });
    cycles = std::max(cycles, alone.end * alone.stretch);
  }
  return estimate_of(scenario, model, cycles, near_misses);
}

Estimate replay_everything(const PricedKernel& kernel, const Scenario& scenario, const Executor& executor,
                           Summary& summary) {
  const TrafficModel model(scenario);
  const std::uint64_t groups = scenario.summary.groups, units = scenario.device.compute.units;
  std::vector<double> cycles(std::min(units, groups));
  std::vector misses_by_unit(cycles.size(), std::vector<Volume>(scenario.summary.streams.size()));
  summary = with_sources(kernel, executor, cycles.size(), [&](GroupSource& source, std::uint64_t unit) {
    const UnitTiming timing =
        replay_unit(kernel.plan, scenario, model, divide_up(groups - unit, units), [&](std::size_t index) {
          const std::uint64_t group = group_of(scenario, unit, index);
          return Assignment{source.get(group), group};
        });
    cycles[unit] = timing.end * timing.stretch;
    for (const GroupTiming& group : timing.groups)
      add_misses(misses_by_unit[unit], group.near_misses, 1 / static_cast<double>(groups));
  });
  std::vector<Volume> near_misses(summary.streams.size());
  for (const std::vector<Volume>& misses : misses_by_unit) add_misses(near_misses, misses, 1);
  const Scenario whole(scenario.device, summary, scenario.intervening_bytes);
  return estimate_of(whole, TrafficModel(whole), std::ranges::max(cycles), near_misses);
}

Summary summarise_everything(const PricedKernel& kernel, const Executor& executor) {
  return with_sources(kernel, executor, kernel.summary.groups,
                      [](GroupSource& source, std::uint64_t group) { source.get(group); });
}

}  // namespace clmodel
