#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "model/workload/launch.h"
#include "sim/execute/trace.h"
#include "sim/program/program.h"

namespace clmodel {

enum class Writes {
  Isolated,  // each group sees the initial contents and its own writes, so order does not matter
  Shared     // groups write to one memory, as on a device
};

// How much of a long-running group is traced. Beyond `instructions`, each counted once for the group, a
// block is traced only on its first few executions, and loops with a known trip count are skipped ahead.
struct TraceBudget {
  std::uint64_t instructions = std::numeric_limits<std::uint64_t>::max();
  // The group is given up here, unfinished. For a quick look for faults.
  std::uint64_t give_up_after = std::numeric_limits<std::uint64_t>::max();
};

// Runs the work-groups of one launch. A faulty kernel throws InputError.
class Executor {
 public:
  // `program` and `launch` must outlive the executor.
  Executor(const Program& program, const Launch& launch, const Size3& group_size, Writes writes);
  ~Executor();

  // May be called from several threads at once.
  [[nodiscard]] GroupTrace run(std::uint64_t group, TraceBudget budget = {}) const;

  // The bytes of Launch::allocations[allocation], after the groups run with shared writes.
  [[nodiscard]] std::vector<std::byte> contents(std::size_t allocation) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace clmodel
