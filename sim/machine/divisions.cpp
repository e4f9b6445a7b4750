#include "sim/machine/divisions.h"

#include <bit>

#include "sim/machine/uses.h"

namespace clmodel {
namespace {

using enum Opcode;

bool is_power_of_two(const Program& program, ValueId id) {
  const Instruction& value = program.values[id];
  const Instruction& scalar = value.operands.empty() ? value : program.values[value.operands[0]];
  return value.opcode == Constant && std::has_single_bit(static_cast<std::uint64_t>(scalar.immediate));
}

// Sizes and indices, as opposed to products and data.
bool likely_fits_a_word(const Program& program, ValueId id) {
  return is_extension(program, id) || is_any(program.values[id].opcode, {Add, Sub, Phi, UDiv, SDiv});
}

}  // namespace

// A divisor's reciprocal is made once for a block, and outside the loops in which it stays the same.
bool Divisions::is_first_divisor(ValueId id) {
  const Instruction& value = program_.values[id];
  const std::uint32_t loop = program_.blocks[value.block].loop;
  const BlockId origin = program_.values[value.operands[1]].block;
  const bool hoisted = loop != no_id && (origin == no_id || !program_.loops[loop].holds(origin));
  return !hoisted && divisors_.emplace(value.block, value.operands[1]).second;
}

Sequence Divisions::of_integers(ValueId id) {
  const Instruction& value = program_.values[id];
  const ValueId dividend = value.operands[0], divisor = value.operands[1];
  const float is_signed = is_any(value.opcode, {SDiv, SRem}) ? 1 : 0,
              remainder = is_any(value.opcode, {SRem, URem}) ? 1 : 0;
  const bool wide = value.type.scalar == Scalar::I64;
  const float words = wide ? 2 : 1;
  if (is_power_of_two(program_, divisor)) return {.integer = words * (1 + 2 * is_signed + remainder)};
  // Quotient and remainder are one product apart.
  if (!divisions_.emplace(value.block, dividend, divisor).second)
    return {.multiply = words * words, .other = 1};
  if (program_.values[divisor].opcode == Constant) {
    return {.integer = (wide ? 8 : 1) + is_signed,
            .multiply = remainder * words,
            .long_multiply = words * words + (wide ? remainder : 0),
            .other = 1};
  }
  if (on_cpu_) return {.special = 1, .other = 2};
  // Of 64 bits, operands that fit in 32 take a short cut.
  if (wide && !(likely_fits_a_word(program_, dividend) && likely_fits_a_word(program_, divisor))) {
    return {.integer = 35,
            .convert = 2,
            .special = 1,
            .long_multiply = 15,
            .other = 27,
            .chain = 85,
            .serial = true};
  }
  // A reciprocal in floating point, refined, and then a quotient that is corrected twice.
  const float fresh = wide || is_first_divisor(id) ? 1 : 0, test = wide ? 1 : 0;
  return {.integer = 4 + 3 * is_signed + 2 * fresh + 2 * test,
          .multiply = 1 + fresh,
          .convert = 2 * fresh,
          .special = fresh,
          .long_multiply = 1 + fresh,
          .other = 2 + is_signed + 2 * fresh + 3 * test,
          .chain = 12 + 17 * fresh + 8 * test,
          .serial = wide};
}

Sequence Divisions::of_floats(ValueId id) {
  const Instruction& value = program_.values[id];
  if (on_cpu_) return {.special = 1};
  if (value.type.scalar == Scalar::F64)
    return {.floating = 8, .integer = 2, .special = 1, .other = 5, .chain = 26, .serial = true};
  if (program_.values[value.operands[1]].opcode == Constant) return {.floating = 1};
  // Unless it may be approximate, the operands are first scaled out of the subnormal range.
  const float fresh = is_first_divisor(id) ? 1 : 0;
  if (value.approximate)
    return {.floating = 2 + fresh, .integer = fresh, .special = fresh, .chain = 2 + 3 * fresh};
  return {.floating = 3 + 2 * fresh, .integer = 1 + 3 * fresh, .special = fresh, .chain = 4 + 3 * fresh};
}

}  // namespace clmodel
