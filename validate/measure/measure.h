#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "model/files.h"
#include "model/workload/workload.h"
#include "sim/compile/compiler.h"
#include "validate/job/job.h"
#include "validate/job/results.h"

namespace clmodel {

// Makes a task of each candidate, in order. The compiler finds what each kernel needs of a device, and
// which of its buffers must be restored between launches.
Job make_job(std::vector<Candidate> candidates, Compiler& compiler, const JobOptions& options = {});
// The same for rows, which are evaluated on all cores.
Job make_job(const std::vector<Row>& rows, Compiler& compiler, const JobOptions& options = {});

struct RunOptions {
  std::string runner;    // a shell command; empty for the clmodel-run beside this executable
  std::string platform;  // part of the platform's or the device's name; needed if there are several
  // Where finished results are kept until the job ends, so that the same call resumes it; empty for nowhere.
  std::filesystem::path journal_folder;
  std::function<void(std::size_t finished, std::size_t total)> progress;
  std::function<void(std::size_t finished)> resumed;
};

// The user's cache folder for journals.
std::filesystem::path default_journal_folder();

// The runner died or fell silent in mid-job.
class RunCutShort : public RunnerError {
 public:
  RunCutShort(const std::string& cause, Results finished)
      : RunnerError(cause), finished_(std::make_shared<const Results>(std::move(finished))) {}
  [[nodiscard]] const Results& finished() const { return *finished_; }

 private:
  std::shared_ptr<const Results> finished_;
};

// Runs the job. Every task gets a measurement, in the job's order; one that failed says why.
// Throws RunnerError if there is no device, and InputError if the choice among several is open.
Results run_job(Job job, const RunOptions& options = {});

// For a job that travels by hand: `clmodel-run < job > results`.
void save_job(const std::filesystem::path& file, const Job& job, Existing existing = Existing::Refuse);
Results load_results(const std::filesystem::path& file);

}  // namespace clmodel
