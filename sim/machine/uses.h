#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <vector>

#include "sim/program/program.h"

// How much of each value is used, and so has to be computed.

namespace clmodel {

inline bool is_any(Opcode opcode, std::initializer_list<Opcode> opcodes) {
  return std::ranges::count(opcodes, opcode) != 0;
}

// By value.
std::vector<unsigned> use_counts(const Program& program);

// By value: a bit for each component that anything uses.
std::vector<std::uint32_t> used_components(const Program& program);

// By value: whether it has 64 bits and its upper half matters. A compiler computes the others in one
// register.
std::vector<bool> wide_values(const Program& program);

// Whether a mask or a shift leaves the value's upper half zero.
bool is_masked(const Program& program, ValueId id);

// The heaviest path through the dependences within a block.
float longest_chain(const Program& program, const Block& block,
                    const std::function<float(ValueId)>& length_of);

// Whether the value is a word, or one that has only been widened.
bool is_extension(const Program& program, ValueId id);

}  // namespace clmodel
