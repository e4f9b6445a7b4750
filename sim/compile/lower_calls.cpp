#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Operator.h>

#include "sim/compile/builtins/expand.h"
#include "sim/compile/lowering.h"

namespace clmodel {
namespace {

namespace intrinsic = llvm::Intrinsic;

// How an integer of odd width is passed.
enum class OddWidth : std::uint8_t { Unsigned, Signed, Unsupported };

struct IntrinsicOpcode {
  intrinsic::ID id;
  Opcode opcode;
  unsigned operands;
  OddWidth odd_width = OddWidth::Unsigned;
};

constexpr IntrinsicOpcode intrinsic_opcodes[] = {
    {intrinsic::fma, Opcode::Fma, 3},
    {intrinsic::fmuladd, Opcode::Fma, 3},
    {intrinsic::fabs, Opcode::FAbs, 1},
    {intrinsic::minnum, Opcode::FMin, 2},
    {intrinsic::maxnum, Opcode::FMax, 2},
    {intrinsic::umin, Opcode::UMin, 2},
    {intrinsic::umax, Opcode::UMax, 2},
    {intrinsic::ctpop, Opcode::PopCount, 1},
    {intrinsic::smin, Opcode::SMin, 2, OddWidth::Signed},
    {intrinsic::smax, Opcode::SMax, 2, OddWidth::Signed},
    {intrinsic::abs, Opcode::Abs, 1, OddWidth::Signed},
    {intrinsic::ctlz, Opcode::LeadingZeros, 1, OddWidth::Unsupported},
    {intrinsic::cttz, Opcode::TrailingZeros, 1, OddWidth::Unsupported},
    {intrinsic::fshl, Opcode::FunnelLeft, 3, OddWidth::Unsupported},
    {intrinsic::fshr, Opcode::FunnelRight, 3, OddWidth::Unsupported}};

}  // namespace

ValueId Lowering::lower_call(const llvm::CallInst& call) {
  const llvm::Function* callee = call.getCalledFunction();
  if (callee == nullptr) unsupported(call.isInlineAsm() ? "inline assembly" : "an indirect call");
  const llvm::StringRef name = callee->getName();
  const Type type = type_of(call.getType());
  if (name == "printf") return constant(type, 0);
  if (name == "__translate_sampler_initializer") return value(call.getArgOperand(0));
  if (name.starts_with(member_function_prefix))
    return emit(Opcode::Parameter, type, {value(call.getArgOperand(1))},
                llvm::cast<llvm::ConstantInt>(call.getArgOperand(0))->getSExtValue());
  const std::optional<RuntimeCall> runtime = runtime_call_of(*callee);
  if (runtime && runtime->opcode == Opcode::Shuffle)
    return emit(Opcode::Shuffle, type, {value(call.getArgOperand(0)), value(call.getArgOperand(1))});
  if (runtime)
    return runtime->opcode == Opcode::WorkItem ? lower_work_item(call, runtime->query)
                                               : emit(runtime->opcode, {}, {});

  const std::optional<Primitive> primitive = primitive_of(*callee);
  if (!primitive && callee->isIntrinsic()) return lower_intrinsic(call);
  if (!primitive)
    throw InputError(program_.locate(line_), "the function '" + llvm::demangle(name) + "' is not " +
                                                 (name.starts_with("_Z") ? "supported" : "defined"));
  std::vector<ValueId> operands;
  for (const llvm::Value* argument : call.args()) operands.push_back(value(argument));
  if (primitive->opcode == Opcode::ImageRead || primitive->opcode == Opcode::ImageWrite) {
    operands.erase(operands.begin());
    return access(primitive->opcode, type, call.getArgOperand(0), operands, {.space = AddressSpace::Global});
  }
  const ValueId result = emit(primitive->opcode, type, operands, primitive->immediate);
  program_.values[result].approximate = llvm::isa<llvm::FPMathOperator>(call) && call.hasApproxFunc();
  return result;
}

ValueId Lowering::lower_intrinsic(const llvm::CallInst& call) {
  const Type type = type_of(call.getType());
  const auto* row =
      llvm::find_if(intrinsic_opcodes, [&](const auto& each) { return each.id == call.getIntrinsicID(); });
  const bool odd = call.getType()->getScalarSizeInBits() != 8 * size_of(type.scalar);
  if (row == std::end(intrinsic_opcodes) || (odd && row->odd_width == OddWidth::Unsupported))
    unsupported("'" + call.getCalledFunction()->getName().str() + "'");
  std::vector<ValueId> operands(row->operands);
  for (unsigned i = 0; i < row->operands; ++i)
    operands[i] = row->odd_width == OddWidth::Signed ? signed_value(call.getArgOperand(i))
                                                     : value(call.getArgOperand(i));
  return wrap(emit(row->opcode, type, operands), call.getType());
}

ValueId Lowering::lower_work_item(const llvm::CallInst& call, WorkItemQuery query) {
  const Type type = type_of(call.getType());
  const bool is_size = query == WorkItemQuery::GlobalSize || query == WorkItemQuery::LocalSize ||
                       query == WorkItemQuery::GroupCount;
  const auto along = [&](std::uint64_t axis) {
    if (axis >= 3) return constant(type, is_size ? 1 : 0);
    return emit(Opcode::WorkItem, type, {constant({Scalar::I32}, axis)}, static_cast<std::int64_t>(query));
  };
  if (call.arg_empty()) return along(0);
  if (const auto* axis = llvm::dyn_cast<llvm::ConstantInt>(call.getArgOperand(0)))
    return along(axis->getZExtValue());
  ValueId result = along(3);
  for (std::uint64_t axis = 0; axis < 3; ++axis) {
    const ValueId asked =
        emit(Opcode::Compare, {Scalar::Bool}, {value(call.getArgOperand(0)), constant({Scalar::I32}, axis)},
             static_cast<std::int64_t>(Predicate::Eq));
    result = emit(Opcode::Select, type, {asked, along(axis), result});
  }
  return result;
}

}  // namespace clmodel
