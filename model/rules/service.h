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
    double link_byte = 0;  // on one unit's link to a shared level
    double burst = 0;      // for which an access holds up those behind it
  };
  Costs read, write;
  double uniform_read = 0;
  double latency = 0;
  double varying_latency = 0;  // the mean of the part of it that varies
  double fill = 0;
  double atomic_latency = 0;
  double atomic_lane = 0;
  double atomic_interval = 0;
  std::size_t port = 0;  // the level whose data port this one uses

  [[nodiscard]] const Costs& costs(Direction direction) const {
    return direction == Direction::Read ? read : write;
  }

  // The mean wait of a read while the level is busy for these shares of the time (Pollaczek and Khinchine).
  // Close to saturation the warps, which are only so many, stop arriving at random.
  [[nodiscard]] double wait(double reading, double writing) const {
    const double busy = reading + writing, at_random = std::min(busy, 0.85);
    return busy > 0
               ? (reading * read.burst + writing * write.burst) / busy * at_random / (2 * (1 - at_random))
               : 0;
  }

  // Tags and data work side by side, so the slower decides.
  [[nodiscard]] double cycles(Direction direction, double lines, double bytes) const {
    return std::max(lines * costs(direction).line, bytes * costs(direction).byte);
  }
};

// Releasing a barrier takes its port for as long as this many arrivals.
inline constexpr double arrivals_per_release = 2;

struct Service {
  std::vector<LevelService> levels;
  std::size_t local_port = 0;  // the level whose port local accesses and barriers go through
  double request = 0;
  double texel = 0;
  double filtered_texel = 0;
  double texel_pass = 0;  // over the texture unit's banks
  double texture_latency = 0;
  double texture_line = 0;
  double texture_lanes = 1;
  double barrier_arrival = 0;
  double barrier = 0;
  double group_interval = 0;  // chip-wide
  double group_latency = 0;

  explicit Service(const Device& device);

  // For which texels are on their way out of the cache.
  [[nodiscard]] double texture_cycles(double texels, double filtered_texels) const {
    return texels * texel + filtered_texels * filtered_texel;
  }

  // For which the texture unit looks them up. Lanes that are served together may straddle two tiles for
  // nothing.
  template <class Count>
  [[nodiscard]] double texture_conflict_cycles(const BasicRequestCost<Count>& cost) const {
    return std::max(cost.texel_passes * texel_pass,
                    (cost.lookups - 2 * cost.lanes / texture_lanes) * texture_line);
  }
};

// Whether a path starts at a level beside the compute unit, which sees single lanes and not just lines.
inline bool is_near(const MemoryLevel& level) {
  return level.kind != LevelKind::Dram && level.shared_by != 0;
}

// Texture units and constant caches take their requests themselves.
inline bool uses_request_port(AccessKind kind, const MemoryLevel& first) {
  return kind != AccessKind::Image && !first.single_address;
}

// Of the sectors that hold so many useful bytes: those that are partly written, taking them to be half full
// at most.
inline double partial_share(double useful_bytes, double sector_bytes) {
  return std::clamp(2 * (1 - useful_bytes / std::max(sector_bytes, 1e-30)), 0.0, 1.0);
}

// What a launch adds to the event time of a kernel that keeps the device `busy`.
Cycles launch_cost(const Device& device, Cycles busy);

// The position on `path` of the level that does atomics.
std::size_t atomic_position(const Device& device, const Path& path);

}  // namespace clmodel
