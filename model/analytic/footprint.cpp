#include "model/analytic/footprint.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace clmodel {
namespace {

// The expected union of `draws` random parts of `range`.
double covered(double range, double part, double draws) {
  if (part <= 0) return 0;
  if (part >= range) return range;
  // The points of a device sweep ask the same few dozen questions, and the two functions are slow.
  struct Answer {
    double share, draws, covered;
  };
  thread_local std::array<Answer, 512> recent{};
  const double share = part / range;
  const auto bits = std::bit_cast<std::uint64_t>(share) ^ std::rotl(std::bit_cast<std::uint64_t>(draws), 17);
  Answer& answer = recent[bits * 0x9E3779B97F4A7C15 >> 55];
  if (answer.share != share || answer.draws != draws)
    answer = {share, draws, -std::expm1(draws * std::log1p(-share))};
  return range * answer.covered;
}

template <class Measure>
double at_life(const std::vector<Footprint::Slice>& slices, double life, Measure measure) {
  if (slices.empty()) return 0;
  std::size_t longer = 0;
  while (longer + 1 < slices.size() && slices[longer + 1].life >= life) ++longer;
  const Footprint::Slice& upper = slices[longer];
  if (life >= upper.life) return measure(upper);
  if (longer + 1 == slices.size()) return measure(upper) * life / upper.life;
  const Footprint::Slice& lower = slices[longer + 1];
  return std::lerp(measure(lower), measure(upper), (life - lower.life) / (upper.life - lower.life));
}

double whole_blocks(double bytes, std::size_t granule) {
  const double block = 1 << (finest_granule_shift + granule);
  return std::ceil(bytes / block) * block;
}

}  // namespace

std::size_t granule_index(Bytes block) {
  const int index = std::countr_zero(block.value) - static_cast<int>(finest_granule_shift);
  return std::clamp<int>(index, 0, Granules{}.size() - 1);
}

double Footprint::consecutive(double groups, double life, std::size_t granule) const {
  if (per_resident || counts.size() < 2) return dispersed(groups, life, granule);
  const std::size_t above = std::lower_bound(counts.begin() + 1, counts.end() - 1, groups) - counts.begin();
  const double along = std::max(0.0, (groups - counts[above - 1]) / (counts[above] - counts[above - 1]));
  const double draws = scatter_exponent < 1 ? std::pow(groups, scatter_exponent) : groups;
  const double bytes = at_life(slices, life, [&](const Slice& slice) {
    const double below = slice.regular[above - 1][granule];
    return below + (slice.regular[above][granule] - below) * along +
           covered(scatter_range[granule], slice.scattered[granule], draws);
  });
  return std::min(bytes, whole_blocks(object_bytes, granule));
}

double Footprint::dispersed(double groups, double life, std::size_t granule) const {
  const double draws = scatter_exponent < 1 ? std::pow(groups, scatter_exponent) : groups;
  const double bytes = at_life(slices, life, [&](const Slice& slice) {
    const double own = slice.regular.front()[granule], all = slice.regular.back()[granule];
    if (per_resident) return groups * (own + slice.scattered[granule]);
    // Each block belongs to `sharers` groups; it is missed only if none of them is among those drawn.
    const double sharers = all > 0 ? std::max(1.0, own * counts.back() / all) : 1;
    const double drawn = std::min(1.0, groups / counts.back());
    const double regular = std::max(covered(all, all * drawn, sharers), covered(all, own, groups));
    return regular + covered(scatter_range[granule], slice.scattered[granule], draws);
  });
  return per_resident ? bytes : std::min(bytes, whole_blocks(object_bytes, granule));
}

}  // namespace clmodel
