#include <algorithm>
#include <span>

#include "sim/advise/editor.h"
#include "sim/program/analysis.h"

namespace clmodel::advice {
namespace {

// Makes `blocks` more blocks after `split`, the last of which takes over its edges out, and makes room for
// `loops` loops among them. Gives the index of the first such loop.
std::uint32_t make_room(Program& program, BlockId split, std::uint32_t blocks, std::uint32_t loops) {
  const auto first_loop = static_cast<std::uint32_t>(
      std::ranges::count_if(program.loops, [&](const Loop& loop) { return loop.header <= split; }));
  const auto shift = [](std::uint32_t& id, std::uint32_t from, std::uint32_t by) {
    if (id != no_id && id >= from) id += by;
  };
  for (Instruction& value : program.values) shift(value.block, split + 1, blocks);
  for (Block& block : program.blocks) {
    for (BlockId& from : block.predecessors) shift(from, split, blocks);
    for (BlockId& to : block.successors) shift(to, split + 1, blocks);
    shift(block.loop, first_loop, loops);
  }
  for (Loop& loop : program.loops) {
    shift(loop.header, split + 1, blocks);
    shift(loop.latch, split, blocks);
    shift(loop.parent, first_loop, loops);
  }
  program.blocks.insert(program.blocks.begin() + split + 1, blocks, Block{});
  program.loops.insert(program.loops.begin() + first_loop, loops, Loop{});
  std::swap(program.blocks[split].successors, program.blocks[split + blocks].successors);
  return first_loop;
}

// Appends the values and sites of `piece`, and gives what each of its values has become.
std::vector<ValueId> adopt_values(Program& program, const Program& piece,
                                  const std::vector<std::uint32_t>& arguments, BlockId first_block,
                                  SourceLine line) {
  const auto object_for = [&](ObjectId object) { return arguments.at(piece.objects[object].parameter); };
  std::vector<ValueId> ids(piece.values.size());
  for (ValueId id = 0; id < ids.size(); ++id) {
    const Instruction& value = piece.values[id];
    ids[id] = value.opcode == Opcode::Parameter ? arguments.at(value.immediate) : program.values.size() + id;
  }
  for (Instruction value : piece.values) {
    for (ValueId& operand : value.operands) operand = ids[operand];
    if (value.block != no_id) value.block += first_block;
    if (value.opcode == Opcode::Object) value.immediate = object_for(value.immediate);
    if (touches_memory(value.opcode)) value.immediate += std::ssize(program.sites);
    value.line = line;
    program.values.push_back(std::move(value));
  }
  for (Site site : piece.sites) {
    site.instruction = ids[site.instruction];
    site.object = object_for(site.object);
    site.space = program.objects[site.object].space;
    program.sites.push_back(site);
  }
  return ids;
}

}  // namespace

void splice(Program& program, ValueId before, const Program& piece,
            const std::vector<std::uint32_t>& arguments, SourceLine line) {
  const BlockId first = program.values[before].block;
  const BlockId last = first + piece.blocks.size() - 1;
  const std::uint32_t first_loop = make_room(program, first, last - first, piece.loops.size());
  const std::uint32_t outer = program.blocks[first].loop;
  const auto loop_for = [&](std::uint32_t loop) { return loop == no_id ? outer : first_loop + loop; };
  const std::vector<ValueId> ids = adopt_values(program, piece, arguments, first, line);

  std::vector<ValueId>& head = program.blocks[first].instructions;
  const std::vector<ValueId> tail(std::ranges::find(head, before), head.end());
  head.resize(head.size() - tail.size());
  for (BlockId id = 0; id < piece.blocks.size(); ++id) {
    const Block& source = piece.blocks[id];
    Block& block = program.blocks[first + id];
    block.loop = loop_for(source.loop);
    for (const BlockId from : source.predecessors) block.predecessors.push_back(first + from);
    for (const BlockId to : source.successors) block.successors.push_back(first + to);
    for (const ValueId value : source.instructions) block.instructions.push_back(ids[value]);
  }
  program.blocks[last].instructions.pop_back();  // the piece's return
  for (const ValueId value : tail) {
    program.values[value].block = last;
    program.blocks[last].instructions.push_back(value);
  }
  for (std::uint32_t id = 0; id < piece.loops.size(); ++id) {
    const Loop& loop = piece.loops[id];
    program.loops[first_loop + id] = {first + loop.header, loop_for(loop.parent), first + loop.latch, line};
  }
}

}  // namespace clmodel::advice
