#pragma once

#include <memory>
#include <vector>

#include "model/device/device.h"
#include "model/prediction.h"
#include "model/workload/launch.h"
#include "sim/compile/compiler.h"

namespace clmodel {

enum class Engine { Trace, Analytic };

struct PredictOptions {
  Engine engine = Engine::Trace;
  bool exhaustive = false;
  bool interval = false;  // costs two analytic predictions for each guess
};

// Predicts one candidate on any number of devices, doing once the work that they share.
// May be called from several threads at once. A faulty kernel throws InputError.
class Predictor {
 public:
  // `compiler` must outlive the predictor.
  Predictor(Compiler& compiler, Candidate candidate);
  // Runs `programs`, one for each step, in place of the candidate's sources, on whatever device.
  Predictor(Candidate candidate, const std::vector<std::shared_ptr<const Program>>& programs);
  ~Predictor();

  [[nodiscard]] Prediction predict(const Device& device, PredictOptions options = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace clmodel
