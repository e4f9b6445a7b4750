#include "sim/advise/linear.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace clmodel::advice {
namespace {

std::int64_t wrapping_product(std::int64_t a, std::int64_t b) { return static_cast<std::uint64_t>(a) * b; }
std::int64_t wrapping_sum(std::int64_t a, std::int64_t b) { return static_cast<std::uint64_t>(a) + b; }

std::int64_t sign_extended(std::int64_t bits, Scalar scalar) {
  const unsigned spare = 64 - 8 * size_of(scalar);
  return bits << spare >> spare;
}

// What a compiler would work out from constants.
std::optional<std::int64_t> fold(Opcode opcode, std::int64_t a, std::int64_t b) {
  if (opcode == Opcode::SMin) return std::min(a, b);
  if (opcode == Opcode::SMax) return std::max(a, b);
  if (a < 0 || b <= 0) return std::nullopt;
  if (opcode == Opcode::SDiv || opcode == Opcode::UDiv) return a / b;
  if ((opcode == Opcode::AShr || opcode == Opcode::LShr) && b < 64) return a >> b;
  return std::nullopt;
}

std::optional<Linear> combine(const Instruction& value, const Linear& a, const Linear& b) {
  if (value.opcode == Opcode::Add) return a + b;
  if (value.opcode == Opcode::Sub) return a - b;
  if (value.opcode == Opcode::PointerAdd) return a + b * value.immediate;
  if (value.opcode == Opcode::Mul && a.terms.empty()) return b * a.constant;
  if (!b.terms.empty()) return std::nullopt;
  const std::int64_t n = b.constant;
  if (value.opcode == Opcode::Mul) return a * n;
  if (value.opcode == Opcode::Shl && n >= 0 && n < 63) return a * (std::int64_t{1} << n);
  if (value.opcode == Opcode::Xor && n == -1) return b - a;
  // The optimiser spells a conversion through 32 bits as a mask, or as a pair of shifts.
  const bool wide = value.type.scalar == Scalar::I64;
  if (wide && value.opcode == Opcode::And && n == 0xFFFFFFFF) return a;
  if (wide && value.opcode == Opcode::AShr && n >= 0 && n <= 32 && a.common_divisor() % (1LL << 32) == 0)
    return a / (1LL << n);
  const std::optional<std::int64_t> folded =
      a.terms.empty() ? fold(value.opcode, a.constant, n) : std::nullopt;
  return folded ? std::optional(Linear::number(*folded)) : std::nullopt;
}

}  // namespace

std::int64_t Linear::factor_of(ValueId value) const { return terms.contains(value) ? terms.at(value) : 0; }

std::int64_t Linear::common_divisor() const {
  std::int64_t divisor = std::abs(constant);
  for (const auto& [value, factor] : terms) divisor = std::gcd(divisor, factor);
  return divisor;
}

Linear Linear::operator+(const Linear& other) const {
  Linear sum{terms, wrapping_sum(constant, other.constant)};
  for (const auto& [value, factor] : other.terms) sum.terms[value] = wrapping_sum(sum.terms[value], factor);
  std::erase_if(sum.terms, [](const auto& term) { return term.second == 0; });
  return sum;
}

Linear Linear::operator*(std::int64_t factor) const {
  Linear product{terms, wrapping_product(constant, factor)};
  for (auto& term : product.terms) term.second = wrapping_product(term.second, factor);
  return product + Linear{};
}

Linear Linear::operator/(std::int64_t divisor) const {
  Linear quotient{terms, constant / divisor};
  for (auto& term : quotient.terms) term.second /= divisor;
  return quotient;
}

bool Algebra::is_work_item(ValueId value, WorkItemQuery query) const {
  const Instruction& instruction = variant_.program.values[value];
  return instruction.opcode == Opcode::WorkItem && instruction.immediate == static_cast<std::int64_t>(query);
}

unsigned Algebra::dimension_of(ValueId work_item) const {
  const std::vector<Instruction>& values = variant_.program.values;
  return values[values[work_item].operands[0]].immediate;
}

bool Algebra::is_regular(const Linear& form) const {
  return std::ranges::all_of(form.terms, [&](const auto& term) {
    return editor_.is_iteration(term.first) || variant_.program.values[term.first].opcode == Opcode::WorkItem;
  });
}

Linear Algebra::form_of(ValueId integer) {
  const auto [known, is_new] = forms_.try_emplace(integer, Linear::of(integer));
  if (is_new) known->second = take_apart(integer).value_or(Linear::of(integer));
  return known->second;
}

std::optional<Linear> Algebra::take_apart(ValueId id) {
  const Instruction value = variant_.program.values[id];
  if (value.type.components != 1) return std::nullopt;
  if (value.opcode == Opcode::Phi) {
    const Program& program = variant_.program;
    const std::uint32_t loop = program.blocks[value.block].loop;
    return loop != no_id && program.loops[loop].header == value.block ? induction(id) : join(id);
  }
  if (value.opcode <= Opcode::WorkItem) return leaf(value);
  const bool resizes =
      value.opcode == Opcode::Trunc || value.opcode == Opcode::ZExt || value.opcode == Opcode::SExt;
  const bool computes =
      value.opcode == Opcode::PointerAdd || (value.opcode <= Opcode::UMax && value.operands.size() == 2);
  if ((!resizes && !computes) || size_of(value.type.scalar) < 4) return std::nullopt;
  if (size_of(variant_.program.values[value.operands[0]].type.scalar) < 4) return std::nullopt;
  const Linear first = form_of(value.operands[0]);
  return resizes ? first : combine(value, first, form_of(value.operands[1]));
}

std::optional<Linear> Algebra::leaf(const Instruction& value) {
  if (value.opcode == Opcode::Object) return Linear{};
  if (value.opcode == Opcode::Constant)
    return Linear::number(sign_extended(value.immediate, value.type.scalar));
  const std::int64_t operand =
      value.operands.empty() ? 0 : variant_.program.values[value.operands[0]].immediate;
  if (value.opcode == Opcode::Parameter) {
    std::int64_t bits = 0;
    std::memcpy(&bits, &variant_.launch.arguments[value.immediate].value.at(operand),
                size_of(value.type.scalar));
    return Linear::number(sign_extended(bits, value.type.scalar));
  }
  const Range& range = variant_.launch.range;
  const std::int64_t size = variant_.group_size()[operand];
  const auto id = [&](WorkItemQuery query) { return Linear::of(editor_.work_item(query, operand)); };
  switch (const auto query = static_cast<WorkItemQuery>(value.immediate)) {
    case WorkItemQuery::GlobalId:
      return id(WorkItemQuery::GroupId) * size + id(WorkItemQuery::LocalId) +
             Linear::number(range.offset[operand]);
    case WorkItemQuery::LocalId:
    case WorkItemQuery::GroupId: return id(query);
    case WorkItemQuery::GlobalSize: return Linear::number(range.global[operand]);
    case WorkItemQuery::LocalSize: return Linear::number(size);
    case WorkItemQuery::GroupCount: return Linear::number(range.global[operand] / size);
    default: return std::nullopt;
  }
}

std::optional<Linear> Algebra::induction(ValueId phi) {
  const Program& program = variant_.program;
  const Instruction value = program.values[phi];
  const Block& header = program.blocks[value.block];
  if (value.operands.size() != 2) return std::nullopt;
  const bool latch_first = header.predecessors[0] == program.loops[header.loop].latch;
  // The way round the loop is taken apart with the phi standing for itself, so those forms are not kept.
  const std::map<ValueId, Linear> before = forms_;
  const Linear step = form_of(value.operands[latch_first ? 0 : 1]) - Linear::of(phi);
  std::erase_if(forms_, [&](const auto& entry) { return !before.contains(entry.first); });
  if (!step.terms.empty()) return std::nullopt;
  return form_of(value.operands[latch_first ? 1 : 0]) +
         Linear::of(editor_.iteration(header.loop)) * step.constant;
}

// The optimiser may compute one thing on each path to a phi. Gives that thing, or no_id.
ValueId Algebra::common_operand(ValueId phi) {
  const Instruction value = variant_.program.values[phi];
  const ValueId served = editor_.served();
  editor_.serve(phi);
  ValueId common = editor_.recompute(value.operands[0]);
  for (const ValueId operand : value.operands) {
    if (editor_.recompute(operand) != common) common = no_id;
  }
  editor_.serve(served);
  return common;
}

// Takes the ids that all its operands share out of a phi, such as that where an unrolled loop's remainder
// starts.
std::optional<Linear> Algebra::join(ValueId phi) {
  const Instruction value = variant_.program.values[phi];
  if (const ValueId common = common_operand(phi); common != no_id) return form_of(common);
  std::vector<Linear> forms(value.operands.size());
  std::ranges::transform(value.operands, forms.begin(), [&](ValueId operand) { return form_of(operand); });
  if (std::ranges::any_of(forms, [&](const Linear& form) { return has_pointer(form); })) return std::nullopt;
  Linear shared{forms[0].terms};
  std::erase_if(shared.terms, [&](const auto& term) {
    return variant_.program.values[term.first].opcode != Opcode::WorkItem ||
           std::ranges::any_of(forms,
                               [&](const Linear& form) { return form.factor_of(term.first) != term.second; });
  });
  if (shared.terms.empty() && value.type.scalar != Scalar::Pointer) return std::nullopt;
  std::int64_t scale = 0;
  for (const Linear& form : forms) scale = std::gcd(scale, (form - shared).common_divisor());
  if (scale == 0) return shared;

  const ValueId served = editor_.served();
  std::vector<ValueId> rests(forms.size());
  for (std::size_t i = 0; i < forms.size(); ++i) {
    const BlockId from = variant_.program.blocks[value.block].predecessors[i];
    editor_.serve(variant_.program.blocks[from].instructions.back());
    rests[i] = emit((forms[i] - shared) / scale);
  }
  editor_.serve(served);
  return shared + Linear::of(editor_.phi(value.block, rests)) * scale;
}

bool Algebra::has_pointer(const Linear& form) const {
  return std::ranges::any_of(form.terms, [&](const auto& term) {
    return variant_.program.values[term.first].type.scalar == Scalar::Pointer;
  });
}

Linear Algebra::offset_of(SiteId site) {
  const Program& program = variant_.program;
  Linear offset = form_of(program.values[program.sites[site].instruction].operands[0]);
  if (has_pointer(offset))
    throw Illegal("the address at " + variant_.lines_of({site}) + " is no index into the array");
  return offset;
}

Linear Algebra::unclamped(const Linear& index, std::int64_t size) {
  if (index.terms.size() != 1 || index.terms.begin()->second != 1) return index;
  const Instruction value = variant_.program.values[index.terms.begin()->first];
  if (value.opcode != Opcode::SMin && value.opcode != Opcode::UMin && value.opcode != Opcode::SMax)
    return index;
  const Linear shift = Linear::number(index.constant);
  for (const unsigned side : {0, 1}) {
    const Linear bound = form_of(value.operands[side]) + shift;
    if (bound.terms.empty() && bound.constant == (value.opcode == Opcode::SMax ? 0 : size - 1)) {
      return unclamped(form_of(value.operands[1 - side]) + shift, size);
    }
  }
  return index;
}

ValueId Algebra::emit(const Linear& form) {
  // What is known earliest is added first, so that the partial sums leave loops.
  std::vector<std::pair<ValueId, std::int64_t>> terms(form.terms.begin(), form.terms.end());
  std::ranges::sort(terms, {}, [&](const auto& term) {
    return std::pair(variant_.program.values[term.first].block + 1, term.first);
  });
  ValueId sum = no_id;
  const auto add = [&](ValueId term) {
    sum = sum == no_id ? term : editor_.emit(Opcode::Add, index_type, {sum, term});
  };
  for (const auto& [value, factor] : terms) {
    const ValueId narrow = editor_.resize(value, index_type);
    const auto bits = static_cast<std::uint32_t>(factor);
    if (factor == 1) {
      add(narrow);
    } else if (std::has_single_bit(bits)) {
      add(editor_.emit(Opcode::Shl, index_type, {narrow, editor_.constant(std::countr_zero(bits))}));
    } else {
      add(editor_.emit(Opcode::Mul, index_type, {narrow, editor_.constant(factor)}));
    }
  }
  if (form.constant != 0 || sum == no_id) add(editor_.constant(form.constant));
  return sum;
}

ValueId Algebra::emit_address(ObjectId object, const Linear& offset) {
  constexpr Type pointer{Scalar::Pointer};
  ValueId address = editor_.object(object);
  const Linear variable{offset.terms};
  if (const std::int64_t scale = std::gcd(variable.common_divisor(), 16); !variable.terms.empty()) {
    address = editor_.emit(Opcode::PointerAdd, pointer, {address, emit(variable / scale)}, scale);
  }
  if (offset.constant == 0) return address;
  return editor_.emit(Opcode::PointerAdd, pointer,
                      {address, editor_.constant(offset.constant, {Scalar::I64})}, 1);
}

void Algebra::redirect(SiteId site, ObjectId object, const Linear& offset) {
  Program& program = variant_.program;
  Site& moved = program.sites[site];
  editor_.serve(moved.instruction);
  const ValueId address = emit_address(object, offset);
  program.values[moved.instruction].operands[0] = address;
  moved.object = object;
  moved.space = program.objects[object].space;
  moved.alignment = std::gcd(offset.common_divisor(), program.objects[object].alignment);
}

}  // namespace clmodel::advice
