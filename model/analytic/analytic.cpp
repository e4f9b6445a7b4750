#include "model/analytic/analytic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clmodel {
namespace {

// The time that `resident` groups take together. They circulate between a delay and the queues of the
// resources, and Schweitzer's mean value analysis gives the length of those queues. With fixed service
// times, a newcomer finds the group in service half done.
double wave_cycles(const std::vector<Demand>& demands, double delay, double resident, double warps) {
  if (demands.empty()) return delay;
  const double customers = resident * warps;
  const auto round_trip = [&](double cycles) {
    double total = delay;
    for (const Demand& demand : demands) {
      const double others_busy = demand.cycles * resident / cycles * (customers - 1) / customers;
      total += demand.cycles / warps * others_busy / (2 * (1 - others_busy));
    }
    return total;
  };
  double low = std::max(delay, demands.front().cycles * resident), high = std::max(low, round_trip(low));
  for (int i = 0; i < 16; ++i) {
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
  const Summary& summary = scenario.summary;
  const Service& service = scenario.service;
  const double warps = static_cast<double>(scenario.occupancy.warps) / scenario.occupancy.groups;
  GroupLatency latency{
      summary.arithmetic_chain, {summary.barriers * service.barrier}, {service.group_latency}};
  latency.streams.resize(summary.streams.size());

  // Loads that are in flight together cost one wait, that of the deepest level that any of them reaches.
  std::vector<std::vector<double>> reaching(service.levels.size(),
                                            std::vector<double>(summary.streams.size()));
  std::vector<double> step(service.levels.size());
  double all_waits = 0;
  for (const Stream& stream : summary.streams) all_waits += stream.waits;
  for (std::size_t index = 0; index < summary.streams.size(); ++index) {
    const Stream& stream = summary.streams[index];
    if (stream.waits == 0) continue;
    const Path& path = scenario.path_of(stream);
    const double first =
        service.levels[path[0]].latency + (stream.kind == AccessKind::Image ? service.texture_latency : 0);
    latency.streams[index] = {first * stream.waits * summary.waits / all_waits};
    for (std::size_t position = 1; position < path.size(); ++position) {
      const Arrival& arrival = traffic[index][position];
      reaching[path[position]][index] =
          std::min(stream.waits, std::max(arrival.reads.lines, arrival.writes.lines) / warps);
      step[path[position]] =
          service.levels[path[position]].latency - service.levels[path[position - 1]].latency;
    }
  }
  for (std::size_t level = 0; level < step.size(); ++level) {
    const double waits = std::accumulate(reaching[level].begin(), reaching[level].end(), 0.0);
    for (std::size_t index = 0; waits > 0 && index < summary.streams.size(); ++index) {
      latency.streams[index] +=
          {std::max(step[level], 0.0) * reaching[level][index] * std::min(1.0, summary.waits / waits)};
    }
  }
  return latency;
}

Estimate solve(const Scenario& scenario) {
  const TrafficModel model(scenario);
  Estimate estimate{.traffic = model.traffic()};
  estimate.demands = demands_of(scenario, model, estimate.traffic);
  const double resident = scenario.occupancy.groups, warps = scenario.occupancy.warps / resident;
  const GroupLatency latency = group_latency(scenario, estimate.traffic);
  const double delay = latency.total().value;
  const double full_waves = std::floor(scenario.unit_groups / resident),
               rest = std::fmod(scenario.unit_groups, resident);
  const double wave = wave_cycles(estimate.demands, delay, resident, warps);
  // Nothing overlaps the first loads or the last results, and the first group has no predecessor to wait for.
  const double ramp =
      std::min(delay / std::max(scenario.summary.waits, 1.0), wave - (estimate.demands.empty() ? wave : 0));
  const double tail = rest > 0 ? wave_cycles(estimate.demands, delay, rest, warps) : 0;
  const double busiest = estimate.demands.empty() ? 0 : estimate.demands.front().cycles;
  const double busy =
      std::max({full_waves * wave + tail, busiest * scenario.unit_groups + ramp,
                wave_cycles(estimate.demands, delay, 1, warps) * scenario.summary.heaviest_group});
  estimate.busy = {std::max(busy - latency.turnover.value, busiest * scenario.unit_groups)};
  return estimate;
}

}  // namespace clmodel
