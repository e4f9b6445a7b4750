#include "sim/execute/recorder.h"

#include <algorithm>

namespace clmodel::lockstep {
namespace {

// Of each block, whatever the budget.
constexpr std::uint64_t visits_always_traced = 4;
constexpr std::uint64_t most_trace_bytes = 64 << 20;
constexpr std::size_t most_kept_masks = 1 << 12;

}  // namespace

Recorder::Recorder(const Plan& plan)
    : patterns_(plan.lanes, plan.accesses.size()), visits_(plan.blocks.size()) {}

void Recorder::begin(std::uint64_t group) {
  ++run_;
  bytes_ = 0;
  patterns_.trim();
  if (masks_.size() > most_kept_masks) masks_.clear();
  std::ranges::fill(visits_, 0);
  trace_ = {.group = group};
  counts_.assign(2 * visits_.size(), 0);
  trace_.visits.reserve(last_sizes_.visits);
  trace_.accesses.reserve(last_sizes_.accesses);
  trace_.masks.reserve(last_sizes_.masks);
  trace_.patterns.reserve(last_sizes_.patterns);
}

GroupTrace Recorder::finish() {
  last_sizes_ = {trace_.visits.size(), trace_.accesses.size(), trace_.masks.size(), trace_.patterns.size()};
  trace_.item_executions.resize(visits_.size());
  trace_.row_executions.resize(visits_.size());
  for (std::size_t block = 0; block < visits_.size(); ++block) {
    trace_.item_executions[block] = counts_[2 * block];
    trace_.row_executions[block] = counts_[2 * block + 1];
  }
  return std::move(trace_);
}

void Recorder::visit(BlockId block, Mask& mask, bool within_budget) {
  counts_[2 * block] += mask.count();
  counts_[2 * block + 1] += mask.rows();
  tracing_ = (within_budget && bytes_ < most_trace_bytes) || visits_[block] < visits_always_traced;
  if (!tracing_) return mark_incomplete();
  ++visits_[block];
  if (mask.trace_index == no_id) mask.trace_index = index_of(mask);
  trace_.visits.push_back({block, mask.trace_index, static_cast<std::uint32_t>(trace_.accesses.size())});
  bytes_ += sizeof(Visit);
}

std::uint32_t Recorder::index_of(const Mask& mask) {
  if (mask.full() && !trace_.masks.empty()) return 0;  // the entry block's
  MaskPlace& place = masks_[mask.bits()];
  if (place.run != run_) {
    place = {run_, static_cast<std::uint32_t>(trace_.masks.size())};
    trace_.masks.push_back(mask.bits());
    bytes_ += 2 * (sizeof(LaneMask) + std::span(mask.bits()).size_bytes());
  }
  return place.index;
}

void Recorder::access(const Spread& spread, ObjectId object, std::int64_t base, bool filtered) {
  if (!tracing_) return;
  KnownPattern& known = *spread.known;
  if (known.run != run_) {
    known.run = run_;
    known.index = trace_.patterns.size();
    trace_.patterns.push_back(known.pattern);
    bytes_ += sizeof(KnownPattern) + sizeof(Pattern) + std::span(known.pattern->offsets).size_bytes();
  }
  trace_.accesses.push_back({base, known.index, static_cast<std::uint16_t>(object), filtered});
  bytes_ += sizeof(Access);
}

}  // namespace clmodel::lockstep
