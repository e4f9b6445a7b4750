#pragma once

#include <vector>

#include "model/device/device.h"
#include "sim/program/program.h"

namespace clmodel {

// The machine instructions that one instruction of a Program becomes. None if it folds into its user.
struct Work {
  EnumArray<OpClass, float> instructions{};
  float long_multiplies = 0;  // among them, which take the multiplier twice as long
  float other = 0;            // moves and branches within a sequence, which only need issuing
  float control = 0;          // branches
  float latency = 0;          // in cycles, until its result can be used
  bool serial = false;        // a sequence with branches, which nothing around it overlaps
  bool either_pipe = false;   // an addition or a shift, which a multiplier can do as well
  unsigned registers = 0;     // that its result holds
  bool alias = false;         // its result is its first operand's registers

  [[nodiscard]] float arithmetic() const;
};

// Whether it is a math function that takes more than a few instructions.
bool calls_library(const Instruction& value);

// By value. Memory instructions have no work here beyond their result's registers.
std::vector<Work> select_instructions(const Program& program, const Device& device);

}  // namespace clmodel
