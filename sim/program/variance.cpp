#include <algorithm>
#include <map>

#include "sim/program/analysis.h"

namespace clmodel {
namespace {

// The blocks where work-items that part at a branch can meet again, coming along different edges or in
// different iterations. Each path carries a label forward; where two labels meet is a join.
std::vector<BlockId> joins_of(const Program& program, BlockId branch) {
  std::vector<BlockId> joins;
  std::map<BlockId, BlockId> labels;  // of the blocks reached and not yet passed
  const auto reach = [&](BlockId block, BlockId label) {
    const auto [known, is_new] = labels.try_emplace(block, label);
    if (is_new || known->second == label) return;
    known->second = block;
    joins.push_back(block);
  };
  const auto pass = [&](BlockId from, auto label_for) {
    const Block& block = program.blocks[from];
    for (const BlockId to : block.successors)
      if (to > from) reach(to, label_for(to));
    if (block.loop == no_id || labels.empty()) return;
    const Loop& loop = program.loops[block.loop];
    if (loop.latch != from || !loop.holds(branch)) return;
    // Some work-items have left the loop, and the others may leave later by any exit.
    for (BlockId inside = loop.header; inside <= loop.latch; ++inside) {
      for (const BlockId to : program.blocks[inside].successors) {
        if (loop.holds(to)) continue;
        labels[to] = to;
        joins.push_back(to);
      }
    }
  };
  pass(branch, [](BlockId to) { return to; });
  while (labels.size() > 1) {
    const auto next = labels.extract(labels.begin());
    pass(next.key(), [&](BlockId) { return next.mapped(); });
  }
  return joins;
}

// The least variance of an instruction, whatever its operands.
Variance own_variance(const Program& program, const Instruction& value, const std::vector<bool>& written) {
  switch (value.opcode) {
    case Opcode::Parameter:
    case Opcode::Phi: return Variance::Launch;
    case Opcode::Object:
      return program.objects[value.immediate].parameter == no_id ? Variance::Constant : Variance::Launch;
    case Opcode::WorkItem: {
      const auto query = static_cast<WorkItemQuery>(value.immediate);
      if (query == WorkItemQuery::GlobalId || query == WorkItemQuery::LocalId) return Variance::Item;
      return query == WorkItemQuery::GroupId ? Variance::Group : Variance::Launch;
    }
    case Opcode::Load: {
      const Site& site = program.sites[value.immediate];
      if (site.space == AddressSpace::Private) return Variance::Item;
      const bool may_change =
          site.object == no_id ? site.space != AddressSpace::Constant : written[site.object];
      return may_change ? Variance::Group : Variance::Launch;
    }
    case Opcode::Atomic:
    case Opcode::Shuffle:
    case Opcode::ImageRead: return Variance::Item;
    default: return Variance::Constant;
  }
}

}  // namespace

void find_variances(Program& program) {
  const std::vector<bool> written = written_objects(program);
  for (Instruction& value : program.values) value.variance = own_variance(program, value, written);

  std::vector<Variance> arrival(program.blocks.size(), Variance::Launch);  // of the choice of predecessor
  for (bool changed = true; changed;) {
    changed = false;
    for (Instruction& value : program.values) {
      Variance variance =
          value.opcode == Opcode::Phi ? std::max(value.variance, arrival[value.block]) : value.variance;
      for (const ValueId operand : value.operands)
        variance = std::max(variance, program.values[operand].variance);
      if (variance == value.variance) continue;
      value.variance = variance;
      changed = true;
      if (value.opcode != Opcode::Branch || variance <= Variance::Launch) continue;
      for (const BlockId join : joins_of(program, value.block))
        arrival[join] = std::max(arrival[join], variance);
    }
  }
}

}  // namespace clmodel
