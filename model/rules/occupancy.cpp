#include "model/rules/occupancy.h"

#include <algorithm>
#include <limits>

namespace clmodel {
namespace {

constexpr std::uint64_t register_bytes = 4;

// Each scheduler has its own part of the register file.
std::uint64_t registers_per_lane(const Device& device) {
  return device.limits.register_file.value / register_bytes / device.compute.schedulers / device.compute.warp;
}

}  // namespace

unsigned register_budget(const Device& device, unsigned items) {
  const Limits& limits = device.limits;
  std::uint64_t budget =
      limits.registers_per_item != 0 ? limits.registers_per_item : std::numeric_limits<unsigned>::max();
  if (limits.register_file.value != 0) {
    const std::uint64_t warps = divide_up(divide_up(items, device.compute.warp), device.compute.schedulers);
    budget = std::min(budget,
                      registers_per_lane(device) / warps / limits.register_granule * limits.register_granule);
  }
  return std::max<unsigned>(budget, 1);
}

Occupancy occupancy_of(const Device& device, const GroupNeeds& needs, std::uint64_t groups) {
  const Compute& compute = device.compute;
  const Limits& limits = device.limits;
  const std::uint64_t warps = divide_up(needs.items, compute.warp);
  Occupancy result{.registers = needs.registers,
                   .spilled_registers = needs.spilled_registers,
                   .local_memory = needs.local_memory};
  std::uint64_t resident = std::max<std::uint64_t>(limits.items / compute.warp / warps, 1);
  const auto limit_to = [&](std::uint64_t most, OccupancyLimit limit) {
    if (most < resident) resident = std::max<std::uint64_t>(most, 1), result.limit = limit;
  };
  if (compute.style == ExecutionStyle::Loops) limit_to(1, OccupancyLimit::Groups);
  if (limits.groups != 0) limit_to(limits.groups, OccupancyLimit::Groups);
  if (limits.register_file.value != 0 && needs.registers != 0) {
    const std::uint64_t held = divide_up(needs.registers, limits.register_granule) * limits.register_granule;
    limit_to(registers_per_lane(device) / held * compute.schedulers / warps, OccupancyLimit::Registers);
  }
  if (!device.local_is_emulated() && needs.local_memory.value != 0) {
    const MemoryLevel& scratchpad = device.levels[device.paths[AccessKind::Local].front()];
    limit_to(scratchpad.size / (needs.local_memory + limits.local_reserved), OccupancyLimit::LocalMemory);
  }
  result.waves = static_cast<double>(groups) / static_cast<double>(resident * compute.units);
  limit_to(divide_up(groups, compute.units), OccupancyLimit::LaunchSize);
  result.groups = resident;
  result.warps = resident * warps;
  result.fraction =
      std::min(1.0, static_cast<double>(result.warps) * compute.warp / std::max(limits.items, 1U));
  return result;
}

Size3 group_size_of(const Device& device, const Launch& launch) {
  if (launch.range.local) return *launch.range.local;
  if (launch.signature.required_group_size) return *launch.signature.required_group_size;
  Size3 size{};
  std::uint64_t room = std::max(1U, std::min(device.driver.default_group_size, device.limits.group_size));
  for (std::size_t axis = 0; axis < size.size(); ++axis) {
    size[axis] = room;
    while (launch.range.global[axis] % size[axis] != 0) --size[axis];
    room /= size[axis];
  }
  return size;
}

}  // namespace clmodel
