#pragma once

#include "validate/runner/prepared_task.h"

namespace clmodel {

// Repeats a task that has run once, as `first`, until its median is stable or its time is up.
void time_kernels(PreparedTask& task, const PreparedTask::Events& first, const JobOptions& options,
                  Measurement& result);

// Times the candidate's host transfers. They leave its memory as it was.
void time_transfers(const Session& session, const PreparedTask& task, const Candidate& candidate,
                    Measurement& result);

}  // namespace clmodel
