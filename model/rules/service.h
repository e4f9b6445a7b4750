#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "model/device/device.h"
#include "model/rules/request.h"

// How long each part of a device is busy with a piece of work, in cycles, for both engines' inner loops.

namespace clmodel {

struct LevelService {
  struct Costs {
    double byte = 0;
    double line = 0;
  };
  Costs read, write;
  double port_byte = 0;  // on one unit's link to a shared level
  double latency = 0;
  double atomic_lane = 0;
  double atomic_interval = 0;
  std::size_t port = 0;  // the level whose data port this one uses

  // Tags and data work side by side, so the slower decides.
  [[nodiscard]] double cycles(Direction direction, double lines, double bytes) const {
    const Costs& costs = direction == Direction::Read ? read : write;
    return std::max(lines * costs.line, bytes * costs.byte);
  }
};

struct Service {
  std::vector<LevelService> levels;
  double request = 0;
  double texel = 0;
  double filtered_texel = 0;
  double texture_latency = 0;
  double barrier = 0;
  double group_interval = 0;  // chip-wide
  double group_latency = 0;

  explicit Service(const Device& device);
};

// Whether a path starts at a level beside the compute unit, which sees single lanes and not just lines.
inline bool is_near(const MemoryLevel& level) {
  return level.kind != LevelKind::Dram && level.shared_by != 0;
}

// The position on `path` of the level that does atomics.
std::size_t atomic_position(const Device& device, const Path& path);

}  // namespace clmodel
