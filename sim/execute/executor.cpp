#include "sim/execute/executor.h"

#include <mutex>

#include "sim/execute/group_runner.h"

namespace clmodel {

using lockstep::GroupRunner;
using lockstep::SharedBuffer;

struct Executor::State {
  lockstep::Plan plan;
  lockstep::SharedBuffers buffers;
  std::mutex mutex;
  std::vector<std::unique_ptr<GroupRunner>> idle;

  std::unique_ptr<GroupRunner> take_runner() {
    std::unique_lock lock(mutex);
    if (idle.empty()) {
      lock.unlock();
      return std::make_unique<GroupRunner>(plan, buffers);
    }
    std::unique_ptr<GroupRunner> runner = std::move(idle.back());
    idle.pop_back();
    return runner;
  }
};

Executor::Executor(const Program& program, const Launch& launch, const Size3& group_size, Writes writes)
    : state_(std::make_unique<State>()) {
  state_->plan = lockstep::make_plan(program, launch, group_size, writes);
  share_buffers(state_->plan, state_->buffers);
}

Executor::~Executor() = default;

GroupTrace Executor::run(std::uint64_t group, TraceBudget budget) const {
  std::unique_ptr<GroupRunner> runner = state_->take_runner();  // discarded if the kernel faults
  GroupTrace trace = runner->run(group, budget);
  const std::lock_guard lock(state_->mutex);
  state_->idle.push_back(std::move(runner));
  return trace;
}

std::vector<std::byte> Executor::contents(std::size_t index) const {
  const Allocation& allocation = state_->plan.launch->allocations.at(index);
  SharedBuffer& buffer = state_->buffers.at(&allocation);
  buffer.prepare(0, allocation.contents.bytes());
  return {buffer.data(), buffer.data() + allocation.contents.bytes()};
}

}  // namespace clmodel
