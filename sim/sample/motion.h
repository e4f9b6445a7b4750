#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "sim/sample/sample.h"

namespace clmodel {

using Strides = std::array<std::int64_t, 3>;

// How a site's addresses move from group to group.
struct Motion {
  ObjectId object = 0;
  Strides strides{};       // in bytes, for a step along each axis of the grid
  bool scattered = false;  // anywhere between `low` and `high`, unrelated to the group's position
  std::int64_t low = 0;
  std::int64_t high = 0;
};

// By site: its executions in a trace, in order.
std::vector<std::vector<const Access*>> accesses_by_site(const Program& program, const GroupTrace& trace);

// Calls `visit` with each active lane and its address.
template <class Visit>
void for_each_lane(const Pattern& pattern, std::int64_t base, Visit visit) {
  for (std::size_t word = 0; word < pattern.mask.size(); ++word) {
    for (std::uint64_t bits = pattern.mask[word]; bits != 0; bits &= bits - 1) {
      const std::size_t lane = word * 64 + std::countr_zero(bits);
      visit(lane,
            pattern.offsets.empty() ? base : base + (std::int64_t{pattern.offsets[lane]} << pattern.shift));
    }
  }
}

// By site.
std::vector<Motion> find_motions(const Program& program, const Grid& grid, const Sample& sample);

}  // namespace clmodel
