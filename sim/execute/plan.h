#pragma once

#include <vector>

#include "sim/execute/executor.h"
#include "sim/execute/lanes.h"
#include "sim/execute/layout.h"
#include "sim/program/loop_shape.h"

namespace clmodel::lockstep {

// The registers of one site. If data moves, they are all uniform or all varying.
struct AccessPlan {
  Opcode opcode = Opcode::Load;
  bool moves_data = false;  // else the access is only checked and traced
  bool draws_work = false;  // an atomic on a counter that the groups which do not run also advance
  SiteId twin = no_id;      // an earlier site of the block with the same address register
  Register address;
  std::int64_t displacement = 0;
  std::vector<Register> coordinates;
  bool floating_coordinates = false;
  Register sampler;
  std::vector<Register> inputs;
  std::vector<Register> results;
};

// The steps that set the phis of the target: for the first work-items to arrive, and for later ones.
struct Edge {
  BlockId target = no_id;
  std::vector<Step> copies;
  std::vector<Step> merges;
};

struct BlockPlan {
  std::vector<Step> steps;
  ValueId barrier = no_id;
  Register condition;
  std::vector<Edge> edges;  // to the successors
};

struct LoopPlan {
  LoopShape shape;
  std::vector<Register> linear;  // the two operands of each test, then the inductions
  std::vector<Register> state;
};

// A Program bound to one launch: scalar steps on registers.
struct Plan {
  const Program* program = nullptr;
  const Launch* launch = nullptr;
  Writes writes = Writes::Isolated;
  Size3 group_size{};
  Size3 groups{};
  unsigned lanes = 0;
  std::vector<Placement> placements;
  std::vector<bool> holds_values;  // by object; the contents of the others are never needed

  std::vector<BlockPlan> blocks;
  std::vector<AccessPlan> accesses;  // by site
  std::vector<LoopPlan> loops;
  Staleness stale;

  // These keep their place in the frame.
  std::vector<std::pair<Register, std::uint64_t>> constants;
  std::array<Register, 3> local_ids{};
  std::array<Register, 3> group_ids{};
  Register arriving;  // the flags of the work-items on an edge, for Edge::merges

  std::uint32_t registers = 0;
  std::uint64_t frame_bytes = 0;
};

Plan make_plan(const Program& program, const Launch& launch, const Size3& group_size, Writes writes);

// Drops the steps whose results are not used, and gives registers their places, reusing those that are free.
void allocate_registers(Plan& plan);

// The coordinates of the point with that linear index, x fastest.
constexpr Size3 unravel(std::uint64_t index, const Size3& size) {
  return {index % size[0], index / size[0] % size[1], index / size[0] / size[1]};
}

}  // namespace clmodel::lockstep
