#pragma once

#include <unordered_map>

#include "sim/execute/patterns.h"
#include "sim/execute/plan.h"

namespace clmodel::lockstep {

// Writes the traces of one thread's groups.
class Recorder {
 public:
  explicit Recorder(const Plan& plan);

  void begin(std::uint64_t group);
  GroupTrace finish();

  // Starts one execution of a block.
  void visit(BlockId block, Mask& mask, bool within_budget);
  // `addresses` is null if all lanes have the same.
  Spread spread_of(SiteId site, const std::uint64_t* addresses, const Mask& mask) {
    return tracing_ ? patterns_.find(site, addresses, mask) : Spread{extent_of(addresses, mask)};
  }
  void access(const Spread& spread, ObjectId object, std::int64_t base, bool filtered = false);

  // For the executions that are skipped or given up.
  // Two for each block: its item executions and its row executions.
  std::span<double> counts() { return counts_; }
  void mark_incomplete() { trace_.complete = false; }

 private:
  struct MaskHash {
    std::size_t operator()(const LaneMask& mask) const { return hash_of(mask); }
  };
  struct MaskPlace {
    std::uint64_t run = 0;
    std::uint32_t index = 0;
  };

  std::uint32_t index_of(const Mask& mask);

  GroupTrace trace_;
  std::vector<double> counts_;
  PatternTable patterns_;
  std::unordered_map<LaneMask, MaskPlace, MaskHash> masks_;
  std::vector<std::uint64_t> visits_;  // by block, in the trace
  std::uint64_t run_ = 0;
  std::uint64_t bytes_ = 0;
  bool tracing_ = false;
  struct {
    std::size_t visits = 0, accesses = 0, masks = 0, patterns = 0;
  } last_sizes_;
};

}  // namespace clmodel::lockstep
