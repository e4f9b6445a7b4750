#include "model/analytic/demand.h"

#include <algorithm>

namespace clmodel {
namespace {

using Kind = Resource::Kind;

class Ledger {
 public:
  void add(Resource resource, Charge charge) {
    if (charge.cycles <= 0) return;
    auto demand = std::ranges::find(demands_, resource, &Demand::resource);
    if (demand == demands_.end()) demand = demands_.insert(demand, {resource});
    demand->cycles += charge.cycles;
    demand->charges.push_back(charge);
  }

  // Splits a charge into what the bytes need and what the pattern wastes.
  void add(Resource resource, Charge charge, double needed_share, Cause waste) {
    const double cycles = charge.cycles;
    if (cycles <= 0) return;
    charge.cycles *= std::min(needed_share, 1.0);
    add(resource, charge);
    add(resource, {waste, cycles - charge.cycles, charge.line, charge.flow, charge.level});
  }

  std::vector<Demand> busiest_first() && {
    std::ranges::sort(demands_, std::greater{}, &Demand::cycles);
    return std::move(demands_);
  }

 private:
  std::vector<Demand> demands_;
};

Cause bandwidth_cause(const MemoryLevel& level) {
  if (level.kind == LevelKind::Dram) return Cause::DramBandwidth;
  return level.kind == LevelKind::Scratchpad ? Cause::LocalBandwidth : Cause::CacheBandwidth;
}

void add_arithmetic(const Scenario& scenario, Ledger& ledger) {
  const Summary& summary = scenario.summary;
  const Compute& compute = scenario.device.compute;
  const double schedulers = std::min(compute.schedulers, scenario.occupancy.warps);
  for (std::size_t line = 0; line < summary.lines.size(); ++line) {
    const LineWork& work = summary.lines[line];
    ledger.add({Kind::Issue}, {Cause::Arithmetic, work.issue_cycles / schedulers, line});
    for (const OpClass pipe : all_of<OpClass>()) {
      ledger.add({Kind::Pipe, static_cast<std::size_t>(pipe)},
                 {Cause::Arithmetic, work.pipe_cycles[pipe] / schedulers, line});
    }
  }
}

void add_near_level(const Scenario& scenario, std::size_t index, Ledger& ledger) {
  const Flow& flow = scenario.summary.flows[index];
  const Stream& stream = scenario.summary.streams[flow.stream];
  const std::size_t first = scenario.path_of(stream).front();
  const MemoryLevel& level = scenario.device.levels[first];
  const LevelService& service = scenario.service.levels[first];
  const Cause cause = bandwidth_cause(level);
  if (uses_request_port(stream.kind, level)) {
    ledger.add({Kind::Requests}, {cause, flow.requests * scenario.service.request, flow.line, index, first});
  }
  const double fetching = scenario.service.texture_cycles(flow.texels, flow.filtered_texels);
  const bool holds_port = scenario.device.texture.holds_port && is_near(level);
  if (stream.kind == AccessKind::Image) {
    ledger.add({Kind::Texture},
               {Cause::TextureRate, std::max(fetching, scenario.service.texture_conflict_cycles(flow.cost)),
                flow.line, index, first});
    if (holds_port)
      ledger.add({Kind::Level, service.port}, {Cause::TextureRate, fetching, flow.line, index, first});
  }
  if (!is_near(level) || (holds_port && fetching > 0)) return;
  ledger.add({Kind::Level, service.port},
             {cause, flow.uniform_requests * service.uniform_read, flow.line, index, first});
  const double cycles = service.cycles(stream.direction, flow.cost.lookups, flow.cost.port_bytes);
  const double needed = service.cycles(
      stream.direction, flow.cost.least_passes,
      flow.cost.port_bytes *
          (level.banks != 0 || level.single_address ? flow.cost.least_passes / flow.cost.passes : 1));
  const Cause waste = level.single_address                  ? Cause::ConstantSerialisation
                      : level.kind == LevelKind::Scratchpad ? Cause::BankConflicts
                                                            : Cause::Uncoalesced;
  ledger.add({Kind::Level, service.port},
             {cause, cycles * stream.operands() * scenario.sharers(level), flow.line, index, first},
             needed / cycles, waste);
}

void add_far_levels(const Scenario& scenario, const TrafficModel& model, const StreamTraffic& traffic,
                    std::size_t index, double share, Ledger& ledger) {
  const Flow& flow = scenario.summary.flows[index];
  const Stream& stream = scenario.summary.streams[flow.stream];
  const Path& path = scenario.path_of(stream);
  for (std::size_t position = is_near(scenario.device.levels[path[0]]) ? 1 : 0; position < path.size();
       ++position) {
    const MemoryLevel& level = scenario.device.levels[path[position]];
    const LevelService& service = scenario.service.levels[path[position]];
    const Arrival& arrival = traffic[position];
    const double cycles = model.cycles(stream, position, arrival) * share;
    const double needed = service.cycles(stream.direction, 0, flow.useful_bytes) / cycles;
    Charge charge{bandwidth_cause(level), cycles * scenario.sharers(level), flow.line, index, path[position]};
    const bool write_side = level.duplex && stream.direction != Direction::Read;
    ledger.add({Kind::Level, path[position], write_side}, charge, needed, Cause::Uncoalesced);
    charge.cycles = model.link_cycles(stream, position, arrival) * share;
    const bool holds_port = position == 1 && stream.direction == Direction::Write &&
                            scenario.device.levels[path[0]].writes_hold_port;
    // The port is charged for taking the write in already.
    const LevelService& near = scenario.service.levels[path[0]];
    if (holds_port) charge.cycles -= near.cycles(stream.direction, flow.cost.lookups, flow.cost.port_bytes);
    ledger.add(
        holds_port ? Resource{Kind::Level, near.port} : Resource{Kind::Link, path[position], write_side},
        charge, needed, Cause::Uncoalesced);
  }
}

}  // namespace

std::vector<double> flow_shares(const Summary& summary) {
  const auto weight = [](const Flow& flow) {
    return flow.cost.sectors > 0 ? flow.cost.sectors : flow.useful_bytes;
  };
  std::vector<double> totals(summary.streams.size()), shares;
  for (const Flow& flow : summary.flows) totals[flow.stream] += weight(flow);
  for (const Flow& flow : summary.flows)
    shares.push_back(weight(flow) / std::max(totals[flow.stream], 1e-30));
  return shares;
}

double atomic_cycles(const Scenario& scenario, const Stream& stream, double lanes, double collisions) {
  const Path& path = scenario.path_of(stream);
  const std::size_t index = path[atomic_position(scenario.device, path)];
  const MemoryLevel& level = scenario.device.levels[index];
  const LevelService& service = scenario.service.levels[index];
  const double spread = (is_near(level) ? lanes : collisions) * service.atomic_lane * stream.operands() *
                        scenario.sharers(level);
  // The most contended block has a queue of its own, which takes this share of all units' atomics.
  const double contended =
      stream.kind == AccessKind::Local
          ? 1
          : stream.hottest_share * static_cast<double>(scenario.summary.groups) / scenario.unit_groups;
  return std::max(spread, collisions * contended * service.atomic_interval);
}

double added_latency(const Scenario& scenario, const Stream& stream) {
  if (stream.kind == AccessKind::Image) return scenario.service.texture_latency;
  if (stream.direction != Direction::Atomic) return 0;
  const Path& path = scenario.path_of(stream);
  return scenario.service.levels[path[atomic_position(scenario.device, path)]].atomic_latency;
}

std::vector<Demand> demands_of(const Scenario& scenario, const TrafficModel& model,
                               const std::vector<StreamTraffic>& traffic) {
  const Summary& summary = scenario.summary;
  const Service& service = scenario.service;
  Ledger ledger;
  add_arithmetic(scenario, ledger);
  ledger.add(
      {Kind::Dispatch},
      {Cause::Dispatch, service.group_interval * static_cast<double>(summary.groups) / scenario.unit_groups});
  const std::size_t local = scenario.device.paths[AccessKind::Local].front();
  ledger.add({Kind::Level, service.local_port},
             {.cause = Cause::Arithmetic, .cycles = summary.idle_requests * service.request, .level = local});
  ledger.add({Kind::Level, service.local_port},
             {.cause = Cause::Barriers,
              .cycles = (summary.barrier_arrivals + summary.barriers * arrivals_per_release) *
                        service.barrier_arrival,
              .level = local});
  const std::vector<double> shares = flow_shares(summary);
  for (std::size_t index = 0; index < summary.flows.size(); ++index) {
    const Flow& flow = summary.flows[index];
    const Stream& stream = summary.streams[flow.stream];
    add_near_level(scenario, index, ledger);
    add_far_levels(scenario, model, traffic[flow.stream], index, shares[index], ledger);
    if (stream.direction != Direction::Atomic) continue;
    const Path& path = scenario.path_of(stream);
    const std::size_t level = path[atomic_position(scenario.device, path)];
    const double cycles = atomic_cycles(scenario, stream, flow.cost.lanes, flow.cost.collisions);
    ledger.add({Kind::Atomics, level}, {Cause::Atomics, cycles, flow.line, index, level});
  }
  return std::move(ledger).busiest_first();
}

}  // namespace clmodel
