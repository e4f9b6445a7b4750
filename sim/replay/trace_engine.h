#pragma once

#include "model/analytic/analytic.h"
#include "sim/replay/priced_kernel.h"

namespace clmodel {

// The trace engine: replays a few waves on the busiest compute unit, and extends their pace to the rest.
Estimate replay_sample(const PricedKernel& kernel, const Scenario& scenario);

// Executes every group and replays every compute unit. Replaces `summary` with that of all the groups.
Estimate replay_everything(const PricedKernel& kernel, const Scenario& scenario, const Executor& executor,
                           Summary& summary);

// The summary of all the groups, for the analytic engine.
Summary summarise_everything(const PricedKernel& kernel, const Executor& executor);

}  // namespace clmodel
