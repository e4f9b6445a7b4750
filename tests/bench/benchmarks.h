#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>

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

// Against Oclgrind and against Clang.
void add_baseline_benchmarks();
// Each command on a usual input and on one ten times as large.
void add_scaling_benchmarks();

}  // namespace clmodel
