#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "model/units.h"

namespace clmodel {

// Distinct bytes, counted in whole blocks of 32, 64, ... 1024 bytes.
inline constexpr unsigned finest_granule_shift = 5;
using Granules = std::array<double, 6>;

std::size_t granule_index(Bytes block);

// How much distinct memory the reads, or the writes, of one object touch as more of the launch is seen.
struct Footprint {
  // What groups touch in this share of their run.
  struct Slice {
    double life = 1;
    std::vector<Granules> regular;  // by as many consecutive groups as `counts` says
    Granules scattered{};           // by one group, at places unrelated to its neighbours'
  };
  std::vector<double> counts;   // ascending, from 1 to the launch's groups
  std::vector<Slice> slices;    // by descending life, from 1
  Granules scatter_range{};     // the memory over which scattered accesses fall
  double scatter_exponent = 1;  // below 1 if some places are more popular: n groups cover what n^e would
  double object_bytes = 0;
  bool per_resident = false;  // local or private memory, which each group takes over from a finished one

  // The bytes touched by `groups` that are neighbours in dispatch order.
  [[nodiscard]] double consecutive(double groups, double life, std::size_t granule) const;
  // The bytes touched by `groups` from all over the launch.
  [[nodiscard]] double dispersed(double groups, double life, std::size_t granule) const;
};

}  // namespace clmodel
