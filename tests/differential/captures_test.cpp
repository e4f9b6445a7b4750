// Launches captured from OpenCV and CLBlast. scripts/check-real-programs sets CLMODEL_CAPTURES to a fuller
// set.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "tests/differential/harness.h"
#include "tests/support/scratch.h"
#include "validate/job/agreement.h"

namespace clmodel::testing {
namespace {

// OpenCV declares every buffer as bytes, so rounding may show as a step of one in a byte, or in a float that
// four of them hold.
std::string difference_of(const std::vector<std::byte>& theirs, const std::vector<std::byte>& ours,
                          Element element) {
  std::string exact = find_difference(theirs, ours, element, 1e-5);
  if (exact.empty() || element != Element::U8 || theirs.size() != ours.size()) return exact;
  std::size_t steps = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const int gap = std::abs(std::to_integer<int>(ours[i]) - std::to_integer<int>(theirs[i]));
    steps += gap <= 1 ? gap : ours.size();
  }
  if (steps < ours.size() / 100) return "";
  // Bytes that are not floats would pass as floats of all magnitudes, among which any error is small.
  const std::vector<float> floats = values_of<float>(std::span(theirs).first(theirs.size() / 4 * 4));
  const bool are_floats = std::ranges::all_of(floats, [](float value) { return std::abs(value) < 1e12F; });
  return are_floats ? find_difference(theirs, ours, Element::F32, 1e-5) : exact;
}

TEST(CapturedLibraries, ArePredictedAndComputeWhatPoclDoes) {
  const Scratch scratch;
  const char* given = std::getenv("CLMODEL_CAPTURES");
  const std::string folder = given != nullptr ? given : scratch.path("captures");
  if (given == nullptr) {
    const Finished captured =
        scratch.run("CLMODEL=$(command -v clmodel) \"$SOURCE/scripts/capture-libraries\" quick captures");
    ASSERT_EQ(captured.status, 0) << captured.err;
    ASSERT_EQ(captured.err.find("left out"), std::string::npos) << captured.err;
  }
  std::vector<Candidate> candidates;
  for (const auto& program : std::filesystem::directory_iterator(folder)) {
    const Finished predicted = scratch.run("clmodel predict --device h100 '" + program.path().string() + "'");
    EXPECT_EQ(predicted.status, 0) << predicted.err;
    for (const Row& row : rows_of(load_workloads(program, signature_of)))
      candidates.push_back(candidate_of(row, signature_of));
  }
  EXPECT_GE(candidates.size(), 45);

  std::vector<Outputs> theirs = run_on_pocl(candidates);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    SCOPED_TRACE(candidates[i].workload);
    Outputs ours;
    EXPECT_NO_THROW(ours = execute(candidates[i]));
    for (const Allocation& allocation : candidates[i].steps[0].allocations) {
      EXPECT_EQ(difference_of(theirs[i][allocation.name], ours[allocation.name], allocation.contents.element),
                "")
          << allocation.name;
    }
  }
}

}  // namespace
}  // namespace clmodel::testing
