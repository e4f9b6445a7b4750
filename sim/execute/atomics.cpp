#include <algorithm>
#include <atomic>
#include <utility>

#include "sim/execute/accessor.h"

namespace clmodel::lockstep {
namespace {

template <class Word>
Word updated(AtomicOperation operation, Word old, Word value, Word expected) {
  using Signed = std::make_signed_t<Word>;
  switch (operation) {
    case AtomicOperation::Exchange: return value;
    case AtomicOperation::CompareExchange: return old == expected ? value : old;
    case AtomicOperation::Add: return old + value;
    case AtomicOperation::Sub: return old - value;
    case AtomicOperation::And: return old & value;
    case AtomicOperation::Or: return old | value;
    case AtomicOperation::Xor: return old ^ value;
    case AtomicOperation::SMin: return std::min<Signed>(old, value);
    case AtomicOperation::SMax: return std::max<Signed>(old, value);
    case AtomicOperation::UMin: return std::min(old, value);
    default: return std::max(old, value);
  }
}

// Returns the old word. The offset is aligned.
template <class Word, class Update>
Word exchange(const Region& region, std::uint64_t offset, Update update) {
  Word old = 0;
  if (region.shared != nullptr) {
    const std::atomic_ref word(*reinterpret_cast<Word*>(region.data + offset));
    for (old = word.load(); !word.compare_exchange_weak(old, update(old));) continue;
  } else if (region.overlay != nullptr) {
    region.overlay->read(region.start + offset, std::as_writable_bytes(std::span(&old, 1)));
    const Word next = update(old);
    region.overlay->write(region.start + offset, std::as_bytes(std::span(&next, 1)));
  } else {
    Word& word = *reinterpret_cast<Word*>(region.data + offset);
    old = std::exchange(word, update(word));
  }
  return old;
}

}  // namespace

template <class Word>
void Accessor::atomic(SiteId id, const Region& region, const LaneBytes& where) {
  const AccessPlan& access = plan_.accesses[id];
  const Site& site = plan_.program->sites[id];
  const Word* values = state_.lanes.all<Word>(access.inputs.front());
  const Word* expected = state_.lanes.all<Word>(access.inputs.back());
  Word* results = state_.lanes.all<Word>(access.results.front());
  region.prepare(where);
  for (const std::uint32_t lane : where.lanes) {
    const std::uint64_t offset = where.offset(lane) + lane * region.lane_stride;
    if ((region.start + offset) % sizeof(Word) != 0) {
      results[lane] = 0;
      if (state_.inexact) continue;
      throw InputError(plan_.program->locate(plan_.program->values[site.instruction].line),
                       "misaligned atomic operation by " + state_.name_of(lane));
    }
    // From a work queue, every group draws in its turn.
    const Word value = values[lane] * static_cast<Word>(access.draws_work ? volume(plan_.groups) : 1);
    const auto update = [&](Word old) { return updated(site.atomic, old, value, expected[lane]); };
    const Word old = exchange<Word>(region, offset, update);
    if (update(old) != old) ++state_.changes;
    results[lane] = access.draws_work ? updated<Word>(site.atomic, old, values[lane] * state_.group, 0) : old;
  }
}

template void Accessor::atomic<std::uint32_t>(SiteId, const Region&, const LaneBytes&);
template void Accessor::atomic<std::uint64_t>(SiteId, const Region&, const LaneBytes&);

}  // namespace clmodel::lockstep
