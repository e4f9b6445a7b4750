#include "sim/sample/motion.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace clmodel {
namespace {

constexpr std::size_t groups_compared = 12;

// One execution of a site by one group.
struct Sighting {
  std::uint64_t group = 0;
  std::int64_t base = 0;
  const Pattern* pattern = nullptr;

  [[nodiscard]] std::pair<std::int64_t, std::int64_t> span() const {
    std::int32_t low = 0, high = 0;
    for (const std::int32_t offset : pattern->offsets)
      low = std::min(low, offset), high = std::max(high, offset);
    return {base + (std::int64_t{low} << pattern->shift), base + (std::int64_t{high} << pattern->shift)};
  }
};

struct Witness {
  const GroupTrace* trace;
  std::vector<std::vector<const Access*>> sites;

  [[nodiscard]] Sighting sighting(SiteId site, std::size_t execution) const {
    const Access& access = *sites[site][std::min(execution, sites[site].size() - 1)];
    return {trace->group, access.base, trace->patterns[access.pattern].get()};
  }
};

// The least-squares slope of address against group number, and the scatter that it leaves.
std::pair<double, double> trend(const std::vector<Sighting>& sightings) {
  double mean_group = 0, mean_base = 0, groups = 0, bases = 0, both = 0;
  const auto count = static_cast<double>(sightings.size());
  for (const Sighting& seen : sightings)
    mean_group += static_cast<double>(seen.group) / count,
        mean_base += static_cast<double>(seen.base) / count;
  for (const Sighting& seen : sightings) {
    const double group = static_cast<double>(seen.group) - mean_group,
                 base = static_cast<double>(seen.base) - mean_base;
    groups += group * group, bases += base * base, both += group * base;
  }
  const double slope = groups > 0 ? both / groups : 0;
  return {slope, std::sqrt(std::max(0.0, bases - slope * both) / count)};
}

bool follows_strides(const Grid& grid, const std::vector<Sighting>& sightings, const Strides& strides) {
  const Size3 origin = grid.position(sightings.front().group);
  const auto matches = std::count_if(sightings.begin() + 1, sightings.end(), [&](const Sighting& seen) {
    std::int64_t expected = sightings.front().base;
    const Size3 at = grid.position(seen.group);
    for (std::size_t axis = 0; axis < at.size(); ++axis)
      expected += strides[axis] * static_cast<std::int64_t>(at[axis] - origin[axis]);
    return expected == seen.base;
  });
  return 2 * matches >= std::ssize(sightings) - 1;
}

void classify(const Site& site, const Grid& grid, const std::vector<Sighting>& sightings, Motion& motion) {
  const Sighting& anchor = sightings.front();
  const auto alike = std::count_if(sightings.begin() + 1, sightings.end(), [&](const Sighting& seen) {
    return seen.pattern->hash == anchor.pattern->hash;
  });
  const bool same_pattern = 2 * alike >= std::ssize(sightings) - 1;
  if (same_pattern && follows_strides(grid, sightings, motion.strides)) return;
  const auto [slope, scatter] = trend(sightings);
  const auto range = static_cast<double>(motion.high - motion.low);
  const auto [low, high] = anchor.span();
  motion.scattered = (!same_pattern && 4 * static_cast<double>(high - low) >= range) ||
                     (site.address_from_data && 8 * scatter > range);
  // Addresses that drift, or wrap around rows, keep the neighbour's stride if it shows one.
  const auto beside = static_cast<double>(std::abs(motion.strides[0]));
  const bool plausible = beside > 0 && (same_pattern || std::abs(beside - std::abs(slope)) < beside / 2);
  if (motion.scattered) motion.strides = {};
  if (motion.scattered || (plausible && !site.address_from_data) || grid.size[1] * grid.size[2] > 1) return;
  motion.strides = {std::llround(slope)};
}

}  // namespace

std::vector<std::vector<const Access*>> accesses_by_site(const Program& program, const GroupTrace& trace) {
  std::vector<std::pair<SiteId, SiteId>> ranges(program.blocks.size());
  for (SiteId site = 0; site < program.sites.size(); ++site) {
    auto& [first, count] = ranges[program.values[program.sites[site].instruction].block];
    if (count++ == 0) first = site;
  }
  std::vector<std::vector<const Access*>> sites(program.sites.size());
  for (const Visit& visit : trace.visits) {
    const auto [first, count] = ranges[visit.block];
    for (SiteId i = 0; i < count; ++i) sites[first + i].push_back(&trace.accesses[visit.first_access + i]);
  }
  return sites;
}

std::vector<Motion> find_motions(const Program& program, const Grid& grid, const Sample& sample) {
  std::vector<Witness> typical, neighbours;
  for (std::size_t i = 0; i < std::min(sample.typical.size(), groups_compared); ++i) {
    typical.push_back({&sample.typical[i], accesses_by_site(program, sample.typical[i])});
  }
  for (const GroupTrace& trace : sample.neighbours)
    neighbours.push_back({&trace, accesses_by_site(program, trace)});

  std::vector<Motion> motions(program.sites.size());
  for (SiteId id = 0; id < motions.size(); ++id) {
    const Site& site = program.sites[id];
    Motion& motion = motions[id];
    motion.object = site.object != no_id ? site.object : 0;
    // A middle execution, since a chase or a search starts from the same place in every group.
    std::size_t execution = std::numeric_limits<std::size_t>::max();
    for (const Witness& witness : typical) {
      if (!witness.sites[id].empty()) execution = std::min(execution, witness.sites[id].size() / 2);
    }
    std::vector<Sighting> sightings;
    for (const Witness& witness : typical) {
      if (witness.sites[id].empty()) continue;
      motion.object = witness.sites[id].front()->object;
      sightings.push_back(witness.sighting(id, execution));
      if (sightings.size() == 1) motion.low = motion.high = sightings.front().base;
      for (std::size_t i = 0; i < witness.sites[id].size(); i += 1 + witness.sites[id].size() / 8) {
        const auto [low, high] = witness.sighting(id, i).span();
        motion.low = std::min(motion.low, low), motion.high = std::max(motion.high, high);
      }
    }
    if (sightings.empty() || site.space == AddressSpace::Local || site.space == AddressSpace::Private)
      continue;
    for (std::size_t axis = 0; axis < neighbours.size() && !typical.front().sites[id].empty(); ++axis) {
      if (!neighbours[axis].sites[id].empty())
        motion.strides[axis] = neighbours[axis].sighting(id, execution).base - sightings.front().base;
    }
    classify(site, grid, sightings, motion);
  }
  return motions;
}

}  // namespace clmodel
