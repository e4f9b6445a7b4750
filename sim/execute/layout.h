#pragma once

#include <vector>

#include "model/workload/launch.h"
#include "sim/program/program.h"

namespace clmodel::lockstep {

// Where an object lies among the addresses that a kernel sees.
struct Placement {
  std::uint64_t address = 0;
  std::uint64_t bytes = 0;
  const Allocation* allocation = nullptr;  // null for local and private memory, and the program's constants
  std::uint64_t offset = 0;                // within the allocation
};

// By object. Objects lie far apart, so that a stray pointer reaches none.
std::vector<Placement> place_objects(const Program& program, const Launch& launch);

// By object: the first that shares its memory.
std::vector<ObjectId> storage_of(const std::vector<Placement>& placements);

}  // namespace clmodel::lockstep
