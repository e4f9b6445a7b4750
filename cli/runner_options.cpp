#include "cli/runner_options.h"

#include <fmt/format.h>

#include <iostream>

#include "cli/progress.h"
#include "model/text.h"

namespace clmodel {

Options RunnerOptions::options() {
  return {{"--platform", &platform, "TEXT", "Use the OpenCL device whose platform or name holds this text"},
          {"--runner", &runner, "COMMAND",
           "Run clmodel-run through this shell command, as in 'ssh board clmodel-run'"},
          {"--timeout", &job.timeout, "SECONDS",
           fmt::format("Give up on a launch after this long; default: {}", job.timeout)},
          {"--seconds", &job.seconds, "SECONDS",
           fmt::format("Repeat each launch for about this long; default: {}", job.seconds)}};
}

Results RunnerOptions::run(Job work) const {
  if (!(job.timeout > 0 && job.seconds >= 0)) throw InputError("--timeout and --seconds must be positive");
  Progress progress("measuring", work.tasks.size());
  const RunOptions options{.runner = runner,
                           .platform = platform,
                           .journal_folder = default_journal_folder(),
                           .progress = [&](std::size_t finished, std::size_t) { progress.update(finished); },
                           .resumed =
                               [](std::size_t finished) {
                                 std::cerr << fmt::format(
                                     "Resuming an interrupted run; {} launches are done.\n", finished);
                               }};
  return run_job(std::move(work), options);
}

ExitStatus report_failures(const Results& results) {
  ExitStatus status = ExitStatus::Success;
  for (const Measurement& result : results.measurements) {
    if (result.ok() || result.outcome == TaskOutcome::Refused) continue;
    status = std::max(
        status, result.outcome == TaskOutcome::Failed ? ExitStatus::RunnerFailure : ExitStatus::BadInput);
    std::cerr << fmt::format("clmodel: {}, {}: {}\n", trim(result.workload + ' ' + result.params),
                             result.strategy, result.reason);
    for (const std::string_view line : split(result.log, '\n')) {
      if (!line.empty()) std::cerr << "  " << line << '\n';
    }
  }
  return status;
}

}  // namespace clmodel
