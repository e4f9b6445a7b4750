#include <algorithm>

#include "sim/program/loop_shape.h"

namespace clmodel {
namespace {

// By block: whether every work-item comes to it, whichever way the branches go.
std::vector<bool> unavoidable_blocks(const Program& program) {
  std::vector<bool> unavoidable(program.blocks.size());
  BlockId farthest = 0;
  for (BlockId id = 0; id < program.blocks.size(); ++id) {
    const Block& block = program.blocks[id];
    unavoidable[id] = farthest <= id && block.loop == no_id;
    farthest = block.successors.empty() ? no_id : std::max(farthest, std::ranges::max(block.successors));
  }
  return unavoidable;
}

// What a skipped loop does not compute: its phis that are no inductions, what it writes, and its exits on
// data.
std::vector<bool> left_stale(const Program& program, std::span<const LoopShape> shapes,
                             std::span<const ObjectId> storage) {
  std::vector<bool> stale(program.values.size());
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    const Loop& loop = program.loops[i];
    if (!shapes[i].skippable()) continue;
    for (const ValueId id : program.blocks[loop.header].instructions)
      if (program.values[id].opcode == Opcode::Phi && std::ranges::count(shapes[i].inductions, id) == 0)
        stale[id] = true;
    if (!shapes[i].counted)
      for (const ValueId exit : exit_conditions(program, loop)) stale[exit] = true;
  }
  std::vector<bool> written = written_objects(program);
  for (ObjectId object = 0; object < written.size(); ++object)
    if (written[object]) written[storage[object]] = true;
  for (const Site& site : program.sites)
    if (site.object == no_id || written[storage[site.object]]) stale[site.instruction] = true;
  return stale;
}

}  // namespace

Staleness staleness_of(const Program& program, std::span<const LoopShape> shapes,
                       std::span<const ObjectId> storage) {
  Staleness stale{left_stale(program, shapes, storage), std::vector<bool>(program.blocks.size())};
  const std::vector<bool> unavoidable = unavoidable_blocks(program);
  const auto leaves_in_doubt = [&](BlockId block) {
    return stale.blocks[block] || stale.values[program.blocks[block].instructions.back()];
  };
  for (bool changed = true; changed;) {
    const Staleness before = stale;
    for (BlockId id = 0; id < program.blocks.size(); ++id) {
      const bool way_in_doubt = std::ranges::any_of(program.blocks[id].predecessors, leaves_in_doubt);
      stale.blocks[id] = way_in_doubt && !unavoidable[id];
      for (const ValueId value : program.blocks[id].instructions) {
        const Instruction& instruction = program.values[value];
        const bool by_control =
            way_in_doubt && (instruction.opcode == Opcode::Phi || instruction.opcode == Opcode::Shuffle);
        if (by_control || std::ranges::any_of(instruction.operands,
                                              [&](ValueId operand) -> bool { return stale.values[operand]; }))
          stale.values[value] = true;
      }
    }
    changed = stale.values != before.values || stale.blocks != before.blocks;
  }
  return stale;
}

}  // namespace clmodel
