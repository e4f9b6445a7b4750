#include "sim/machine/uses.h"

#include <map>

#include "sim/program/analysis.h"

namespace clmodel {
namespace {

using enum Opcode;

bool is_on_chip(const Program& program, const Site& site) {
  const bool own_table = site.object != no_id && program.objects[site.object].parameter == no_id;
  return site.space == AddressSpace::Local || site.space == AddressSpace::Private || own_table;
}

}  // namespace

std::vector<unsigned> use_counts(const Program& program) {
  std::vector<unsigned> uses(program.values.size());
  for (const Block& block : program.blocks) {
    for (const ValueId id : block.instructions) {
      for (const ValueId operand : program.values[id].operands) ++uses[operand];
    }
  }
  return uses;
}

std::vector<std::uint32_t> used_components(const Program& program) {
  std::vector<std::uint32_t> used(program.values.size());
  const auto all = [&](ValueId id) { return (1U << program.values[id].type.components) - 1; };
  for (const Instruction& phi : program.values) {
    for (std::size_t i = 0; phi.opcode == Phi && i < phi.operands.size(); ++i)
      used[phi.operands[i]] = all(phi.operands[i]);
  }
  for (auto block = program.blocks.rbegin(); block != program.blocks.rend(); ++block) {
    for (auto id = block->instructions.rbegin(); id != block->instructions.rend(); ++id) {
      const Instruction& user = program.values[*id];
      if (user.type.components == 1) used[*id] = 1;
      for (const ValueId operand : user.operands) {
        const Instruction& index = program.values[user.operands.back()];
        const bool alike = user.type.components > 1 &&
                           program.values[operand].type.components == user.type.components &&
                           !touches_memory(user.opcode);
        used[operand] |= user.opcode == Extract && index.opcode == Constant
                             ? (1U << (index.immediate & 15)) & all(operand)
                         : alike ? used[*id]
                                 : all(operand);
      }
    }
  }
  return used;
}

std::vector<bool> wide_values(const Program& program) {
  std::vector<bool> wide(program.values.size());
  std::vector<ValueId> pending;
  const auto widen = [&](ValueId id) {
    const Scalar scalar = program.values[id].type.scalar;
    const bool two_words = scalar == Scalar::I64 || (scalar == Scalar::Pointer && program.address_bits == 64);
    if (two_words && !wide[id] && !is_masked(program, id)) wide[id] = true, pending.push_back(id);
  };
  const auto keeps_low_bits = [](Opcode opcode) {
    return is_any(opcode, {Add, Sub, Mul, Shl, And, Or, Xor, Phi, Select, PointerAdd, Trunc, Bitcast, Insert,
                           Extract, Compose});
  };
  for (const Instruction& user : program.values) {
    if (user.block == no_id || keeps_low_bits(user.opcode)) continue;
    const bool on_chip =
        is_any(user.opcode, {Load, Store, Atomic}) && is_on_chip(program, program.sites[user.immediate]);
    std::for_each(user.operands.begin() + (on_chip ? 1 : 0), user.operands.end(), widen);
  }
  while (!pending.empty()) {
    const Instruction& value = program.values[pending.back()];
    pending.pop_back();
    if (keeps_low_bits(value.opcode)) std::ranges::for_each(value.operands, widen);
  }
  return wide;
}

bool is_masked(const Program& program, ValueId id) {
  const Instruction& value = program.values[id];
  if (!is_any(value.opcode, {And, LShr}) || value.type.components != 1 ||
      program.values[value.operands[1]].opcode != Constant)
    return false;
  const std::int64_t constant = program.values[value.operands[1]].immediate;
  return value.opcode == And ? constant >> 32 == 0 : constant >= 32;
}

float longest_chain(const Program& program, const Block& block,
                    const std::function<float(ValueId)>& length_of) {
  std::map<ValueId, float> ends;
  float longest = 0;
  for (const ValueId id : block.instructions) {
    float start = 0;
    for (const ValueId operand : program.values[id].operands) start = std::max(start, ends[operand]);
    longest = std::max(longest, ends[id] = start + length_of(id));
  }
  return longest;
}

bool is_extension(const Program& program, ValueId id) {
  const Instruction& value = program.values[id];
  return is_masked(program, id) || size_of(value.type.scalar) <= 4 ||
         is_any(value.opcode, {ZExt, SExt, WorkItem});
}

}  // namespace clmodel
