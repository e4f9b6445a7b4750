#include "tests/bench/benchmarks.h"

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  clmodel::add_baseline_benchmarks();
  clmodel::add_scaling_benchmarks();
  clmodel::add_what_if_benchmarks();
  benchmark::RunSpecifiedBenchmarks();
}
