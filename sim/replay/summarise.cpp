#include "sim/replay/summarise.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clmodel {
namespace {

void add_flow(Flow& sum, const Flow& flow, double times) {
  sum.requests += flow.requests * times;
  sum.useful_bytes += flow.useful_bytes * times;
  sum.uniform_requests += flow.uniform_requests * times;
  sum.texels += flow.texels * times;
  sum.filtered_texels += flow.filtered_texels * times;
  sum.cost.add(flow.cost, times);
}

// A CPU makes a request for each work-item in scalar code, and in a vector that it has to gather.
double requests_of(const KernelPlan& plan, BlockId block, const AccessRoute& route, const Shape& shape) {
  if (plan.looped.empty()) return shape.requests;
  const double lanes = shape.total.lanes, together = shape.requests;
  const double lines_needed = lanes * route.issued.op.bytes / (1U << route.geometry.line_shift);
  return shape.total.lookups > lines_needed + together
             ? lanes
             : std::lerp(together, lanes, plan.looped[block].scalar_share);
}

// On a CPU, only what one trip of a loop hands to the next has to be waited for.
void add_carried_chain(const LoopedBlock& block, double trips, Summary& summary) {
  summary.arithmetic_chain += {block.carried_cycles * trips};
  for (Stream& stream : summary.streams) {
    const auto loads = block.carried_loads.find(stream.object);
    if (loads != block.carried_loads.end() && stream.direction == Direction::Read)
      stream.waits += loads->second * trips;
  }
}

}  // namespace

Summariser::Summariser(const KernelPlan& plan)
    : plan_(&plan),
      blocks_(plan.code.blocks.size()),
      flows_(plan.outline.flows),
      worst_conflicts_(flows_.size()) {}

void Summariser::add(const PricedGroup& group) {
  ++groups_;
  std::vector<std::uint8_t> before(plan_->warps);
  for (const PricedVisit& visit : group.visits) {
    BlockCount& count = blocks_[visit.block];
    const std::span lanes(visit.lanes, plan_->warps);
    count.visits += visit.weight;
    count.warps += visit.weight * static_cast<double>(std::ssize(lanes) - std::ranges::count(lanes, 0));
    count.lanes += visit.weight * static_cast<double>(std::accumulate(lanes.begin(), lanes.end(), 0));
    for (std::size_t warp = 0; warp < lanes.size(); ++warp)
      count.partings +=
          plan_->code.blocks[visit.block].parts_warp(before[warp], lanes[warp]) ? visit.weight : 0;
    const PricedAccess* access = group.accesses.data() + visit.first_access;
    for (const AccessRoute& route : plan_->routes[visit.block]) {
      const Shape& shape = *access->shape;
      Flow& flow = flows_[route.flow];
      flow.requests += requests_of(*plan_, visit.block, route, shape) * visit.weight;
      flow.uniform_requests += access->jumps ? shape.requests * visit.weight : 0;
      flow.useful_bytes += static_cast<double>(shape.total.lanes) * route.issued.op.bytes * visit.weight;
      flow.texels += access->filtered ? 0 : shape.total.lanes * route.texel_cost * visit.weight;
      flow.filtered_texels += access++->filtered ? shape.total.lanes * route.filtered_cost * visit.weight : 0;
      flow.cost.add(shape.total, visit.weight);
      const float conflicts = shape.total.passes - shape.total.least_passes;
      if (conflicts > worst_conflicts_[route.flow])
        worst_conflicts_[route.flow] = conflicts, flow.lane_banks = shape.lane_banks;
    }
  }
}

void Summariser::add(const Summariser& other) {
  groups_ += other.groups_;
  for (std::size_t i = 0; i < blocks_.size(); ++i) {
    const BlockCount& more = other.blocks_[i];
    blocks_[i] = {blocks_[i].visits + more.visits, blocks_[i].warps + more.warps,
                  blocks_[i].lanes + more.lanes, blocks_[i].partings + more.partings};
  }
  for (std::size_t i = 0; i < flows_.size(); ++i) {
    add_flow(flows_[i], other.flows_[i], 1);
    if (other.worst_conflicts_[i] <= worst_conflicts_[i]) continue;
    worst_conflicts_[i] = other.worst_conflicts_[i];
    flows_[i].lane_banks = other.flows_[i].lane_banks;
  }
}

Summary Summariser::finish() const {
  Summary summary = plan_->outline;
  for (std::size_t i = 0; i < flows_.size(); ++i) {
    add_flow(summary.flows[i], flows_[i], 1 / groups_);
    summary.flows[i].lane_banks = flows_[i].lane_banks;
  }
  std::erase_if(summary.flows, [](const Flow& flow) { return flow.requests == 0; });
  double warp_operations = 0;
  for (BlockId id = 0; id < blocks_.size(); ++id) {
    const BlockCode& block = plan_->code.blocks[id];
    const bool looped = !plan_->looped.empty();
    const double visits = looped ? 0 : blocks_[id].visits / groups_, lanes = blocks_[id].lanes / groups_;
    const double warps =
        std::lerp(blocks_[id].warps / groups_, lanes, looped ? plan_->looped[id].scalar_share : 0.0);
    if (looped) add_carried_chain(plan_->looped[id], lanes, summary);
    if (looped) summary.overlapped_chain += {plan_->looped[id].own_cycles * warps};
    if (looped && plan_->looped[id].unpredictable_target != no_id) {
      // The best that a predictor can do is to expect the commoner way.
      const double taken = blocks_[plan_->looped[id].unpredictable_target].lanes / groups_;
      summary.mispredictions += std::max(0.0, std::min(taken, lanes - taken));
    }
    for (const auto& [line, cost] : block.lines) {
      LineWork& work = summary.lines[plan_->line_index.at(line)];
      if (looped && cost.instructions > 0) {
        const double saving =
            plan_->looped[id].saving_instructions / static_cast<double>(block.lines.size()) * warps;
        work.instructions += saving, work.issue_cycles += saving * cost.issue_cycles / cost.instructions;
      }
      work.instructions += cost.instructions * warps;
      work.issue_cycles += cost.issue_cycles * warps;
      for (const OpClass pipe : all_of<OpClass>()) work.pipe_cycles[pipe] += cost.pipe_cycles[pipe] * warps;
    }
    if (!looped && !block.lines.empty()) {
      const double partings = blocks_[id].partings / groups_;
      summary.lines[plan_->line_index.at(block.lines.begin()->first)].issue_cycles +=
          partings * plan_->code.parting.issue_cycles;
      summary.arithmetic_chain += {partings / plan_->warps * plan_->code.parting.duration};
    }
    for (const AccessRoute& route : plan_->routes[id])
      summary.streams[route.stream].waits += route.issued.stalls ? visits : 0;
    summary.operations += block.operations * blocks_[id].lanes / groups_;
    warp_operations += block.operations * blocks_[id].warps / groups_;
    summary.arithmetic_chain += {block.duration * visits};
    summary.waits += block.stalls * visits;
    summary.idle_requests += block.guarded_accesses * warps;
    for (const IssuedAccess& access : block.accesses) summary.idle_requests -= access.predicated ? warps : 0;
    summary.barriers += block.barriers * visits;
    summary.barrier_arrivals += block.barriers * warps;
  }
  if (warp_operations > 0) summary.active_lanes = summary.operations / warp_operations / plan_->warp_size;
  return summary;
}

}  // namespace clmodel
