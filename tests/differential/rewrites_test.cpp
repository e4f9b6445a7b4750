#include <gtest/gtest.h>

#include "model/device/device_file.h"
#include "model/rules/occupancy.h"
#include "sim/advise/changes.h"
#include "tests/differential/harness.h"
#include "tests/differential/small_launches.h"

// What `advise` prices must compute what the user's kernel computes.

namespace clmodel::testing {
namespace {

using namespace advice;

// Says that every array is reused and has conflicts, so that every placement is listed.
LaunchReport busy_report(const Program& program) {
  LaunchReport report;
  for (const MemoryObject& object : program.objects)
    report.accesses.push_back({.object = object.name, .useful_bytes = 1e18, .conflict_passes = 1});
  return report;
}

class EveryPlacement : public ::testing::TestWithParam<std::string> {};

TEST_P(EveryPlacement, KeepsTheResults) {
  const Device device = load_device("h100");
  int legal = 0;
  for (const Candidate& candidate : small_candidates(GetParam())) {
    Variant written{candidate.steps[0],
                    compiler().compile(candidate.steps[0].source, device.compiler)->optimised};
    written.launch.range.local = group_size_of(device, written.launch);
    const Outputs expected = execute(written.program, written.launch);
    for (const Placement& placement :
         placements_for(written, busy_report(written.program), {compiler(), device})) {
      SCOPED_TRACE(candidate.strategy + ", " + placement.name);
      Variant variant = written;
      try {
        placement.apply(variant);
      } catch (const Illegal&) {
        continue;
      }
      ++legal;
      Outputs outputs;
      EXPECT_NO_THROW(outputs = execute(variant.program, variant.launch));
      if (outputs.empty()) continue;
      for (const Allocation& allocation : written.launch.allocations) {
        const std::vector<std::byte>& bytes = expected.at(allocation.name);
        // An image may be padded at its end.
        expect_close(allocation, std::span(outputs.at(allocation.name)).first(bytes.size()), bytes, 1e-6);
      }
    }
  }
  EXPECT_GT(legal, 0);
}

INSTANTIATE_TEST_SUITE_P(Families, EveryPlacement, ::testing::ValuesIn(workloads_in("kernels")), stem_of);
INSTANTIATE_TEST_SUITE_P(Suite, EveryPlacement, ::testing::ValuesIn(workloads_in("kernels/suite")), stem_of);
INSTANTIATE_TEST_SUITE_P(Idioms, EveryPlacement, ::testing::ValuesIn(workloads_in("tests/data/idioms")),
                         stem_of);

}  // namespace
}  // namespace clmodel::testing
