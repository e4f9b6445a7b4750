#include "validate/fit/fit.h"

#include <fmt/format.h>

#include <iostream>
#include <set>
#include <sstream>

#include "cli/command.h"
#include "cli/fit_report.h"
#include "cli/progress.h"
#include "cli/runner_options.h"
#include "model/device/device_file.h"
#include "model/files.h"
#include "validate/fit/reported.h"
#include "validate/measure/measure.h"

namespace clmodel {
namespace {

using namespace fitting;

class FitCommand : public Command {
 public:
  Options options() override {
    const Options all{
        {"-o,--output", &output_, "FILE", "Write the device file here instead of to standard output"},
        {"--from", &from_, "DEVICE", "Refine this device file; what the probes cannot see is taken from it"},
        {"--write-job", &job_, "FILE",
         "Only write the probes as a job for clmodel-run, sized for the --from device"},
        {"--results", &results_, "FILE", "Fit to what clmodel-run wrote for such a job"},
        {"--save-results", &saved_results_, "FILE", "Keep the probes' times, for --results"},
        {"--residuals", &residuals_, "FILE",
         "Predict every probe on the fitted device, and write the errors as CSV"},
        {"--force", &force_, "", "Replace files that exist"}};
    return all + run_.options();
  }

  [[nodiscard]] std::vector<std::string> examples() const override {
    return {"clmodel fit -o my.yaml",
            "clmodel fit --from imx6q --runner 'ssh board clmodel-run' -o board.yaml",
            "clmodel fit --from imx6q --write-job probes.job",
            "clmodel fit --from imx6q --results probes.out -o board.yaml"};
  }

  ExitStatus run() override {
    check_options();
    const std::optional<Device> from = from_.empty() ? std::nullopt : std::optional(load_device(from_));
    if (!job_.empty()) {
      std::ostringstream job;
      write_job(job, probe_job(from ? *from : unknown_device({}), compiler_, run_.job));
      write_file(job_, job.str(), existing());
      return ExitStatus::Success;
    }
    const Results results = results_.empty() ? measure(from) : load_results(results_);
    if (!saved_results_.empty()) save(results);
    const ProbeSet probes(results, results_.empty() ? "the run" : results_);
    if (probes.foreign() > 0)
      std::cerr << fmt::format("Passing over {} results that match no probe.\n", probes.foreign());
    const Fit fit = fit_to(probes, starting_device(results.device, from));
    const std::string file = device_to_yaml(fit.device);
    if (output_.empty()) std::cout << file;
    if (!output_.empty()) write_file(output_, file, existing());
    if (!residuals_.empty()) {
      std::ostringstream csv;
      write_probe_checks(csv, fit);
      write_file(residuals_, csv.str(), existing());
    }
    write_fit_summary(output_.empty() ? std::cerr : std::cout, fit, results);
    return ExitStatus::Success;
  }

 private:
  [[nodiscard]] Existing existing() const { return force_ ? Existing::Replace : Existing::Refuse; }

  void check_options() const {
    const bool runs = !run_.runner.empty() || !run_.platform.empty() || !saved_results_.empty();
    if (!job_.empty() && (runs || !results_.empty() || !output_.empty() || !residuals_.empty())) {
      throw InputError("--write-job runs and fits nothing, so it goes with --from and --force alone");
    }
    if (!results_.empty() && runs) {
      throw InputError(
          "--results runs nothing, so it does not go with --runner, --platform or --save-results");
    }
    std::set<std::filesystem::path> files;
    if (!results_.empty()) files.insert(std::filesystem::weakly_canonical(results_));
    for (const std::string& file : {output_, job_, saved_results_, residuals_}) {
      if (file.empty()) continue;
      if (!files.insert(std::filesystem::weakly_canonical(file)).second)
        throw InputError({file}, "is named by two options");
      check_writable(file, existing());
    }
  }

  Fit fit_to(const ProbeSet& probes, const Device& start) {
    std::optional<Progress> progress;
    const auto show = [&](std::size_t finished, std::size_t total) {
      if (!progress) progress.emplace("fitting", total);
      progress->update(finished);
    };
    return fit_device(probes, start, compiler_, {.check_all = !residuals_.empty(), .progress = show});
  }

  // A first, tiny job finds out what the device is, so that the probes can be sized for it.
  Results measure(const std::optional<Device>& from) {
    const Results greeting = run_.run(greeting_job(compiler_));
    const Measurement& first = greeting.measurements.front();
    if (!first.ok())
      throw RunnerError(fmt::format("the device runs no kernel: {}\n{}", first.reason, first.log));
    Device like = starting_device(greeting.device, from);
    like.limits.group_size =
        std::min<std::uint64_t>(like.limits.group_size, 4 * first.steps.front().max_group_size);
    return run_.run(probe_job(like, compiler_, run_.job));
  }

  void save(const Results& results) const {
    std::string lines = device_line(results.device, results.tasks);
    for (const Measurement& measured : results.measurements) lines += result_line(measured);
    write_file(saved_results_, lines, existing());
  }

  std::string output_;
  std::string from_;
  std::string job_;
  std::string results_;
  std::string saved_results_;
  std::string residuals_;
  bool force_ = false;
  RunnerOptions run_{.job = probe_timing};
  Compiler compiler_;
};

}  // namespace

std::unique_ptr<Command> make_fit_command() { return std::make_unique<FitCommand>(); }

}  // namespace clmodel
