#pragma once

#include <map>
#include <vector>

#include "model/device/device.h"
#include "sim/program/program.h"

// A CPU's driver cuts a kernel at its barriers, and wraps each region in a loop over the group's work-items.

namespace clmodel {

struct LoopedBlock {
  // Of its instructions, those in regions that run one work-item at a time instead of a vector of them.
  float scalar_share = 0;
  float saving_instructions = 0;         // that store and load the values which live across barriers
  BlockId unpredictable_target = no_id;  // of a branch on data: a block that runs as often as it goes one way
  // For the header of a loop inside a region: the longest chain that leads from one trip to the next.
  float carried_cycles = 0;
  std::map<ObjectId, float> carried_loads;
  float own_cycles = 0;  // outside such loops: its longest chain, less what the next work-items overlap
};

// By block; empty for a device that runs warps.
std::vector<LoopedBlock> loop_over_work_items(const Program& program, const Device& device);

}  // namespace clmodel
