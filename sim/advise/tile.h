#pragma once

#include <optional>
#include <string>

#include "sim/advise/grid.h"

namespace clmodel::advice {

// The part of an array that a group copies to local memory.
struct Tile {
  ObjectId source = no_id;
  Grid grid;  // of the source; its references are those that the tile serves
  std::array<std::int64_t, 3> size{1, 1, 1};
  Coordinates origin;                     // in the first iteration, if it moves
  std::array<std::int64_t, 3> advance{};  // in each iteration of the loop that it moves with
  bool clamps_each_axis = false;

  [[nodiscard]] std::int64_t count() const { return size[0] * size[1] * size[2]; }
  [[nodiscard]] std::int64_t bytes() const { return count() * grid.element; }
  [[nodiscard]] bool is_whole() const {
    return size == grid.size && origin[0].terms.empty() && origin[0].constant == 0 && grid.dimensions() == 1;
  }
};

// The tiles that are copied at one place, behind one barrier.
struct Stage {
  ValueId before = no_id;
  std::vector<Tile> tiles;
  std::uint32_t loop = no_id;   // that the tiles move with, if they do
  std::int64_t iterations = 1;  // between two copies; a power of two

  [[nodiscard]] std::int64_t bytes() const;
};

// Finds what to copy, from each group's footprint. Tiles move with a loop only if they would otherwise take
// much of the `room` that there is. Throws Illegal if they do not fit.
Stage plan_stage(Algebra& algebra, const std::vector<ObjectId>& objects, std::int64_t room);

}  // namespace clmodel::advice
