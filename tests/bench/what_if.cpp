#include <fmt/format.h>

#include "tests/bench/benchmarks.h"
#include "validate/job/statistics.h"

// Costs are the processor time of whole processes.

namespace clmodel {
namespace {

double advice_in_predictions(benchmark::State& state, const Scratch& folder) {
  std::vector<double> seconds;
  std::vector<double> ratios;
  for (const std::string& file : workloads_in(reference_folder)) {
    for (const Row& row : rows_of({load_workload(file)})) {
      const ProcessCost advice = cost_of(command_for("advise", file, row), folder, 1);
      seconds.push_back(advice.seconds);
      ratios.push_back(advice.cpu_seconds /
                       cost_of(command_for("predict", file, row), folder, 1).cpu_seconds);
    }
  }
  state.counters = {{"launches", static_cast<double>(ratios.size())},
                    {"median_predictions", median(ratios)},
                    {"worst_predictions", quantile(ratios, 1)}};
  return median(seconds);
}

ProcessCost sweep(const std::string& engine, unsigned points, const Scratch& folder) {
  const std::string file = reference_folder + "convolve.yaml";
  const Row row = row_named(load_workload(file), "W=4096 H=4096 R=2", "local", {});
  return cost_of(fmt::format("{} --engine {} --format csv --set dram.bandwidth=1000GB/s..{}GB/s:1GB/s",
                             command_for("predict", file, row), engine, 999 + points),
                 folder);
}

double point_in_predictions(const std::string& engine, unsigned points, benchmark::State& state,
                            const Scratch& folder) {
  const ProcessCost one = sweep(engine, 1, folder);
  const ProcessCost few = sweep(engine, points / 10, folder);
  const ProcessCost all = sweep(engine, points, folder);
  const double each = (all.cpu_seconds - one.cpu_seconds) / (points - 1);
  state.counters = {{"fresh_ms", one.cpu_seconds * 1e3},
                    {"point_us", each * 1e6},
                    {"points_per_prediction", one.cpu_seconds / each},
                    {"MB", all.megabytes},
                    {"MB_at_a_tenth", few.megabytes}};
  return all.seconds;
}

}  // namespace

void add_what_if_benchmarks() {
  add_benchmark("WhatIf/advise", advice_in_predictions);
  add_benchmark("WhatIf/analytic_sweep:100000", std::bind_front(point_in_predictions, "analytic", 100'000));
  add_benchmark("WhatIf/trace_sweep:200", std::bind_front(point_in_predictions, "trace", 200));
}

}  // namespace clmodel
