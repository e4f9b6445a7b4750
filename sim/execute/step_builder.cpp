#include "sim/execute/step_builder.h"

#include <algorithm>
#include <bit>

#include "sim/builtins/math_function.h"
#include "sim/execute/operations.h"

namespace clmodel::lockstep {
namespace {

// Each of these holds when the second does with its operands exchanged.
constexpr std::pair<Predicate, Predicate> mirrored[] = {
    {Predicate::OGt, Predicate::OLt}, {Predicate::OGe, Predicate::OLe}, {Predicate::UGt, Predicate::ULt},
    {Predicate::UGe, Predicate::ULe}, {Predicate::SGt, Predicate::SLt}, {Predicate::SGe, Predicate::SLe}};

bool is_floating(Scalar scalar) { return scalar >= Scalar::F16 && scalar <= Scalar::F64; }

}  // namespace

Register StepBuilder::fresh(unsigned width, bool uniform) {
  return {plan_.registers++, static_cast<std::uint16_t>(width),
          static_cast<std::uint16_t>(uniform ? 0 : width * chunk_lanes)};
}

Register StepBuilder::constant(unsigned width, std::uint64_t bits) {
  const auto [known, is_new] = constants_.try_emplace({width, bits});
  if (is_new) plan_.constants.emplace_back(known->second = fresh(width, true), bits);
  return known->second;
}

Register StepBuilder::emit(Operation run, unsigned width, std::span<const Register> operands,
                           std::uint64_t immediate) {
  Step step{.run = run,
            .result = fresh(width, std::ranges::all_of(operands, &Register::uniform)),
            .immediate = immediate};
  std::ranges::copy(operands, step.operands.begin());
  return steps_->emplace_back(step).result;
}

Register StepBuilder::varying(Register value) {
  if (!value.uniform()) return value;
  return steps_->emplace_back(Step{copy_operation(value.width), fresh(value.width, false), {value}}).result;
}

Register StepBuilder::integer(Opcode opcode, Register a, Register b) {
  return emit(integer_operation(opcode, a.width), a.width, {a, b});
}

Register StepBuilder::compare(Predicate predicate, Register a, Register b) {
  for (const auto& [original, mirror] : mirrored)
    if (predicate == original) return compare(mirror, b, a);
  if (predicate <= Predicate::Always) return compare_floats(predicate, a, b);
  return emit(integer_comparison(predicate, a.width), 1, {a, b});
}

Register StepBuilder::compare_floats(Predicate predicate, Register a, Register b) {
  if (predicate == Predicate::Never) return constant(1, 0);
  if (predicate >= Predicate::Unordered) {
    const auto opposite =
        static_cast<Predicate>(static_cast<int>(Predicate::Always) - static_cast<int>(predicate));
    return integer(Opcode::Xor, compare(opposite, a, b), constant(1, 1));
  }
  const unsigned width = std::max<unsigned>(a.width, 4);
  return emit(float_comparison(predicate, width), 1, {float_cast(a, width), float_cast(b, width)});
}

Register StepBuilder::select(Register condition, Register a, Register b) {
  return emit(select_operation(a.width), a.width, {condition, a, b});
}

Register StepBuilder::resize(Register value, unsigned width, bool is_signed) {
  return value.width == width ? value
                              : emit(integer_conversion(value.width, width, is_signed), width, {value});
}

Register StepBuilder::float_cast(Register value, unsigned width) {
  return value.width == width ? value
                              : emit(float_conversion(Opcode::FloatCast, value.width, width), width, {value});
}

// Halves are computed in a type wide enough to round only once.
Register StepBuilder::floating(Opcode opcode, std::span<Register> operands) {
  const unsigned width = operands[0].width;
  const unsigned working = width > 2 ? width : opcode == Opcode::Fma ? 8 : 4;
  for (Register& operand : operands) operand = float_cast(operand, working);
  return float_cast(emit(float_operation(opcode, working), working, operands), width);
}

Register StepBuilder::convert(Opcode opcode, Register value, unsigned width) {
  const unsigned from = std::max<unsigned>(value.width, 4);
  const unsigned to = std::max<unsigned>(width, 4);
  const Operation conversion = float_conversion(opcode, from, to);
  if (opcode == Opcode::FloatToS || opcode == Opcode::FloatToU)
    return resize(emit(conversion, to, {float_cast(value, from)}), width);
  return float_cast(emit(conversion, to, {resize(value, from, opcode == Opcode::SToFloat)}), width);
}

Register StepBuilder::math(const Instruction& instruction, std::span<Register> operands) {
  Scalar precision = instruction.type.scalar;
  for (std::size_t i = operands.size(); i-- > 0;)
    if (const Scalar scalar = plan_.program->values[instruction.operands[i]].type.scalar; is_floating(scalar))
      precision = scalar;
  const MathFunction& function = math_functions()[instruction.immediate];
  const LaneFunction run = precision == Scalar::F16   ? function.for_half
                           : precision == Scalar::F64 ? function.for_double
                                                      : function.for_float;
  if (run == nullptr)
    throw InputError(plan_.program->locate(instruction.line),
                     "'" + std::string(function.name) + "' is not supported for this type");
  if (!std::ranges::all_of(operands, &Register::uniform))
    for (Register& operand : operands) operand = varying(operand);
  return emit(math_operation, size_of(instruction.type.scalar), operands, std::bit_cast<std::uint64_t>(run));
}

Register StepBuilder::pointer_add(Register base, Register index, std::uint64_t scale) {
  if (!std::has_single_bit(scale))
    return integer(Opcode::Add, base, integer(Opcode::Mul, resize(index, 8, true), constant(8, scale)));
  index = resize(index, std::max<unsigned>(index.width, 4), true);
  return emit(indexing_operation(index.width), 8, {base, index, constant(8, std::countr_zero(scale))});
}

Register StepBuilder::component(const Instruction& instruction, std::span<Register> operands) {
  const Opcode opcode = instruction.opcode;
  const unsigned width = size_of(instruction.type.scalar);
  const Register a = operands[0];
  const std::uint64_t sign = std::uint64_t{1} << (8 * width - 1);
  if (opcode <= Opcode::TrailingZeros) return emit(integer_operation(opcode, width), width, operands);
  switch (opcode) {
    case Opcode::FNeg: return integer(Opcode::Xor, a, constant(width, sign));
    case Opcode::FAbs: return integer(Opcode::And, a, constant(width, sign - 1));
    case Opcode::Compare: return compare(static_cast<Predicate>(instruction.immediate), a, operands[1]);
    case Opcode::Select: return select(a, operands[1], operands[2]);
    case Opcode::Trunc:
      return instruction.type.scalar == Scalar::Bool ? integer(Opcode::And, resize(a, 1), constant(1, 1))
                                                     : resize(a, width);
    case Opcode::ZExt: return resize(a, width);
    case Opcode::SExt:
      if (plan_.program->values[instruction.operands[0]].type.scalar == Scalar::Bool)
        return integer(Opcode::Sub, constant(width, 0), resize(a, width));
      return resize(a, width, true);
    case Opcode::FloatCast: return float_cast(a, width);
    case Opcode::FloatToS:
    case Opcode::FloatToU:
    case Opcode::SToFloat:
    case Opcode::UToFloat: return convert(opcode, a, width);
    case Opcode::Shuffle:
      return a.uniform()
                 ? a
                 : emit(shuffle_operation(width), width, std::array{a, varying(operands[1])}, plan_.lanes);
    case Opcode::Math: return math(instruction, operands);
    case Opcode::PointerAdd: return pointer_add(a, operands[1], instruction.immediate);
    default: return floating(opcode, operands);
  }
}

std::vector<Register> StepBuilder::reshape(const std::vector<Register>& components, unsigned width) {
  const unsigned from = components.front().width;
  std::vector<Register> result;
  for (unsigned at = 0; at < from * components.size(); at += std::min(from, width)) {
    Register piece = components[at / from];
    if (at % from != 0) piece = integer(Opcode::LShr, piece, constant(from, 8 * (at % from)));
    piece = resize(piece, width);
    if (at % width == 0)
      result.push_back(piece);
    else
      result.back() =
          integer(Opcode::Or, result.back(), integer(Opcode::Shl, piece, constant(width, 8 * (at % width))));
  }
  return result;
}

}  // namespace clmodel::lockstep
