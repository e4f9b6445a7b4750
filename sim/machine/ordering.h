#pragma once

#include <span>
#include <vector>

#include "sim/machine/accesses.h"
#include "sim/machine/selection.h"

namespace clmodel {

struct BlockOrder {
  std::vector<ValueId> instructions;
  unsigned load_registers = 0;  // the most that loads issued ahead of their use hold
};

// The order in which a compiler issues a block: loads move up, with the arithmetic for their addresses,
// while their results fit in `load_registers` and no barrier or possibly aliasing write is in the way.
BlockOrder order_block(const Program& program, BlockId block, std::span<const Work> work,
                       const AccessPlan& accesses, unsigned load_registers, unsigned window);

}  // namespace clmodel
