#include "validate/runner/supervisor.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <functional>
#include <utility>

#include "validate/job/child_pipe.h"
#include "validate/job/results.h"
#include "validate/job/stopwatch.h"

namespace clmodel {
namespace {

constexpr int bad_input = 2;
constexpr int failure = 3;

// Runs `body` in a new process, whose output goes to `log` and which dies with this one.
pid_t start(const ChildPipe& log, const std::function<void()>& body) {
  const pid_t child = fork();
  if (child < 0) throw RunnerError("cannot start a worker");
  if (child > 0) return child;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(log.child_end(), STDOUT_FILENO);
  dup2(log.child_end(), STDERR_FILENO);
  try {
    body();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    _exit(dynamic_cast<const InputError*>(&error) != nullptr ? bad_input : failure);
  }
  _exit(0);
}

class Supervisor {
 public:
  Supervisor(Job job, const SupervisorOptions& options) : job_(std::move(job)), options_(options) {}

  void run() {
    if (options_.builders > 1 && programs_of(job_).size() > options_.builders) build_ahead();
    do {
      run_worker();
    } while (next_pending() != nullptr);
    if (options_.show_progress) std::fputc('\n', stderr);
  }

 private:
  Task* next_pending() {
    while (next_ < job_.tasks.size() && job_.tasks[next_].state != TaskState::Pending) ++next_;
    return next_ < job_.tasks.size() ? &job_.tasks[next_] : nullptr;
  }

  // This ends before any timing begins, so that it disturbs none.
  void build_ahead() {
    ChildPipe alive;
    ChildPipe log;
    std::vector<pid_t> builders(options_.builders);
    for (unsigned i = 0; i < builders.size(); ++i)
      builders[i] = start(log, [&] { build_share(job_, i, options_.builders); });
    alive.close_child_end();
    while (!alive.ended()) {
      if (!ChildPipe::receive(alive, log, 1)) write_all(STDOUT_FILENO, "\n");  // a sign of life
    }
    for (const pid_t builder : builders) stop_child(builder, false);
  }

  void publish(const Measurement& result) {
    next_pending()->state = result.ok() ? TaskState::Succeeded : TaskState::Abandoned;
    write_all(STDOUT_FILENO, result_line(result));
    if (options_.show_progress) std::fprintf(stderr, "\r%zu of %zu launches", next_ + 1, job_.tasks.size());
  }

  void take_device(const DeviceInfo& device) {
    if (announced_ && device.identity() != job_.resumes) throw RunnerError("the device changed in mid-job");
    if (std::exchange(announced_, true)) return;
    adopt_device(job_, device.identity());
    // The newline ends any line that an interrupted run left unfinished in the same file.
    write_all(STDOUT_FILENO, '\n' + device_line(device, job_.tasks.size()));
  }

  void run_worker() {
    ChildPipe lines;
    ChildPipe log;
    const pid_t worker = start(log, [&] { work(job_, options_.worker, lines.child_end()); });
    lines.close_child_end();
    log.close_child_end();

    bool opened = false;
    bool gave_up = false;  // a worker may stop by itself after a failure
    Stopwatch silence;
    while (!lines.ended() && silence.seconds() < job_.options.timeout) {
      ChildPipe::receive(lines, log, job_.options.timeout - silence.seconds());
      while (const auto line = lines.take_line()) {
        Results news;
        if (news.add_line(*line)) {
          Measurement& result = news.measurements[0];
          gave_up = result.outcome == TaskOutcome::Failed && result.log.empty();
          if (gave_up) result.log = log.take_all();
          publish(result);
        } else {
          take_device(news.device);
          opened = true;
        }
        log.take_all();
        silence = {};
      }
    }

    const bool hung = !lines.ended();
    const int status = stop_child(worker, hung);
    ChildPipe::drain(lines, log);
    char seconds[32];
    std::snprintf(seconds, sizeof seconds, "%g s", job_.options.timeout);
    const std::string reason =
        hung ? std::string("no answer within ") + seconds : "crashed: " + describe_ending(status);
    if (!opened) fail_to_open(status, reason, log.take_all());
    if (gave_up || next_pending() == nullptr) return;
    Measurement result = unmeasured(*next_pending());
    result.outcome = TaskOutcome::Failed;
    result.reason = reason;
    result.log = log.take_all();
    publish(result);
  }

  [[noreturn]] static void fail_to_open(int status, const std::string& reason, std::string log) {
    log.erase(log.find_last_not_of('\n') + 1);
    if (WIFEXITED(status) && WEXITSTATUS(status) == bad_input) throw InputError(log);
    if (WIFEXITED(status) && WEXITSTATUS(status) == failure) throw RunnerError(log);
    throw RunnerError("the driver did not open the device (" + reason + ")\n" + log);
  }

  Job job_;
  const SupervisorOptions& options_;
  std::size_t next_ = 0;
  bool announced_ = false;
};

}  // namespace

void supervise(Job job, const SupervisorOptions& options) { Supervisor(std::move(job), options).run(); }

}  // namespace clmodel
