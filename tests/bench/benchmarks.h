#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>
#include <vector>

#include "model/workload/workload.h"
#include "tests/bench/process.h"

namespace clmodel {

inline const std::string reference_folder = CLMODEL_SOURCE_DIR "/tests/data/reference/";

// Adds a benchmark that runs once, in a folder of its own. `measure` returns the seconds to show.
inline void add_benchmark(const std::string& name,
                          const std::function<double(benchmark::State&, const Scratch&)>& measure) {
  const auto run = [=](benchmark::State& state) {
    try {
      while (state.KeepRunning()) state.SetIterationTime(measure(state, Scratch()));
    } catch (const std::exception& error) {
      state.SkipWithError(error.what());
    }
  };
  benchmark::RegisterBenchmark(name.c_str(), run)
      ->Iterations(1)
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

// The command that works on this row and no other.
std::string command_for(const std::string& verb, const std::string& file, const Row& row);
std::vector<std::string> workloads_in(const std::string& folder);

// Against Oclgrind and against Clang.
void add_baseline_benchmarks();
// Each command on a usual input and on one ten times as large.
void add_scaling_benchmarks();
// Advice and sweeps against one prediction.
void add_what_if_benchmarks();

}  // namespace clmodel
