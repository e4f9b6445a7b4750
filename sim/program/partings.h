#pragma once

#include <vector>

#include "sim/program/program.h"

namespace clmodel {

// The target of each edge that leaves the loop.
std::vector<BlockId> exits_of(const Program& program, const Loop& loop);

// What follows when the work-items of a group go different ways.
struct Parting {
  std::vector<BlockId> joins;       // where they can meet again, coming along different edges
  std::uint32_t left_loop = no_id;  // which some leave while others go round again
  // If they leave no loop: the last block that only some pass, and the block that all go on from.
  BlockId last = no_id;
  BlockId meeting = no_id;
};

struct Partings {
  std::vector<Parting> at_branch;  // by block
  std::vector<Parting> at_exits;   // by loop, left in different iterations and so by any exit

  explicit Partings(const Program& program);
};

}  // namespace clmodel
