#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sim/program/program.h"

namespace clmodel {

// One bit for each work-item of a group, by linear local id.
using LaneMask = std::vector<std::uint64_t>;

inline unsigned active_rows(const LaneMask& mask) {
  unsigned rows = 0;
  for (const std::uint64_t word : mask) rows += (word << 32 != 0 ? 1 : 0) + (word >> 32 != 0 ? 1 : 0);
  return rows;
}

// Where each active work-item's address lies relative to the first active one's. Most kernels have few.
struct Pattern {
  std::uint64_t hash = 0;  // of all the rest: equal patterns have equal hashes in every group
  LaneMask mask;
  std::vector<std::int32_t> offsets;  // in units of 2^shift bytes; 0 for an idle lane; empty if all are 0
  std::uint8_t shift = 0;             // above 0 only if the lanes span more than 2 GiB
};

// One execution of a site by a whole group.
//
// A private address is that within the work-item's own copy of the object. An image's address is
// ((z * padded height + y) * padded width + x) * texel bytes, its sizes padded to powers of two, for the
// texel after addressing; under linear filtering, for the lowest of those blended.
struct Access {
  std::int64_t base = 0;  // the first active work-item's offset within the object
  std::uint32_t pattern = 0;
  std::uint16_t object = 0;
  bool filtered = false;
};

// One execution of a block by the work-items in `mask`. It has one access for each site of the block.
struct Visit {
  BlockId block = 0;
  std::uint32_t mask = 0;
  std::uint32_t first_access = 0;
};

// What one work-group did, in lockstep order.
struct GroupTrace {
  std::uint64_t group = 0;  // linear id, x fastest
  std::vector<Visit> visits;
  std::vector<Access> accesses;
  std::vector<LaneMask> masks;
  std::vector<std::shared_ptr<const Pattern>> patterns;
  // By block: the active work-items summed over all its executions, those left out of `visits` included.
  std::vector<double> item_executions;
  std::vector<double> row_executions;  // likewise, of the rows of 32 work-items in which any is active
  bool complete = true;                // false if executions were left out
};

}  // namespace clmodel
