#pragma once

#include "sim/execute/lanes.h"
#include "sim/program/program.h"

// The loops that steps run. Widths are in bytes. What OpenCL leaves undefined gives some value, never a trap.

namespace clmodel::lockstep {

// Calls `action` with a zero of the unsigned type of that width.
template <class Action>
auto with_width(unsigned width, Action action) {
  switch (width) {
    case 1: return action(std::uint8_t{});
    case 2: return action(std::uint16_t{});
    case 4: return action(std::uint32_t{});
    default: return action(std::uint64_t{});
  }
}

Operation copy_operation(unsigned width);
Operation select_operation(unsigned width);
// Operand 0 of the lane that operand 1 names, if that is below Step::immediate.
Operation shuffle_operation(unsigned width);
Operation integer_operation(Opcode opcode, unsigned width);
// Eq, Ne, ULt, ULe, SLt and SLe.
Operation integer_comparison(Predicate predicate, unsigned width);
Operation integer_conversion(unsigned from, unsigned to, bool is_signed);
// Operand 0 + (signed operand 1 << operand 2), for an index of 4 or 8 bytes.
Operation indexing_operation(unsigned index_width);

// These take floats and doubles, and integers of 4 or 8 bytes. Only FloatCast takes halves.
Operation float_operation(Opcode opcode, unsigned width);
// OEq, OLt, OLe, ONe and Ordered.
Operation float_comparison(Predicate predicate, unsigned width);
Operation float_conversion(Opcode opcode, unsigned from, unsigned to);

// Calls the LaneFunction whose address is Step::immediate. Operands are all uniform or all varying.
void math_operation(const Step& step, const Lanes& lanes);

}  // namespace clmodel::lockstep
