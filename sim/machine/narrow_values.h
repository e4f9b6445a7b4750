#pragma once

#include <vector>

#include "model/device/device.h"
#include "sim/program/program.h"

namespace clmodel {

// The instructions that values of fewer than 32 bits need in registers of 32.
class NarrowValues {
 public:
  NarrowValues(const Program& program, const Device& device);

  // Whether it is a vector whose narrow components each need a register of their own.
  [[nodiscard]] bool is_spread(ValueId id) const;
  [[nodiscard]] float unpacking(ValueId id) const;  // for each component
  [[nodiscard]] float packing(ValueId id) const;    // for all of them
  // Whether it is known to have nothing in the rest of its register.
  [[nodiscard]] bool is_clean(ValueId id) const;
  // To make the operands of an instruction so.
  [[nodiscard]] float cleaning(ValueId id) const;

 private:
  const Program& program_;
  bool spreads_;
  std::vector<bool> computed_with_;  // by value; a vector that is only copied stays packed
};

}  // namespace clmodel
