#include "sim/machine/narrow_values.h"

#include "sim/machine/uses.h"

namespace clmodel {

using enum Opcode;

NarrowValues::NarrowValues(const Program& program, const Device& device)
    : program_(program),
      spreads_(device.pipes[OpClass::Integer].vector_width == 1 &&
               device.compute.style == ExecutionStyle::Warps),
      computed_with_(program.values.size()) {
  for (const Instruction& user : program.values) {
    if (user.block == no_id || is_any(user.opcode, {Store, Bitcast})) continue;
    for (const ValueId operand : user.operands) computed_with_[operand] = true;
  }
}

bool NarrowValues::is_spread(ValueId id) const {
  const Type type = program_.values[id].type;
  return spreads_ && type.components > 1 && type.scalar != Scalar::Bool && size_of(type.scalar) < 4;
}

float NarrowValues::unpacking(ValueId id) const { return is_spread(id) && computed_with_[id] ? 1 : 0; }

float NarrowValues::packing(ValueId id) const {
  const Instruction& value = program_.values[id];
  const bool copied = is_any(value.opcode, {Load, Bitcast, Constant}) && !computed_with_[id];
  return is_spread(id) && !copied ? (1 - size_of(value.type.scalar) / 4.0F) * value.type.components : 0;
}

bool NarrowValues::is_clean(ValueId id) const {
  const Instruction& value = program_.values[id];
  if (size_of(value.type.scalar) >= 4 || value.type.scalar == Scalar::Bool) return true;
  return value.opcode == Extract ? is_clean(value.operands[0])
                                 : !is_any(value.opcode, {Add, Sub, Mul, Shl, Trunc, Phi});
}

float NarrowValues::cleaning(ValueId id) const {
  return static_cast<float>(std::ranges::count_if(program_.values[id].operands,
                                                  [&](ValueId operand) { return !is_clean(operand); }));
}

}  // namespace clmodel
