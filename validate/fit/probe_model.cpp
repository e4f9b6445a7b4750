#include "validate/fit/probe_model.h"

#include <tbb/parallel_for.h>

#include <cmath>

namespace clmodel::fitting {

ProbeModel::ProbeModel(const ProbeSet& probes, Compiler& compiler)
    : probes_(probes), compiler_(compiler), slots_(probes.all().size()) {}

Seconds ProbeModel::predict(const Probe& probe, const Device& device, Engine engine) {
  Slot& slot = slots_[&probe - probes_.all().data()];
  std::call_once(slot.made, [&] {
    slot.predictor = std::make_unique<Predictor>(compiler_, candidate_of_probe(probe.row, compiler_));
  });
  return slot.predictor->predict(device, {.engine = engine}).time;
}

std::vector<double> ProbeModel::residuals(const Probes& probes, const Device& device, Engine engine) {
  std::vector<double> residuals(probes.size());
  tbb::parallel_for(std::size_t{0}, probes.size(), [&](std::size_t i) {
    const Seconds predicted = predict(*probes[i], device, engine);
    residuals[i] = predicted.value > 0 ? std::log(predicted / probes[i]->measured.time) : 0;
  });
  return residuals;
}

}  // namespace clmodel::fitting
