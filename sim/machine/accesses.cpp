#include "sim/machine/accesses.h"

#include <algorithm>
#include <bit>

namespace clmodel {
namespace {

BaseAndOffset split_address(const Program& program, ValueId address) {
  const Instruction& value = program.values[address];
  if (value.opcode != Opcode::PointerAdd) return {address};
  const Instruction& index = program.values[value.operands[1]];
  if (index.opcode != Opcode::Constant) return {address};
  const std::int64_t count =
      index.type.scalar == Scalar::I32 ? static_cast<std::int32_t>(index.immediate) : index.immediate;
  const BaseAndOffset inner = split_address(program, value.operands[0]);
  return {inner.base, inner.offset + count * value.immediate};
}

// How many low bits a compiler can prove to be zero.
int known_zeros(const Program& program, const Driver& driver, ValueId id, int depth = 0,
                ValueId assumed = no_id) {
  constexpr int plenty = 8;
  const Instruction& value = program.values[id];
  const auto zeros_in = [&](std::int64_t number) {
    return std::min(plenty, std::countr_zero(static_cast<std::uint64_t>(number)));
  };
  const auto of = [&](std::size_t operand) {
    return known_zeros(program, driver, value.operands[operand], depth + 1, assumed);
  };
  if (id == assumed) return plenty;  // a cycle adds nothing new
  if (depth > 10) return 0;
  switch (value.opcode) {
    case Opcode::Constant: return zeros_in(value.immediate);
    case Opcode::Object: {
      const MemoryObject& object = program.objects[value.immediate];
      const bool placed = object.space == AddressSpace::Local && object.parameter == no_id;
      return zeros_in(std::max<std::int64_t>(object.alignment, placed ? driver.local_alignment.value : 1));
    }
    case Opcode::PointerAdd: return std::min(of(0), of(1) + zeros_in(value.immediate));
    case Opcode::Add:
    case Opcode::Sub:
    case Opcode::Or: return std::min(of(0), of(1));
    case Opcode::And: return std::max(of(0), of(1));
    case Opcode::Mul: return of(0) + of(1);
    case Opcode::Shl: {
      const Instruction& amount = program.values[value.operands[1]];
      return of(0) + (amount.opcode == Opcode::Constant ? static_cast<int>(amount.immediate & 63) : 0);
    }
    case Opcode::ZExt:
    case Opcode::SExt:
    case Opcode::Trunc: return of(0);
    case Opcode::Phi: {
      int zeros = plenty;
      for (const ValueId operand : value.operands)
        zeros = std::min(zeros, known_zeros(program, driver, operand, depth + 2, id));
      return zeros;
    }
    default: return 0;
  }
}

const Argument* argument_of(const Program& program, const Launch& launch, ObjectId object) {
  const std::uint32_t parameter = program.objects[object].parameter;
  return parameter == no_id ? nullptr : &launch.arguments[parameter];
}

}  // namespace

Direction direction_of(const Program& program, SiteId site) {
  const Opcode opcode = program.values[program.sites[site].instruction].opcode;
  if (opcode == Opcode::Atomic) return Direction::Atomic;
  return opcode == Opcode::Load || opcode == Opcode::ImageRead ? Direction::Read : Direction::Write;
}

unsigned words_in_registers(const Program& program, const Device& device, SiteId id) {
  const Site& site = program.sites[id];
  if (site.space != AddressSpace::Private || site.object == no_id || site.bytes < 4) return 0;
  const std::uint64_t bytes = program.objects[site.object].bytes;
  return bytes <= device.driver.indexed_registers.value ? bytes / 4 : 0;
}

const ImageShape* image_of(const Program& program, const Launch& launch, ObjectId object) {
  const std::uint32_t parameter = object < program.objects.size() ? program.objects[object].parameter : no_id;
  if (parameter == no_id || program.signature.parameters[parameter].kind != ParameterKind::Image)
    return nullptr;
  return &*launch.allocations[launch.arguments[parameter].allocation].image;
}

std::uint64_t bytes_of(const Program& program, const Launch& launch, ObjectId object) {
  if (const ImageShape* image = image_of(program, launch, object)) {
    return std::uint64_t{image->texel_bytes()} * image->size[0] * image->size[1] * image->size[2];
  }
  const Argument* argument = argument_of(program, launch, object);
  return std::max(program.objects[object].bytes, argument != nullptr ? argument->bytes : 0);
}

Bytes local_memory_of(const Program& program, const Launch& launch) {
  Bytes bytes;
  for (ObjectId object = 0; object < program.objects.size(); ++object) {
    if (program.objects[object].space == AddressSpace::Local) bytes += {bytes_of(program, launch, object)};
  }
  return bytes;
}

AccessPlan::AccessPlan(const Program& program, const Launch& launch, const Device& device,
                       std::span<const ObjectId> objects)
    : program_(program),
      launch_(launch),
      device_(device),
      objects_(objects),
      written_(program.objects.size()),
      sites_(program.sites.size()) {
  for (SiteId site = 0; site < sites_.size(); ++site) {
    if (direction_of(program, site) != Direction::Read) written_[objects[site]] = true;
    addresses_.push_back(split_address(program, program.values[program.sites[site].instruction].operands[0]));
  }
  for (SiteId site = 0; site < sites_.size(); ++site) split(site);
  for (const Block& block : program.blocks) {
    std::vector<SiteId> run;  // accesses that may change places
    for (const ValueId id : block.instructions) {
      const Instruction& value = program.values[id];
      if (value.opcode == Opcode::Barrier || value.opcode == Opcode::Fence) merge(run);
      if (value.opcode != Opcode::Load && value.opcode != Opcode::Store) continue;
      const auto site = static_cast<SiteId>(value.immediate);
      const auto conflicts = [&](SiteId other) {
        return direction_of(program, other) != direction_of(program, site) && must_follow(site, other);
      };
      if (run.size() == 512 || std::ranges::any_of(run, conflicts)) merge(run);
      run.push_back(site);
    }
    merge(run);
  }
}

bool AccessPlan::is_restrict(ObjectId object) const {
  const std::uint32_t parameter = program_.objects[object].parameter;
  return parameter == no_id || program_.signature.parameters[parameter].is_restrict;
}

bool AccessPlan::is_read_only(ObjectId object) const {
  if (written_[object] || (device_.driver.read_only_needs_restrict && !is_restrict(object))) return false;
  const Argument* own = argument_of(program_, launch_, object);
  for (ObjectId other = 0; own != nullptr && other < written_.size(); ++other) {
    const Argument* argument = argument_of(program_, launch_, other);
    const bool in_device_memory =
        argument != nullptr && program_.objects[other].space == AddressSpace::Global;
    if (written_[other] && in_device_memory && argument->allocation == own->allocation) return false;
  }
  return true;
}

AccessKind AccessPlan::kind_of(SiteId id) const {
  const Site& site = program_.sites[id];
  const Instruction& instruction = program_.values[site.instruction];
  if (instruction.opcode == Opcode::ImageRead) return AccessKind::Image;
  if (instruction.opcode == Opcode::ImageWrite) return AccessKind::Global;
  switch (site.space) {
    case AddressSpace::Private: return AccessKind::Private;
    case AddressSpace::Local: return AccessKind::Local;
    case AddressSpace::Global: return is_read_only(objects_[id]) ? AccessKind::ReadOnly : AccessKind::Global;
    case AddressSpace::Constant: break;
  }
  const bool diverges = program_.values[instruction.operands[0]].variance == Variance::Item;
  if (diverges && !device_.paths[AccessKind::ConstantDivergent].empty()) return AccessKind::ConstantDivergent;
  const bool moved =
      device_.driver.constant_arguments_move_tables &&
      std::ranges::count(program_.signature.parameters, AddressSpace::Constant, &Parameter::space) != 0;
  return program_.objects[objects_[id]].parameter == no_id && !moved ? AccessKind::ConstantProgram
                                                                     : AccessKind::ConstantArgument;
}

std::uint32_t AccessPlan::widest(AccessKind kind) const {
  const Bytes of_level = device_.levels[device_.paths[kind].front()].widest_access;
  const Bytes limit =
      of_level.value != 0 ? std::min(of_level, device_.driver.widest_access) : device_.driver.widest_access;
  return std::bit_floor(std::clamp<std::uint32_t>(limit.value, 1, 64));
}

void AccessPlan::split(SiteId id) {
  const Site& site = program_.sites[id];
  const Instruction& instruction = program_.values[site.instruction];
  if (words_in_registers(program_, device_, id) != 0) return;
  MemoryOp op{.site = id,
              .object = objects_[id],
              .kind = kind_of(id),
              .direction = direction_of(program_, id),
              .line = instruction.line};
  if (const ImageShape* image = image_of(program_, launch_, op.object)) {
    op.bytes = image->texel_bytes();
    op.float_coordinates = program_.values[instruction.operands[1]].type.scalar == Scalar::F32;
    return sites_[id].ops.push_back(op);
  }
  op.one_lane = op.direction == Direction::Atomic && device_.driver.aggregates_atomics &&
                site.atomic > AtomicOperation::CompareExchange &&
                program_.values[instruction.operands[0]].variance != Variance::Item;
  op.compares = op.direction == Direction::Atomic && site.atomic == AtomicOperation::CompareExchange;
  op.coherent = op.direction == Direction::Read && site.is_volatile && site.space == AddressSpace::Global;
  const Instruction& base = program_.values[addresses_[id].base];
  op.uniform = base.opcode != Opcode::Object && base.variance != Variance::Item;
  const Type type =
      instruction.opcode == Opcode::Load ? instruction.type : program_.values[instruction.operands[1]].type;
  const std::uint32_t piece = std::min({widest(op.kind), size_of(type.scalar) * device_.driver.widest_vector,
                                        device_.driver.unaligned_vectors ? widest(op.kind) : site.alignment});
  for (; op.offset < site.bytes; op.offset += op.bytes) {
    op.bytes = std::min(piece, site.bytes - op.offset);
    sites_[id].ops.push_back(op);
  }
}

void AccessPlan::merge(std::vector<SiteId>& run) {
  std::erase_if(run, [&](SiteId site) {
    const bool merges = program_.sites[site].space == AddressSpace::Local ? device_.driver.merges_local
                                                                          : device_.driver.merges_global;
    return !merges || program_.sites[site].is_volatile || sites_[site].ops.empty();
  });
  const auto family = [&](SiteId site) {
    return std::pair(addresses_[site].base, direction_of(program_, site));
  };
  std::ranges::sort(run, {}, [&](SiteId site) { return std::pair(family(site), addresses_[site].offset); });
  for (auto first = run.begin(); first != run.end();) {
    const Site& leader = program_.sites[*first];
    const auto [base, start] = addresses_[*first];
    const auto proven = static_cast<std::uint64_t>(start) |
                        (std::uint64_t{1} << std::min(known_zeros(program_, device_.driver, base), 8));
    const std::uint32_t alignment = std::max<std::uint32_t>(leader.alignment, proven & -proven);
    const std::uint32_t room = std::min(alignment, widest(sites_[*first].ops.front().kind));
    auto end = first + 1;
    std::uint32_t bytes = leader.bytes, merged = 0;
    for (auto next = end; next != run.end() && family(*next) == family(*first); ++next) {
      if (addresses_[*next].offset != start + bytes) break;
      bytes += program_.sites[*next].bytes;
      if (bytes <= room && std::has_single_bit(bytes)) end = next + 1, merged = bytes;
    }
    if (merged != 0) {
      // A wide load stands where the first of its parts did, and a wide store where the last did.
      const SiteId place = family(*first).second == Direction::Read ? *std::min_element(first, end)
                                                                    : *std::max_element(first, end);
      MemoryOp op = sites_[*first].ops.front();
      op.bytes = merged;
      std::for_each(first, end, [&](SiteId site) { sites_[site] = {.merged_into = place}; });
      sites_[place] = {.ops = {op}};
    }
    first = end;
  }
  run.clear();
}

bool AccessPlan::must_follow(SiteId load, SiteId write) const {
  const Site &a = program_.sites[load], &b = program_.sites[write];
  if (a.space != b.space || a.bytes == 0 || b.bytes == 0) return false;
  if (objects_[load] != objects_[write]) return !is_restrict(objects_[load]) && !is_restrict(objects_[write]);
  const std::int64_t distance = addresses_[load].offset - addresses_[write].offset;
  return addresses_[load].base != addresses_[write].base || (distance < b.bytes && -distance < a.bytes);
}

}  // namespace clmodel
