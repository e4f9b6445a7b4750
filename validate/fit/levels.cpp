#include "validate/fit/levels.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/device/device_key.h"
#include "validate/fit/survey.h"

namespace clmodel::fitting {

std::size_t add_level(Device& device, MemoryLevel level) {
  const std::string stem = level.name;
  for (unsigned number = 2; find_level(device, level.name); ++number) {
    level.name = fmt::format("{}_{}", stem, number);
  }
  Device plain = device;
  plain.levels.push_back({.name = level.name, .kind = level.kind});
  device.levels.push_back(level);
  for (const DeviceKey& key : DeviceKey::all(device)) {
    if (!key.name().starts_with(level.name + '.') || key.text(device) == key.text(plain)) continue;
    std::optional<std::pair<Amount, Amount>> range;
    if (key.unit()) {
      const Amount amount = key.amount(device);
      const auto scaled = [&](double factor) {
        const Amount bound = rounded(amount * factor, *key.unit());
        return key.allows(bound) ? bound : amount;
      };
      range = {scaled(0.5), scaled(2)};
    }
    key.mark(device, Basis::Guessed, "", range);
  }
  return device.levels.size() - 1;
}

void set_path(Device& device, AccessKind kind, Path path, const std::string& workloads) {
  device.paths[kind] = std::move(path);
  DeviceKey(device, fmt::format("paths.{}", word_for(kind)))
      .mark(device, Basis::Measured, probe_source(workloads));
}

void drop_unused_levels(Device& device) {
  for (std::size_t index = device.levels.size(); index-- > 0;) {
    const auto uses = [&](const Path& path) { return std::ranges::count(path, index) != 0; };
    if (std::ranges::any_of(device.paths, uses)) continue;
    const std::string name = device.levels[index].name;
    std::erase_if(device.provenance, [&](const auto& entry) { return entry.first.starts_with(name + '.'); });
    device.levels.erase(device.levels.begin() + static_cast<std::ptrdiff_t>(index));
    for (MemoryLevel& level : device.levels) {
      if (level.part_of == name) level.part_of.clear(), device.provenance.erase(level.name + ".part_of");
    }
    for (Path& path : device.paths) {
      for (std::size_t& step : path) step -= step > index ? 1 : 0;
    }
  }
}

}  // namespace clmodel::fitting
