#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "model/workload/launch.h"
#include "validate/runner/opencl.h"

namespace clmodel {

// The same for kernels that one build serves.
std::uint64_t program_key(const KernelSource& source);

// Builds programs, and remembers the recent ones.
class Programs {
 public:
  explicit Programs(const Session& session) : session_(session) {}

  // Valid until the next call. Adds the time that a build took to `spent`.
  cl_program build(const KernelSource& source, Seconds& spent);

 private:
  const Session& session_;
  std::map<std::uint64_t, Owned<cl_program>> built_;
};

std::string binary_of(cl_program program);

}  // namespace clmodel
