#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "model/workload/launch.h"

namespace clmodel::testing {

// Paths are relative to the repository.
std::vector<std::string> workloads_in(const std::string& folder);
std::string stem_of(const ::testing::TestParamInfo<std::string>& info);

// Every strategy of a workload, at a size that is quick to run in full.
std::vector<Candidate> small_candidates(const std::string& path);

}  // namespace clmodel::testing
