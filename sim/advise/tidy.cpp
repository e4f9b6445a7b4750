#include <algorithm>

#include "sim/advise/editor.h"
#include "sim/program/analysis.h"
#include "sim/program/partings.h"

namespace clmodel::advice {
namespace {

bool has_effect(const Program& program, const Instruction& value) {
  return writes_memory(value.opcode) || value.opcode == Opcode::Barrier || value.opcode == Opcode::Fence ||
         (touches_memory(value.opcode) && program.sites[value.immediate].is_volatile);
}

std::vector<bool> live_values(const Program& program) {
  std::vector<ValueId> pending;
  for (const Block& block : program.blocks) {
    std::ranges::copy_if(block.instructions, std::back_inserter(pending), [&](ValueId id) {
      return id == block.instructions.back() || has_effect(program, program.values[id]);
    });
  }
  std::vector<bool> live(program.values.size());
  while (!pending.empty()) {
    const ValueId id = pending.back();
    pending.pop_back();
    if (live[id]) continue;
    live[id] = true;
    std::ranges::copy(program.values[id].operands, std::back_inserter(pending));
  }
  return live;
}

void remove_dead_values(Program& program) {
  const std::vector<bool> live = live_values(program);
  std::vector<ValueId> ids(live.size(), no_id);
  std::vector<Instruction> values;
  const auto keep = [&](ValueId id) {
    ids[id] = values.size();
    values.push_back(std::move(program.values[id]));
  };
  for (ValueId id = 0; id < live.size(); ++id) {
    if (live[id] && program.values[id].block == no_id) keep(id);
  }
  std::vector<Site> sites;
  for (Block& block : program.blocks) {
    std::erase_if(block.instructions, [&](ValueId id) { return !live[id]; });
    for (ValueId& id : block.instructions) {
      keep(id);
      id = ids[id];
      if (!touches_memory(values[id].opcode)) continue;
      sites.push_back(program.sites[values[id].immediate]);
      sites.back().instruction = id;
      values[id].immediate = std::ssize(sites) - 1;
    }
  }
  for (Instruction& value : values) {
    for (ValueId& operand : value.operands) operand = ids[operand];
  }
  program.values = std::move(values);
  program.sites = std::move(sites);
}

// A search leaves no value behind: its result is the exit that it takes.
bool exits_differ(const Program& program, const Loop& loop) {
  std::vector<BlockId> exits = exits_of(program, loop);
  for (BlockId& to : exits) {
    while (program.blocks[to].instructions.size() == 1 && program.blocks[to].successors.size() == 1 &&
           program.blocks[to].successors[0] > to)
      to = program.blocks[to].successors[0];
  }
  return exits.size() > 1 && std::ranges::any_of(exits, [&](BlockId to) {
           return to != exits[0] || program.values[program.blocks[to].instructions[0]].opcode == Opcode::Phi;
         });
}

bool is_idle(const Program& program, const Loop& loop) {
  if (exits_differ(program, loop)) return false;
  const auto inside = [&](ValueId id) { return loop.holds(program.values[id].block); };
  return std::ranges::none_of(program.values, [&](const Instruction& value) {
    return loop.holds(value.block) ? has_effect(program, value) : std::ranges::any_of(value.operands, inside);
  });
}

// A loop that has lost its purpose ends at its first chance.
void cut_short(Program& program, const Loop& loop) {
  for (BlockId id = loop.header; id <= loop.latch; ++id) {
    const Block& block = program.blocks[id];
    if (std::ranges::all_of(block.successors, [&](BlockId to) { return loop.holds(to); })) continue;
    program.values[block.instructions.back()].operands = {static_cast<ValueId>(program.values.size())};
    program.values.push_back({.type = {Scalar::Bool}, .immediate = loop.holds(block.successors[0]) ? 0 : 1});
  }
}

}  // namespace

void erase(Program& program, ValueId instruction) {
  std::erase(program.blocks[program.values[instruction].block].instructions, instruction);
}

void tidy(Program& program) {
  remove_dead_values(program);
  for (const Loop& loop : program.loops) {
    if (is_idle(program, loop)) cut_short(program, loop);
  }
  remove_dead_values(program);
  program.steering_objects.clear();
  analyse(program);
}

}  // namespace clmodel::advice
