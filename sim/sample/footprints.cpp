#include "sim/sample/footprints.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <unordered_map>

#include "sim/machine/accesses.h"
#include "sim/sample/interval_set.h"

namespace clmodel {
namespace {

using Interval = IntervalSet::Interval;
using SiteAccesses = std::vector<std::vector<const Access*>>;

constexpr std::size_t most_intervals = 8192;  // beyond them, growth is extrapolated

std::vector<std::uint64_t> doublings(std::uint64_t size) {
  std::vector<std::uint64_t> counts;
  for (std::uint64_t count = 1; count < size;) counts.push_back(count = std::min(2 * count, size));
  return counts;
}

std::vector<double> group_counts(const Grid& grid) {
  std::vector<double> counts{1};
  for (const std::uint64_t size : grid.size) {
    const double below = counts.back();
    for (const std::uint64_t count : doublings(size)) counts.push_back(below * static_cast<double>(count));
  }
  return counts;
}

// What one group's set grows to over group_counts(): a row of groups, then rows, then planes.
std::vector<Granules> grow(IntervalSet set, const Strides& strides, const Grid& grid) {
  Granules measured = set.measure();
  std::vector<Granules> curve{measured};
  for (std::size_t axis = 0; axis < strides.size(); ++axis) {
    std::uint64_t have = 1;
    Granules slope{};
    for (const std::uint64_t count : doublings(grid.size[axis])) {
      const std::uint64_t added = count - std::exchange(have, count);
      const bool matters =
          count <= 2 || set.intervals().size() < most_intervals || std::abs(strides[axis]) * added < 1024;
      if (strides[axis] != 0 && matters) {
        set = set.with_copy(strides[axis] * static_cast<std::int64_t>(added));
        const Granules before = std::exchange(measured, set.measure());
        for (std::size_t g = 0; g < slope.size(); ++g) {
          slope[g] =
              curve.back()[g] * (measured[g] / std::max(before[g], 1.0) - 1) / static_cast<double>(added);
        }
      }
      Granules next = curve.back();
      for (std::size_t g = 0; g < slope.size(); ++g) next[g] += slope[g] * static_cast<double>(added);
      curve.push_back(next);
    }
  }
  return curve;
}

IntervalSet touched(const GroupTrace& trace, std::span<const Access* const> accesses, std::uint32_t bytes) {
  // Executions with one pattern and nearby bases, as in a loop or a stencil, are swept together.
  std::map<std::uint32_t, std::vector<Interval>> bases;
  for (const Access* access : accesses)
    bases[access->pattern].push_back({access->base, access->base + bytes});
  std::vector<Interval> all;
  std::size_t compacted = 4 * most_intervals;
  for (auto& [pattern, of_pattern] : bases) {
    std::vector<Interval> lanes;
    for_each_lane(*trace.patterns[pattern], 0,
                  [&](std::size_t, std::int64_t offset) { lanes.push_back({offset, offset + 1}); });
    const IntervalSet at_once(std::move(lanes)), swept(std::move(of_pattern));
    for (const Interval base : swept.intervals()) {
      for (const Interval lane : at_once.intervals())
        all.push_back({base.begin + lane.begin, base.end + lane.end - 1});
    }
    if (all.size() > 2 * compacted)
      compacted = std::max(compacted, (all = IntervalSet(std::move(all)).intervals()).size());
  }
  return IntervalSet(std::move(all));
}

// A group's accesses to one object, in order, by their strides; scattered ones have none.
using ByMotion = std::map<std::optional<Strides>, std::vector<const Access*>>;

Footprint::Slice slice_of(const GroupTrace& trace, const ByMotion& by_motion, std::uint32_t bytes,
                          double life, bool from_middle, const Grid& grid) {
  Footprint::Slice slice{life, std::vector<Granules>(group_counts(grid).size())};
  std::vector<Interval> all;
  for (const auto& [strides, accesses] : by_motion) {
    const auto count = static_cast<std::size_t>(std::ceil(life * static_cast<double>(accesses.size())));
    const IntervalSet set = touched(
        trace, std::span(accesses).subspan(from_middle ? (accesses.size() - count) / 2 : 0, count), bytes);
    if (by_motion.size() > 1) all.insert(all.end(), set.intervals().begin(), set.intervals().end());
    if (!strides) {
      slice.scattered = set.measure();
      continue;
    }
    const std::vector<Granules> curve = grow(set, *strides, grid);
    for (std::size_t i = 0; i < curve.size(); ++i) {
      std::ranges::transform(slice.regular[i], curve[i], slice.regular[i].begin(), std::plus{});
    }
  }
  if (by_motion.size() == 1) return slice;
  // Sites that move differently may still share their data, which must count once.
  const Granules together = IntervalSet(std::move(all)).measure();
  for (std::size_t g = 0; g < together.size(); ++g) {
    const double overlap = together[g] / std::max(slice.regular.front()[g] + slice.scattered[g], 1.0);
    for (Granules& bytes_of_groups : slice.regular) bytes_of_groups[g] *= overlap;
    slice.scattered[g] *= overlap;
  }
  return slice;
}

void scale(Footprint::Slice& slice, double factor) {
  for (Granules& granules : slice.regular) {
    for (double& bytes : granules) bytes *= factor;
  }
  for (double& bytes : slice.scattered) bytes *= factor;
}

// Adds the untraced part of a group's life, in which new data keeps coming as fast as it last did.
void extend_life(Footprint& footprint, double weight) {
  const auto own = [](const Footprint::Slice& slice) {
    return slice.regular.front()[0] + slice.scattered[0];
  };
  Footprint::Slice whole = footprint.slices.front();
  const double fresh = footprint.slices.size() > 1
                           ? (1 - own(footprint.slices[1]) / own(whole)) / (1 - footprint.slices[1].life)
                           : 1;
  scale(whole, 1 + fresh * (weight - 1));
  for (Footprint::Slice& slice : footprint.slices) slice.life /= weight;
  footprint.slices.insert(footprint.slices.begin(), std::move(whole));
}

BlockId block_of(const Program& program, SiteId site) {
  return program.values[program.sites[site].instruction].block;
}

// Blocks of this size share a slice of a cache, which does their atomics one after the other.
constexpr unsigned contended_block_shift = 8;

double hottest_share(const Grid& grid, const Sample& sample, const Program& program,
                     const std::vector<SiteId>& sites) {
  // Of each block: the lanes that hit it, and the sum over groups of their square.
  struct Hits {
    double lanes = 0;
    double squares = 0;
  };
  std::unordered_map<std::int64_t, Hits> all;
  const std::size_t groups = std::min<std::size_t>(sample.typical.size(), 32);
  for (std::size_t i = 0; i < groups; ++i) {
    const GroupTrace& trace = sample.typical[i];
    const SiteAccesses accesses = accesses_by_site(program, trace);
    const std::vector<double> weights = block_weights(trace);
    std::unordered_map<std::int64_t, double> own;
    for (const SiteId site : sites) {
      const std::size_t step = 1 + accesses[site].size() / 32;
      const double weight = weights[block_of(program, site)] * static_cast<double>(step);
      for (std::size_t at = 0; at < accesses[site].size(); at += step) {
        for_each_lane(
            *trace.patterns[accesses[site][at]->pattern], accesses[site][at]->base,
            [&](std::size_t, std::int64_t address) { own[address >> contended_block_shift] += weight; });
      }
    }
    for (const auto& [address, lanes] : own)
      all[address].lanes += lanes, all[address].squares += lanes * lanes;
  }
  // Meetings of different groups tell, without the bias of a maximum, how often one group hits the block
  // that a typical atomic goes to.
  double lanes = 0, meetings = 0, within_one = 0;
  for (const auto& [address, hits] : all) {
    lanes += hits.lanes, meetings += hits.lanes * hits.lanes - hits.squares, within_one += hits.squares;
  }
  const double all_lanes = lanes * static_cast<double>(grid.groups()) / static_cast<double>(groups);
  const double per_group = groups > 1 ? meetings / static_cast<double>(groups - 1) : 0;
  const double typical =
      (within_one + per_group * static_cast<double>(grid.groups() - 1)) / std::max(lanes * all_lanes, 1.0);
  // A block that stands out in every group is surely the hottest.
  double outstanding = 0;
  for (const auto& [address, hits] : all) {
    if (hits.lanes * hits.lanes > 3 * hits.squares)
      outstanding = std::max(outstanding, (hits.lanes - 2 * std::sqrt(hits.squares / groups)) / lanes);
  }
  // Blocks are hashed to slices, so the more are equally hot, the more of them share the busiest slice.
  return std::max(outstanding,
                  typical * std::clamp(0.6 - 0.42 * std::log2(std::max(typical, 1e-9)), 1.0, 3.0));
}

// Compares what a few groups cover with what half as many do, each as a number of even draws from the range.
double scatter_exponent(const Program& program, const Sample& sample, std::span<const Motion> motions,
                        const std::vector<SiteId>& sites, double range) {
  constexpr std::size_t most_accesses = 24;
  const std::size_t groups = std::bit_floor(std::min<std::size_t>(sample.typical.size(), 8));
  std::vector<Interval> all;
  std::array<double, 2> draws{};
  for (std::size_t i = 0; i < groups; ++i) {
    const SiteAccesses by_site = accesses_by_site(program, sample.typical[i]);
    std::vector<const Access*> accesses;
    for (const SiteId site : sites) {
      if (motions[site].scattered) std::ranges::copy(by_site[site], std::back_inserter(accesses));
    }
    if (accesses.size() > 4 * most_accesses) return 1;
    std::ranges::copy(touched(sample.typical[i], accesses, 1).intervals(), std::back_inserter(all));
    if (i + 1 != groups / 2 && i + 1 != groups) continue;
    const IntervalSet together(all);
    draws[i + 1 == groups ? 1 : 0] = -std::log1p(-std::min(together.measure()[0] / range, 1.0));
    all = together.intervals();
  }
  const bool telling = draws[0] > 0 && draws[1] < 2;
  return telling ? std::clamp(std::log2(draws[1] / draws[0]), 0.3, 1.0) : 1;
}

// Fills in the slices of `footprint` from one group that executes some of `sites`.
void measure_slices(const Program& program, const Grid& grid, const GroupTrace& trace,
                    std::span<const Motion> motions, const std::vector<SiteId>& sites,
                    std::uint32_t texel_bytes, Footprint& footprint) {
  const SiteAccesses accesses = accesses_by_site(program, trace);
  const std::vector<double> weights = block_weights(trace);
  double traced = 0, executed = 0;
  std::uint32_t bytes = texel_bytes;
  std::vector<Interval> ranges;
  ByMotion by_motion;
  for (const SiteId site : sites) {
    const Motion& motion = motions[site];
    traced += static_cast<double>(accesses[site].size());
    executed += static_cast<double>(accesses[site].size()) * weights[block_of(program, site)];
    bytes = std::max(bytes, program.sites[site].bytes);
    if (motion.scattered) ranges.push_back({motion.low, motion.high + bytes});
    std::ranges::copy(
        accesses[site],
        std::back_inserter(by_motion[motion.scattered ? std::nullopt : std::optional(motion.strides)]));
  }
  for (auto& [strides, together] : by_motion) std::ranges::sort(together);
  // The first writes often only initialise, and are no sample of the rest.
  const bool from_middle = direction_of(program, sites.front()) == Direction::Write;
  footprint.scatter_range = IntervalSet(ranges).measure();
  for (double life = 1; life * traced >= 1 && footprint.slices.size() < 7; life /= 4) {
    footprint.slices.push_back(slice_of(trace, by_motion, bytes, life, from_middle, grid));
  }
  if (executed > traced * 1.01) extend_life(footprint, executed / traced);
}

}  // namespace

ObjectUses find_object_uses(const Program& program, const Launch& launch, const Grid& grid,
                            const Sample& sample, std::span<const Motion> motions) {
  std::map<std::pair<ObjectId, Direction>, std::vector<SiteId>> all_sites;
  for (SiteId site = 0; site < motions.size(); ++site)
    all_sites[{motions[site].object, direction_of(program, site)}].push_back(site);
  ObjectUses uses;
  for (const auto& [key, sites] : all_sites) {
    ObjectUse& use = uses[key];
    Footprint& footprint = use.footprint;
    const AddressSpace space = program.objects[key.first].space;
    footprint = {.counts = group_counts(grid),
                 .object_bytes = static_cast<double>(bytes_of(program, launch, key.first)),
                 .per_resident = space == AddressSpace::Local || space == AddressSpace::Private};
    const auto executes = [&](const GroupTrace& trace) {
      return std::ranges::any_of(
          sites, [&](SiteId site) { return trace.item_executions[block_of(program, site)] > 0; });
    };
    const auto witness = std::ranges::find_if(sample.typical, executes);
    if (witness == sample.typical.end()) continue;
    const ImageShape* image = image_of(program, launch, key.first);
    measure_slices(program, grid, *witness, motions, sites, image != nullptr ? image->texel_bytes() : 1,
                   footprint);
    if (footprint.scatter_range[0] > 1 << 16)
      footprint.scatter_exponent =
          scatter_exponent(program, sample, motions, sites, footprint.scatter_range[0]);
    // Private addresses are those of one work-item; groups that skip the object touch nothing.
    const auto copies =
        static_cast<double>(space == AddressSpace::Private ? volume(launch.range.global) / grid.groups() : 1);
    const double share = static_cast<double>(std::ranges::count_if(sample.typical, executes)) /
                         static_cast<double>(sample.typical.size());
    for (Footprint::Slice& slice : footprint.slices) {
      // The work-items' copies are interleaved, so they leave no line partly used.
      if (space == AddressSpace::Private)
        slice.regular.front().fill(std::min(slice.regular.front()[0], footprint.object_bytes));
      scale(slice, copies * share);
    }

    const auto writes = all_sites.find({key.first, Direction::Write});
    use.reads_own_writes = key.second == Direction::Read && writes != all_sites.end() &&
                           writes->second.front() < sites.front() &&
                           witness->item_executions[block_of(program, writes->second.front())] > 0;
    if (key.second == Direction::Atomic && !footprint.per_resident)
      use.hottest_share = hottest_share(grid, sample, program, sites);
  }
  return uses;
}

}  // namespace clmodel
