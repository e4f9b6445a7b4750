#pragma once

#include "sim/execute/plan.h"
#include "sim/execute/recorder.h"

namespace clmodel::lockstep {

// What the parts that run one group share.
struct GroupState {
  const Plan& plan;
  Recorder recorder;
  Lanes lanes;
  std::uint64_t group = 0;
  TraceBudget budget;
  std::uint64_t instructions = 0;  // executed, each once for the group
  std::uint64_t changes = 0;       // grows whenever memory may have changed
  // Skipping has left values that the kernel would not have had, so a fault may not be the kernel's.
  bool inexact = false;

  // As in `work-item (3, 1)`.
  [[nodiscard]] std::string name_of(unsigned lane) const;
};

}  // namespace clmodel::lockstep
