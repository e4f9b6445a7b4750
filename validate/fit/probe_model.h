#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "sim/predictor.h"
#include "validate/fit/probes.h"

namespace clmodel::fitting {

// Predicts probes, each compiled and executed only once however many devices it is predicted on.
class ProbeModel {
 public:
  // `probes` and `compiler` must outlive the model.
  ProbeModel(const ProbeSet& probes, Compiler& compiler);

  // Zero if the device cannot run the probe. May be called from several threads at once.
  [[nodiscard]] Seconds predict(const Probe& probe, const Device& device, Engine engine);
  // For each probe, the logarithm of its predicted over its measured time; 0 if it cannot run.
  [[nodiscard]] std::vector<double> residuals(const Probes& probes, const Device& device, Engine engine);

 private:
  struct Slot {
    std::once_flag made;
    std::unique_ptr<Predictor> predictor;
  };

  const ProbeSet& probes_;
  Compiler& compiler_;
  std::vector<Slot> slots_;
};

}  // namespace clmodel::fitting
