#include "model/rules/occupancy.h"

#include <gtest/gtest.h>

#include "model/device/device_file.h"

namespace clmodel {
namespace {

Device gpu() {
  return parse_device(R"(
format: 1
compute: {units: 10, clock: 1 GHz, warp: 32, schedulers: 4}
pipes: {float: {rate: 128/cycle}}
limits: {items: 2048, groups: 16, group_size: 1024, constant_buffer: 64 KB,
         register_file: 256 KB, registers_per_item: 255, register_granule: 8}
levels:
  local: {kind: scratchpad, size: 48 KB}
  dram: {kind: dram, bandwidth: 100 GB/s}
paths: {global: [dram]}
)",
                      "gpu.yaml");
}

using Resident = std::pair<unsigned, OccupancyLimit>;
using enum OccupancyLimit;

Resident resident(const Device& device, const GroupNeeds& needs, std::uint64_t groups = 100000) {
  const Occupancy occupancy = occupancy_of(device, needs, groups);
  return {occupancy.groups, occupancy.limit};
}

TEST(Occupancy, IsLimitedByWorkItemsInWholeWarps) {
  EXPECT_EQ(resident(gpu(), {.items = 256}), Resident(8, Items));
  EXPECT_EQ(resident(gpu(), {.items = 257}), Resident(7, Items));
  EXPECT_EQ(occupancy_of(gpu(), {.items = 768}, 1000).fraction, 0.75);
}

TEST(Occupancy, IsLimitedByGroups) {
  EXPECT_EQ(resident(gpu(), {.items = 32}), Resident(16, Groups));
  EXPECT_EQ(occupancy_of(gpu(), {.items = 32}, 1000).fraction, 0.25);
}

TEST(Occupancy, IsLimitedByRegistersInWholeGranules) {
  EXPECT_EQ(resident(gpu(), {.items = 256, .registers = 32}), Resident(8, Items));
  EXPECT_EQ(resident(gpu(), {.items = 256, .registers = 33}), Resident(65536 / (40 * 256), Registers));
  EXPECT_EQ(resident(gpu(), {.items = 256, .registers = 128}), Resident(2, Registers));
}

TEST(Occupancy, IsLimitedByLocalMemoryAndWhatTheDriverReserves) {
  Device device = gpu();
  const GroupNeeds needs{.items = 128, .local_memory = {12 * 1024}};
  EXPECT_EQ(resident(device, needs), Resident(4, LocalMemory));
  device.limits.local_reserved = {1024};
  EXPECT_EQ(resident(device, needs), Resident(3, LocalMemory));
}

TEST(Occupancy, IsNotLimitedByEmulatedLocalMemory) {
  Device device = gpu();
  device.paths[AccessKind::Local] = device.paths[AccessKind::Global];
  EXPECT_EQ(resident(device, {.items = 256, .local_memory = {48 * 1024}}), Resident(8, Items));
}

TEST(Occupancy, IsLimitedByASmallLaunch) {
  EXPECT_EQ(resident(gpu(), {.items = 256}, 21), Resident(3, LaunchSize));
  EXPECT_EQ(occupancy_of(gpu(), {.items = 256}, 200).waves, 2.5);
}

TEST(Occupancy, ACpuCoreRunsOneGroupAtATime) {
  Device device = gpu();
  device.compute.style = ExecutionStyle::Loops;
  EXPECT_EQ(resident(device, {.items = 64}).first, 1U);
}

TEST(RegisterBudget, LetsOneGroupFitAUnit) {
  EXPECT_EQ(register_budget(gpu(), 1024), 64U);
  EXPECT_EQ(register_budget(gpu(), 768), 80U);
  EXPECT_EQ(register_budget(gpu(), 64), 255U);
}

Size3 picked(const Size3& global, const Device& device = gpu()) {
  return group_size_of(device, {.range = {.dimensions = 3, .global = global}});
}

TEST(DriversGroupSize, IsTheLargestThatDividesTheRangeRowsFirst) {
  EXPECT_EQ(picked({4096, 1, 1}), (Size3{256, 1, 1}));
  EXPECT_EQ(picked({1920, 1080, 1}), (Size3{240, 1, 1}));
  EXPECT_EQ(picked({16, 6, 100}), (Size3{16, 6, 2}));
  EXPECT_EQ(picked({1009, 1, 1}), (Size3{1, 1, 1}));
}

TEST(DriversGroupSize, KeepsToTheDevicesLimit) {
  Device device = gpu();
  device.limits.group_size = 64;
  EXPECT_EQ(picked({4096, 1, 1}, device), (Size3{64, 1, 1}));
}

TEST(DriversGroupSize, YieldsToTheLaunchAndToTheKernel) {
  Launch launch{.range = {.global = {4096, 1, 1}}};
  launch.signature.required_group_size = {32, 1, 1};
  EXPECT_EQ(group_size_of(gpu(), launch), (Size3{32, 1, 1}));
  launch = {.range = {.global = {4096, 1, 1}, .local = Size3{512, 1, 1}}};
  EXPECT_EQ(group_size_of(gpu(), launch), (Size3{512, 1, 1}));
}

}  // namespace
}  // namespace clmodel
