#include "sim/predictor.h"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <tuple>

#include "model/analytic/explain.h"
#include "model/analytic/interval.h"
#include "sim/launch_model.h"

namespace clmodel {
namespace {

using Touched = std::map<std::string, double>;  // bytes, by allocation

const std::string* allocation_of(const Execution& execution, ObjectId id) {
  const MemoryObject& object = execution.program.objects[id];
  if (object.parameter == no_id ||
      (object.space != AddressSpace::Global && object.space != AddressSpace::Constant))
    return nullptr;
  return &execution.launch.allocations[execution.launch.arguments[object.parameter].allocation].name;
}

Touched touched_by(const Execution& execution) {
  Touched touched;
  for (const auto& [key, use] : execution.uses) {
    const std::string* name = allocation_of(execution, key.first);
    if (name != nullptr)
      touched[*name] = std::max(touched[*name], use.footprint.consecutive(use.footprint.counts.back(), 1, 0));
  }
  return touched;
}

// By object of `step`: the bytes of other allocations that the repeating pipeline touches between two uses of
// it.
std::vector<double> intervening_bytes(const Execution& execution, const std::vector<Touched>& steps,
                                      std::size_t step) {
  std::vector<double> bytes(execution.program.objects.size() + 1);
  for (ObjectId object = 0; object < execution.program.objects.size(); ++object) {
    const std::string* name = allocation_of(execution, object);
    Touched between;
    for (std::size_t back = 1; name != nullptr && back < steps.size(); ++back) {
      const Touched& earlier = steps[(step + steps.size() - back) % steps.size()];
      // Of the step that last used it, half comes after any one of its bytes, and half of this step before.
      const bool last_use = earlier.contains(*name);
      for (const auto& [other, size] : earlier)
        between[other] = std::max(between[other], last_use ? size / 2 : size);
      if (last_use) break;
    }
    for (const auto& [other, size] : between) bytes[object] += steps[step].contains(other) ? 0 : size;
  }
  return bytes;
}

}  // namespace

struct Predictor::State {
  Candidate candidate;
  std::function<LaunchPrograms(const Launch&, std::size_t step, const CompilerSettings&)> programs_of;
  std::mutex mutex;
  std::map<std::tuple<std::size_t, Size3, CompilerSettings>, std::unique_ptr<LaunchModel>, std::less<>>
      models;

  LaunchModel& model_of(std::size_t step, const Device& device) {
    const Launch& launch = candidate.steps[step];
    const Size3 group_size = group_size_of(device, launch);
    const std::scoped_lock lock(mutex);
    const auto found = models.find(std::tie(step, group_size, device.compiler));
    if (found != models.end()) return *found->second;
    auto model =
        std::make_unique<LaunchModel>(programs_of(launch, step, device.compiler), launch, group_size);
    return *(models[{step, group_size, device.compiler}] = std::move(model));
  }
};

Predictor::Predictor(Compiler& compiler, Candidate candidate) : state_(new State{std::move(candidate)}) {
  state_->programs_of = [&compiler](const Launch& launch, std::size_t, const CompilerSettings& settings) {
    const std::shared_ptr<const CompiledKernel> kernel = compiler.compile(launch.source, settings);
    return LaunchPrograms{{kernel, &kernel->optimised}, {kernel, &kernel->literal}};
  };
}

Predictor::Predictor(Candidate candidate, const std::vector<std::shared_ptr<const Program>>& programs)
    : state_(new State{std::move(candidate)}) {
  state_->programs_of = [programs](const Launch&, std::size_t step, const CompilerSettings&) {
    return LaunchPrograms{programs[step]};
  };
}

Predictor::~Predictor() = default;

Prediction Predictor::predict(const Device& device, PredictOptions options) {
  const std::size_t steps = state_->candidate.steps.size();
  const auto with_assumptions = [&given = state_->candidate.assumptions](Prediction prediction) {
    prediction.assumptions.insert(prediction.assumptions.begin(), given.begin(), given.end());
    return prediction;
  };
  if (steps == 1) return with_assumptions(state_->model_of(0, device).predict(device, options));
  std::vector<Touched> touched;
  for (std::size_t step = 0; step < steps; ++step) {
    LaunchModel& model = state_->model_of(step, device);
    if (std::string reason = model.refusal(device); !reason.empty()) return {.refusal = std::move(reason)};
    touched.push_back(touched_by(model.execution()));
  }
  Prediction pipeline;
  for (std::size_t step = 0; step < steps; ++step) {
    LaunchModel& model = state_->model_of(step, device);
    Prediction prediction =
        model.predict(device, options, intervening_bytes(model.execution(), touched, step));
    if (!prediction.runs()) return prediction;
    append_step(pipeline, std::move(prediction));
  }
  if (options.interval) pipeline.interval = interval_of(pipeline, device.accuracy);
  return with_assumptions(std::move(pipeline));
}

}  // namespace clmodel
