#pragma once

#include "model/analytic/analytic.h"
#include "model/prediction.h"

namespace clmodel {

// The prediction for one launch: its time divided among causes, source lines and accesses.
Prediction explain(const Scenario& scenario, const Estimate& estimate);

// Adds a further step of a pipeline.
void append_step(Prediction& pipeline, Prediction step);

}  // namespace clmodel
