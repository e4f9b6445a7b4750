#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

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
};

// The user's cache folder for journals.
std::filesystem::path default_journal_folder();

// Runs the job. Every task gets a measurement, in the job's order; one that failed says why.
// If there is no device, or the runner itself stops early, throws RunnerError.
Results run_job(const Job& job, const RunOptions& options = {});

// For a job that travels by hand: `clmodel-run < job > results`.
void save_job(const std::filesystem::path& file, const Job& job);
Results load_results(const std::filesystem::path& file);

}  // namespace clmodel
