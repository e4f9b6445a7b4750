#pragma once

#include <cstddef>
#include <vector>

#include "model/workload/launch.h"
#include "validate/layer/driver.h"

namespace clmodel {

// What clSetKernelArg was given.
struct SetArgument {
  ParameterKind kind = ParameterKind::Value;  // a buffer, an image and __local memory are all Pointer here
  std::vector<std::byte> value;
  cl_mem memory = nullptr;
  std::size_t local_bytes = 0;
};

// A launch without its source and its contents. Its signature has kinds, but neither names nor types.
struct LaunchDescription {
  struct Region {
    cl_mem memory;
    std::size_t offset;
  };

  Launch launch;
  std::vector<Region> regions;  // where each allocation lies
};

// Arguments that share a buffer share an allocation, which spans what they can reach.
// Throws InputError for what a workload cannot express.
LaunchDescription describe_launch(const std::vector<SetArgument>& arguments, const Range& range);

}  // namespace clmodel
