#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/command.h"
#include "model/workload/workload.h"

namespace clmodel {

// What the command line says of a launch, for a kernel that has no workload file.
struct LaunchOptions {
  std::string kernel;
  std::string build_options;
  std::string global;
  std::string local;
  std::vector<std::string> arguments;

  [[nodiscard]] Options options();
  [[nodiscard]] bool empty() const {
    return (kernel + build_options + global + local).empty() && arguments.empty();
  }
};

// A commented workload for the kernels of `source`, to be stored in `folder`. What `given` and `params`
// (each NAME=VALUE) leave open is guessed from the signatures.
std::string workload_skeleton(const std::filesystem::path& source, const std::filesystem::path& folder,
                              const LaunchOptions& given, const std::vector<std::string>& params);

// The same, loaded, with each guess among its assumptions.
WorkloadPtr assumed_workload(const std::filesystem::path& source, const LaunchOptions& given,
                             const std::vector<std::string>& params);

}  // namespace clmodel
