#pragma once

#include "sim/replay/pricing.h"

// What one group's requests show about each stream when they are taken together.

namespace clmodel {

// Sets how far each stream's writes join each other, and how far they leave sectors partly written for a
// while.
void add_write_patterns(const KernelPlan& plan, const PricedGroup& group, const Device& device,
                        Summary& summary);

// Sets how unevenly each stream of groups that run together loads the DRAM's channels.
void add_channel_imbalance(const KernelPlan& plan, const PricedGroup& group, const Device& device,
                           Summary& summary);

}  // namespace clmodel
