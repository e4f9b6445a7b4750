#include "sim/machine/predication.h"

#include <algorithm>

#include "sim/program/analysis.h"

namespace clmodel {

namespace {

bool uses_distant_load(const Program& program, ValueId id) {
  const Instruction& user = program.values[id];
  return std::ranges::any_of(user.operands, [&](ValueId operand) {
    const Instruction& load = program.values[operand];
    return load.block == user.block && reads_memory(load.opcode) &&
           program.sites[load.immediate].space == AddressSpace::Global;
  });
}

}  // namespace

std::vector<Predication> predicate_blocks(const Program& program, const Device& device,
                                          std::span<const Work> work) {
  std::vector<Predication> blocks(program.blocks.size());
  const auto length = [&](BlockId id) {
    const Block& block = program.blocks[id];
    float count =
        block.predecessors.size() == 1 && block.successors.size() == 1 && block.successors[0] > id ? 0 : 1e9F;
    for (const ValueId value : block.instructions) {
      count += work[value].arithmetic() + work[value].control * 1e9F +
               (touches_memory(program.values[value].opcode) ? 1 : 0);
      // A warp that has no part in the block should not wait for a distant load.
      if (work[value].serial || (work[value].arithmetic() > 0 && uses_distant_load(program, value)))
        count += 1e9F;
    }
    return count;
  };
  for (BlockId id = 0; id < blocks.size(); ++id) {
    const std::vector<BlockId>& arms = program.blocks[id].successors;
    if (arms.size() != 2) continue;
    const auto is_short = [&](BlockId arm) {
      return length(arm) <= static_cast<float>(device.driver.predicated_instructions);
    };
    const auto after = [&](BlockId arm) { return is_short(arm) ? program.blocks[arm].successors[0] : arm; };
    if (after(arms[0]) != after(arms[1])) continue;
    blocks[id].guarded_instructions = 0;
    for (const BlockId arm : arms) {
      blocks[arm].predicated = is_short(arm);
      if (!is_short(arm)) continue;
      blocks[id].guarded_instructions += length(arm);
      for (const ValueId value : program.blocks[arm].instructions)
        blocks[id].guarded_accesses += touches_memory(program.values[value].opcode) ? 1 : 0;
    }
  }
  return blocks;
}

}  // namespace clmodel
