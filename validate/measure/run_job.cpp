// Hands a job to clmodel-run, wherever that is, and gathers its results.
#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <utility>

#include "model/text.h"
#include "validate/job/stopwatch.h"
#include "validate/measure/measure.h"
#include "validate/measure/runner_process.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;

std::string text_of(const Job& job) {
  std::ostringstream text;
  write_job(text, job);
  return std::move(text).str();
}

// The results of an unfinished job, on disk. They are a convenience, so a folder that cannot take them
// does not stop the run.
class Journal {
 public:
  Journal(const Job& job, const RunOptions& options) {
    if (options.journal_folder.empty()) return;
    std::string identity =
        fmt::format("{}\n{}\n{} {} {} {}", options.runner, job.platform, job.options.seconds,
                    job.options.launches, job.options.outputs, job.options.transfers);
    for (const Task& task : job.tasks) identity += fmt::format(" {}", task.key);
    path_ = options.journal_folder / fmt::format("{:016x}.results", hash_of(identity));
    std::error_code ignored;
    fs::create_directories(options.journal_folder, ignored);
  }

  [[nodiscard]] Results read() const {
    Results results;
    std::ifstream file(path_);
    for (std::string line; std::getline(file, line);) results.add_line(line);
    return results;
  }

  bool append(const std::string& line) const {
    return !path_.empty() && (std::ofstream(path_, std::ios::app) << '\n' << line << std::flush).good();
  }

  void discard() const {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

 private:
  fs::path path_;
};

class Run {
 public:
  Run(Job job, const RunOptions& options)
      : job_(with_platform(std::move(job), options)), options_(options), journal_(job_, options) {}

  Results finish() {
    results_ = journal_.read();
    resume(job_, results_);
    RunnerProcess runner(options_.runner, text_of(job_));
    // The runner enforces the timeout itself; this one is for a runner or a link that has died.
    const double patience = 1.5 * job_.options.timeout + 3;
    for (Stopwatch silence; !runner.lines.ended() && silence.seconds() < patience;) {
      ChildPipe::receive(runner.lines, runner.log, 1);
      if (runner.is_reading()) silence = {};
      while (const auto line = runner.lines.take_line()) {
        take(*line);
        silence = {};
      }
    }
    const bool silent = !runner.lines.ended();
    const int status = runner.finish();
    ChildPipe::drain(runner.lines, runner.log);

    Results ordered;
    ordered.device = results_.device;
    ordered.tasks = job_.tasks.size();
    for (const Task& task : job_.tasks) {
      if (const Measurement* result = results_.find(task.key)) ordered.append(*result);
    }
    if (answered_ && ordered.measurements.size() == ordered.tasks) {
      journal_.discard();
      return ordered;
    }
    const std::string log(trim(runner.log.take_all()));
    const std::string ending = silent ? fmt::format("fell silent for {:.0f} s", patience)
                                      : "stopped (" + describe_ending(status) + ")";
    if (answered_) {
      throw RunCutShort(
          std::string(trim(fmt::format("the runner {} after {} of {} launches{}\n{}", ending,
                                       ordered.measurements.size(), ordered.tasks,
                                       journalled_ ? "; repeat the command to resume" : "", log))),
          ordered);
    }
    constexpr std::string_view own_message = "clmodel-run: ";
    if (!log.starts_with(own_message))
      throw RunnerError(std::string(trim(fmt::format("the runner {} without a result\n{}", ending, log))));
    if (WIFEXITED(status) && WEXITSTATUS(status) == 2) throw InputError(log.substr(own_message.size()));
    throw RunnerError(log.substr(own_message.size()));
  }

 private:
  static Job with_platform(Job job, const RunOptions& options) {
    if (!options.platform.empty()) job.platform = options.platform;
    return job;
  }

  void take(const std::string& line) {
    if (!answered_) {
      Results first;
      first.add_line(line);
      if (first.device.values.empty()) return;
      answered_ = true;
      if (first.device.identity() != results_.device.identity()) {
        results_ = {};
        journal_.discard();
      }
      if (options_.resumed && !results_.measurements.empty()) options_.resumed(results_.measurements.size());
    }
    results_.add_line(line);
    journalled_ = journal_.append(line);
    if (options_.progress) options_.progress(results_.measurements.size(), job_.tasks.size());
  }

  Job job_;
  const RunOptions& options_;
  Journal journal_;
  Results results_;
  bool answered_ = false;
  bool journalled_ = false;
};

}  // namespace

fs::path default_journal_folder() {
  if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache != '\0')
    return fs::path(cache) / "clmodel";
  const char* home = std::getenv("HOME");
  return home != nullptr ? fs::path(home) / ".cache/clmodel" : fs::path();
}

Results run_job(Job job, const RunOptions& options) { return Run(std::move(job), options).finish(); }

void save_job(const fs::path& file, const Job& job, Existing existing) {
  write_file(file.string(), text_of(job), existing);
}

Results load_results(const fs::path& file) {
  std::istringstream text(read_text_file(file.string()));
  return read_results(text, file.string());
}

}  // namespace clmodel
