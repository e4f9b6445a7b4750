#pragma once

#include "validate/runner/worker.h"

namespace clmodel {

struct SupervisorOptions {
  WorkerOptions worker;
  unsigned builders = 0;  // processes that build the programs ahead, for drivers that cache them
  bool show_progress = false;
};

// Writes the job's results to standard output. The driver runs in a worker process, which is replaced when
// it crashes or hangs. Throws InputError or RunnerError if no worker can open the device.
void supervise(Job job, const SupervisorOptions& options);

}  // namespace clmodel
