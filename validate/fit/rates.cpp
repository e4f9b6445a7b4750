#include "validate/fit/rates.h"

#include <algorithm>

#include "validate/fit/stage_fit.h"

namespace clmodel::fitting {

Probes fit_rates(const ProbeSet& probes, ProbeModel& model, Device& device, const FitProgress& progress) {
  const Device start = device;
  const auto planned = [&] {
    std::vector<StageFit> stages;
    const Plan plan = plan_for(device);
    stages.reserve(plan.stages.size());
    for (const Stage& stage : plan.stages) stages.emplace_back(stage, probes, model, device);
    return stages;
  };
  std::size_t finished = 0;
  const auto sweep = [&](std::vector<StageFit>& stages, const std::function<void(StageFit&)>& step) {
    for (StageFit& stage : stages) {
      step(stage);
      if (progress) progress(++finished, 5 * stages.size());
    }
  };

  std::vector<StageFit> stages = planned();
  for (StageFit& stage : stages) stage.clear();
  sweep(stages, [](StageFit& stage) {
    stage.estimate(Engine::Analytic), stage.refine(Engine::Analytic), stage.choose();
  });

  // The choices are settled now, and with the sizes the probes that each level serves.
  std::vector<StageFit> settled = planned();
  for (StageFit& stage : settled) stage.clear(Secondary);
  sweep(settled, [](StageFit& stage) { stage.estimate(Engine::Trace); });
  std::vector<double> residuals;
  sweep(settled, [&](StageFit& stage) {
    stage.refine();
    residuals.insert(residuals.end(), stage.residuals().begin(), stage.residuals().end());
  });

  // Early stages depend a little on later ones, so all are fitted once more.
  constexpr double least_noise = 0.005;
  const double noise = std::max(robust_deviation(residuals), least_noise);
  // Judging drops the values that the probes do not bear out, and the earlier stages must then do without
  // them.
  sweep(settled, [&](StageFit& stage) { stage.refine(), stage.judge(start, noise); });
  Probes used;
  sweep(settled, [&](StageFit& stage) {
    stage.refine();
    stage.judge(start, noise);
    used.insert(used.end(), stage.probes().begin(), stage.probes().end());
  });
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  return used;
}

}  // namespace clmodel::fitting
