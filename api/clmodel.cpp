#include "api/clmodel/clmodel.h"

#include <deque>
#include <mutex>

#include "model/device/device_file.h"
#include "model/device/setting.h"
#include "model/workload/built_in.h"
#include "model/workload/workload.h"
#include "sim/predictor.h"

namespace clmodel::api {

struct Device::State {
  clmodel::Device device;
};

Device::Device(const std::string& name_or_path)
    : state_(std::make_shared<State>(State{load_device(name_or_path)})) {}

Device Device::with(const std::string& key, const std::string& value) const {
  auto changed = std::make_shared<State>(*state_);
  apply_setting(changed->device, {key, value});
  check_settings(changed->device);
  Device copy = *this;
  copy.state_ = std::move(changed);
  return copy;
}

struct Workload::State {
  struct Recent {
    std::string row;
    CompilerSettings settings;
    std::shared_ptr<Predictor> predictor;
  };

  SignatureOf signature_for(const CompilerSettings& settings) {
    return [this, settings](const KernelSource& source) { return compiler.signature(source, settings); };
  }

  std::shared_ptr<Predictor> predictor_for(const Row& row, const CompilerSettings& settings) {
    constexpr std::size_t most_kept = 32;
    const std::string name = name_of(*row.workload) + '\n' + row.params() + '\n' + row.strategy;
    {
      const std::scoped_lock lock(mutex);
      for (const Recent& each : recent) {
        if (each.row == name && each.settings == settings) return each.predictor;
      }
    }
    auto predictor = std::make_shared<Predictor>(compiler, candidate_of(row, signature_for(settings)));
    const std::scoped_lock lock(mutex);
    recent.push_back({name, settings, predictor});
    if (recent.size() > most_kept) recent.pop_front();
    return predictor;
  }

  Compiler compiler;
  std::vector<WorkloadPtr> workloads;
  std::mutex mutex;
  std::deque<Recent> recent;
};

Workload::Workload(const std::string& name_or_path) : state_(std::make_shared<State>()) {
  state_->workloads = load_workloads(workload_path(name_or_path), state_->signature_for({}));
}

std::vector<Result> Workload::predict(const Device& device, const Query& query) const {
  const clmodel::Device& target = device.state_->device;
  const PredictOptions options{
      query.engine == Engine::Analytic ? clmodel::Engine::Analytic : clmodel::Engine::Trace, false,
      query.interval};
  Selection selection{.strategy = query.strategy};
  for (const auto& [name, value] : query.params) selection.overrides.push_back({name, value});
  std::vector<Result> results;
  for (const Row& row : rows_of(state_->workloads, selection)) {
    const Prediction prediction = state_->predictor_for(row, target.compiler)->predict(target, options);
    const Interval interval = prediction.interval.value_or(Interval{});
    results.push_back({row.params(), row.strategy, prediction.refusal, prediction.time.value,
                       interval.low.value, interval.high.value, prediction.explanation, prediction.guesses,
                       prediction.assumptions});
  }
  return results;
}

}  // namespace clmodel::api
