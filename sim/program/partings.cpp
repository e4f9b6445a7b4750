#include "sim/program/partings.h"

#include <map>

namespace clmodel {
namespace {

// Each path carries a label forward from its start; where two labels meet is a join. `loop` is the innermost
// around the place of parting.
Parting follow(const Program& program, const std::vector<BlockId>& starts, std::uint32_t loop,
               const std::vector<Parting>& later_branches) {
  Parting parting;
  std::map<BlockId, BlockId> labels;  // of the blocks reached and not yet passed
  for (const BlockId start : starts) labels[start] = start;
  const auto reach = [&](BlockId block, BlockId label) {
    const auto [known, is_new] = labels.try_emplace(block, label);
    if (is_new || known->second == label) return;
    known->second = block;
    parting.joins.push_back(block);
  };
  while (labels.size() > 1) {
    const auto [block, label] = *labels.begin();
    labels.erase(labels.begin());
    const BlockId next = labels.begin()->first;
    if (loop != no_id && !program.loops[loop].holds(next)) return {std::move(parting.joins), loop};
    // Passing in one step what no other label can enter keeps a chain of `else if` linear.
    if (const Parting& inner = later_branches[block]; inner.last < next) {
      parting.last = inner.last;
      reach(inner.meeting, label);
      continue;
    }
    parting.last = block;
    for (const BlockId to : program.blocks[block].successors)
      if (to > block) reach(to, label);
  }
  if (!labels.empty()) parting.meeting = labels.begin()->first;
  return parting;
}

}  // namespace

std::vector<BlockId> exits_of(const Program& program, const Loop& loop) {
  std::vector<BlockId> exits;
  for (BlockId inside = loop.header; inside <= loop.latch; ++inside)
    for (const BlockId to : program.blocks[inside].successors)
      if (!loop.holds(to)) exits.push_back(to);
  return exits;
}

Partings::Partings(const Program& program) : at_branch(program.blocks.size()) {
  for (auto id = static_cast<BlockId>(program.blocks.size()); id-- > 0;) {
    const Block& block = program.blocks[id];
    if (block.successors.size() < 2) continue;
    const bool is_latch = block.loop != no_id && program.loops[block.loop].latch == id;
    at_branch[id] = is_latch ? Parting{.left_loop = block.loop}
                             : follow(program, block.successors, block.loop, at_branch);
  }
  for (const Loop& loop : program.loops) {
    const std::vector<BlockId> exits = exits_of(program, loop);
    std::vector<BlockId>& joins = at_exits.emplace_back(follow(program, exits, loop.parent, at_branch)).joins;
    joins.insert(joins.end(), exits.begin(), exits.end());
  }
}

}  // namespace clmodel
