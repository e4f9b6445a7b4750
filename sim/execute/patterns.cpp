#include "sim/execute/patterns.h"

#include <algorithm>
#include <bit>

#include "sim/execute/each_lane.h"

namespace clmodel::lockstep {
namespace {

constexpr std::size_t most_kept_offsets = 1 << 20;

constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
  return bits ^ bits >> 32;
}

// The addresses and flags from the first active lane to the last.
struct Window {
  const std::uint64_t* addresses;
  const std::uint8_t* flags;
  std::size_t size;

  Window(const std::uint64_t* all, const Mask& mask)
      : addresses(all + mask.first()), flags(mask.flags() + mask.first()), size(mask.end() - mask.first()) {}

  [[gnu::always_inline, nodiscard]] std::int64_t offset(std::size_t i) const {
    return (addresses[i] - addresses[0]) & -std::uint64_t{flags[i]};
  }
};

[[gnu::always_inline]] inline bool repeats(Window window, const std::int32_t* offsets) {
  std::int64_t difference = 0;
#pragma clang loop interleave_count(2)
  for (std::size_t i = 0; i < window.size; ++i) difference |= window.offset(i) ^ offsets[i];
  return difference == 0;
}

[[gnu::always_inline]] inline Extent measure(Window window) {
  std::int64_t low = 0;
  std::int64_t high = 0;
#pragma clang loop interleave_count(2)
  for (std::size_t i = 0; i < window.size; ++i) {
    low = std::min(low, window.offset(i));
    high = std::max(high, window.offset(i));
  }
  return {low, high};
}

// Returns a hash of the offsets.
[[gnu::always_inline]] inline std::uint64_t narrow(Window window, unsigned shift, const std::uint64_t* keys,
                                                   std::int32_t* __restrict offsets) {
  std::uint64_t hash = 0;
#pragma clang loop interleave_count(2)
  for (std::size_t i = 0; i < window.size; ++i) {
    offsets[i] = static_cast<std::int32_t>(window.offset(i) >> shift);
    hash += keys[i] * static_cast<std::uint32_t>(offsets[i]);
  }
  return hash;
}

const auto repeats_fast = Vectorised<repeats>::best();
const auto measure_fast = Vectorised<measure>::best();
const auto narrow_fast = Vectorised<narrow>::best();

std::int64_t stride_of(const Pattern& pattern, const Mask& mask) {
  if (pattern.offsets.empty() || pattern.shift != 0 || !mask.dense()) return 0;
  const std::int64_t stride = pattern.offsets[mask.first() + 1];
  for (unsigned lane = mask.first(); lane < mask.end(); ++lane)
    if (pattern.offsets[lane] != stride * (lane - mask.first())) return 0;
  return stride;
}

}  // namespace

std::uint64_t hash_of(const LaneMask& mask) {
  std::uint64_t hash = 1;
  for (const std::uint64_t word : mask) hash = mix(hash) + word;
  return mix(hash);
}

Extent extent_of(const std::uint64_t* addresses, const Mask& mask) {
  return addresses == nullptr ? Extent{} : measure_fast({addresses, mask});
}

PatternTable::PatternTable(unsigned lanes, std::size_t sites) : last_(sites), keys_(lanes), offsets_(lanes) {
  for (unsigned lane = 0; lane < lanes; ++lane) keys_[lane] = mix(lane + 1) | 1;
}

Spread PatternTable::find(SiteId site, const std::uint64_t* addresses, const Mask& mask) {
  KnownPattern*& last = last_[site];
  if (last != nullptr && last->pattern->mask == mask.bits() && last->pattern->shift == 0) {
    const std::vector<std::int32_t>& offsets = last->pattern->offsets;
    if (offsets.empty() ? addresses == nullptr
                        : addresses != nullptr && repeats_fast({addresses, mask}, &offsets[mask.first()]))
      return {last->extent, last};
  }
  const Extent extent = extent_of(addresses, mask);
  const int bits =
      std::bit_width(static_cast<std::uint64_t>(extent.high | ~std::min<std::int64_t>(extent.low, -1)));
  const int shift = std::max(bits - 31, 0);
  std::uint64_t hash = hash_of(mask.bits()) + shift;
  if (extent.low != extent.high) {
    std::fill(offsets_.begin(), offsets_.begin() + mask.first(), 0);
    std::fill(offsets_.begin() + mask.end(), offsets_.end(), 0);
    hash += narrow_fast({addresses, mask}, shift, &keys_[mask.first()], &offsets_[mask.first()]);
  }
  last = &intern(mask, extent, shift, mix(hash));
  return {extent, last};
}

KnownPattern& PatternTable::intern(const Mask& mask, Extent extent, std::uint8_t shift, std::uint64_t hash) {
  const bool scattered = extent.low != extent.high;
  for (auto [entry, end] = known_.equal_range(hash); entry != end; ++entry) {
    const Pattern& pattern = *entry->second.pattern;
    if (pattern.mask == mask.bits() && pattern.shift == shift &&
        (scattered ? pattern.offsets == offsets_ : pattern.offsets.empty()))
      return entry->second;
  }
  auto pattern = std::make_shared<const Pattern>(
      Pattern{hash, mask.bits(), scattered ? offsets_ : std::vector<std::int32_t>(), shift});
  const std::int64_t stride = stride_of(*pattern, mask);
  return known_.emplace(hash, KnownPattern{std::move(pattern), extent, stride})->second;
}

void PatternTable::trim() {
  if (known_.size() * std::max<std::size_t>(offsets_.size(), 64) <= most_kept_offsets) return;
  known_.clear();
  std::ranges::fill(last_, nullptr);
}

}  // namespace clmodel::lockstep
