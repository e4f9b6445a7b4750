#include <llvm/IR/Constants.h>

#include "sim/builtins/math_function.h"
#include "sim/compile/lowering.h"

namespace clmodel {
namespace {

using Source = llvm::Instruction;

constexpr std::pair<unsigned, Opcode> opcodes[] = {
    {Source::Add, Opcode::Add},         {Source::Sub, Opcode::Sub},
    {Source::Mul, Opcode::Mul},         {Source::SDiv, Opcode::SDiv},
    {Source::UDiv, Opcode::UDiv},       {Source::SRem, Opcode::SRem},
    {Source::URem, Opcode::URem},       {Source::And, Opcode::And},
    {Source::Or, Opcode::Or},           {Source::Xor, Opcode::Xor},
    {Source::Shl, Opcode::Shl},         {Source::LShr, Opcode::LShr},
    {Source::AShr, Opcode::AShr},       {Source::FAdd, Opcode::FAdd},
    {Source::FSub, Opcode::FSub},       {Source::FMul, Opcode::FMul},
    {Source::FDiv, Opcode::FDiv},       {Source::FPTrunc, Opcode::FloatCast},
    {Source::FPExt, Opcode::FloatCast}, {Source::FPToSI, Opcode::FloatToS},
    {Source::FPToUI, Opcode::FloatToU}, {Source::SIToFP, Opcode::SToFloat},
    {Source::UIToFP, Opcode::UToFloat}};

Opcode opcode_of(const Source& instruction) {
  return llvm::find_if(opcodes, [&](const auto& row) { return row.first == instruction.getOpcode(); })
      ->second;
}

}  // namespace

Lowering::Parts Lowering::lower_instruction(const Source& instruction) {
  using llvm::cast;
  if (instruction.isBinaryOp()) return {lower_binary(instruction)};
  if (instruction.isCast()) return {lower_cast(cast<llvm::CastInst>(instruction))};
  const auto operand = [&](unsigned i) { return value(instruction.getOperand(i)); };
  switch (instruction.getOpcode()) {
    case Source::FNeg: return {emit(Opcode::FNeg, type_of(instruction.getType()), {operand(0)})};
    case Source::ICmp:
    case Source::FCmp: return {lower_compare(cast<llvm::CmpInst>(instruction))};
    case Source::Freeze: return parts(instruction.getOperand(0));
    case Source::Select: {
      Parts result = parts(instruction.getOperand(1));
      const Parts otherwise = parts(instruction.getOperand(2));
      for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = emit(Opcode::Select, type_of(result[i]), {operand(0), result[i], otherwise[i]});
      return result;
    }
    case Source::ExtractValue:
      return {
          parts(instruction.getOperand(0))[cast<llvm::ExtractValueInst>(instruction).getIndices().front()]};
    case Source::InsertValue: {
      Parts result = parts(instruction.getOperand(0));
      result[cast<llvm::InsertValueInst>(instruction).getIndices().front()] = operand(1);
      return result;
    }
    case Source::ExtractElement:
      return {emit(Opcode::Extract, type_of(instruction.getType()), {operand(0), operand(1)})};
    case Source::InsertElement:
      return {emit(Opcode::Insert, type_of(instruction.getType()), {operand(0), operand(1), operand(2)})};
    case Source::ShuffleVector: return {lower_shuffle(cast<llvm::ShuffleVectorInst>(instruction))};
    case Source::Call: return {lower_call(cast<llvm::CallInst>(instruction))};
    case Source::Alloca: return {emit(Opcode::Object, {Scalar::Pointer}, {}, object_of(&instruction))};
    case Source::GetElementPtr: return {lower_address(cast<llvm::GetElementPtrInst>(instruction))};
    case Source::Load: return {lower_load(cast<llvm::LoadInst>(instruction))};
    case Source::Store: lower_store(cast<llvm::StoreInst>(instruction)); return {};
    case Source::AtomicRMW: return {lower_atomic(cast<llvm::AtomicRMWInst>(instruction))};
    case Source::AtomicCmpXchg: return lower_exchange(cast<llvm::AtomicCmpXchgInst>(instruction));
    case Source::Fence: return {emit(Opcode::Fence, {}, {})};
    default: unsupported(std::string("the instruction '") + instruction.getOpcodeName() + "'");
  }
}

ValueId Lowering::lower_binary(const Source& instruction) {
  const Type type = type_of(instruction.getType());
  const llvm::Value* a = instruction.getOperand(0);
  const llvm::Value* b = instruction.getOperand(1);
  if (instruction.getOpcode() == Source::FRem)
    return emit(Opcode::Math, type, {value(a), value(b)}, *find_math_function("fmod"));
  const auto* disjoint = llvm::dyn_cast<llvm::PossiblyDisjointInst>(&instruction);
  const Opcode opcode = disjoint != nullptr && disjoint->isDisjoint() ? Opcode::Add : opcode_of(instruction);
  const bool divides_signed = opcode == Opcode::SDiv || opcode == Opcode::SRem;
  const ValueId result = emit(opcode, type,
                              {divides_signed || opcode == Opcode::AShr ? signed_value(a) : value(a),
                               divides_signed ? signed_value(b) : value(b)});
  if (opcode == Opcode::FDiv)
    program_.values[result].approximate = instruction.hasApproxFunc() || instruction.hasAllowReciprocal();
  return instruction.isBitwiseLogicOp() ? result : wrap(result, instruction.getType());
}

ValueId Lowering::lower_compare(const llvm::CmpInst& compare) {
  static_assert(static_cast<int>(Predicate::Always) == llvm::CmpInst::FCMP_TRUE &&
                static_cast<int>(Predicate::SLe) == llvm::CmpInst::ICMP_SLE);
  const auto operand = [&](unsigned i) {
    return compare.isSigned() ? signed_value(compare.getOperand(i)) : value(compare.getOperand(i));
  };
  return emit(Opcode::Compare, type_of(compare.getType()), {operand(0), operand(1)}, compare.getPredicate());
}

ValueId Lowering::lower_cast(const llvm::CastInst& cast) {
  const Type type = type_of(cast.getType());
  const llvm::Value* source = cast.getOperand(0);
  const bool from_bool = source->getType()->isIntOrIntVectorTy(1);
  switch (cast.getOpcode()) {
    case Source::AddrSpaceCast: return value(source);
    case Source::BitCast: return lower_bitcast(cast);
    case Source::ZExt: return resize(value(source), type.scalar);
    case Source::SExt:
      return wrap(resize(from_bool ? value(source) : signed_value(source), type.scalar, Opcode::SExt),
                  cast.getType());
    case Source::Trunc:
    case Source::PtrToInt: {
      const ValueId result = resize(value(source), type.scalar);
      return type.scalar == Scalar::Bool ? result : wrap(result, cast.getType());
    }
    case Source::IntToPtr: return resize(value(source), Scalar::Pointer);
    case Source::SIToFP: return emit(Opcode::SToFloat, type, {signed_value(source)});
    default: return wrap(emit(opcode_of(cast), type, {value(source)}), cast.getType());
  }
}

// Booleans and odd widths are packed tighter than their registers, so they pass through one integer.
ValueId Lowering::lower_bitcast(const llvm::CastInst& cast) {
  const Type from = type_of(cast.getSrcTy());
  const Type to = type_of(cast.getType());
  const unsigned from_bits = cast.getSrcTy()->getScalarSizeInBits();
  const unsigned to_bits = cast.getType()->getScalarSizeInBits();
  const ValueId source = value(cast.getOperand(0));
  if (from_bits == to_bits && from == to) return source;
  if (from_bits == 8 * size_of(from.scalar) && to_bits == 8 * size_of(to.scalar))
    return emit(Opcode::Bitcast, to, {source});

  llvm::LLVMContext& context = cast.getContext();
  const Type whole = type_of(llvm::Type::getIntNTy(context, from_bits * from.components));
  ValueId packed = no_id;
  for (unsigned i = 0; i < from.components; ++i) {
    const ValueId piece = resize(component(source, i), whole.scalar);
    packed = i == 0 ? piece
                    : emit(Opcode::Or, whole,
                           {packed, emit(Opcode::Shl, whole, {piece, constant(whole, i * from_bits)})});
  }
  if (to.components == 1) return resize(packed, to.scalar);
  std::vector<ValueId> pieces(to.components);
  for (unsigned i = 0; i < to.components; ++i)
    pieces[i] = wrap(resize(emit(Opcode::LShr, whole, {packed, constant(whole, i * to_bits)}), to.scalar),
                     cast.getType());
  return emit(Opcode::Compose, to, pieces);
}

ValueId Lowering::lower_shuffle(const llvm::ShuffleVectorInst& shuffle) {
  const Type type = type_of(shuffle.getType());
  const int width = type_of(shuffle.getOperand(0)->getType()).components;
  std::vector<ValueId> picked;
  for (const int index : shuffle.getShuffleMask())
    picked.push_back(index < 0 ? constant({type.scalar}, 0)
                               : component(value(shuffle.getOperand(index / width)), index % width));
  return emit(Opcode::Compose, type, picked);
}

// The value with its sign spread over the whole register.
ValueId Lowering::signed_value(const llvm::Value* source) {
  const ValueId id = value(source);
  if (!source->getType()->isIntOrIntVectorTy()) return id;
  const Type type = type_of(id);
  const unsigned spare = 8 * size_of(type.scalar) - source->getType()->getScalarSizeInBits();
  if (spare == 0) return id;
  const ValueId shift = constant(type, spare);
  return emit(Opcode::AShr, type, {emit(Opcode::Shl, type, {id, shift}), shift});
}

// Clears the bits of the register that `type` lacks.
ValueId Lowering::wrap(ValueId id, const llvm::Type* type) {
  const Type held = type_of(id);
  const unsigned bits = type->getScalarSizeInBits();
  if (!type->isIntOrIntVectorTy() || bits == 8 * size_of(held.scalar)) return id;
  return emit(Opcode::And, held, {id, constant(held, (std::uint64_t{1} << bits) - 1)});
}

// Converts the bits of each component to those of another type, of any width.
ValueId Lowering::resize(ValueId id, Scalar scalar, Opcode extension) {
  const Type from = type_of(id);
  if (from.scalar == scalar) return id;
  Opcode opcode =
      size_of(scalar) < size_of(from.scalar) || scalar == Scalar::Bool ? Opcode::Trunc : extension;
  if (size_of(scalar) == size_of(from.scalar) && size_of(scalar) > 1) opcode = Opcode::Bitcast;
  return emit(opcode, {scalar, from.components}, {id});
}

ValueId Lowering::component(ValueId vector, unsigned index) {
  const Instruction& source = program_.values[vector];
  if (source.opcode == Opcode::Compose || (source.opcode == Opcode::Constant && !source.operands.empty()))
    return source.operands[index];
  const Type type = source.type;
  return type.components == 1
             ? vector
             : emit(Opcode::Extract, {type.scalar}, {vector, constant({Scalar::I32}, index)});
}

}  // namespace clmodel
