#pragma once

#include <cstdint>

#include "model/device/device.h"
#include "model/prediction.h"
#include "model/workload/launch.h"

namespace clmodel {

// What one work-group holds while it is resident.
struct GroupNeeds {
  unsigned items = 1;
  unsigned registers = 0;  // per work-item
  unsigned spilled_registers = 0;
  Bytes local_memory;
};

constexpr std::uint64_t divide_up(std::uint64_t a, std::uint64_t b) { return (a + b - 1) / b; }

// The most registers that a work-item can have if a group of `items` is to fit a compute unit.
unsigned register_budget(const Device& device, unsigned items);

// At least one group is resident: refuse beforehand what does not fit.
Occupancy occupancy_of(const Device& device, const GroupNeeds& needs, std::uint64_t groups);

// The launch's own group size, or else the largest within the driver's habit that divides the range.
Size3 group_size_of(const Device& device, const Launch& launch);

}  // namespace clmodel
