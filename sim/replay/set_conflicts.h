#pragma once

#include "sim/replay/kernel_plan.h"

namespace clmodel {

// Sets how many of each stream's accesses miss a CPU's first cache although an earlier work-item has been
// there.
void add_set_conflicts(const KernelPlan& plan, const GroupTrace& trace, Summary& summary);

}  // namespace clmodel
