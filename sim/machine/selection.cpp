#include "sim/machine/selection.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "sim/builtins/math_function.h"
#include "sim/machine/accesses.h"
#include "sim/machine/divisions.h"
#include "sim/machine/narrow_values.h"
#include "sim/machine/uses.h"

namespace clmodel {
namespace {

using enum Opcode;

bool is_float(Scalar scalar) {
  return scalar == Scalar::F16 || scalar == Scalar::F32 || scalar == Scalar::F64;
}

constexpr std::string_view roundings[] = {"floor", "ceil", "trunc", "rint"};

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
    if (!on_cpu()) wide_ = wide_values(program_);
    for (const Block& block : program_.blocks) {
      for (const ValueId id : block.instructions) select(id);
    }
    return std::move(work_);
  }

 private:
  [[nodiscard]] const Instruction& at(ValueId id) const { return program_.values[id]; }
  [[nodiscard]] bool on_cpu() const { return device_.compute.style == ExecutionStyle::Loops; }
  [[nodiscard]] bool is_constant(ValueId id) const { return at(id).opcode == Constant; }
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
      if (is_any(inner.opcode, {Shl, LShr, FunnelLeft}) && !is_constant(inner.operands.back())) continue;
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
    if (!wide_[id]) return {.multiply = 1};
    // An operand's upper half costs a product, unless the same block shows it to be an extension.
    const auto halves = static_cast<float>(std::ranges::count_if(operands, [&](ValueId operand) {
      if (is_constant(operand)) return std::abs(at(operand).immediate >> 1) >> 31 != 0;
      return !is_extension(program_, operand) || at(operand).block != at(id).block;
    }));
    return {.integer = std::min(halves, 1.0F), .multiply = halves, .long_multiply = 1};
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
    if (on_cpu() && value.immediate <= 8) return {};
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
    const bool multiplies = is_extension(program_, index) && !scaled &&
                            each(OpClass::IntegerMultiply) < 1.25 * each(OpClass::Integer);
    return multiplies ? Sequence{.long_multiply = 1} : Sequence{.integer = 2};
  }

  [[nodiscard]] BlockId loop_header(const Instruction& value) const {
    const std::uint32_t loop = program_.blocks[value.block].loop;
    return loop == no_id ? 0 : program_.loops[loop].header;
  }

  [[nodiscard]] Sequence function(const Instruction& value, Scalar precision) const {
    const MathFunction& function = math_functions()[value.immediate];
    if (function.name == "pown" && precision == Scalar::F32 && is_constant(value.operands[1]))
      return {.floating = 2, .integer = 2};
    const MathCost& cost = function.cost(precision == Scalar::F64, value.approximate);
    if (on_cpu() && !calls_library(value) && cost.special > 0) return {.special = 1};
    const auto scale = static_cast<float>(calls_library(value) ? device_.compute.function_cost : 1);
    return {.floating = cost.arithmetic,
            .integer = cost.integer,
            .convert = cost.convert,
            .special = cost.special,
            .other = std::max(0.0F, cost.other + (scale - 1) * (cost.arithmetic + cost.integer + cost.other)),
            .chain = cost.chain,
            .serial = cost.branches};
  }

  // A conversion to an integer rounds in any direction for free.
  Sequence conversion(ValueId id) {
    const ValueId operand = at(id).operands[0];
    const bool rounded = at(operand).opcode == Math && !is_float(at(id).type.scalar) &&
                         std::ranges::count(roundings, math_functions()[at(operand).immediate].name) != 0;
    if (rounded && uses_[operand] == 1) work_[operand] = {.registers = work_[operand].registers};
    const bool cheap =
        device_.compute.integer_pipe_converts && at(id).type.scalar == Scalar::I8 && at(id).opcode == Math;
    return cheap ? Sequence{.integer = 1} : Sequence{.convert = 1};
  }

  Sequence access(ValueId id) {
    const Instruction& value = at(id);
    // Each word of an array in registers is compared with the index, and selected.
    if (const unsigned words = words_in_registers(program_, device_, value.immediate)) {
      const Instruction& address = at(value.operands[0]);
      const bool fixed =
          address.opcode == Object || (address.opcode == PointerAdd && is_constant(address.operands[1]));
      return {.integer = fixed ? 0 : 1.5F * words, .chain = 3};
    }
    return {.integer = value.opcode == Load ? narrow_.unpacking(id) : narrow_.packing(value.operands[1])};
  }

  Sequence reshaping(ValueId id) {
    const Instruction& value = at(id);
    const Instruction& source = at(value.operands[0]);
    const bool indexed = is_any(value.opcode, {Extract, Insert}) && !is_constant(value.operands.back());
    if (indexed) return {.integer = value.opcode == Extract ? 2.0F * source.type.components : 2};
    if (is_any(value.opcode, {ZExt, SExt}) &&
        (source.type.scalar == Scalar::Bool || !narrow_.is_clean(value.operands[0])))
      return {.integer = 1};
    if (value.opcode == Bitcast && (narrow_.is_spread(id) || narrow_.is_spread(value.operands[0])))
      return {.integer = narrow_.unpacking(id) + narrow_.packing(value.operands[0]) / value.type.components};
    work_[id].alias = !is_any(value.opcode, {Insert, Compose, Phi}) || value.operands.size() == 1;
    return {};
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
            wide_[id] ? fuse(id, {Mul, Shl}) : fuse(id, {Mul, Shl, LShr, FunnelLeft, Add, Sub, ZExt});
        work_[id].either_pipe = !fused || fused == Shl || fused == ZExt;
        if (fused == Mul && wide_[id])
          return multiplication(*std::ranges::find_if(value.operands, [&](ValueId operand) {
            return at(operand).opcode == Mul && work_[operand].arithmetic() == 0;
          }));
        if (fused == ZExt) return {.integer = 1, .other = 1};
        return fused == Mul ? Sequence{.multiply = 1} : Sequence{.integer = words};
      }
      case Mul: return multiplication(id);
      case MulHiS:
      case MulHiU:
        return value.type.scalar == Scalar::I64 ? Sequence{.integer = 5, .long_multiply = 4}
                                                : Sequence{.long_multiply = 1};
      case SDiv:
      case UDiv:
      case SRem:
      case URem: return divisions_.of_integers(id);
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
      case UMax: return {.integer = words * words + narrow_.cleaning(id)};
      case PopCount:
      case LeadingZeros:
      case TrailingZeros: return {.integer = value.opcode == PopCount ? 0 : words, .special = words};
      case FAdd:
      case FSub: fuse(id, {FMul}); [[fallthrough]];
      case FMul:
      case Fma: return {.floating = 1};
      case FDiv: return divisions_.of_floats(id);
      case FMin:
      case FMax:
        return precision == Scalar::F64 ? Sequence{.floating = 1, .integer = 3, .other = 3}
                                        : Sequence{.integer = 1};
      case Compare:
        return precision == Scalar::F64
                   ? Sequence{.floating = 1}
                   : Sequence{.integer = (wide_[value.operands[0]] ? 2 : 1) + narrow_.cleaning(id)};
      case Shuffle:
      case Select: return {.integer = value.type.scalar == Scalar::F64 ? 2 : words};
      case FloatCast: return {.convert = 1};
      case FloatToS:
      case FloatToU: return conversion(id);
      case SToFloat:
      case UToFloat: {
        // Bytes are first widened to whole words.
        const unsigned bytes = size_of(at(value.operands[0]).type.scalar);
        const bool widens = bytes == 1 && value.opcode == UToFloat;
        const bool cheap = device_.compute.integer_pipe_converts && (bytes == 4 || widens) &&
                           value.type.scalar == Scalar::F32;
        return cheap ? Sequence{.integer = narrow_.is_clean(value.operands[0]) ? 1.0F : 2}
                     : Sequence{.convert = 1};
      }
      case Math:
        return math_functions()[value.immediate].name.starts_with("to_") ? conversion(id)
                                                                         : function(value, precision);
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
      case Load:
      case Store: return access(id);
      case ImageRead:
      case ImageWrite:  // The coordinates are moved into adjacent registers.
        return work_[id].either_pipe = true,
               Sequence{.integer = 1.0F + static_cast<float>(device_.texture.software_instructions) *
                                              texels_of(value)};
      default: return {};
    }
  }

  // A sampler that is not known is taken to filter at floating-point coordinates.
  [[nodiscard]] float texels_of(const Instruction& access) const {
    constexpr std::int64_t linear_filter = 0x20;
    const Type coordinates = at(access.operands[1]).type;
    if (access.opcode != ImageRead || !is_float(coordinates.scalar)) return 1;
    const bool filters =
        !is_constant(access.operands[2]) || (at(access.operands[2]).immediate & linear_filter) != 0;
    return filters ? static_cast<float>(1 << std::min<int>(coordinates.components, 3)) : 1;
  }

  static Sequence work_item(WorkItemQuery query) {
    if (query == WorkItemQuery::GlobalId) return {.integer = 3, .multiply = 1};
    return {.integer = query == WorkItemQuery::GroupId ? 3.0F : query == WorkItemQuery::LocalId ? 1.0F : 0};
  }

  [[nodiscard]] float latency_of(OpClass pipe) const {
    return static_cast<float>(device_.pipes[pipe].latency.at(device_.compute.clock).value);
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
      work.latency += count * latency_of(pipe);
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
    const auto adding = static_cast<float>(device_.compute.add_latency.at(device_.compute.clock).value);
    if (adding > 0 && is_any(value.opcode, {FAdd, FSub}) && !has_fused_[id]) work.latency = adding;
    work.other = each.other * components;
    work.serial = each.serial;
    if (each.chain > 0)
      work.latency = (each.chain * latency_of(OpClass::Float) +
                      std::min(each.special, 1.0F) * latency_of(OpClass::Special)) *
                     (each.serial ? components : 1);
    const bool jumps_back = value.opcode == Jump && program_.blocks[value.block].successors[0] <= value.block;
    if (is_any(value.opcode, {Branch, Return, Barrier}) || jumps_back) work.control = 1;
    work.registers = registers_of(id);
  }

  [[nodiscard]] unsigned registers_of(ValueId id) const {
    const Instruction& value = at(id);
    if (work_[id].alias || is_uniform(id) || value.type.scalar == Scalar::Bool) return 0;
    const bool halved = size_of(value.type.scalar) == 8 && value.type.scalar != Scalar::F64 && !wide_[id];
    const bool unpacked = value.opcode != Load && narrow_.unpacking(id) > 0;
    const unsigned components = value.opcode == Load ? value.type.components : std::popcount(used_[id]);
    return ((halved || unpacked ? 4 : size_of(value.type.scalar)) * components + 3) / 4;
  }

  const Program& program_;
  const Device& device_;
  std::vector<unsigned> uses_;
  std::vector<Work> work_;
  std::vector<bool> wide_;
  std::vector<std::uint32_t> used_ = used_components(program_);
  std::vector<bool> has_fused_;
  Divisions divisions_{program_, device_};
  NarrowValues narrow_{program_, device_};
};

}  // namespace

bool calls_library(const Instruction& value) {
  if (value.opcode != Math) return false;
  const MathCost& cost = math_functions()[value.immediate].float_cost;
  return cost.arithmetic + cost.integer > 4;
}

float Work::arithmetic() const { return std::accumulate(instructions.begin(), instructions.end(), other); }

std::vector<Work> select_instructions(const Program& program, const Device& device) {
  return Selector(program, device).run();
}

}  // namespace clmodel
