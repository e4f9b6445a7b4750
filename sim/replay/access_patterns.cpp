#include "sim/replay/access_patterns.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

#include "model/rules/service.h"

namespace clmodel {
namespace {

// Over the warps whose first write fits in a buffer of `most` lines: the lines of the second whose sectors it
// has too.
double lines_in_common(const AccessRoute& route, const PricedAccess& first, const PricedAccess& second,
                       unsigned most) {
  const auto lines_of = [](const PricedAccess& access, std::size_t warp) {
    const Shape::Warp& own = access.shape->warps[warp];
    return std::span(access.shape->lines).subspan(own.first_line, own.line_count);
  };
  const std::int64_t apart = line_of(route, second.base) - line_of(route, first.base);
  double common = 0;
  for (std::size_t warp = 0; warp < first.shape->warps.size(); ++warp) {
    if (lines_of(first, warp).size() > most) continue;
    for (const LineTouch& touch : lines_of(second, warp)) {
      common += std::ranges::any_of(lines_of(first, warp),
                                    [&](const LineTouch& earlier) {
                                      return earlier.line == touch.line + apart &&
                                             (earlier.sectors & touch.sectors) != 0;
                                    })
                    ? 1
                    : 0;
    }
  }
  return common;
}

}  // namespace

void add_write_patterns(const KernelPlan& plan, const PricedGroup& group, const Device& device,
                        Summary& summary) {
  // A run of writes ends where the group waits for a load or takes a branch.
  constexpr double enough_lines = 1 << 12;
  struct Counts {
    double useful_bytes = 0, sector_bytes = 0, lines = 0, joined_lines = 0;
  };
  std::vector<Counts> counts(summary.streams.size());
  std::map<std::pair<std::uint32_t, std::int64_t>, std::uint64_t> sectors;  // of the run, by stream and line
  double all_lines = 0;
  for (auto visit = group.visits.begin(); visit != group.visits.end() && all_lines < enough_lines; ++visit) {
    const PricedAccess* access = group.accesses.data() + visit->first_access;
    sectors.clear();
    std::pair<const AccessRoute*, const PricedAccess*> last{};
    for (const AccessRoute& route : plan.routes[visit->block]) {
      const PricedAccess& priced = *access++;
      const auto [last_route, last_write] = std::exchange(last, {&route, &priced});
      if (route.issued.stalls) sectors.clear();
      if (route.issued.op.direction != Direction::Write || route.per_resident) continue;
      Counts& count = counts[route.stream];
      count.useful_bytes += priced.shape->total.lanes * static_cast<double>(route.issued.op.bytes);
      count.lines += static_cast<double>(priced.shape->lines.size()),
          all_lines += static_cast<double>(priced.shape->lines.size());
      if (last_route != nullptr && last_route->stream == route.stream && !route.issued.follows_barrier)
        count.joined_lines +=
            lines_in_common(route, *last_write, priced,
                            device.levels[device.paths[route.issued.op.kind].front()].write_buffer);
      for (const LineTouch& touch : priced.shape->lines) {
        std::uint64_t& known = sectors[{route.stream, line_of(route, priced.base) + touch.line}];
        count.sector_bytes += std::popcount(touch.sectors & ~known) << route.geometry.sector_shift;
        known |= touch.sectors;
      }
    }
  }
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i].lines == 0) continue;
    summary.streams[i].unfinished_share = partial_share(counts[i].useful_bytes, counts[i].sector_bytes);
    summary.streams[i].joined_share = counts[i].joined_lines / counts[i].lines;
  }
}

void add_channel_imbalance(const KernelPlan& plan, const PricedGroup& group, const Device& device,
                           Summary& summary) {
  // Groups that start together stay roughly in step, so what counts is one access of each at the same time.
  constexpr std::uint64_t groups_in_step = 64;
  const Grid& grid = plan.execution.grid;
  std::vector<double> busiest(summary.streams.size()), mean(summary.streams.size());
  for (std::size_t at = 0; at < group.visits.size(); at += 1 + group.visits.size() / 16) {
    const PricedAccess* access = group.accesses.data() + group.visits[at].first_access;
    for (const AccessRoute& route : plan.routes[group.visits[at].block]) {
      const PricedAccess& priced = *access++;
      const MemoryLevel& dram = device.levels[device.paths[route.issued.op.kind].back()];
      if (dram.channels <= 1 || route.tiling != nullptr || route.motion->strides == Strides{}) continue;
      std::vector<double> load(dram.channels);
      for (std::uint64_t other = 0; other < std::min(groups_in_step, grid.groups()); ++other) {
        const Size3 position = grid.position(other);
        std::int64_t shift = 0;
        for (std::size_t axis = 0; axis < position.size(); ++axis)
          shift += route.motion->strides[axis] * static_cast<std::int64_t>(position[axis]);
        for (const LineTouch& touch : priced.shape->lines) {
          const auto address = static_cast<std::uint64_t>(line_of(route, priced.base + shift) + touch.line)
                               << route.geometry.line_shift;
          ++load[address / dram.interleave.value % dram.channels];
        }
      }
      busiest[route.stream] += std::ranges::max(load);
      mean[route.stream] += std::accumulate(load.begin(), load.end(), 0.0) / dram.channels;
    }
  }
  for (std::size_t i = 0; i < mean.size(); ++i)
    summary.streams[i].channel_imbalance = mean[i] > 0 ? busiest[i] / mean[i] : 1;
}

}  // namespace clmodel
