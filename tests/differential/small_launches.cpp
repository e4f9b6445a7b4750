#include "tests/differential/small_launches.h"

#include <algorithm>
#include <bit>
#include <filesystem>

#include "model/workload/description.h"
#include "tests/differential/harness.h"

namespace clmodel::testing {
namespace {

bool is_small(const Launch& launch) {
  return volume(launch.range.global) <= 4096 &&
         std::ranges::all_of(launch.allocations,
                             [](const Allocation& each) { return each.contents.bytes() <= 1 << 20; });
}

// Lowers a parameter to the next power of two, if the workload has it and the launch stays valid.
bool lower(Row& row, const std::string& name) {
  constexpr std::uint64_t least = 64;
  try {
    const auto value = static_cast<std::uint64_t>(to_double(evaluate(Text{name}, row)));
    if (value <= least) return false;
    Row lowered = row;
    lowered.settings = merged(row.settings, {{name, std::to_string(std::bit_floor(value - 1))}});
    candidate_of(lowered, signature_of);
    row = lowered;
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// By convention these parameters give the problem's size.
Candidate shrunk(Row row) {
  for (bool lowered = true; lowered && !is_small(candidate_of(row, signature_of).steps[0]);) {
    lowered = false;
    for (const std::string name : {"N", "W", "H", "SIDE"}) lowered = lower(row, name) || lowered;
  }
  return candidate_of(row, signature_of);
}

// Zeros would hide a wrong address.
void randomise_blank_floats(Candidate& candidate) {
  for (Launch& step : candidate.steps) {
    for (Allocation& allocation : step.allocations) {
      Contents& contents = allocation.contents;
      if (contents.fill != Fill::Constant || contents.low != 0 || contents.element < Element::F16) continue;
      contents.fill = Fill::Random;
      contents.high = 1;
    }
  }
}

}  // namespace

std::vector<std::string> workloads_in(const std::string& folder) {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(CLMODEL_SOURCE_DIR "/" + folder)) {
    if (entry.path().extension() == ".yaml") files.push_back(folder + "/" + entry.path().filename().string());
  }
  std::ranges::sort(files);
  return files;
}

std::string stem_of(const ::testing::TestParamInfo<std::string>& info) {
  return std::filesystem::path(info.param).stem();
}

std::vector<Candidate> small_candidates(const std::string& path) {
  const WorkloadPtr workload = load_workload(CLMODEL_SOURCE_DIR "/" + path);
  std::vector<Candidate> candidates;
  for (const Strategy& strategy : workload->strategies) {
    Candidate candidate = candidate_of({workload, strategy.name}, signature_of);
    if (!is_small(candidate.steps[0]))
      candidate = shrunk({workload, strategy.name,
                          path.find("suite") == std::string::npos ? workload->cases.back() : Settings{}});
    randomise_blank_floats(candidates.emplace_back(candidate));
  }
  return candidates;
}

}  // namespace clmodel::testing
