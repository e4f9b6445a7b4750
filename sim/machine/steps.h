#pragma once

#include <set>
#include <span>
#include <vector>

#include "sim/machine/machine_code.h"
#include "sim/machine/predication.h"
#include "sim/machine/uses.h"

namespace clmodel {

// What the blocks of one program share while they are turned into steps.
struct StepContext {
  const Program& program;
  const Device& device;
  const AccessPlan& accesses;
  std::vector<Work> work;
  std::vector<float> missed;  // by block: the share of its instructions that miss their cache
  std::vector<unsigned> uses = use_counts(program);
  std::vector<Predication> predication = predicate_blocks(program, device, work);
  // By value: the loads that a user of it must wait for.
  std::vector<std::uint64_t> slots = std::vector<std::uint64_t>(program.values.size());
  unsigned next_slot = 0;
  std::uint64_t staged = 0;              // loads that predicated stores to local memory have yet to wait for
  std::set<ObjectId> objects_in_flight;  // at the end of the last block, if the next goes on from it
};

// Times a block's instructions in the order given, with register spills spread among them. Call it for the
// blocks in their order.
BlockCode build_steps(StepContext& context, BlockId block, std::span<const ValueId> instructions,
                      unsigned spills);

}  // namespace clmodel
