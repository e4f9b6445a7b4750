#include "validate/runner/worker.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "validate/job/agreement.h"
#include "validate/job/child_pipe.h"
#include "validate/runner/timing.h"

namespace clmodel {
namespace {

class Worker {
 public:
  Worker(Job& job, const WorkerOptions& options) : job_(job), options_(options), session_(job.platform) {}

  void run(int out) {
    adopt_device(job_, session_.info.identity());
    write_all(out, device_line(session_.info, job_.tasks.size()));
    for (std::size_t i = 0; i < job_.tasks.size(); ++i) {
      Task& task = job_.tasks[i];
      if (task.state != TaskState::Pending) continue;
      Measurement result = unmeasured(task);
      bool sound = true;
      try {
        measure(i, result);
      } catch (const TaskError& error) {
        result.outcome = error.outcome;
        result.reason = error.what();
        result.log = error.log;
        sound = error.outcome != TaskOutcome::Failed || !error.log.empty();
      }
      task.state = result.ok() ? TaskState::Succeeded : TaskState::Abandoned;
      write_all(out, result_line(result));
      if (!sound) return;
    }
  }

 private:
  struct Output {
    std::string name;
    Element element = Element::U8;
    std::vector<std::byte> bytes;
  };

  void measure(std::size_t index, Measurement& result) {
    const Task& task = job_.tasks[index];
    recover_reference(index);
    PreparedTask prepared(session_, programs_, pool_, task, result);
    if (!options_.binaries.empty()) save_binaries(task.candidate, result);
    const PreparedTask::Events first = prepared.enqueue();
    seconds_of(first.back().get());
    if (job_.options.outputs) {
      for (const auto& [name, memory] : prepared.memory()) fetch(*memory.device, result.outputs[name]);
    }
    check_outputs(index, prepared, result);
    time_kernels(prepared, first, job_.options, result);
    if (job_.options.transfers || task.transfers) time_transfers(session_, prepared, task.candidate, result);
    check(clFinish(session_.queue.get()), "finishing");
  }

  static void fetch(const DeviceMemory& memory, std::vector<std::byte>& bytes) {
    bytes.resize(memory.bytes());
    memory.read(bytes.data());
  }

  [[nodiscard]] bool has_reference(const Task& task) const {
    return reference_ != nullptr && same_case(*reference_, task);
  }

  void keep_reference(const Task& task, const PreparedTask& prepared) {
    reference_ = nullptr;
    expected_.resize(task.candidate.outputs.size());
    for (std::size_t i = 0; i < expected_.size(); ++i) {
      const PreparedTask::Memory& memory = prepared.memory().at(task.candidate.outputs[i]);
      expected_[i].name = memory.allocation->name;
      expected_[i].element = memory.allocation->contents.element;
      fetch(*memory.device, expected_[i].bytes);
    }
    reference_ = &task;
  }

  // After a crash or a resumption, the outputs of the case's first strategy must be made again.
  void recover_reference(std::size_t index) {
    const Task& task = job_.tasks[index];
    if (task.candidate.outputs.empty() || has_reference(task)) return;
    const Task* earliest = nullptr;
    for (; index > 0 && same_case(job_.tasks[index - 1], task); --index) {
      const Task& earlier = job_.tasks[index - 1];
      if (earlier.state == TaskState::Succeeded && !earlier.candidate.outputs.empty()) earliest = &earlier;
    }
    if (earliest == nullptr) return;
    Measurement unused;
    PreparedTask prepared(session_, programs_, pool_, *earliest, unused);
    prepared.enqueue();
    keep_reference(*earliest, prepared);
  }

  void check_outputs(std::size_t index, const PreparedTask& prepared, Measurement& result) {
    const Task& task = job_.tasks[index];
    const std::vector<std::string>& names = task.candidate.outputs;
    if (names.empty()) return;
    if (!has_reference(task)) {
      if (index + 1 < job_.tasks.size() && same_case(task, job_.tasks[index + 1]))
        keep_reference(task, prepared);
      return;
    }
    for (std::size_t i = 0; i < names.size() && result.ok(); ++i) {
      // Outputs pair up by name, or else by place.
      auto expected = std::find_if(expected_.begin(), expected_.end(),
                                   [&](const Output& output) { return output.name == names[i]; });
      if (expected == expected_.end() && names.size() == expected_.size())
        expected = expected_.begin() + static_cast<std::ptrdiff_t>(i);
      if (expected == expected_.end()) continue;
      fetch(*prepared.memory().at(names[i]).device, actual_);
      const std::string difference =
          find_difference(expected->bytes, actual_, expected->element, task.candidate.tolerance);
      if (difference.empty()) continue;
      result.outcome = TaskOutcome::Disagrees;
      result.reason = "disagrees with " + reference_->candidate.strategy + ": " + names[i] + difference;
    }
  }

  void save_binaries(const Candidate& candidate, Measurement& result) {
    std::string name = candidate.workload + (candidate.params.empty() ? "" : "." + candidate.params) + '.' +
                       candidate.strategy;
    std::replace_if(name.begin(), name.end(), [](char c) { return c == ' ' || c == '/' || c == '='; }, '_');
    for (std::size_t i = 0; i < candidate.steps.size(); ++i) {
      const auto path =
          options_.binaries / (name.substr(0, 240) + (i > 0 ? '.' + std::to_string(i + 1) : "") + ".bin");
      std::ofstream file(path, std::ios::binary);
      file << binary_of(programs_.build(candidate.steps[i].source, result.build)) << std::flush;
      if (!file) throw TaskError(TaskOutcome::Failed, "cannot write " + path.string());
    }
  }

  Job& job_;
  const WorkerOptions& options_;
  Session session_;
  Programs programs_{session_};
  MemoryPool pool_{session_};
  const Task* reference_ = nullptr;  // the strategy that the others of its case must agree with
  std::vector<Output> expected_;
  std::vector<std::byte> actual_;
};

}  // namespace

void work(Job& job, const WorkerOptions& options, int out) { Worker(job, options).run(out); }

std::vector<const KernelSource*> programs_of(const Job& job) {
  std::vector<const KernelSource*> sources;
  std::set<std::uint64_t> seen;
  for (const Task& task : job.tasks) {
    if (task.state != TaskState::Pending) continue;
    for (const Launch& launch : task.candidate.steps) {
      if (seen.insert(program_key(launch.source)).second) sources.push_back(&launch.source);
    }
  }
  return sources;
}

void build_share(const Job& job, unsigned share, unsigned shares) {
  const auto patience = static_cast<unsigned>(job.options.timeout) + 1;
  alarm(patience);
  const Session session(job.platform);
  Programs programs(session);
  const std::vector<const KernelSource*> sources = programs_of(job);
  Seconds spent;
  for (std::size_t i = share; i < sources.size(); i += shares) {
    alarm(patience);
    try {
      programs.build(*sources[i], spent);
    } catch (const TaskError&) {
      continue;  // the task that needs this program reports it
    }
  }
}

void adopt_device(Job& job, const std::string& identity) {
  if (job.resumes == identity) return;
  for (Task& task : job.tasks) task.state = TaskState::Pending;
  job.resumes = identity;
}

}  // namespace clmodel
