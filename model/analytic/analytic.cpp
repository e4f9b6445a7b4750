#include "model/analytic/analytic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/analytic/cpu_core.h"

namespace clmodel {
namespace {

// The share of a level's work that is writing, as far as it holds up reads.
double writing_share(const Scenario& scenario, const Demand& demand) {
  double writing = 0;
  for (const Charge& charge : demand.charges) {
    const bool writes =
        charge.flow != Charge::none &&
        scenario.summary.streams[scenario.summary.flows[charge.flow].stream].direction != Direction::Read;
    writing += writes ? charge.cycles : 0;
  }
  return writing / demand.cycles;
}

// The time that `resident` groups take together. Their warps circulate between a delay and the queues of the
// resources, which grow as those get busier. With fixed service times, a newcomer finds the work in service
// half done.
double wave_cycles(const Scenario& scenario, const std::vector<Demand>& demands, const GroupLatency& latency,
                   double resident) {
  const double delay = latency.total().value;
  if (demands.empty()) return delay;
  const double warps = static_cast<double>(scenario.occupancy.warps) / scenario.occupancy.groups,
               customers = resident * warps;
  std::vector<double> writing(demands.size());
  std::ranges::transform(demands, writing.begin(),
                         [&](const Demand& demand) { return writing_share(scenario, demand); });
  const auto round_trip = [&](double cycles) {
    double total = delay;
    for (std::size_t i = 0; i < demands.size(); ++i) {
      const Demand& demand = demands[i];
      const double busy = demand.cycles * resident / cycles, others_busy = busy * (customers - 1) / customers;
      if (demand.resource.kind != Resource::Kind::Dispatch)
        total += demand.cycles / warps * others_busy / (2 * (1 - others_busy));
      if (demand.resource.kind != Resource::Kind::Level || demand.resource.write_side) continue;
      const std::size_t level = demand.resource.index;
      total += latency.queue_waits[level] *
               scenario.service.levels[level].wait(busy * (1 - writing[i]), busy * writing[i]);
    }
    return total;
  };
  double low = std::max(delay, demands.front().cycles * resident), high = std::max(low, round_trip(low));
  for (int i = 0; i < 20 && high > low * 1.0002; ++i) {
    const double middle = std::sqrt(low * high);
    (round_trip(middle) > middle ? low : high) = middle;
  }
  return high;
}

}  // namespace

Cycles GroupLatency::total() const {
  return std::accumulate(streams.begin(), streams.end(), arithmetic + barriers + turnover);
}

GroupLatency group_latency(const Scenario& scenario, const std::vector<StreamTraffic>& traffic) {
  if (scenario.device.compute.style == ExecutionStyle::Loops) return core_latency(scenario, traffic);
  const Summary& summary = scenario.summary;
  const Service& service = scenario.service;
  const double warps = static_cast<double>(scenario.occupancy.warps) / scenario.occupancy.groups;
  GroupLatency latency{
      summary.arithmetic_chain, {summary.barriers * service.barrier}, {service.group_latency}};
  latency.streams.resize(summary.streams.size());

  // Loads that are in flight together cost one wait, that of the deepest level that any of them reaches.
  std::vector<std::vector<double>> reaching(service.levels.size(),
                                            std::vector<double>(summary.streams.size()));
  std::vector<double> step(service.levels.size()), requests(step.size());
  std::vector<double> loads(summary.streams.size());
  for (const Flow& flow : summary.flows) loads[flow.stream] += flow.requests;
  double all_waits = 0;
  for (const Stream& stream : summary.streams) all_waits += stream.waits;
  for (std::size_t index = 0; index < summary.streams.size(); ++index) {
    const Stream& stream = summary.streams[index];
    if (stream.waits == 0) continue;
    const Path& path = scenario.path_of(stream);
    const double first = service.levels[path[0]].latency + added_latency(scenario, stream);
    latency.streams[index] = {first * stream.waits * summary.waits / all_waits};
    for (std::size_t position = 1; position < path.size(); ++position) {
      const Arrival& arrival = traffic[index][position];
      reaching[path[position]][index] =
          std::min(stream.waits, std::max(arrival.reads.lines, arrival.writes.lines) / warps);
      requests[path[position]] += std::min(stream.waits > 0 ? loads[index] : 0, arrival.reads.lines) / warps;
      step[path[position]] =
          service.levels[path[position]].latency - service.levels[path[position - 1]].latency;
    }
  }
  for (std::size_t level = 0; level < step.size(); ++level) {
    const double waits = std::accumulate(reaching[level].begin(), reaching[level].end(), 0.0);
    // The longest of n random waits is about ln n + 0.6 times the mean; a group that waits once waits for all
    // its warps.
    const double rounds = std::min(waits, summary.waits),
                 in_step = summary.barriers > 0 ? warps : std::max(1.0, warps / std::max(rounds, 1.0));
    latency.queue_waits.push_back(
        rounds > 0 ? rounds * std::max(1.0, std::log(requests[level] / rounds * in_step) + 0.6) : 0);
    for (std::size_t index = 0; waits > 0 && index < summary.streams.size(); ++index) {
      const double slowest =
          service.levels[level].varying_latency * (latency.queue_waits.back() / rounds - 1);
      latency.streams[index] +=
          {(std::max(step[level], 0.0) + slowest) * reaching[level][index] * rounds / waits};
    }
  }
  return latency;
}

Estimate solve(const Scenario& scenario) {
  if (scenario.device.compute.style == ExecutionStyle::Loops) return solve_core(scenario);
  const TrafficModel model(scenario);
  Estimate estimate{.traffic = model.traffic()};
  estimate.demands = demands_of(scenario, model, estimate.traffic);
  const double resident = scenario.occupancy.groups;
  const GroupLatency latency = group_latency(scenario, estimate.traffic);
  const double delay = latency.total().value;
  const double full_waves = std::floor(scenario.unit_groups / resident),
               rest = std::fmod(scenario.unit_groups, resident);
  const double wave = wave_cycles(scenario, estimate.demands, latency, resident);
  // Nothing overlaps the first loads or the last results, and the first group has no predecessor to wait for.
  const double ramp =
      std::min(delay / std::max(scenario.summary.waits, 1.0), wave - (estimate.demands.empty() ? wave : 0));
  const double tail = rest > 0 ? wave_cycles(scenario, estimate.demands, latency, rest) : 0;
  const double busiest = estimate.demands.empty() ? 0 : estimate.demands.front().cycles;
  const double heaviest = scenario.summary.heaviest_group;
  const double busy =
      std::max({full_waves * wave + tail, busiest * scenario.unit_groups + ramp,
                heaviest > 1.001 ? wave_cycles(scenario, estimate.demands, latency, 1) * heaviest : 0});
  estimate.busy = {std::max(busy - latency.turnover.value, busiest * scenario.unit_groups)};
  return estimate;
}

}  // namespace clmodel
