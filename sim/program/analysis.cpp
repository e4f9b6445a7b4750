#include "sim/program/analysis.h"

#include <algorithm>

namespace clmodel {
namespace {

// The operands of an access that say where it goes.
std::span<const ValueId> place_of(const Instruction& access) {
  if (access.opcode == Opcode::ImageRead) return access.operands;
  return std::span(access.operands).first(access.opcode == Opcode::ImageWrite ? 2 : 1);
}

std::vector<bool> computed_from_data(const Program& program) {
  std::vector<bool> from_data(program.values.size());
  for (bool changed = true; changed;) {
    changed = false;
    for (ValueId id = 0; id < program.values.size(); ++id) {
      const Instruction& value = program.values[id];
      if (from_data[id]) continue;
      from_data[id] =
          reads_memory(value.opcode) ||
          std::ranges::any_of(value.operands, [&](ValueId operand) -> bool { return from_data[operand]; });
      changed = changed || from_data[id];
    }
  }
  return from_data;
}

}  // namespace

bool may_touch(const Program& program, const Site& site, ObjectId object) {
  if (site.object != no_id) return site.object == object;
  // Generic pointers count as private.
  return site.space == program.objects[object].space || site.space == AddressSpace::Private;
}

std::vector<bool> written_objects(const Program& program) {
  std::vector<bool> written(program.objects.size());
  for (const Site& site : program.sites) {
    if (!writes_memory(program.values[site.instruction].opcode)) continue;
    for (ObjectId object = 0; object < written.size(); ++object)
      if (may_touch(program, site, object)) written[object] = true;
  }
  return written;
}

Slice slice_of(const Program& program, std::vector<ValueId> values, std::span<const ObjectId> storage) {
  Slice slice{std::vector<bool>(program.values.size()), std::vector<bool>(program.objects.size())};
  const auto add_contents = [&](ObjectId read) {
    for (ObjectId object = 0; object < slice.objects.size(); ++object) {
      if (storage.empty() ? object != read : storage[object] != storage[read]) continue;
      slice.objects[object] = true;
      for (const Site& site : program.sites)
        if (writes_memory(program.values[site.instruction].opcode) && may_touch(program, site, object))
          values.push_back(site.instruction);
    }
  };
  while (!values.empty()) {
    const ValueId id = values.back();
    values.pop_back();
    if (slice.values[id]) continue;
    slice.values[id] = true;
    const Instruction& value = program.values[id];
    values.insert(values.end(), value.operands.begin(), value.operands.end());
    if (!reads_memory(value.opcode)) continue;
    for (ObjectId object = 0; object < slice.objects.size(); ++object)
      if (!slice.objects[object] && may_touch(program, program.sites[value.immediate], object))
        add_contents(object);
  }
  return slice;
}

std::vector<ValueId> steering_values(const Program& program) {
  std::vector<ValueId> values;
  for (const Block& block : program.blocks)
    std::ranges::copy(program.values[block.instructions.back()].operands, std::back_inserter(values));
  for (const Site& site : program.sites)
    std::ranges::copy(place_of(program.values[site.instruction]), std::back_inserter(values));
  return values;
}

std::vector<ValueId> exit_conditions(const Program& program, const Loop& loop) {
  std::vector<ValueId> conditions;
  for (BlockId id = loop.header; id <= loop.latch; ++id) {
    const Block& block = program.blocks[id];
    if (!std::ranges::all_of(block.successors, [&](BlockId successor) { return loop.holds(successor); }))
      conditions.push_back(program.values[block.instructions.back()].operands.front());
  }
  return conditions;
}

void analyse(Program& program) {
  find_variances(program);
  const std::vector<bool> from_data = computed_from_data(program);
  for (Site& site : program.sites)
    site.address_from_data = std::ranges::any_of(place_of(program.values[site.instruction]),
                                                 [&](ValueId id) { return from_data[id]; });
  const Slice steering = slice_of(program, steering_values(program));
  for (ObjectId object = 0; object < program.objects.size(); ++object)
    if (steering.objects[object]) program.steering_objects.push_back(object);
}

}  // namespace clmodel
