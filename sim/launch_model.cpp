#include "sim/launch_model.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/task_arena.h>

#include <algorithm>

#include "model/analytic/explain.h"
#include "model/analytic/interval.h"
#include "sim/replay/trace_engine.h"

namespace clmodel {
namespace {

constexpr std::size_t structures_kept = 8;

// The optimiser can erase a faulty access, and the first and last groups are the likeliest to have one.
void look_for_faults(const Program& literal, const Launch& launch, const Size3& group_size,
                     const Grid& grid) {
  constexpr TraceBudget glance{.instructions = 2000, .give_up_after = 20000};
  const Executor executor(literal, launch, group_size, Writes::Isolated);
  (void)executor.run(0, glance);
  if (grid.groups() > 1) (void)executor.run(grid.groups() - 1, glance);
}

}  // namespace

LaunchModel::LaunchModel(LaunchPrograms programs, const Launch& launch, const Size3& group_size)
    : programs_(std::move(programs)),
      launch_(launch),
      group_size_(group_size),
      requirements_(*programs_.optimised, launch) {}

std::string LaunchModel::refusal(const Device& device) const {
  return refusal_of(device, launch_, requirements_, group_size_);
}

const Execution& LaunchModel::execution() {
  const std::scoped_lock lock(mutex_);
  if (execution_) return *execution_;
  const Program& program = *programs_.optimised;
  const Grid grid(launch_.range, group_size_);
  if (programs_.literal) look_for_faults(*programs_.literal, launch_, group_size_, grid);
  executor_ = std::make_unique<Executor>(program, launch_, group_size_, Writes::Isolated);
  // While it holds the lock, this thread must not pick up another task that needs it.
  tbb::this_task_arena::isolate([&] {
    execution_ = std::make_unique<Execution>(
        program, launch_, group_size_, draw_sample(program, *executor_, grid, trace_budget(launch_.range)));
  });
  return *execution_;
}

std::shared_ptr<const PricedKernel> LaunchModel::priced_for(const Device& device) {
  const Execution& executed = execution();
  Device structure = structure_of(device);
  {
    const std::scoped_lock lock(mutex_);
    const auto found =
        std::ranges::find_if(priced_, [&](const auto& entry) { return entry.first == structure; });
    if (found != priced_.end()) return priced_.splice(priced_.begin(), priced_, found), found->second;
  }
  auto priced = std::make_shared<const PricedKernel>(executed, device);
  const std::scoped_lock lock(mutex_);
  priced_.emplace_front(std::move(structure), priced);
  if (priced_.size() > structures_kept) priced_.pop_back();
  return priced;
}

std::vector<std::string> LaunchModel::assumptions() const {
  std::vector<std::string> notes;
  if (!launch_.range.local && !launch_.signature.required_group_size) {
    notes.push_back(fmt::format("the driver picks a group size of {}",
                                fmt::join(std::span(group_size_).first(launch_.range.dimensions), "x")));
  }
  const Program& program = *programs_.optimised;
  for (const ObjectId id : program.steering_objects) {
    const MemoryObject& object = program.objects[id];
    if (object.parameter == no_id ||
        (object.space != AddressSpace::Global && object.space != AddressSpace::Constant))
      continue;
    if (launch_.allocations[launch_.arguments[object.parameter].allocation].contents.fill == Fill::Data)
      continue;
    notes.push_back(fmt::format("generated contents of {} decide branches or addresses", object.name));
  }
  return notes;
}

Prediction LaunchModel::predict(const Device& device, PredictOptions options,
                                std::span<const double> intervening_bytes) {
  if (std::string reason = refusal(device); !reason.empty()) return {.refusal = std::move(reason)};
  const std::shared_ptr<const PricedKernel> kernel = priced_for(device);
  if (std::string reason = refusal_of(device, kernel->plan.code); !reason.empty())
    return {.refusal = std::move(reason)};
  // A CPU core has no warps to replay.
  if (device.compute.style == ExecutionStyle::Loops) options.engine = Engine::Analytic;
  const Scenario sampled(device, kernel->summary, intervening_bytes);
  Prediction prediction;
  if (!options.exhaustive) {
    prediction =
        explain(sampled, options.engine == Engine::Trace ? replay_sample(*kernel, sampled) : solve(sampled));
  } else if (options.engine == Engine::Trace) {
    Summary summary;
    const Estimate estimate = replay_everything(*kernel, sampled, *executor_, summary);
    prediction = explain(Scenario(device, summary, intervening_bytes), estimate);
  } else {
    const Summary summary = summarise_everything(*kernel, *executor_);
    const Scenario whole(device, summary, intervening_bytes);
    prediction = explain(whole, solve(whole));
  }
  prediction.assumptions = assumptions();
  if (options.interval) {
    prediction.under_guesses = times_under_guesses(sampled, prediction.time);
    prediction.interval = interval_of(prediction, device.accuracy);
  }
  return prediction;
}

}  // namespace clmodel
