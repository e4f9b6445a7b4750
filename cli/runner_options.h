#pragma once

#include <string>

#include "cli/command.h"
#include "validate/measure/measure.h"

namespace clmodel {

// --runner, --platform, --timeout and --seconds, as every command that measures has them.
struct RunnerOptions {
  std::string runner;
  std::string platform;
  JobOptions job;

  [[nodiscard]] Options options();
  // Runs the job with progress on standard error, resuming it if it was interrupted before.
  [[nodiscard]] Results run(Job work) const;
};

// Tells of each launch that failed or disagreed, with the driver's log, and gives the status that they call
// for.
ExitStatus report_failures(const Results& results);

}  // namespace clmodel
