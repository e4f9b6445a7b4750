#include "model/analytic/explain.h"

#include <algorithm>
#include <cmath>

#include "model/analytic/wording.h"

namespace clmodel {
namespace {

// Resources that are nearly as busy as the busiest share the blame; the power makes idler ones fade out.
void blame_resources(const Scenario& scenario, const Estimate& estimate, double cycles,
                     std::vector<Blame>& blames) {
  const auto weight = [&](const Demand& demand) {
    return std::pow(demand.cycles / estimate.demands.front().cycles, 8);
  };
  double weights = 0;
  for (const Demand& demand : estimate.demands) weights += weight(demand);
  for (const Demand& demand : estimate.demands) {
    const double scale = cycles * weight(demand) / weights / demand.cycles;
    if (scale < scenario.unit_groups * 1e-4) continue;
    for (Charge charge : demand.charges) {
      charge.cycles *= scale;
      blames.push_back({charge, demand.resource});
    }
  }
}

// Time in which the busiest resource idles goes to what the warps are waiting for.
void blame_waiting(const Scenario& scenario, const Estimate& estimate, double cycles,
                   std::vector<Blame>& blames) {
  const Summary& summary = scenario.summary;
  const GroupLatency latency = group_latency(scenario, estimate.traffic);
  if (cycles <= 0 || latency.total().value <= 0) return;
  const double scale = cycles / latency.total().value;
  blames.push_back({{Cause::Barriers, latency.barriers.value * scale}});
  blames.push_back({{Cause::Dispatch, latency.turnover.value * scale}});
  double instructions = 0;
  for (const LineWork& line : summary.lines) instructions += line.instructions;
  for (std::size_t line = 0; line < summary.lines.size(); ++line) {
    blames.push_back(
        {{Cause::Latency, latency.arithmetic.value * scale * summary.lines[line].instructions / instructions,
          line}});
  }
  const std::vector<double> shares = flow_shares(summary);
  for (std::size_t index = 0; index < summary.flows.size(); ++index) {
    const Flow& flow = summary.flows[index];
    blames.push_back(
        {{Cause::Latency, latency.streams[flow.stream].value * scale * shares[index], flow.line, index}});
  }
}

LaunchReport report_of(const Scenario& scenario, const Estimate& estimate) {
  const Summary& summary = scenario.summary;
  const auto groups = static_cast<double>(summary.groups);
  LaunchReport report{.kernel = summary.kernel,
                      .group_size = summary.group_size,
                      .occupancy = scenario.occupancy,
                      .active_lanes = summary.active_lanes,
                      .operations = summary.operations * groups,
                      .groups = summary.groups,
                      .executed_groups = summary.executed_groups};
  for (std::size_t level = 0; level < scenario.device.levels.size(); ++level)
    report.traffic.push_back({level});
  for (const LineWork& line : summary.lines) report.lines.push_back({line.where, line.instructions * groups});
  const std::vector<double> shares = flow_shares(summary);
  for (std::size_t index = 0; index < summary.flows.size(); ++index) {
    const Flow& flow = summary.flows[index];
    const Stream& stream = summary.streams[flow.stream];
    AccessReport& access = report.accesses.emplace_back(
        AccessReport{.where = summary.lines[flow.line].where,
                     .object = stream.name,
                     .kind = stream.kind,
                     .writes = stream.direction != Direction::Read,
                     .requests = flow.requests * groups,
                     .useful_bytes = flow.useful_bytes * groups,
                     .passes = flow.cost.passes * groups,
                     .conflict_passes = (flow.cost.passes - flow.cost.least_passes) * groups,
                     .lane_banks = flow.lane_banks});
    const Path& path = scenario.path_of(stream);
    for (std::size_t position = 0; position < path.size(); ++position) {
      const Arrival& arrival = estimate.traffic[flow.stream][position];
      const MemoryLevel& level = scenario.device.levels[path[position]];
      const double bytes = (arrival.reads.bytes + arrival.writes.bytes) * shares[index] * groups;
      const double transactions = level.kind == LevelKind::Scratchpad
                                      ? access.passes
                                      : bytes / static_cast<double>(sector_of(level).value);
      const double hits = transactions * (1 - arrival.onward);
      access.traffic.push_back({path[position], transactions, hits, bytes});
      LevelTraffic& total = report.traffic[path[position]];
      total = {total.level, total.transactions + transactions, total.hits + hits, total.bytes + bytes};
    }
  }
  return report;
}

Seconds main_cause_time(const Prediction& prediction) { return std::ranges::max(prediction.causes); }

}  // namespace

Prediction explain(const Scenario& scenario, const Estimate& estimate) {
  const Hertz clock = scenario.device.compute.clock;
  const Cycles launch = launch_cost(scenario.device, estimate.busy), total = launch + estimate.busy;
  const double bound = estimate.demands.empty() ? 0 : estimate.demands.front().cycles * scenario.unit_groups;
  std::vector<Blame> blames{{{Cause::Launch, launch.value}}};
  blame_resources(scenario, estimate, std::min(bound, estimate.busy.value), blames);
  blame_waiting(scenario, estimate, estimate.busy.value - bound, blames);

  Prediction prediction{.time = total / clock};
  LaunchReport& report = prediction.steps.emplace_back(report_of(scenario, estimate));
  report.time = prediction.time;
  double blamed = 0;
  for (const Blame& blame : blames) blamed += blame.charge.cycles;
  for (Blame& blame : blames) {
    const Charge& charge = blame.charge;
    blame.share = blamed > 0 ? charge.cycles / blamed : 0;
    prediction.causes[charge.cause] += prediction.time * blame.share;
    if (charge.line != Charge::none) report.lines[charge.line].share += blame.share;
    if (charge.flow != Charge::none) report.accesses[charge.flow].share += blame.share;
  }
  prediction.explanation = describe_main_cause(scenario, blames);
  prediction.guesses = guesses_behind(scenario, blames);
  return prediction;
}

void append_step(Prediction& pipeline, Prediction step) {
  if (main_cause_time(step) > main_cause_time(pipeline)) pipeline.explanation = std::move(step.explanation);
  pipeline.time += step.time;
  pipeline.under_guesses.resize(step.under_guesses.size());
  for (std::size_t i = 0; i < step.under_guesses.size(); ++i)
    pipeline.under_guesses[i] += step.under_guesses[i];
  for (const Cause cause : all_of<Cause>()) pipeline.causes[cause] += step.causes[cause];
  pipeline.steps.push_back(std::move(step.steps.front()));
  for (const auto notes : {&Prediction::assumptions, &Prediction::guesses}) {
    for (std::string& note : step.*notes) {
      if (std::ranges::count(pipeline.*notes, note) == 0) (pipeline.*notes).push_back(std::move(note));
    }
  }
}

}  // namespace clmodel
