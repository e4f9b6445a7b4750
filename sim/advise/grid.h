#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "sim/advise/linear.h"

namespace clmodel::advice {

using Coordinates = std::array<Linear, 3>;  // column, row and plane, in elements

struct Reference {
  SiteId site = no_id;
  Coordinates at;
};

// An array seen as rows and planes of elements, with the kernel's accesses to it.
struct Grid {
  std::int64_t element = 1;  // bytes
  std::array<std::int64_t, 3> size{1, 1, 1};
  std::int64_t elements = 0;  // fewer than count() if the last row is partial
  std::vector<Reference> references;

  [[nodiscard]] const Coordinates& place_of(SiteId site) const {
    return std::ranges::find(references, site, &Reference::site)->at;
  }

  [[nodiscard]] unsigned dimensions() const { return size[2] > 1 ? 3 : (size[1] > 1 ? 2 : 1); }
  [[nodiscard]] std::int64_t count() const { return size[0] * size[1] * size[2]; }
  [[nodiscard]] Linear index_of(const Coordinates& at) const {
    return at[0] + (at[1] + at[2] * size[1]) * size[0];
  }
};

// As one row.
Grid flat_grid(Algebra& algebra, ObjectId object);
// With the rows and planes that the indices suggest. A column may lie outside its row.
Grid buffer_grid(Algebra& algebra, ObjectId object);
// With the longest rows that no access leaves; as one row if there are none.
Grid local_grid(Algebra& algebra, ObjectId object);

// Takes the clamps to the grid's edges off its references, and says whether there were any.
bool unclamp(Algebra& algebra, Grid& grid);

// The coordinates that references reach, the last element of a wide access included.
struct Box {
  static constexpr std::int64_t far = std::numeric_limits<std::int32_t>::max();
  std::array<std::int64_t, 3> low{far, far, far};
  std::array<std::int64_t, 3> high{-far, -far, -far};
  bool whole_groups = true;  // false if only some of a group's work-items make an access
  bool complete = true;      // false if the groups ran too long to be followed to their end

  [[nodiscard]] bool empty() const { return low[0] > high[0]; }
  [[nodiscard]] bool within(const std::array<std::int64_t, 3>& size) const;
};

// Runs the first, the middle and the last group of the launch to find it.
Box footprint_of(const Variant& variant, const Grid& grid);

}  // namespace clmodel::advice
