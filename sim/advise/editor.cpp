#include "sim/advise/editor.h"

#include <algorithm>

namespace clmodel::advice {
namespace {

bool is_pure(Opcode opcode) { return opcode != Opcode::Phi && opcode <= Opcode::PointerAdd; }

// Blocks are in reverse post-order, so one pass over the forward edges is enough.
std::vector<BlockId> immediate_dominators(const Program& program) {
  std::vector<BlockId> dominators(program.blocks.size(), 0);
  for (BlockId block = 1; block < dominators.size(); ++block) {
    BlockId common = std::ranges::min(program.blocks[block].predecessors);
    for (BlockId other : program.blocks[block].predecessors) {
      if (other >= block) continue;
      while (other != common) {
        BlockId& later = other > common ? other : common;
        later = dominators[later];
      }
    }
    dominators[block] = common;
  }
  return dominators;
}

}  // namespace

Editor::Editor(Program& program)
    : program_(program),
      user_(program.blocks[0].instructions.back()),
      dominators_(immediate_dominators(program)) {
  for (ValueId id = 0; id < program.values.size(); ++id) {
    if (is_pure(program.values[id].opcode)) known_.emplace(key_of(program.values[id]), id);
  }
}

Editor::Key Editor::key_of(const Instruction& value) {
  return {value.opcode, value.type.scalar, value.type.components, value.immediate, value.operands};
}

bool Editor::dominates(BlockId first, BlockId second) const {
  while (second > first) second = dominators_[second];
  return second == first;
}

std::size_t Editor::position_of(ValueId value) const {
  const std::vector<ValueId>& order = program_.blocks[program_.values[value].block].instructions;
  return std::ranges::find(order, value) - order.begin();
}

bool Editor::available(ValueId value) const {
  const BlockId from = program_.values[value].block;
  const BlockId to = program_.values[user_].block;
  if (from == no_id) return true;
  if (from == to) return position_of(value) < position_of(user_);
  const std::uint32_t loop = program_.blocks[from].loop;
  return dominates(from, to) && (loop == no_id || program_.loops[loop].holds(to));
}

ValueId Editor::insert(Instruction instruction, BlockId block, std::size_t position) {
  const auto id = static_cast<ValueId>(program_.values.size());
  instruction.block = block;
  instruction.line = program_.values[user_].line;
  program_.values.push_back(std::move(instruction));
  if (block != no_id) {
    std::vector<ValueId>& order = program_.blocks[block].instructions;
    order.insert(order.begin() + position, id);
  }
  return id;
}

ValueId Editor::emit(Opcode opcode, Type type, std::vector<ValueId> operands, std::int64_t immediate) {
  const Instruction instruction{
      .opcode = opcode, .type = type, .immediate = immediate, .operands = std::move(operands)};
  for (auto [same, end] = known_.equal_range(key_of(instruction)); same != end; ++same) {
    if (available(same->second)) return same->second;
  }
  BlockId block = 0;
  for (const ValueId operand : instruction.operands) {
    if (program_.values[operand].block != no_id) block = std::max(block, program_.values[operand].block);
  }
  const std::size_t position = block == program_.values[user_].block
                                   ? position_of(user_)
                                   : program_.blocks[block].instructions.size() - 1;
  return known_
      .emplace(key_of(instruction), insert(instruction, opcode < Opcode::Phi ? no_id : block, position))
      ->second;
}

ValueId Editor::recompute(ValueId value) {
  if (available(value)) return value;
  Instruction copy = program_.values[value];
  if (!is_pure(copy.opcode)) return no_id;
  for (ValueId& operand : copy.operands) {
    operand = recompute(operand);
    if (operand == no_id) return no_id;
  }
  return emit(copy.opcode, copy.type, copy.operands, copy.immediate);
}

ValueId Editor::constant(std::int64_t value, Type type) {
  return emit(Opcode::Constant, type, {}, type == index_type ? static_cast<std::uint32_t>(value) : value);
}

ValueId Editor::resize(ValueId integer, Type type) {
  const Type from = program_.values[integer].type;
  if (from == type) return integer;
  return emit(size_of(from.scalar) > size_of(type.scalar) ? Opcode::Trunc : Opcode::SExt, type, {integer});
}

ValueId Editor::work_item(WorkItemQuery query, unsigned dimension) {
  const auto [known, is_new] = work_items_.try_emplace({query, dimension});
  if (is_new) {
    const Type size{program_.address_bits == 64 ? Scalar::I64 : Scalar::I32};
    known->second = insert({.opcode = Opcode::WorkItem,
                            .type = size,
                            .immediate = static_cast<std::int64_t>(query),
                            .operands = {constant(dimension)}},
                           0, 0);
  }
  return known->second;
}

ValueId Editor::iteration(std::uint32_t loop) {
  const auto [known, is_new] = iterations_.try_emplace(loop);
  if (!is_new) return known->second;
  const BlockId header = program_.loops[loop].header;
  const BlockId latch = program_.loops[loop].latch;
  const ValueId zero = constant(0);
  const ValueId count = phi(header, {});
  const ValueId next = insert({.opcode = Opcode::Add, .type = index_type, .operands = {count, constant(1)}},
                              latch, program_.blocks[latch].instructions.size() - 1);
  for (const BlockId from : program_.blocks[header].predecessors)
    program_.values[count].operands.push_back(from == latch ? next : zero);
  return known->second = count;
}

bool Editor::is_iteration(ValueId value) const {
  return std::ranges::any_of(iterations_, [&](const auto& entry) { return entry.second == value; });
}

ValueId Editor::phi(BlockId block, std::vector<ValueId> indices) {
  return insert({.opcode = Opcode::Phi, .type = index_type, .operands = std::move(indices)}, block, 0);
}

ValueId Editor::access(Opcode opcode, Type type, std::vector<ValueId> operands, Site site) {
  site.instruction = insert({.opcode = opcode,
                             .type = type,
                             .immediate = std::ssize(program_.sites),
                             .operands = std::move(operands)},
                            program_.values[user_].block, position_of(user_));
  program_.sites.push_back(site);
  return site.instruction;
}

void Editor::replace(ValueId old, ValueId replacement) {
  for (Instruction& value : program_.values) std::ranges::replace(value.operands, old, replacement);
}

}  // namespace clmodel::advice
