#include "model/analytic/cpu_core.h"

#include <algorithm>
#include <numeric>

namespace clmodel {
namespace {

// A core has about one buffer for a miss in flight for so many instructions of its window.
constexpr double window_per_miss = 24;
// Of the shorter of a group's work and its waits.
constexpr double not_overlapped = 0.25;

Cycles mispredicted(const Scenario& scenario) {
  const Compute& compute = scenario.device.compute;
  return compute.divergence_latency.at(compute.clock) * scenario.summary.mispredictions;
}

// The share of a stream's lines that its accesses leave mostly unused. Prefetchers foresee the others.
double scattered_share(const Scenario& scenario, std::size_t stream) {
  const auto line = static_cast<double>(
      scenario.device.levels[scenario.path_of(scenario.summary.streams[stream]).front()].line.value);
  double lines = 0, useful_lines = 0;
  for (const Flow& flow : scenario.summary.flows) {
    if (flow.stream == stream) lines += flow.cost.sectors, useful_lines += flow.useful_bytes / line;
  }
  return lines > 0 ? std::clamp(1 - 4 * useful_lines / lines, 0.0, 1.0) : 0;
}

double conflict_cycles(const Scenario& scenario, std::size_t index) {
  const Stream& stream = scenario.summary.streams[index];
  double accesses = 0;
  for (const Flow& flow : scenario.summary.flows) accesses += flow.stream == index ? flow.cost.lanes : 0;
  return accesses * stream.conflict_share *
         scenario.device.levels[scenario.path_of(stream).front()]
             .conflict_latency.at(scenario.device.compute.clock)
             .value;
}

}  // namespace

GroupLatency core_latency(const Scenario& scenario, const std::vector<StreamTraffic>& traffic) {
  const Summary& summary = scenario.summary;
  const Service& service = scenario.service;
  const double window = std::max(1U, scenario.device.compute.reorder_window);
  double instructions = 1;
  for (const LineWork& line : summary.lines) instructions += line.instructions;
  // The chains of as many work-items overlap as the window holds.
  const double items = summary.needs.items;
  const double overlap = std::min(items, 1 + window * items / instructions);

  GroupLatency latency{summary.arithmetic_chain / overlap + summary.overlapped_chain + mispredicted(scenario),
                       {summary.barrier_arrivals * service.barrier},
                       {service.group_latency}};
  latency.queue_waits.resize(service.levels.size());
  for (std::size_t index = 0; index < summary.streams.size(); ++index) {
    const Stream& stream = summary.streams[index];
    const Path& path = scenario.path_of(stream);
    const double scattered = scattered_share(scenario, index);
    const double most_in_flight = std::max(1.0, window / window_per_miss);
    double cycles = stream.waits * service.levels[path[0]].latency / overlap;
    for (std::size_t position = 1; position < path.size(); ++position) {
      const double step =
          std::max(0.0, service.levels[path[position]].latency - service.levels[path[position - 1]].latency);
      const double misses = traffic[index][position].reads.lines;
      const double in_flight = std::clamp(window * misses / instructions, 1.0, most_in_flight);
      cycles += step * (stream.waits > 0 ? std::min(misses, stream.waits) / overlap
                                         : misses * scattered / in_flight);
    }
    latency.streams.push_back({cycles + conflict_cycles(scenario, index)});
  }
  return latency;
}

Estimate solve_core(const Scenario& scenario) {
  const TrafficModel model(scenario);
  Estimate estimate{.traffic = model.traffic()};
  estimate.demands = demands_of(scenario, model, estimate.traffic);
  const GroupLatency latency = core_latency(scenario, estimate.traffic);
  const Cycles busiest{estimate.demands.empty() ? 0 : estimate.demands.front().cycles};
  // Misses that no chain waits for overlap with the chains.
  const Cycles loads = std::accumulate(latency.streams.begin(), latency.streams.end(), Cycles{});
  const Cycles waiting =
      std::ranges::any_of(scenario.summary.streams, [](const Stream& stream) { return stream.waits > 0; })
          ? loads + latency.arithmetic
          : std::max(loads, latency.arithmetic);
  const Cycles working = busiest + mispredicted(scenario);
  const Cycles group = std::max(working, waiting) + std::min(busiest, waiting) * not_overlapped +
                       latency.barriers + latency.turnover;
  estimate.busy = group * std::max(scenario.unit_groups, scenario.summary.heaviest_group);
  return estimate;
}

}  // namespace clmodel
