// Launches captured from OpenCV and CLBlast. scripts/check-real-programs sets CLMODEL_CAPTURES to a fuller
// set.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "tests/differential/harness.h"
#include "tests/support/scratch.h"
#include "validate/job/agreement.h"
#include "validate/measure/measure.h"

namespace clmodel::testing {
namespace {

using ByteVector = std::vector<std::byte>;

// OpenCV declares every buffer as bytes, so rounding may show as a step of one in a few bytes, or in the
// floats that the bytes hold. Only words that a run changed count, since the rest may be leftovers of any
// type.
std::string difference_of(const Contents& contents, const ByteVector& theirs, const ByteVector& ours) {
  std::string exact = find_difference(theirs, ours, contents.element, 1e-5);
  if (exact.empty() || contents.element != Element::U8 || theirs.size() != ours.size()) return exact;
  ByteVector before(theirs.size());
  generate(contents, 0, before);
  ByteVector wanted;
  ByteVector got;
  std::size_t steps = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const int gap = std::abs(std::to_integer<int>(ours[i]) - std::to_integer<int>(theirs[i]));
    steps += gap <= 1 ? gap : ours.size();
    const std::size_t word = i / 4 * 4;
    const std::size_t size = std::min<std::size_t>(4, ours.size() - word);
    if (std::memcmp(&theirs[word], &before[word], size) == 0 &&
        std::memcmp(&ours[word], &before[word], size) == 0)
      continue;
    wanted.push_back(theirs[i]);
    got.push_back(ours[i]);
  }
  if (steps < wanted.size() / 100) return "";
  // Other data would pass as floats of all magnitudes, among which any error is small.
  const bool are_floats =
      wanted.size() % 4 == 0 &&
      std::ranges::all_of(values_of<float>(wanted), [](float value) { return std::abs(value) < 1e12F; });
  return are_floats ? find_difference(wanted, got, Element::F32, 1e-5) : exact;
}

std::string differences(const Candidate& candidate, const Outputs& theirs, const Outputs& ours) {
  std::string all;
  for (const Allocation& allocation : candidate.steps[0].allocations) {
    if (allocation.contents.count == 0) continue;
    const std::string difference =
        difference_of(allocation.contents, theirs.at(allocation.name), ours.at(allocation.name));
    if (!difference.empty()) all += allocation.name + difference;
  }
  return all;
}

Outputs run_on_oclgrind(const Candidate& candidate) {
  const Job job{.options = {.launches = 0, .timeout = 600, .outputs = true}, .tasks = {{candidate}}};
  return run_job(job, {.runner = "oclgrind '" CLMODEL_BIN_DIR "/clmodel-run'"}).measurements.at(0).outputs;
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
  EXPECT_GE(candidates.size(), 40);

  std::vector<Outputs> theirs = run_on_pocl(candidates);
  std::vector<std::string> disputed;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Outputs ours = execute(candidates[i]);
    if (differences(candidates[i], theirs[i], ours).empty()) continue;
    disputed.push_back(candidates[i].steps[0].source.kernel);
    EXPECT_EQ(differences(candidates[i], run_on_oclgrind(candidates[i]), ours), "") << candidates[i].workload;
  }
  // PoCL 3.1 miscompiles the barrier loop of this one, and its outputs vary from run to run.
  std::erase(disputed, "laplacian");
  EXPECT_EQ(disputed, std::vector<std::string>{});
}

}  // namespace
}  // namespace clmodel::testing
