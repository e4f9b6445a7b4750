#pragma once

#include <vector>

#include "validate/job/job.h"
#include "validate/score/score.h"

namespace clmodel {

// Which launches to measure so that, by their predicted times, the run takes about `budget`. Cases stay
// whole; the workloads take turns, each with its cheapest case first, and each keeps at least one.
std::vector<bool> fit_in_budget(const std::vector<Pairing>& launches, const JobOptions& options,
                                Seconds budget);

}  // namespace clmodel
