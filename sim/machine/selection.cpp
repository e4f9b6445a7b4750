#include "sim/machine/selection.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "sim/builtins/math_function.h"
#include "sim/machine/uses.h"

namespace clmodel {
namespace {

using enum Opcode;

bool is_float(Scalar scalar) {
  return scalar == Scalar::F16 || scalar == Scalar::F32 || scalar == Scalar::F64;
}

// Instructions for one component.
struct Sequence {
  float floating = 0;  // of the operand's precision
  float integer = 0;
  float multiply = 0;
  float convert = 0;
  float special = 0;
  float long_multiply = 0;  // with a 64-bit result, which takes the multiplier twice as long
};

class Selector {
 public:
  Selector(const Program& program, const Device& device)
      : program_(program),
        device_(device),
        uses_(use_counts(program)),
        work_(program.values.size()),
        wide_(program.values.size()),
        has_fused_(program.values.size()) {}

  std::vector<Work> run() && {
    // A CPU's registers hold 64 bits.
    if (device_.compute.style == ExecutionStyle::Warps) wide_ = wide_values(program_);
    for (const Block& block : program_.blocks) {
      for (const ValueId id : block.instructions) select(id);
    }
    return std::move(work_);
  }

 private:
  [[nodiscard]] const Instruction& at(ValueId id) const { return program_.values[id]; }
  [[nodiscard]] bool is_constant(ValueId id) const { return at(id).opcode == Constant; }
  [[nodiscard]] bool is_power_of_two(ValueId id) const {
    const Instruction& scalar = at(id).operands.empty() ? at(id) : at(at(id).operands[0]);
    return is_constant(id) && std::has_single_bit(static_cast<std::uint64_t>(scalar.immediate));
  }
  [[nodiscard]] bool is_extension(ValueId id) const {
    return is_masked(program_, id) || size_of(at(id).type.scalar) <= 4 ||
           is_any(at(id).opcode, {ZExt, SExt, WorkItem});
  }

  // Makes a single-use operand of one of the `kinds` part of this instruction, and returns its opcode.
  std::optional<Opcode> fuse(ValueId id, std::initializer_list<Opcode> kinds) {
    for (const ValueId operand : at(id).operands) {
      const Instruction& inner = at(operand);
      const bool same_unit = is_uniform(operand) == is_uniform(id) || inner.opcode == Add;
      // Adding a truth value is an addition under a predicate.
      if (inner.opcode == ZExt && at(inner.operands[0]).type.scalar != Scalar::Bool) continue;
      if (uses_[operand] != 1 || inner.block != at(id).block || has_fused_[operand] || !same_unit ||
          !is_any(inner.opcode, kinds))
        continue;
      if (inner.opcode == Shl && !is_constant(inner.operands[1])) continue;
      work_[operand] = {.registers = work_[operand].registers};
      has_fused_[id] = true;
      return inner.opcode;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_uniform(ValueId id) const {
    const Instruction& value = at(id);
    return device_.pipes[OpClass::Uniform].rate.limited() && value.variance != Variance::Item &&
           !is_float(value.type.scalar) &&
           !is_any(value.opcode, {Load, ImageRead, FloatToS, FloatToU, Math}) &&
           (value.operands.empty() || !is_float(at(value.operands[0]).type.scalar));
  }

  [[nodiscard]] Sequence multiplication(ValueId id) const {
    const auto& operands = at(id).operands;
    if (!wide_[id] ||
        std::ranges::all_of(operands, [&](ValueId o) { return is_extension(o) || is_constant(o); })) {
      return wide_[id] ? Sequence{.long_multiply = 1} : Sequence{.multiply = 1};
    }
    return {.integer = 1, .multiply = 2, .long_multiply = 1};
  }

  [[nodiscard]] Sequence division(ValueId id) const {
    const Instruction& value = at(id);
    const float is_signed = is_any(value.opcode, {SDiv, SRem}) ? 1 : 0,
                remainder = is_any(value.opcode, {SRem, URem}) ? 1 : 0;
    const float words = value.type.scalar == Scalar::I64 ? 2 : 1;
    if (is_power_of_two(value.operands[1])) return {.integer = words * (1 + 2 * is_signed + remainder)};
    if (is_constant(value.operands[1]))
      return {.integer = words * (1 + is_signed), .multiply = remainder, .long_multiply = words * words};
    // A reciprocal in floating point, refined and corrected; one of a divisor that all share is made once.
    const float fresh =
        at(value.operands[1]).variance == Variance::Item || program_.blocks[value.block].loop == no_id ? 1
                                                                                                       : 0;
    return {.integer = words * (5 + 4 * is_signed + 2 * fresh),
            .multiply = words * (3 + 3 * fresh),
            .convert = 2 * fresh,
            .special = fresh};
  }

  Sequence address(ValueId id) {
    const Instruction& value = at(id);
    const ValueId index = value.operands[1];
    if (is_constant(index)) {
      const bool steps =
          std::ranges::any_of(program_.blocks[loop_header(value)].instructions, [&](ValueId phi) {
            return at(phi).opcode == Phi && std::ranges::count(at(phi).operands, id) != 0;
          });
      work_[id].alias = !steps;
      return {.integer = steps ? (wide_[id] ? 2.0F : 1.0F) : 0};
    }
    // A CPU's accesses add a scaled index themselves.
    if (device_.compute.style == ExecutionStyle::Loops && value.immediate <= 8) return {};
    // The scale of a masked index goes into the mask and the shift or sum before it.
    const Instruction& plain = is_any(at(index).opcode, {ZExt, SExt}) ? at(at(index).operands[0]) : at(index);
    const bool scaled = value.immediate == 1 || (plain.opcode == And && is_constant(plain.operands[1]) &&
                                                 is_any(at(plain.operands[0]).opcode, {LShr, AShr, Add}));
    work_[id].either_pipe = true;
    if (!wide_[id]) return {.integer = scaled && at(value.operands[0]).variance != Variance::Item ? 0.0F : 1};
    if (is_uniform(id))
      return {.integer = program_.blocks[value.block].loop != no_id && plain.opcode == Phi
                             ? 2.0F
                             : 3};  // one moves it to the lanes
    const auto each = [&](OpClass pipe) {
      return device_.pipes[pipe].rate.each(device_.compute.clock).value;
    };
    const bool multiplies =
        is_extension(index) && !scaled && each(OpClass::IntegerMultiply) < 1.25 * each(OpClass::Integer);
    return multiplies ? Sequence{.long_multiply = 1} : Sequence{.integer = 2};
  }

  [[nodiscard]] BlockId loop_header(const Instruction& value) const {
    const std::uint32_t loop = program_.blocks[value.block].loop;
    return loop == no_id ? 0 : program_.loops[loop].header;
  }

  [[nodiscard]] static Sequence function(const Instruction& value, Scalar precision) {
    const MathFunction& function = math_functions()[value.immediate];
    const MathCost& cost = precision == Scalar::F64 ? function.double_cost
                           : value.approximate      ? function.approximate_cost
                                                    : function.float_cost;
    return {.floating = cost.arithmetic,
            .integer = cost.integer,
            .convert = cost.convert,
            .special = cost.special};
  }

  [[nodiscard]] Sequence float_division(const Instruction& value) const {
    if (value.type.scalar == Scalar::F64) return {.floating = 9, .integer = 4, .special = 1};
    if (is_constant(value.operands[1])) return {.floating = 1};
    // Unless it may be approximate, the operands are first scaled out of the subnormal range.
    return value.approximate ? Sequence{.floating = 1, .special = 1}
                             : Sequence{.floating = 5, .integer = 2, .special = 1};
  }

  Sequence reshaping(ValueId id) {
    const Instruction& value = at(id);
    const Instruction& source = at(value.operands[0]);
    const bool indexed = is_any(value.opcode, {Extract, Insert}) && !is_constant(value.operands.back());
    if (indexed) return {.integer = value.opcode == Extract ? 2.0F * source.type.components : 2};
    if (is_any(value.opcode, {ZExt, SExt}) && size_of(source.type.scalar) < 4 && source.opcode != Load)
      return {.integer = 1};
    work_[id].alias = !is_any(value.opcode, {Insert, Compose, Phi}) || value.operands.size() == 1;
    // Narrow components share a register, and are shifted into it.
    const bool packs = is_any(value.opcode, {Insert, Compose}) && size_of(value.type.scalar) < 4;
    return {.integer = packs ? (value.opcode == Insert ? 1.0F / value.type.components : 0.75F) : 0};
  }

  Sequence sequence(ValueId id, Scalar precision) {
    const Instruction& value = at(id);
    const float words = wide_[id] ? 2 : 1;
    // Either half of a 64-bit value is a register of its own.
    if (value.type.scalar == Scalar::I64 && is_masked(program_, id) &&
        at(value.operands[1]).immediate == (value.opcode == And ? 0xFFFFFFFF : 32))
      return {};
    switch (value.opcode) {
      case Add:
      case Sub: {
        const std::optional<Opcode> fused =
            wide_[id] ? fuse(id, {Mul, Shl}) : fuse(id, {Mul, Shl, Add, Sub, ZExt});
        work_[id].either_pipe = !fused || fused == Shl || fused == ZExt;
        if (fused == Mul && wide_[id])
          return multiplication(*std::ranges::find_if(value.operands, [&](ValueId operand) {
            return at(operand).opcode == Mul && work_[operand].arithmetic() == 0;
          }));
        return fused == Mul ? Sequence{.multiply = 1} : Sequence{.integer = words};
      }
      case Mul: return multiplication(id);
      case MulHiS:
      case MulHiU:
        return value.type.scalar == Scalar::I64 ? Sequence{.integer = 3, .long_multiply = 4}
                                                : Sequence{.long_multiply = 1};
      case SDiv:
      case UDiv:
      case SRem:
      case URem: return division(id);
      case And:
      case Or:
      case Xor:
        value.type.scalar == Scalar::Bool ? fuse(id, {Compare}) : fuse(id, {And, Or, Xor});
        return {.integer = std::ranges::any_of(value.operands,
                                               [&](ValueId operand) { return is_masked(program_, operand); })
                               ? 1
                               : words};
      case Shl: return work_[id].either_pipe = is_constant(value.operands[1]), Sequence{.integer = words};
      case LShr:
      case AShr:
      case FunnelLeft:
      case FunnelRight:
      case Abs: return {.integer = words};
      case SMin:
      case SMax:
      case UMin:
      case UMax: return {.integer = words * words};
      case PopCount:
      case LeadingZeros:
      case TrailingZeros: return {.integer = value.opcode == PopCount ? 0 : words, .special = words};
      case FAdd:
      case FSub: fuse(id, {FMul}); [[fallthrough]];
      case FMul:
      case Fma: return {.floating = 1};
      case FDiv: return float_division(value);
      case FMin:
      case FMax:
        return precision == Scalar::F64 ? Sequence{.floating = 1, .integer = 3} : Sequence{.integer = 1};
      case Compare:
        return precision == Scalar::F64 ? Sequence{.floating = 1}
                                        : Sequence{.integer = wide_[value.operands[0]] ? 2.0F : 1};
      case Shuffle:
      case Select: return {.integer = value.type.scalar == Scalar::F64 ? 2 : words};
      case FloatCast:
      case FloatToS:
      case FloatToU: return {.convert = 1};
      case SToFloat:
      case UToFloat: {
        const bool cheap = device_.compute.integer_pipe_converts &&
                           at(value.operands[0]).type.scalar == Scalar::I32 &&
                           value.type.scalar == Scalar::F32;
        return cheap ? Sequence{.integer = 1} : Sequence{.convert = 1};
      }
      case Math: return function(value, precision);
      case PointerAdd: return address(id);
      case WorkItem: return work_item(static_cast<WorkItemQuery>(value.immediate));
      case FNeg:
      case FAbs:
      case Trunc:
      case ZExt:
      case SExt:
      case Bitcast:
      case Extract:
      case Insert:
      case Compose:
      case Phi: return reshaping(id);
      case ImageRead:
      case ImageWrite:  // The coordinates are moved into adjacent registers.
        return work_[id].either_pipe = true,
               Sequence{.integer = 1.0F + static_cast<float>(device_.texture.software_instructions)};
      default: return {};
    }
  }

  static Sequence work_item(WorkItemQuery query) {
    if (query == WorkItemQuery::GlobalId) return {.integer = 3, .multiply = 1};
    return {.integer = query == WorkItemQuery::GroupId ? 3.0F : query == WorkItemQuery::LocalId ? 1.0F : 0};
  }

  void select(ValueId id) {
    const Instruction& value = at(id);
    const Scalar first = value.operands.empty() ? Scalar::Void : at(value.operands[0]).type.scalar;
    const Scalar precision = is_float(first) ? first : value.type.scalar;
    const Sequence each = sequence(id, precision);
    const OpClass floating = precision == Scalar::F64                            ? OpClass::Double
                             : precision == Scalar::F16 && device_.features.fp16 ? OpClass::Half
                                                                                 : OpClass::Float;
    const bool per_component = !is_any(value.opcode, {ImageRead, ImageWrite});
    Work& work = work_[id];
    const auto components = static_cast<float>(std::popcount(used_[id]));
    float steps = 0;
    const auto add = [&](OpClass wanted, float count) {
      const OpClass pipe =
          is_uniform(id) && (wanted == OpClass::Integer || wanted == OpClass::IntegerMultiply)
              ? OpClass::Uniform
              : wanted;
      const float repeats = per_component ? std::ceil(components / device_.pipes[pipe].vector_width) : 1;
      work.instructions[pipe] += count * repeats;
      work.latency += count * static_cast<float>(device_.pipes[pipe].latency.at(device_.compute.clock).value);
      steps += count;
    };
    add(floating, each.floating);
    add(OpClass::Integer, each.integer);
    add(OpClass::IntegerMultiply, each.multiply + each.long_multiply);
    if (each.long_multiply > 0 && !is_uniform(id))
      work.long_multiplies = work.instructions[OpClass::IntegerMultiply] * each.long_multiply /
                             (each.multiply + each.long_multiply);
    add(OpClass::Convert, each.convert);
    add(OpClass::Special, each.special);
    // In a longer sequence about every other instruction waits for the one before.
    if (steps > 1) work.latency *= (steps + 1) / 2 / steps;
    const bool jumps_back = value.opcode == Jump && program_.blocks[value.block].successors[0] <= value.block;
    if (is_any(value.opcode, {Branch, Return, Barrier}) || jumps_back) work.control = 1;
    const unsigned bytes = size_of(value.type.scalar) == 8 && value.type.scalar != Scalar::F64 && !wide_[id]
                               ? 4
                               : size_of(value.type.scalar);
    const bool in_registers = !work.alias && !is_uniform(id) && value.type.scalar != Scalar::Bool;
    work.registers =
        in_registers
            ? (bytes * (value.opcode == Load ? value.type.components : std::popcount(used_[id])) + 3) / 4
            : 0;
  }

  const Program& program_;
  const Device& device_;
  std::vector<unsigned> uses_;
  std::vector<Work> work_;
  std::vector<bool> wide_;
  std::vector<std::uint32_t> used_ = used_components(program_);
  std::vector<bool> has_fused_;
};

}  // namespace

float Work::arithmetic() const { return std::accumulate(instructions.begin(), instructions.end(), 0.0F); }

std::vector<Work> select_instructions(const Program& program, const Device& device) {
  return Selector(program, device).run();
}

}  // namespace clmodel
