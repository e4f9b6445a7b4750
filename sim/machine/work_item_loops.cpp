#include "sim/machine/work_item_loops.h"

#include <algorithm>
#include <set>

#include "sim/machine/selection.h"
#include "sim/machine/uses.h"
#include "sim/program/analysis.h"

namespace clmodel {
namespace {

// By loop: whether it holds a barrier, so that the loops over work-items lie inside it.
std::vector<bool> loops_with_barriers(const Program& program) {
  std::vector<bool> outer(program.loops.size());
  for (const Instruction& value : program.values) {
    if (value.opcode != Opcode::Barrier || value.block == no_id) continue;
    for (auto loop = program.blocks[value.block].loop; loop != no_id; loop = program.loops[loop].parent)
      outer[loop] = true;
  }
  return outer;
}

// By value: whether it is a linear function of the work-item's ids.
std::vector<bool> linear_values(const Program& program) {
  using enum Opcode;
  constexpr Opcode keep_linear[] = {WorkItem, Phi,   Add,  Sub,  Mul,     Shl,
                                    AShr,     Trunc, ZExt, SExt, Bitcast, PointerAdd};
  std::vector<bool> linear(program.values.size(), true);
  for (const Block& block : program.blocks) {
    for (const ValueId id : block.instructions) {
      const Instruction& value = program.values[id];
      // The driver knows the group size, with which a constant mask on an id mostly folds away.
      const bool masks = value.opcode == And && program.values[value.operands[1]].opcode == Constant;
      linear[id] =
          value.variance != Variance::Item ||
          ((masks || std::ranges::count(keep_linear, value.opcode) != 0) &&
           std::ranges::all_of(value.operands, [&](ValueId operand) -> bool { return linear[operand]; }));
    }
  }
  return linear;
}

// A vectoriser takes innermost loops of straight scalar code, whose few accesses it can tell apart.
void find_scalar_regions(const Program& program, const std::vector<bool>& outer,
                         std::vector<LoopedBlock>& blocks) {
  constexpr unsigned most_accesses = 8;
  const std::vector<bool> linear = linear_values(program);
  std::vector<BlockId> region;  // of each instruction
  unsigned accesses = 0;
  bool scalar = false;
  const auto end_region = [&] {
    for (const BlockId block : region) {
      if (scalar || accesses > most_accesses)
        blocks[block].scalar_share += 1 / static_cast<float>(program.blocks[block].instructions.size());
    }
    region.clear();
    accesses = 0, scalar = false;
  };
  for (const Block& block : program.blocks) {
    for (const ValueId id : block.instructions) {
      const Instruction& value = program.values[id];
      const bool plain_access = value.opcode == Opcode::Load || value.opcode == Opcode::Store;
      region.push_back(value.block);
      accesses += plain_access ? 1 : 0;
      const bool diverges =
          value.opcode == Opcode::Branch && program.values[value.operands[0]].variance == Variance::Item;
      scalar |= (block.loop != no_id && !outer[block.loop]) || diverges || calls_library(value) ||
                value.type.components > 1 ||
                (plain_access ? !linear[value.operands[0]] : touches_memory(value.opcode));
      if (value.opcode == Opcode::Barrier) end_region();
    }
  }
  end_region();
}

// A work-item's value that outlives its region is stored in an array, and each region that uses it loads it.
void count_saved_values(const Program& program, std::vector<LoopedBlock>& blocks) {
  std::vector<unsigned> region_of(program.values.size());
  std::set<std::pair<ValueId, unsigned>> loaded;
  std::set<ValueId> stored;
  unsigned region = 1;
  for (const Block& block : program.blocks) {
    for (const ValueId id : block.instructions)
      region_of[id] = region += program.values[id].opcode == Opcode::Barrier ? 1 : 0;
  }
  for (ValueId id = 0; id < program.values.size(); ++id) {
    for (const ValueId operand : program.values[id].operands) {
      const Instruction& used = program.values[operand];
      if (used.variance != Variance::Item || region_of[id] == 0 || region_of[operand] == 0 ||
          region_of[operand] == region_of[id])
        continue;
      if (loaded.insert({operand, region_of[id]}).second)
        ++blocks[program.values[id].block].saving_instructions;
      if (stored.insert(operand).second) ++blocks[used.block].saving_instructions;
    }
  }
}

// By value: whether it comes from memory, or from arithmetic that scrambles it as well.
std::vector<bool> irregular_values(const Program& program) {
  std::vector<bool> irregular(program.values.size());
  // The second pass carries it round loops.
  for (int pass = 0; pass < 2; ++pass) {
    for (const Block& block : program.blocks) {
      for (const ValueId id : block.instructions) {
        const Instruction& value = program.values[id];
        irregular[id] = value.variance == Variance::Item &&
                        (reads_memory(value.opcode) || value.opcode == Opcode::Xor ||
                         std::ranges::any_of(value.operands,
                                             [&](ValueId operand) -> bool { return irregular[operand]; }));
      }
    }
  }
  return irregular;
}

void find_unpredictable_branches(const Program& program, std::vector<LoopedBlock>& blocks) {
  const std::vector<bool> irregular = irregular_values(program);
  for (BlockId id = 0; id < blocks.size(); ++id) {
    const Block& block = program.blocks[id];
    if (block.successors.size() != 2 || !irregular[program.values[block.instructions.back()].operands[0]])
      continue;
    const auto own = std::ranges::find_if(
        block.successors, [&](BlockId next) { return program.blocks[next].predecessors.size() == 1; });
    // A loop is left as often as it is entered.
    const BlockId entry =
        block.loop != no_id ? std::ranges::min(program.blocks[program.loops[block.loop].header].predecessors)
                            : no_id;
    blocks[id].unpredictable_target = own != block.successors.end() ? *own : entry;
  }
}

struct Chain {
  float cycles = 0;
  float loads = 0;
  ObjectId object = no_id;  // of its last load

  // A load takes at least a few cycles.
  bool operator<(const Chain& other) const { return cycles + 4 * loads < other.cycles + 4 * other.loads; }
};

// From a phi of a loop's header to its value in the next trip.
Chain chain_of(const Program& program, std::uint32_t loop, ValueId phi, const std::vector<Work>& work) {
  std::map<ValueId, Chain> chains{{phi, {}}};
  const auto longest_operand = [&](ValueId id) {
    const Chain* longest = nullptr;
    for (const ValueId operand : program.values[id].operands) {
      const auto chain = chains.find(operand);
      if (chain != chains.end() && (longest == nullptr || *longest < chain->second)) longest = &chain->second;
    }
    return longest;
  };
  const BlockId header = program.loops[loop].header;
  for (BlockId block = header; block <= program.loops[loop].latch; ++block) {
    for (const ValueId id : program.blocks[block].instructions) {
      const Instruction& value = program.values[id];
      const Chain* before = value.opcode == Opcode::Phi && block == header ? nullptr : longest_operand(id);
      if (before == nullptr) continue;
      Chain& chain = chains[id] = *before;
      if (value.opcode == Opcode::Load) ++chain.loads, chain.object = program.sites[value.immediate].object;
      // Forming the address is part of a load.
      if (value.opcode != Opcode::Load && value.type.scalar != Scalar::Pointer &&
          value.opcode != Opcode::ZExt)
        chain.cycles += work[id].latency;
    }
  }
  const Chain* carried = longest_operand(phi);
  return carried != nullptr ? *carried : Chain{};
}

// The chains of as many work-items overlap as the window holds.
float overlapped_chain(const Program& program, const Device& device, const Block& block,
                       const std::vector<Work>& work) {
  float instructions = 1;
  for (const ValueId id : block.instructions)
    instructions += work[id].arithmetic() + (touches_memory(program.values[id].opcode) ? 1 : 0);
  const float longest = longest_chain(program, block, [&](ValueId id) { return work[id].latency; });
  return longest / (1 + static_cast<float>(device.compute.reorder_window) / instructions);
}

}  // namespace

std::vector<LoopedBlock> loop_over_work_items(const Program& program, const Device& device) {
  if (device.compute.style != ExecutionStyle::Loops) return {};
  std::vector<LoopedBlock> blocks(program.blocks.size());
  const std::vector<bool> outer = loops_with_barriers(program);
  find_scalar_regions(program, outer, blocks);
  count_saved_values(program, blocks);
  find_unpredictable_branches(program, blocks);
  const std::vector<Work> work = select_instructions(program, device);
  for (BlockId id = 0; id < blocks.size(); ++id) {
    const Block& block = program.blocks[id];
    if (block.loop == no_id || outer[block.loop])
      blocks[id].own_cycles = overlapped_chain(program, device, block, work);
  }
  for (std::uint32_t loop = 0; loop < program.loops.size(); ++loop) {
    if (outer[loop]) continue;
    const BlockId header = program.loops[loop].header;
    Chain longest;
    for (const ValueId id : program.blocks[header].instructions) {
      if (program.values[id].opcode == Opcode::Phi)
        longest = std::max(longest, chain_of(program, loop, id, work));
    }
    blocks[header].carried_cycles = longest.cycles;
    if (longest.loads > 0) blocks[header].carried_loads[longest.object] = longest.loads;
  }
  return blocks;
}

}  // namespace clmodel
