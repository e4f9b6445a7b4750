#include "model/device/consistency.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/device/device_key.h"

namespace clmodel {
namespace {

using Finding = std::optional<Inconsistency>;

void complete_paths(Device& device) {
  using enum AccessKind;
  const auto is_scratchpad = [](const MemoryLevel& level) { return level.kind == LevelKind::Scratchpad; };
  if (device.paths[Local].empty() && std::ranges::count_if(device.levels, is_scratchpad) == 1) {
    const auto level = std::find_if(device.levels.begin(), device.levels.end(), is_scratchpad);
    device.paths[Local] = {static_cast<std::size_t>(level - device.levels.begin())};
  }
  constexpr std::pair<AccessKind, AccessKind> defaults[] = {
      {ReadOnly, Global}, {Local, Global},  {ConstantArgument, ReadOnly}, {ConstantProgram, ConstantArgument},
      {Image, ReadOnly},  {Private, Global}};
  for (const auto& [kind, model] : defaults) {
    if (device.paths[kind].empty()) device.paths[kind] = device.paths[model];
  }
}

// Takes the missing values of pipes and of the texture unit from the float pipe, at the ratios usual for a
// GPU.
void complete_pipes(Device& device) {
  struct Default {
    OpClass op;
    double rate;
    double latency;
  };
  constexpr Default defaults[] = {{OpClass::Double, 1.0 / 16, 2}, {OpClass::Half, 1, 1},
                                  {OpClass::Integer, 1, 1},       {OpClass::IntegerMultiply, 0.25, 1},
                                  {OpClass::Convert, 0.25, 2},    {OpClass::Special, 0.25, 2}};
  const auto fill = [&](const std::string& name, std::string_view member, double ratio) {
    const DeviceKey key(device, name);
    if (key.amount(device) != Amount{}) return;
    const Amount amount = DeviceKey(device, fmt::format("pipes.float.{}", member)).amount(device) * ratio;
    if (amount == Amount{} || !key.allows(amount * 0.5) || !key.allows(amount * 2)) return;
    key.set(device, amount);
    key.mark(device, Basis::Guessed, default_pipe_source, std::pair(amount * 0.5, amount * 2));
  };
  for (const auto& [op, rate, latency] : defaults) {
    fill(fmt::format("pipes.{}.rate", word_for(op)), "rate", rate);
    fill(fmt::format("pipes.{}.latency", word_for(op)), "latency", latency);
  }
  if (device.features.images && device.compute.style == ExecutionStyle::Warps)
    fill("texture.fetch_rate", "rate", 1.0 / 16);
}

Finding check_level(const Device& device, const MemoryLevel& level) {
  const auto fault = [&](std::string_view member, std::string cause) {
    return Inconsistency{fmt::format("{}.{}", level.name, member), std::move(cause)};
  };
  constexpr std::uint64_t most_lines = 1 << 24;
  constexpr std::uint64_t most_sectors = 32;
  if (level.sector > level.line) return fault("sector", "is larger than the line");
  if (level.sector.value != 0 && level.line / level.sector > most_sectors) {
    return fault("sector", fmt::format("must be at least 1/{} of the line", most_sectors));
  }
  if (level.kind == LevelKind::Cache && level.size < level.line * level.ways) {
    return fault("size",
                 fmt::format("must hold at least one set: {} lines of {} B", level.ways, level.line.value));
  }
  if (level.kind == LevelKind::Cache && level.size / level.line > most_lines) {
    return fault("size", fmt::format("is over the limit of {} lines", most_lines));
  }
  if (level.kind == LevelKind::Scratchpad && level.size.value == 0) return fault("size", "must be above 0");
  if (level.kind == LevelKind::Dram && !level.bandwidth.limited())
    return fault("bandwidth", "must be above 0");
  if (level.kind == LevelKind::Dram && level.shared_by != 0) return fault("shared_by", "must be 0 for DRAM");
  if (!level.part_of.empty()) {
    const auto whole = find_level(device, level.part_of);
    if (level.kind != LevelKind::Scratchpad) return fault("part_of", "applies to a scratchpad only");
    if (!whole || device.levels[*whole].name != level.part_of ||
        device.levels[*whole].kind != LevelKind::Cache) {
      return fault("part_of", "must name a cache of this device");
    }
  }
  return std::nullopt;
}

Finding check_path(const Device& device, AccessKind kind) {
  const auto fault = [&](std::string cause) {
    return Inconsistency{fmt::format("paths.{}", word_for(kind)), std::move(cause)};
  };
  const Path& path = device.paths[kind];
  if (path.empty()) return kind == AccessKind::ConstantDivergent ? Finding{} : fault("must name a level");
  for (auto step = path.begin(); step + 1 != path.end(); ++step) {
    const MemoryLevel& level = device.levels[*step];
    if (level.kind != LevelKind::Cache)
      return fault("goes on after " + level.name + ", which is not a cache");
    if (std::find(path.begin(), step, *step) != step) return fault("names " + level.name + " twice");
  }
  const LevelKind end = device.levels[path.back()].kind;
  if (end == LevelKind::Cache) return fault("must end in a level of kind dram or scratchpad");
  if (end == LevelKind::Scratchpad && path.size() > 1) return fault("has a cache in front of a scratchpad");
  if (end == LevelKind::Scratchpad && kind == AccessKind::Global)
    return fault("must end in a level of kind dram");
  return std::nullopt;
}

}  // namespace

void complete_device(Device& device) {
  complete_paths(device);
  complete_pipes(device);
}

Finding find_inconsistency(const Device& device) {
  for (const MemoryLevel& level : device.levels) {
    if (auto finding = check_level(device, level)) return finding;
  }
  for (const AccessKind kind : all_of<AccessKind>()) {
    if (auto finding = check_path(device, kind)) return finding;
  }
  for (const OpClass op : all_of<OpClass>()) {
    if (op != OpClass::Uniform && !device.pipes[op].rate.limited()) {
      return Inconsistency{fmt::format("pipes.{}.rate", word_for(op)), "must be above 0"};
    }
  }
  if (device.limits.items < device.compute.warp)
    return Inconsistency{"limits.items", "is less than one warp"};
  return std::nullopt;
}

}  // namespace clmodel
