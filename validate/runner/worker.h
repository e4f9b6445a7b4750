#pragma once

#include <filesystem>
#include <string>

#include "validate/job/job.h"

namespace clmodel {

struct WorkerOptions {
  std::filesystem::path binaries;  // a folder for each task's program binary; empty for none
};

// These load the driver, so each belongs in a process of its own.

// Writes the device's line to `out`, then a line for each pending task, in order. Stops after a failure that
// may have left the driver unsound. If the job resumes another device's run, every task is pending.
void work(Job& job, const WorkerOptions& options, int out);

// Builds every `shares`-th program from the `share`-th on, so that the driver's cache holds them.
void build_share(const Job& job, unsigned share, unsigned shares);

// One source for each program that the pending tasks need.
std::vector<const KernelSource*> programs_of(const Job& job);

// Forgets the tasks' states, unless they came from this device.
void adopt_device(Job& job, const std::string& identity);

}  // namespace clmodel
