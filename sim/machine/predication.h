#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/machine/selection.h"

namespace clmodel {

// A short conditional block runs under a predicate instead of a branch. It then forms one stretch of code
// with its neighbours, in which loads go first.
struct Predication {
  bool predicated = false;
  float guarded_instructions = -1;  // of the blocks that its branch guards, if they are predicated

  std::uint8_t guarded_accesses = 0;

  [[nodiscard]] bool guards() const { return guarded_instructions >= 0; }
};

// By block.
std::vector<Predication> predicate_blocks(const Program& program, const Device& device,
                                          std::span<const Work> work);

}  // namespace clmodel
