#pragma once

#include <vector>

#include "model/device/device.h"
#include "sim/program/program.h"

namespace clmodel {

// The machine instructions that one instruction of a Program becomes. None if it folds into its user.
struct Work {
  EnumArray<OpClass, float> instructions{};
  float long_multiplies = 0;  // among them, which take the multiplier twice as long
  float control = 0;          // branches
  float latency = 0;          // in cycles, until its result can be used
  bool either_pipe = false;   // an addition or a shift, which a multiplier can do as well
  unsigned registers = 0;     // that its result holds
  bool alias = false;         // its result is its first operand's registers

  [[nodiscard]] float arithmetic() const;
};

// By value. Memory instructions have no work here beyond their result's registers.
std::vector<Work> select_instructions(const Program& program, const Device& device);

}  // namespace clmodel
