#include "sim/machine/registers.h"

#include <algorithm>

#include "model/rules/occupancy.h"

namespace clmodel {

std::vector<unsigned> register_pressure(const Program& program, std::span<const Work> work) {
  std::vector<unsigned> position(program.values.size()), block_end;
  unsigned count = 0;
  for (const Block& block : program.blocks) {
    for (const ValueId id : block.instructions) position[id] = count++;
    block_end.push_back(count - 1);
  }
  std::vector<unsigned> last_use = position;
  const auto use = [&](ValueId id, BlockId block, unsigned where) {
    while (work[id].alias) id = program.values[id].operands[0];
    const BlockId origin = program.values[id].block;
    if (origin == no_id) return;
    // A value from outside a loop is needed again in its next iteration.
    for (auto loop = program.blocks[block].loop; loop != no_id && !program.loops[loop].holds(origin);
         loop = program.loops[loop].parent) {
      where = block_end[program.loops[loop].latch];
    }
    last_use[id] = std::max(last_use[id], where);
  };
  for (const Instruction& value : program.values) {
    for (std::size_t i = 0; value.block != no_id && i < value.operands.size(); ++i) {
      const BlockId block =
          value.opcode == Opcode::Phi ? program.blocks[value.block].predecessors[i] : value.block;
      use(value.operands[i], block,
          value.opcode == Opcode::Phi ? block_end[block] : position[&value - program.values.data()]);
    }
  }
  std::vector<int> change(count + 1);
  for (ValueId id = 0; id < program.values.size(); ++id) {
    change[position[id]] += static_cast<int>(work[id].registers);
    change[last_use[id]] -= static_cast<int>(work[id].registers);
  }
  std::vector<unsigned> pressure;
  int live = 0;
  for (const Block& block : program.blocks) {
    int most = live;
    for (const ValueId id : block.instructions) most = std::max(most, live += change[position[id]]);
    pressure.push_back(most);
  }
  return pressure;
}

unsigned register_target(const Device& device, unsigned needed, unsigned most_items) {
  const unsigned step = device.compute.warp * device.compute.schedulers;
  for (unsigned items = most_items; items > step; items -= step) {
    const unsigned budget = register_budget(device, items);
    if (budget >= needed) return budget;
  }
  return register_budget(device, step);
}

}  // namespace clmodel
