#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/workload/workload.h"
#include "sim/predictor.h"

namespace clmodel {

// One way to write the kernel, and its price.
struct Advice {
  std::string change;                     // as in `src in local, group 32x8`
  std::vector<std::string> instructions;  // a line of code starts with a space
  std::shared_ptr<const Candidate> candidate;
  Prediction prediction;  // its refusal says why the change cannot be made
};

// Prices the kernel as it is written, which comes first, and then placements and group shapes that it does
// not use. Of a pipeline, it changes the slowest step. A faulty kernel throws InputError.
std::vector<Advice> advise(Compiler& compiler, const Row& row, const Device& device,
                           PredictOptions options = {});

}  // namespace clmodel
