#include <fmt/format.h>

#include <algorithm>

#include "model/device/consistency.h"
#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "model/text.h"
#include "model/yaml.h"

namespace clmodel {
namespace {

const Provenance* provenance_of(const Device& device, const DeviceKey& key) {
  const auto entry = device.provenance.find(key.name());
  return entry == device.provenance.end() ? nullptr : &entry->second;
}

std::string value_of(const Device& device, const DeviceKey& key) {
  if (!key.is_list()) return yaml_scalar(key.text(device));
  std::vector<std::string> items = key.list(device);
  std::ranges::transform(items, items.begin(), yaml_scalar);
  return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string entry_of(const Device& device, const DeviceKey& key) {
  const Provenance* provenance = provenance_of(device, key);
  if (provenance == nullptr) return value_of(device, key);
  std::string entry = fmt::format("{{{}: {}", word_for(provenance->basis), value_of(device, key));
  if (const auto& range = provenance->range) {
    entry += fmt::format(", range: [{}, {}]", yaml_scalar(range->first), yaml_scalar(range->second));
  }
  if (!provenance->source.empty()) entry += ", source: " + yaml_scalar(provenance->source);
  return entry + "}";
}

// A value that the reader filled in would be filled in afresh, and perhaps differently.
bool follows_others(const Device& device, const DeviceKey& key) {
  const Provenance* provenance = provenance_of(device, key);
  if (provenance != nullptr) return provenance->source == default_pipe_source;
  return key.name().starts_with("paths.") && !key.list(device).empty();
}

}  // namespace

std::string device_to_yaml(const Device& device, const std::string& extends) {
  std::string text = fmt::format("format: {}\n", device_format);
  if (!extends.empty()) text += fmt::format("extends: {}\n", yaml_scalar(extends));
  if (!device.description.empty()) text += fmt::format("description: {}\n", yaml_scalar(device.description));

  // What the reader starts from, and so what need not be written.
  Device start = extends.empty() ? Device{} : load_device(extends);
  const std::size_t inherited_levels = start.levels.size();
  for (const MemoryLevel& level : device.levels) {
    if (find_level(start, level.name)) continue;
    start.levels.push_back({.name = level.name, .shared_by = level.kind == LevelKind::Dram ? 0U : 1U});
  }

  std::vector<std::string_view> open;
  std::string open_key;
  for (const DeviceKey& key : DeviceKey::all(device)) {
    const bool of_level = key.field().scope == Scope::Level;
    const bool starts_level = of_level && key.field().name == "kind" &&
                              *find_level(start, split(key.name(), '.').front()) >= inherited_levels;
    const std::string entry = entry_of(device, key);
    const bool inherited = entry == entry_of(start, DeviceKey(start, key.name()));
    if (!starts_level && inherited && !follows_others(device, key)) continue;

    const std::string full_key = (of_level ? "levels." : "") + key.name();
    const std::vector<std::string_view> parts = split(full_key, '.');
    auto depth = std::size_t(std::ranges::mismatch(parts, open).in1 - parts.begin());
    if (depth == 0) text += '\n';
    for (; depth + 1 < parts.size(); ++depth) text += fmt::format("{:{}}{}:\n", "", 2 * depth, parts[depth]);
    text += fmt::format("{:{}}{}: {}\n", "", 2 * depth, parts.back(), entry);
    open_key = full_key;
    open = split(open_key, '.');
  }
  return text;
}

}  // namespace clmodel
