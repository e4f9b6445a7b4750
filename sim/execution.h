#pragma once

#include <memory>
#include <vector>

#include "sim/sample/footprints.h"

namespace clmodel {

// All that is learnt of a launch by running it, whatever the device.
struct Execution {
  const Program& program;
  const Launch& launch;
  Size3 group_size;
  Grid grid;
  Sample sample;
  std::vector<Motion> motions;  // by site
  ObjectUses uses;

  // Derives the rest from a sample. `program` and `launch` must outlive the execution.
  Execution(const Program& program, const Launch& launch, const Size3& group_size, Sample sample);
};

}  // namespace clmodel
