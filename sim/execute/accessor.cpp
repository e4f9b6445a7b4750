#include "sim/execute/accessor.h"

#include <fmt/format.h>

#include <algorithm>

#include "sim/execute/operations.h"

namespace clmodel::lockstep {
namespace {

constexpr std::string_view space_names[] = {"private", "global", "constant", "local"};

// Whether `bytes` at `address`, and at each address of `extent` around it, lie within the object.
bool within(const Placement& object, std::uint64_t address, Extent extent, std::uint64_t bytes) {
  const std::uint64_t offset = address - object.address;
  return bytes <= object.bytes && offset <= object.bytes - bytes &&
         0 - static_cast<std::uint64_t>(extent.low) <= offset &&
         static_cast<std::uint64_t>(extent.high) <= object.bytes - bytes - offset;
}

}  // namespace

Accessor::Accessor(GroupState& state, SharedBuffers& shared)
    : state_(state),
      plan_(state.plan),
      memory_(plan_, shared),
      spreads_(plan_.accesses.size()),
      addresses_(plan_.lanes) {
  std::size_t widest = 0;
  for (const Site& site : plan_.program->sites) widest = std::max<std::size_t>(widest, site.bytes);
  packed_.resize(widest * plan_.lanes);
}

void Accessor::run(SiteId id, const Mask& mask) {
  const AccessPlan& access = plan_.accesses[id];
  if (!access.coordinates.empty()) return run_image(id, mask);
  const Site& site = plan_.program->sites[id];
  const bool uniform = access.address.uniform();
  const auto* addresses = state_.lanes.all<std::uint64_t>(access.address);
  const Spread& spread = spreads_[id] =
      access.twin != no_id ? spreads_[access.twin]
                           : state_.recorder.spread_of(id, uniform ? nullptr : addresses, mask);

  const std::uint64_t first = addresses[uniform ? 0 : mask.first()] + access.displacement;
  const ObjectId object = object_at(site, first);
  if (object == no_id || !within(plan_.placements[object], first, spread.extent, site.bytes))
    return run_lane_by_lane(id, mask);
  const std::uint64_t origin = plan_.placements[object].address;
  state_.recorder.access(spread, object, first - origin);
  if (!access.moves_data) return;

  static constexpr std::uint32_t only_lane[] = {0};
  move(id, memory_.region(object),
       {.lanes = uniform ? only_lane : mask.lanes(),
        .addresses = addresses,
        .bias = access.displacement - origin,
        .bytes = site.bytes,
        .consecutive = spread.known != nullptr && spread.known->stride == site.bytes});
}

// The lanes reach several objects, or leave theirs. The trace puts them all in the first one's.
void Accessor::run_lane_by_lane(SiteId id, const Mask& mask) {
  const AccessPlan& access = plan_.accesses[id];
  const Site& site = plan_.program->sites[id];
  const Instruction& instruction = plan_.program->values[site.instruction];
  const bool excused = state_.inexact &&
                       (plan_.stale.blocks[instruction.block] || plan_.stale.values[instruction.operands[0]]);
  ObjectId traced = no_id;
  for (const std::uint32_t& lane : mask.lanes()) {
    const std::uint64_t address = state_.lanes.get(access.address, lane) + access.displacement;
    const ObjectId object = object_at(site, address);
    const bool valid = object != no_id && within(plan_.placements[object], address, {}, site.bytes);
    if (!valid && (!excused || object == no_id)) out_of_bounds(id, object, address, lane);
    addresses_[lane] = address - plan_.placements[object].address;
    if (traced == no_id) traced = object;
    if (valid && access.moves_data)
      move(id, memory_.region(object), {{&lane, 1}, addresses_.data(), 0, site.bytes});
    if (!valid)
      for (const Register result : access.results) state_.lanes.set(result, lane, 0);
    if (const std::uint64_t size = plan_.placements[traced].bytes;
        addresses_[lane] >= size || size - addresses_[lane] < site.bytes)
      addresses_[lane] =
          addresses_[lane] / site.bytes % std::max<std::uint64_t>(size / site.bytes, 1) * site.bytes;
  }
  state_.recorder.access(state_.recorder.spread_of(id, addresses_.data(), mask), traced,
                         addresses_[mask.first()]);
}

// The nearest of those that the site may touch.
ObjectId Accessor::object_at(const Site& site, std::uint64_t address) const {
  if (site.object != no_id) return site.object;
  ObjectId nearest = no_id;
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (ObjectId object = 0; object < plan_.placements.size(); ++object) {
    const Placement& place = plan_.placements[object];
    if (!may_touch(*plan_.program, site, object)) continue;
    if (within(place, address, {}, site.bytes)) return object;
    const std::uint64_t distance =
        address < place.address ? place.address - address
                                : address - place.address - std::min(place.bytes, address - place.address);
    if (distance < least) std::tie(nearest, least) = std::pair{object, distance};
  }
  return nearest;
}

void Accessor::out_of_bounds(SiteId id, ObjectId object, std::uint64_t address, unsigned lane) const {
  constexpr std::uint64_t null_page = 4096;
  const Program& program = *plan_.program;
  const Site& site = program.sites[id];
  const Instruction& instruction = program.values[site.instruction];
  const std::string what = fmt::format(
      "out-of-bounds {} by {}", writes_memory(instruction.opcode) ? "write" : "read", state_.name_of(lane));
  if (object == no_id || (site.object == no_id && address < null_page))
    throw InputError(program.locate(instruction.line),
                     what + ": the pointer is null or points to no memory of the kernel");

  const MemoryObject& memory = program.objects[object];
  const Placement& place = plan_.placements[object];
  const auto offset = static_cast<std::int64_t>(address - place.address);
  const std::int64_t element = std::max(
      memory.parameter != no_id ? program.signature.parameters[memory.parameter].size : site.bytes, 1U);
  const std::int64_t elements = place.bytes / element;
  const std::int64_t index = offset < 0 ? (offset + 1) / element - 1 : std::max(offset / element, elements);
  throw InputError(program.locate(instruction.line),
                   fmt::format("{}: index {} of {} '{}', which has {} elements ({} bytes at offset {} of {})",
                               what, index, space_names[static_cast<int>(memory.space)], memory.name,
                               elements, site.bytes, offset, place.bytes));
}

void Accessor::move(SiteId site, const Region& region, const LaneBytes& where) {
  if (!region.holds_values()) return;
  const AccessPlan& access = plan_.accesses[site];
  if (access.opcode == Opcode::Load) return load(access, region, where);
  if (access.opcode == Opcode::Store) return store(access, region, where);
  return where.bytes == 4 ? atomic<std::uint32_t>(site, region, where)
                          : atomic<std::uint64_t>(site, region, where);
}

void Accessor::load(const AccessPlan& access, const Region& region, const LaneBytes& where) {
  const std::size_t count = access.results.size();
  if (count == 1 && !access.address.uniform()) return region.read(where, state_.lanes.all(access.results[0]));
  region.read(where, packed_.data());
  with_width(access.results[0].width, [&]<class Value>(Value) {
    for (std::size_t i = 0; i < count; ++i) {
      const Value* from = reinterpret_cast<const Value*>(packed_.data()) + i;
      Value* to = state_.lanes.all<Value>(access.results[i]);
      if (access.address.uniform()) {
        std::fill_n(to, chunk_lanes, from[where.lanes.front() * count]);
      } else {
        for (const std::uint32_t lane : where.lanes) to[lane] = from[lane * count];
      }
    }
  });
}

void Accessor::store(const AccessPlan& access, const Region& region, const LaneBytes& where) {
  ++state_.changes;
  const std::size_t count = access.inputs.size();
  if (count == 1 && !access.address.uniform()) return region.write(where, state_.lanes.all(access.inputs[0]));
  with_width(access.inputs[0].width, [&]<class Value>(Value) {
    for (std::size_t i = 0; i < count; ++i) {
      const Value* from = state_.lanes.all<Value>(access.inputs[i]);
      Value* to = reinterpret_cast<Value*>(packed_.data()) + i;
      if (access.address.uniform()) {
        to[where.lanes.front() * count] = from[0];
      } else {
        for (const std::uint32_t lane : where.lanes) to[lane * count] = from[lane];
      }
    }
  });
  region.write(where, packed_.data());
}

}  // namespace clmodel::lockstep
