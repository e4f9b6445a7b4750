#pragma once

#include <span>
#include <vector>

#include "sim/program/program.h"

namespace clmodel {

// Fills in Instruction::variance, Site::address_from_data and Program::steering_objects.
void analyse(Program& program);
void find_variances(Program& program);

constexpr bool touches_memory(Opcode opcode) {
  return opcode >= Opcode::Load && opcode <= Opcode::ImageWrite;
}
constexpr bool writes_memory(Opcode opcode) {
  return opcode == Opcode::Store || opcode == Opcode::Atomic || opcode == Opcode::ImageWrite;
}
constexpr bool reads_memory(Opcode opcode) {
  return opcode == Opcode::Load || opcode == Opcode::Atomic || opcode == Opcode::ImageRead;
}

bool may_touch(const Program& program, const Site& site, ObjectId object);

// By object: whether the kernel may write it.
std::vector<bool> written_objects(const Program& program);

// The values, and the contents of objects, that some values are computed from. A write counts as a value.
struct Slice {
  std::vector<bool> values;
  std::vector<bool> objects;
};

// Objects with equal entries in `storage` share their memory; without it, none do.
Slice slice_of(const Program& program, std::vector<ValueId> values, std::span<const ObjectId> storage = {});

// The conditions of branches, and all that says where an access goes.
std::vector<ValueId> steering_values(const Program& program);

// The conditions of the branches that leave the loop.
std::vector<ValueId> exit_conditions(const Program& program, const Loop& loop);

}  // namespace clmodel
