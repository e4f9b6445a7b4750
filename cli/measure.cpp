#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "cli/cases.h"
#include "cli/runner_options.h"
#include "cli/table.h"

namespace clmodel {
namespace {

Cell time_cell(const Measurement& result, Seconds time) { return result.ok() ? Cell(time) : Cell(); }

Cell largest(const Measurement& result, auto member) {
  if (result.steps.empty()) return {};
  return static_cast<double>(member(std::ranges::max(result.steps, {}, member)));
}

void show(const Results& results, Format format) {
  const bool for_people = format == Format::Table;
  const bool transfers = std::ranges::any_of(
      results.measurements, [](const Measurement& m) { return (m.upload + m.download).value > 0; });
  std::vector<std::string> columns{"workload", "params",   "strategy", "time_s",
                                   "spread",   "launches", "status"};
  if (transfers) columns.insert(columns.end(), {"upload_s", "download_s", "tiling_s"});
  if (for_people) {
    for (std::string& name : columns) name = name.substr(0, name.find('_'));
    std::cout << results.device.identity() << "\n\n";
  } else {
    columns.insert(columns.end(),
                   {"queue_delay_s", "max_group_size", "local_bytes", "private_bytes", "device", "driver"});
  }
  TableWriter table(std::cout, format, columns);
  for (const Measurement& result : results.measurements) {
    Cells row{result.workload,
              result.params,
              result.strategy,
              time_cell(result, result.time),
              result.ok() ? Cell(result.spread, show_percent(result.spread)) : Cell(),
              result.ok() ? Cell(result.launches, std::to_string(result.launches)) : Cell(),
              result.status()};
    if (transfers) {
      for (const Seconds time : {result.upload, result.download, result.tiling})
        row.push_back(time_cell(result, time));
    }
    if (!for_people) {
      row.insert(row.end(),
                 {result.queue_delay.value > 0 ? Cell(result.queue_delay) : Cell(),
                  largest(result, [](const KernelInfo& kernel) { return kernel.max_group_size; }),
                  largest(result, [](const KernelInfo& kernel) { return kernel.local_memory.value; }),
                  largest(result, [](const KernelInfo& kernel) { return kernel.private_memory.value; }),
                  results.device.text("CL_DEVICE_NAME"), results.device.text("CL_DRIVER_VERSION")});
    }
    table.add(std::move(row));
  }
  table.finish();
}

class MeasureCommand : public Command {
 public:
  Options options() override {
    return workloads_.options() + runner_.options() +
           Options{format_option(format_),
                   {"--transfers", &runner_.job.transfers, "",
                    "Also time host copies and image tiling, apart from the kernels"},
                   {"--write-job", &job_file_, "FILE",
                    "Write the job for `clmodel-run < FILE > RESULTS` and run nothing"},
                   {"--results", &results_file_, "FILE", "Show the results that clmodel-run wrote"},
                   {"--force", &force_, "", "Let --write-job replace a file"}};
  }

  [[nodiscard]] std::vector<std::string> examples() const override {
    return {"clmodel measure my.yaml --format csv > measured.csv",
            "clmodel measure --runner 'ssh board clmodel-run'",
            "clmodel measure convolve --write-job job.txt", "clmodel measure --results results.txt"};
  }

  ExitStatus run() override {
    if (!results_file_.empty()) return show_saved();
    const Existing existing = force_ ? Existing::Replace : Existing::Refuse;
    if (!job_file_.empty()) check_writable(job_file_, existing);
    Compiler compiler;
    const auto rows =
        selected_rows(workloads_, [&](const KernelSource& source) { return compiler.signature(source, {}); });
    Job job = make_job(rows, compiler, runner_.job);
    if (!job_file_.empty()) {
      job.platform = runner_.platform;
      save_job(job_file_, job, existing);
      std::cerr << fmt::format("Wrote {} launches. On the device: clmodel-run < {} > results.txt\n",
                               rows.size(), job_file_);
      return ExitStatus::Success;
    }
    try {
      return finish(runner_.run(std::move(job)));
    } catch (const RunCutShort& error) {
      finish(error.finished());
      throw;
    }
  }

 private:
  ExitStatus finish(const Results& results) {
    show(results, format_named(format_));
    std::cout.flush();
    return report_failures(results);
  }

  ExitStatus show_saved() {
    if (!job_file_.empty()) throw InputError("give --write-job or --results, not both");
    const Results results = load_results(results_file_);
    const ExitStatus status = finish(results);
    if (results.measurements.size() >= results.tasks) return status;
    throw RunnerError(
        fmt::format("{0} holds {1} of {2} results; to go on: clmodel-run --resume {0} < JOB >> {0}",
                    results_file_, results.measurements.size(), results.tasks));
  }

  WorkloadOptions workloads_;
  RunnerOptions runner_;
  std::string format_;
  std::string job_file_;
  std::string results_file_;
  bool force_ = false;
};

}  // namespace

std::unique_ptr<Command> make_measure_command() { return std::make_unique<MeasureCommand>(); }

}  // namespace clmodel
