#pragma once

#include <sys/types.h>

#include <string>

#include "validate/job/child_pipe.h"

namespace clmodel {

// A running clmodel-run, or a command that reaches one, with a job on its standard input.
class RunnerProcess {
 public:
  ChildPipe lines;
  ChildPipe log;

  // An empty command starts the clmodel-run beside this program.
  RunnerProcess(const std::string& command, const std::string& job);
  RunnerProcess(const RunnerProcess&) = delete;
  RunnerProcess& operator=(const RunnerProcess&) = delete;
  ~RunnerProcess();

  // Whether it has read more of the job since the last call.
  bool is_reading();
  // Gives its wait status. It is killed unless its output has ended.
  int finish();

 private:
  int input_;
  off_t read_ = 0;
  pid_t child_ = 0;
};

}  // namespace clmodel
