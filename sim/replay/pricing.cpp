#include "sim/replay/pricing.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace clmodel {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15ULL;
  return hash ^ (hash >> 29);
}

Pattern uniform_pattern(const LaneMask& mask) {
  Pattern pattern{.hash = 1, .mask = mask};
  for (const std::uint64_t word : mask) pattern.hash = mixed(pattern.hash, word);
  return pattern;
}

std::vector<std::uint8_t> lanes_by_warp(const KernelPlan& plan, const GroupTrace& trace) {
  std::vector<std::uint8_t> lanes(trace.masks.size() * plan.warps);
  for (std::size_t mask = 0; mask < trace.masks.size(); ++mask) {
    for (std::size_t word = 0; word < trace.masks[mask].size(); ++word) {
      for (std::uint64_t bits = trace.masks[mask][word]; bits != 0;) {
        const std::size_t warp = (word * 64 + std::countr_zero(bits)) / plan.warp_size;
        const std::size_t end = (warp + 1) * plan.warp_size - word * 64;
        const std::uint64_t later = end < 64 ? bits >> end << end : 0;
        lanes[mask * plan.warps + warp] += std::popcount(bits ^ later);
        bits = later;
      }
    }
  }
  return lanes;
}

// The first half of a cut loop warms the caches up, so only the second half stands for what was not traced.
void weigh_visits(const GroupTrace& trace, std::vector<PricedVisit>& visits) {
  const std::vector<double> weights = block_weights(trace);
  const auto rows_of = [&](std::size_t visit) { return active_rows(trace.masks[trace.visits[visit].mask]); };
  std::vector<double> all(weights.size()), warming(weights.size());
  for (std::size_t i = 0; i < visits.size(); ++i) all[visits[i].block] += rows_of(i);
  std::vector<bool> warm(weights.size());
  for (std::size_t i = 0; i < visits.size(); ++i) {
    const BlockId block = visits[i].block;
    warm[block] = warm[block] || warming[block] + rows_of(i) > all[block] / 2;
    if (warm[block]) {
      visits[i].weight =
          static_cast<float>(1 + (weights[block] - 1) * all[block] / (all[block] - warming[block]));
    } else {
      warming[block] += rows_of(i);
    }
  }
}

}  // namespace

PricedGroup Pricer::price(const GroupTrace& trace) {
  PricedGroup group{.group = trace.group, .lanes = lanes_by_warp(plan_, trace)};
  std::vector<std::int64_t> next_in_line(plan_.outline.streams.size());
  group.visits.reserve(trace.visits.size());
  group.accesses.reserve(trace.accesses.size());
  for (const Visit& visit : trace.visits) {
    group.visits.push_back({visit.block, static_cast<std::uint32_t>(group.accesses.size()),
                            &group.lanes[visit.mask * plan_.warps]});
    for (const AccessRoute& route : plan_.routes[visit.block]) {
      const MemoryOp& op = route.issued.op;
      const Access access = op.site != no_id ? trace.accesses[visit.first_access + route.in_block] : Access{};
      // The lanes of a warp have their private words side by side.
      const std::int64_t base =
          (access.base + op.offset) * (op.kind == AccessKind::Private ? plan_.warp_size : 1);
      const Shape& shape = op.site != no_id ? shape_of(route, *trace.patterns[access.pattern], base)
                                            : shape_of(route, uniform_pattern(trace.masks[visit.mask]), base);
      const bool jumps = op.uniform && base != std::exchange(next_in_line[route.stream], base + op.bytes);
      group.accesses.push_back({&shape, base, access.filtered, jumps});
    }
  }
  if (!trace.complete) weigh_visits(trace, group.visits);
  for (const PricedVisit& visit : group.visits) {
    const BlockCode& block = plan_.code.blocks[visit.block];
    const auto warps =
        static_cast<double>(plan_.warps - std::count(visit.lanes, visit.lanes + plan_.warps, 0));
    double work = warps * block.duration;
    group.steps += warps * static_cast<double>(block.steps.size());
    for (std::size_t i = 0; i < block.accesses.size(); ++i) {
      const Shape& shape = *group.accesses[visit.first_access + i].shape;
      work += shape.total.passes;
      group.steps += static_cast<double>(shape.lines.size()) / 4;
    }
    group.work += work * visit.weight;
  }
  return group;
}

const Shape& Pricer::shape_of(const AccessRoute& route, const Pattern& pattern, std::int64_t base) {
  const Geometry& level = route.geometry;
  const std::int64_t phase = route.tiling != nullptr
                                 ? route.tiling->within_tile(base)
                                 : base & ((1 << (level.tagged ? level.line_shift : level.bank_shift)) - 1);
  const auto [found, is_new] = shapes_.try_emplace(mixed(mixed(pattern.hash, route.shape_class), phase));
  if (is_new) {
    lay_out(route, pattern, base);
    found->second = cut(route);
    const std::int64_t origin = line_of(route, base);
    for (LineTouch& touch : found->second.lines) touch.line -= origin;
    remembered_lines_ += found->second.lines.size() + plan_.warps;
  }
  return found->second;
}

void Pricer::lay_out(const AccessRoute& route, const Pattern& pattern, std::int64_t base) {
  const MemoryOp& op = route.issued.op;
  const std::int64_t warp_size = plan_.warp_size;
  addresses_.assign(plan_.warps * warp_size, idle_lane);
  if (op.kind == AccessKind::Private) {
    const auto copy_bytes = static_cast<std::int64_t>(route.object_bytes + 3) & ~3;
    for_each_lane(pattern, 0, [&](std::int64_t lane, std::int64_t offset) {
      const std::int64_t own = base / warp_size + offset, in_word = own & 3;
      addresses_[lane] = (own - in_word + lane / warp_size * copy_bytes) * warp_size +
                         lane % warp_size * std::max(op.bytes, 4U) + in_word;
    });
  } else if (route.tiling != nullptr) {
    for_each_lane(pattern, base, [&](std::size_t lane, std::int64_t address) {
      addresses_[lane] = route.tiling->tiled(address);
    });
  } else {
    for_each_lane(pattern, base, [&](std::size_t lane, std::int64_t address) { addresses_[lane] = address; });
  }
}

Shape Pricer::cut(const AccessRoute& route) {
  const MemoryOp& op = route.issued.op;
  Shape shape;
  shape.warps.reserve(plan_.warps);
  int most_conflicts = 0;
  for (std::size_t warp = 0; warp < plan_.warps; ++warp) {
    const std::span<std::int64_t> lanes =
        std::span(addresses_).subspan(warp * plan_.warp_size, plan_.warp_size);
    const auto first_active =
        std::ranges::find_if(lanes, [](std::int64_t address) { return address != idle_lane; });
    if (op.one_lane && first_active != lanes.end()) std::fill(first_active + 1, lanes.end(), idle_lane);
    const std::size_t first_line = shape.lines.size();
    const RequestCost cost = price_request(route.geometry, lanes, op.bytes, op.direction, shape.lines);
    shape.warps.push_back({cost, static_cast<std::uint16_t>(shape.lines.size() - first_line),
                           static_cast<std::uint32_t>(first_line)});
    if (warp == 0) shape.lines.reserve(shape.lines.size() * plan_.warps);
    shape.total.add(cost, 1);
    shape.requests += cost.lanes != 0 ? 1 : 0;
    if (route.geometry.banks == 0 || cost.passes - cost.least_passes <= most_conflicts) continue;
    most_conflicts = cost.passes - cost.least_passes;
    shape.lane_banks.clear();
    for (const std::int64_t address : lanes) {
      shape.lane_banks.push_back(
          address == idle_lane
              ? -1
              : static_cast<int>((address >> route.geometry.bank_shift) & (route.geometry.banks - 1)));
    }
  }
  return shape;
}

}  // namespace clmodel
