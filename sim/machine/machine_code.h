#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "model/rules/occupancy.h"
#include "sim/machine/accesses.h"

// A Program as a device's driver would compile it, reduced to what takes time.

namespace clmodel {

inline constexpr unsigned scoreboard_slots = 64;

// A warp waits for earlier loads, does some arithmetic, and then issues one access or meets a barrier.
struct WarpStep {
  std::uint64_t waits = 0;  // scoreboard slots
  float duration = 0;       // of the arithmetic, for a warp that has its scheduler to itself
  float issue_cycles = 0;
  EnumArray<OpClass, float> pipe_cycles{};
  std::uint16_t pipes_used = 0;  // one bit each
  bool accesses = false;         // the next of the block's accesses
  bool barrier = false;
  // Of the predicated blocks that follow. Each takes its first pass whether or not a lane is active.
  std::uint8_t guarded_accesses = 0;
};

struct IssuedAccess {
  MemoryOp op;
  std::uint8_t slot = 0;  // that holds the time of its result
  bool returns = false;
  bool predicated = false;
  bool follows_barrier = false;
  bool stalls = false;  // the first of its object among loads that a warp waits for together
};

struct LineCost {
  float instructions = 0;
  float issue_cycles = 0;
  EnumArray<OpClass, float> pipe_cycles{};
};

// For one execution by one warp.
struct BlockCode {
  SiteId first_site = 0;
  std::vector<WarpStep> steps;
  std::vector<IssuedAccess> accesses;
  std::map<SourceLine, LineCost> lines;
  float operations = 0;  // arithmetic instructions
  float duration = 0;
  unsigned stalls = 0;
  unsigned barriers = 0;
  unsigned guarded_accesses = 0;
  bool predicated = false;
  bool ends_after_barrier = false;  // with no access since

  // Whether a warp parts on its way here. `before` holds its active lanes from one block to the next.
  [[nodiscard]] bool parts_warp(std::uint8_t& before, std::uint8_t lanes) const {
    return lanes != 0 && !predicated && lanes < std::exchange(before, lanes);
  }
};

struct MachineCode {
  std::vector<BlockCode> blocks;
  WarpStep parting;  // what it costs a warp when its lanes go different ways
  GroupNeeds needs;
  double instructions = 0;
};

// Register spills go to the object that follows the program's own.
inline ObjectId spill_object(const Program& program) { return program.objects.size(); }

// `objects` gives, by site, the object that execution found it to touch.
MachineCode generate_code(const Program& program, const Launch& launch, const Device& device,
                          unsigned group_items, std::span<const ObjectId> objects);

}  // namespace clmodel
