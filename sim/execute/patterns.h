#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "sim/execute/mask.h"

namespace clmodel::lockstep {

// The least and the greatest address of the active lanes, relative to the first one's.
struct Extent {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

struct KnownPattern {
  std::shared_ptr<const Pattern> pattern;
  Extent extent;
  std::int64_t stride = 0;  // from each lane to the next, if the mask is dense and that is always the same
  std::uint64_t run = 0;    // the last run whose trace holds it,
  std::uint32_t index = 0;  // and where
};

struct Spread {
  Extent extent;
  KnownPattern* known = nullptr;  // absent if the access is not traced
};

Extent extent_of(const std::uint64_t* addresses, const Mask& mask);

// One thread's patterns, kept from group to group.
class PatternTable {
 public:
  PatternTable(unsigned lanes, std::size_t sites);

  // `addresses` is null if all lanes have the same.
  Spread find(SiteId site, const std::uint64_t* addresses, const Mask& mask);

  // Forgets everything if it has grown large. No KnownPattern survives.
  void trim();

 private:
  KnownPattern& intern(const Mask& mask, Extent extent, std::uint8_t shift, std::uint64_t hash);

  std::unordered_multimap<std::uint64_t, KnownPattern> known_;
  std::vector<KnownPattern*> last_;  // by site
  std::vector<std::uint64_t> keys_;  // by lane, for the hash
  std::vector<std::int32_t> offsets_;
};

std::uint64_t hash_of(const LaneMask& mask);

}  // namespace clmodel::lockstep
