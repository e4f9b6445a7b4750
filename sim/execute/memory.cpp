#include "sim/execute/memory.h"

#include <algorithm>

namespace clmodel::lockstep {
namespace {

// A table of this size is read often enough to keep. Of a larger one, a sample would keep too many pages.
constexpr std::uint64_t most_kept_table_bytes = 1 << 20;
constexpr std::uint64_t most_scratch_bytes = 1 << 28;

// Passes the common sizes as constants, so that each copy is one move.
template <class Action>
void with_size(unsigned bytes, Action action) {
  switch (bytes) {
    case 1: return action(std::integral_constant<std::size_t, 1>());
    case 2: return action(std::integral_constant<std::size_t, 2>());
    case 4: return action(std::integral_constant<std::size_t, 4>());
    case 8: return action(std::integral_constant<std::size_t, 8>());
    case 16: return action(std::integral_constant<std::size_t, 16>());
    default: return action(std::size_t{bytes});
  }
}

// Calls `move(offset in the region, offset in the packed bytes, bytes)` for each run of bytes.
template <class Move>
void each_run(LaneBytes where, std::uint64_t lane_stride, Move move) {
  const std::size_t first = where.lanes.front();
  if (where.consecutive && lane_stride == 0)
    return move(where.offset(first), first * where.bytes, where.lanes.size() * where.bytes);
  with_size(where.bytes, [=](auto bytes) {
    for (const std::uint32_t lane : where.lanes)
      move(where.offset(lane) + lane * lane_stride, lane * bytes, bytes);
  });
}

}  // namespace

void share_buffers(const Plan& plan, SharedBuffers& shared) {
  const std::vector<bool> written = written_objects(*plan.program);
  for (const Allocation& allocation : plan.launch->allocations) {
    bool is_read = false;
    bool is_written = false;
    for (ObjectId object = 0; object < written.size(); ++object) {
      if (plan.placements[object].allocation != &allocation) continue;
      is_read = is_read || plan.holds_values[object];
      is_written = is_written || written[object];
    }
    if (plan.writes == Writes::Shared ||
        (is_read && !is_written && allocation.contents.bytes() <= most_kept_table_bytes))
      shared.try_emplace(&allocation, allocation);
  }
}

void Region::prepare(const LaneBytes& where) const {
  if (shared == nullptr || shared->complete()) return;
  each_run(where, 0, [&](std::uint64_t at, std::size_t, std::size_t bytes) {
    shared->prepare(start + at, start + at + bytes);
  });
}

void Region::read(const LaneBytes& where, std::byte* packed) const {
  prepare(where);
  if (overlay != nullptr)
    each_run(where, 0, [&](std::uint64_t at, std::size_t to, std::size_t bytes) {
      overlay->read(start + at, {packed + to, bytes});
    });
  else
    each_run(where, lane_stride, [packed, data = data](std::uint64_t at, std::size_t to, auto bytes) {
      std::memcpy(packed + to, data + at, bytes);
    });
}

void Region::write(const LaneBytes& where, const std::byte* packed) const {
  prepare(where);
  if (overlay != nullptr)
    each_run(where, 0, [&](std::uint64_t at, std::size_t from, std::size_t bytes) {
      overlay->write(start + at, {packed + from, bytes});
    });
  else
    each_run(where, lane_stride, [packed, data = data](std::uint64_t at, std::size_t from, auto bytes) {
      std::memcpy(data + at, packed + from, bytes);
    });
}

Memory::Memory(const Plan& plan, SharedBuffers& shared) : regions_(plan.placements.size()) {
  for (ObjectId object = 0; object < regions_.size(); ++object) {
    if (!plan.holds_values[object]) continue;
    const auto& [address, bytes, allocation, start] = plan.placements[object];
    if (allocation == nullptr) {
      regions_[object] = own_region(plan, object);
    } else if (const auto buffer = shared.find(allocation); buffer != shared.end()) {
      regions_[object] = {.data = buffer->second.data() + start, .shared = &buffer->second, .start = start};
    } else {
      regions_[object] = {.overlay = &overlays_.try_emplace(allocation, *allocation).first->second,
                          .start = start};
    }
  }
}

Region Memory::own_region(const Plan& plan, ObjectId id) {
  const MemoryObject& object = plan.program->objects[id];
  const std::uint64_t bytes = plan.placements[id].bytes;
  const std::uint64_t copies = object.space == AddressSpace::Private ? plan.lanes : 1;
  std::uint64_t room = most_scratch_bytes;
  for (const std::span<std::byte> taken : scratch_) room -= taken.size();
  if (object.initial.empty() && bytes > room / copies)
    throw InputError(
        plan.program->signature.where,
        "with '" + object.name + "', the local and private arrays of one work-group take more than 256 MiB");

  std::byte* data = owned_.emplace_back(untouched_zeros(bytes * copies, object.name)).get();
  if (object.initial.empty()) scratch_.emplace_back(data, bytes * copies);
  std::ranges::copy(object.initial, data);
  for (const auto& [at, target] : object.pointers) {
    std::uint64_t address = 0;
    std::memcpy(&address, data + at, plan.program->address_bits / 8);
    address += plan.placements[target].address;
    std::memcpy(data + at, &address, plan.program->address_bits / 8);
  }
  return {.data = data, .lane_stride = copies > 1 ? bytes : 0};
}

void Memory::begin_group() {
  for (const std::span<std::byte> bytes : scratch_) std::memset(bytes.data(), 0, bytes.size());
  for (auto& [allocation, overlay] : overlays_) overlay.forget_writes();
}

}  // namespace clmodel::lockstep
