#include "sim/advise/grid.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace clmodel::advice {
namespace {

// A constant offset is a step to a neighbour, on either side, or else a position from the start.
enum class Offsets { Relative, Absolute };

// Cuts the references' coordinate `axis` into rows of `pitch`, which go along the next axis.
Grid split(Grid grid, unsigned axis, std::int64_t pitch, Offsets offsets) {
  grid.size[axis + 1] = (grid.size[axis] + pitch - 1) / pitch;
  grid.size[axis] = pitch;
  for (Reference& reference : grid.references) {
    Linear rows = reference.at[axis];
    std::erase_if(rows.terms, [&](const auto& term) { return term.second % pitch != 0; });
    const double exact = static_cast<double>(rows.constant) / pitch;
    rows.constant = pitch * static_cast<std::int64_t>(offsets == Offsets::Relative ? std::round(exact)
                                                                                   : std::floor(exact));
    reference.at[axis] = reference.at[axis] - rows;
    reference.at[axis + 1] = rows / pitch;
  }
  return grid;
}

bool cuts(std::int64_t size, std::int64_t pitch, std::int64_t least) {
  return pitch >= least && pitch < size;
}

// The factors along an axis that cut it into several rows.
template <class Counts>
std::set<std::int64_t> pitches_of(const Grid& grid, unsigned axis, std::int64_t least, Counts counts) {
  std::set<std::int64_t> pitches;
  for (const Reference& reference : grid.references) {
    for (const auto& [value, factor] : reference.at[axis].terms) {
      const std::int64_t pitch = std::abs(factor);
      if (counts(value) && cuts(grid.size[axis], pitch, least)) pitches.insert(pitch);
    }
  }
  return pitches;
}

// Unrolling turns steps from row to row into constants. Such a distance has all the others near its
// multiples.
std::set<std::int64_t> distances_between_rows(const Grid& grid, unsigned axis, std::int64_t least) {
  std::set<std::int64_t> distances;
  for (const Reference& reference : grid.references) {
    distances.insert(std::abs(reference.at[axis].constant - grid.references[0].at[axis].constant));
  }
  std::set<std::int64_t> pitches;
  for (const std::int64_t pitch : distances) {
    const auto is_near = [&](std::int64_t other) {
      return std::abs(std::remainder(other, pitch)) <= pitch / 8.0;
    };
    if (cuts(grid.size[axis], pitch, least) && grid.size[axis] % pitch == 0 &&
        std::ranges::all_of(distances, is_near))
      pitches.insert(pitch);
  }
  return pitches;
}

}  // namespace

Grid flat_grid(Algebra& algebra, ObjectId object) {
  const Variant& variant = algebra.variant();
  Grid grid{.element = std::gcd<std::int64_t>(variant.bytes_of(object), 16)};
  for (const SiteId site : variant.sites_of(object)) {
    grid.references.push_back({site, {algebra.offset_of(site)}});
    grid.element = std::gcd(grid.element, std::gcd(variant.program.sites[site].bytes,
                                                   grid.references.back().at[0].common_divisor()));
  }
  for (Reference& reference : grid.references) reference.at[0] = reference.at[0] / grid.element;
  grid.size[0] = grid.elements = variant.bytes_of(object) / grid.element;
  return grid;
}

Grid buffer_grid(Algebra& algebra, ObjectId object) {
  constexpr std::int64_t shortest_row = 16;  // smaller factors come from structs and unrolled loops
  Grid grid = flat_grid(algebra, object);
  for (unsigned axis = 0; axis < 2; ++axis) {
    const std::int64_t least = std::max<std::int64_t>(shortest_row, algebra.variant().group_size()[axis] + 1);
    auto pitches = pitches_of(grid, axis, least, [&](ValueId value) {
      return !algebra.is_work_item(value, WorkItemQuery::GroupId);
    });
    pitches.merge(distances_between_rows(grid, axis, least));
    if (pitches.empty()) break;
    grid = split(grid, axis, *pitches.begin(), Offsets::Relative);
  }
  return grid;
}

Grid local_grid(Algebra& algebra, ObjectId object) {
  Grid flat = flat_grid(algebra, object);
  const auto pitches =
      pitches_of(flat, 0, 4, [&](ValueId value) { return !algebra.editor().is_iteration(value); });
  for (auto pitch = pitches.rbegin(); pitch != pitches.rend(); ++pitch) {
    Grid grid = split(flat, 0, *pitch, Offsets::Absolute);
    if (footprint_of(algebra.variant(), grid).within(grid.size)) return grid;
  }
  return flat;
}

bool unclamp(Algebra& algebra, Grid& grid) {
  if (grid.count() != grid.elements) return false;
  bool any = false;
  for (Reference& reference : grid.references) {
    for (unsigned axis = 0; axis < 3; ++axis) {
      const Linear free = algebra.unclamped(reference.at[axis], grid.size[axis]);
      any = any || free.terms != reference.at[axis].terms;
      reference.at[axis] = free;
    }
  }
  return any;
}

}  // namespace clmodel::advice
