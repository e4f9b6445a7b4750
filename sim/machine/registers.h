#pragma once

#include <span>
#include <vector>

#include "sim/machine/selection.h"

namespace clmodel {

// By block: the most 4-byte registers that a work-item holds at once, in the program's own order.
std::vector<unsigned> register_pressure(const Program& program, std::span<const Work> work);

// The registers that a compiler allows itself: all that cost no more occupancy than `needed` do.
unsigned register_target(const Device& device, unsigned needed, unsigned most_items);

}  // namespace clmodel
