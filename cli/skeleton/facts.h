#pragma once

#include <cstdint>
#include <vector>

#include "model/workload/launch.h"
#include "sim/program/program.h"

// What a kernel's code tells of the launch that it expects.
namespace clmodel {

struct ParameterUse {
  bool written = false;
  bool steers = false;  // a value that decides a branch or an address
};

struct KernelFacts {
  unsigned dimensions = 1;
  bool cooperates = false;  // so the group size is part of its design
  std::vector<ParameterUse> parameters;
};

KernelFacts facts_of(const Program& program);

// By parameter: how many times its buffer must grow to hold what the first and the last group reach, if it is
// among the `growing`; else 1. Throws InputError if the kernel is faulty however they grow.
std::vector<std::uint64_t> growth_needed(const Program& program, Launch launch,
                                         const std::vector<bool>& growing);

}  // namespace clmodel
