#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "model/workload/launch.h"

namespace clmodel {

// What a kernel uses that an OpenCL 1.1 Embedded Profile device may lack.
struct Needs {
  bool int64 = false;
  bool fp64 = false;
  bool atomics = false;
};

// An interrupted run may have a task's result already.
enum class TaskState : std::uint8_t { Pending, Succeeded, Abandoned };

// A candidate to time. Its sources include no other file, so it is complete in itself.
struct Task {
  Candidate candidate;
  Needs needs;
  bool transfers = false;  // as JobOptions::transfers, for this task alone
  std::uint64_t key = 0;   // a hash of all the above, which its result repeats
  TaskState state = TaskState::Pending;
};

struct JobOptions {
  double seconds = 0.05;    // repeat a launch for about this long: less once it is stable, more if noisy
  unsigned launches = 200;  // and at most this often; with 0, time the first launch alone
  double timeout = 60;      // seconds for one task, its build included
  bool outputs = false;     // send back every allocation's bytes after the first launch
  bool transfers = false;   // also time host_transfers()
};

// What clmodel-run reads. Neighbouring tasks of one workload and case must agree on their outputs.
struct Job {
  JobOptions options;
  std::vector<Task> tasks;
  std::string platform;  // chooses the device, unless the runner is told another
  std::string resumes;   // the identity of the device that ran the tasks which are not pending
};

void write_job(std::ostream& out, const Job& job);
// A damaged or incomplete job throws InputError, which calls the stream `name`.
Job read_job(std::istream& in, const std::string& name);

void assign_keys(std::vector<Task>& tasks);

inline bool same_case(const Task& a, const Task& b) {
  return a.candidate.workload == b.candidate.workload && a.candidate.params == b.candidate.params;
}

}  // namespace clmodel
