#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "model/device/device.h"

// What one warp's memory instruction asks of the first level on its path.

namespace clmodel {

enum class Direction : std::uint8_t { Read, Write, Atomic };

inline constexpr unsigned widest_warp = 128;
inline constexpr std::int64_t idle_lane = std::numeric_limits<std::int64_t>::min();

constexpr Bytes sector_of(const MemoryLevel& level) {
  return level.sector.value != 0 && level.sector < level.line ? level.sector : level.line;
}

// The shape of a level, apart from its size and speed.
struct Geometry {
  unsigned line_shift = 0;
  unsigned sector_shift = 0;
  unsigned banks = 0;
  unsigned bank_shift = 0;
  unsigned lanes_together = 0;
  unsigned texel_lanes = 0;  // of a texture unit: the lanes that pass over its banks together
  bool broadcast = true;
  bool pairs_lanes = false;
  bool single_address = false;
  bool tagged = true;  // a scratchpad has no lines

  static Geometry of(const MemoryLevel& level);
  // The level as a texture unit reads it.
  [[nodiscard]] Geometry for_texels(const Texture& texture, bool float_coordinates) const;
  bool operator==(const Geometry&) const = default;
};

struct LineTouch {
  std::int64_t line = 0;
  std::uint64_t sectors = 0;  // one bit each
};

template <class Count>
struct BasicRequestCost {
  Count lanes = 0;
  Count passes = 0;        // over the banks; in an unbanked level, one for each look-up
  Count least_passes = 0;  // with the best pattern of as many distinct bytes
  Count port_bytes = 0;    // that those passes could have moved
  Count lookups = 0;
  Count sectors = 0;
  Count texel_passes = 0;  // over a texture unit's banks
  Count collisions = 0;    // of an atomic: the most lanes on one address, summed over the sectors

  template <class Other>
  void add(const BasicRequestCost<Other>& other, Count times) {
    lanes += other.lanes * times, passes += other.passes * times, least_passes += other.least_passes * times;
    port_bytes += other.port_bytes * times, lookups += other.lookups * times;
    sectors += other.sectors * times, collisions += other.collisions * times;
    texel_passes += other.texel_passes * times;
  }
};
using RequestCost = BasicRequestCost<std::uint16_t>;

// Prices an access of `bytes` by each lane, and appends the distinct lines that it touches to `lines`.
RequestCost price_request(const Geometry& level, std::span<const std::int64_t> addresses, unsigned bytes,
                          Direction direction, std::vector<LineTouch>& lines);

// Where a texel lies in an image's tiled layout, in which each line and sector covers a near-square block.
// `linear` counts bytes in rows that are 2^row_shift bytes long.
class Tiling {
 public:
  Tiling(unsigned texel_shift, unsigned row_shift, unsigned rows, unsigned line_shift,
         Bytes sector_width = {});

  [[nodiscard]] std::int64_t tiled(std::int64_t linear) const {
    const std::int64_t row = linear >> row_shift_, column = linear & ((std::int64_t{1} << row_shift_) - 1);
    const std::int64_t tile =
        ((row >> height_shift_) << (row_shift_ - width_shift_)) + (column >> width_shift_);
    return (tile << (width_shift_ + height_shift_)) + within_[within_tile(linear)];
  }
  [[nodiscard]] unsigned within_tile(std::int64_t linear) const {
    const std::int64_t row = (linear >> row_shift_) & ((1 << height_shift_) - 1);
    return static_cast<unsigned>((row << width_shift_) | (linear & ((1 << width_shift_) - 1)));
  }

 private:
  unsigned row_shift_;
  unsigned width_shift_ = 0;  // of a tile, in bytes
  unsigned height_shift_ = 0;
  std::vector<std::uint16_t> within_;
};

}  // namespace clmodel
