#include "model/device/setting.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/device/consistency.h"
#include "model/device/device_key.h"
#include "model/error.h"
#include "model/text.h"

namespace clmodel {
namespace {

std::optional<double> factor_in(std::string_view value) {
  if (!value.ends_with('x') && !value.ends_with('X')) return std::nullopt;
  return parse_number(trim(value.substr(0, value.size() - 1)));
}

void scale(Device& device, const DeviceKey& key, double factor) {
  const Amount before = key.amount(device);
  if (factor <= 0) throw InputError(key.name() + ": a factor must be above 0");
  if (before == Amount{})
    throw InputError(key.name() + " is 0 on this device, so give a value, not a factor");
  key.set(device, before * factor);
  const auto entry = device.provenance.find(key.name());
  if (entry == device.provenance.end()) return;
  const auto range = entry->second.basis == Basis::Guessed ? key.range(device) : std::nullopt;
  if (!range) {
    device.provenance.erase(entry);
    return;
  }
  // A multiple of a guess is still a guess.
  const auto scaled = [&](Amount end) {
    end = rounded(end * factor, *key.unit(), 12);
    return key.allows(end) ? end : key.amount(device);
  };
  key.mark(device, Basis::Guessed, entry->second.source,
           std::pair(scaled(range->first), scaled(range->second)));
}

void set_value(Device& device, const DeviceKey& key, std::string_view value) {
  if (const auto factor = factor_in(value); factor && key.unit()) return scale(device, key, *factor);
  key.set_text(device, value);
  device.provenance.erase(key.name());
}

// A scratchpad such as this device's makers might have built: a word for each lane of a warp in each pass.
std::size_t add_scratchpad(Device& device) {
  if (find_level(device, "local")) throw InputError("local.type: the level named local is not a scratchpad");
  const unsigned banks = std::clamp(device.compute.warp, 4U, 32U);
  device.levels.push_back({.name = "local",
                           .kind = LevelKind::Scratchpad,
                           .size = device.limits.local_per_group,
                           .banks = banks,
                           .atomic_rate = {banks / 2.0},
                           .atomic_interval = {Cycles{2}}});
  const auto guess = [&](std::string_view name, double value) {
    const DeviceKey key(device, name);
    key.set(device, {value});
    key.mark(device, Basis::Guessed, "imagined for local.type=real",
             std::pair(Amount{value / 2}, Amount{value * 2}));
  };
  const MemoryLevel& nearest = device.levels[device.paths[AccessKind::Global].front()];
  constexpr double usual_latency = 30;
  guess("local.latency", std::min(usual_latency, nearest.latency.at(device.compute.clock).value));
  guess("local.bandwidth", 4.0 * banks);
  return device.levels.size() - 1;
}

void set_local_type(Device& device, std::string_view type) {
  Path& path = device.paths[AccessKind::Local];
  if (equal_ignoring_case(type, "emulated")) {
    if (!device.local_is_emulated()) path = device.paths[AccessKind::Global];
  } else if (!equal_ignoring_case(type, "real")) {
    throw InputError(fmt::format("local.type: '{}' is not one of: real, emulated", type));
  } else if (device.local_is_emulated()) {
    const auto unused =
        std::find_if(device.levels.begin(), device.levels.end(),
                     [](const MemoryLevel& level) { return level.kind == LevelKind::Scratchpad; });
    path = {unused != device.levels.end() ? std::size_t(unused - device.levels.begin())
                                          : add_scratchpad(device)};
    device.limits.local_enforced = true;
  }
  device.provenance.erase("paths.local");
}

void set_local_size(Device& device, std::string_view value) {
  const auto level = find_level(device, "local");
  if (!level) return set_value(device, {device, "limits.local_per_group"}, value);
  const bool limit_follows = device.limits.local_per_group >= device.levels[*level].size;
  set_value(device, {device, "local.size"}, value);
  const Bytes size = device.levels[*level].size;
  if (limit_follows || size < device.limits.local_per_group) {
    device.limits.local_per_group = size;
    device.provenance.erase("limits.local_per_group");
  }
}

std::optional<std::size_t> level_with_bandwidth(const Device& device, std::string_view key) {
  constexpr std::string_view suffix = ".bandwidth";
  return key.ends_with(suffix) ? find_level(device, key.substr(0, key.size() - suffix.size())) : std::nullopt;
}

std::vector<std::string> followers_of(const Device& device, const MemoryLevel& level) {
  std::vector<std::string> followers;
  if (level.shared_by != 0) return followers;
  if (level.write_bandwidth.limited()) followers.push_back(level.name + ".write_bandwidth");
  if (level.line_rate.limited()) followers.push_back(level.name + ".line_rate");
  if (level.write_line_rate.limited()) followers.push_back(level.name + ".write_line_rate");
  if (level.atomic_rate.limited()) followers.push_back(level.name + ".atomic_rate");
  // It is the DRAM that a cache's fills wait for.
  for (const MemoryLevel& cache : device.levels) {
    if (level.kind == LevelKind::Dram && cache.fill_rate.limited())
      followers.push_back(cache.name + ".fill_rate");
  }
  return followers;
}

}  // namespace

void apply_setting(Device& device, const DeviceSetting& setting) {
  const std::string key = lower_case(setting.key);
  if (key == "local.type") return set_local_type(device, setting.value);
  if (key == "local.size") return set_local_size(device, setting.value);
  const auto level = level_with_bandwidth(device, key);
  const Bandwidth before = level ? device.levels[*level].bandwidth : Bandwidth{};
  set_value(device, {device, key}, setting.value);
  if (level) follow_bandwidth(device, *level, before);
}

void follow_bandwidth(Device& device, std::size_t index, Bandwidth before,
                      const std::function<bool(const std::string&)>& is_stated) {
  const MemoryLevel& level = device.levels[index];
  if (!before.limited() || !level.bandwidth.limited() || level.bandwidth == before) return;
  const double factor = before.each(device.compute.clock) / level.bandwidth.each(device.compute.clock);
  for (const std::string& name : followers_of(device, level)) {
    if (device.provenance.contains(name) && !(is_stated && is_stated(name)))
      scale(device, {device, name}, factor);
  }
}

std::vector<std::string> keys_moved_by(const Device& device, std::string_view key) {
  const std::string own = lower_case(key);
  const auto level = level_with_bandwidth(device, own);
  std::vector<std::string> keys =
      level ? followers_of(device, device.levels[*level]) : std::vector<std::string>{};
  keys.push_back(own);
  return keys;
}

void check_settings(const Device& device) {
  if (const auto fault = find_inconsistency(device)) {
    throw InputError(fmt::format("with these settings, {} {}", fault->key, fault->cause));
  }
}

}  // namespace clmodel
