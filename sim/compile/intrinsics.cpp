#include "sim/compile/expansions.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>

namespace clmodel {
namespace {

using llvm::APInt;
using llvm::ConstantInt;
using llvm::Instruction;
using llvm::Value;
using Builder = llvm::IRBuilder<>;
namespace intrinsic = llvm::Intrinsic;

Value* product_overflows(Builder& builder, Value* a, Value* b, Value* product, bool is_signed) {
  Value* divisor = builder.CreateSelect(builder.CreateIsNull(a), ConstantInt::get(a->getType(), 1), a);
  Value* quotient = is_signed ? builder.CreateSDiv(product, divisor) : builder.CreateUDiv(product, divisor);
  Value* wrong = builder.CreateAnd(builder.CreateIsNotNull(a), builder.CreateICmpNE(quotient, b));
  if (!is_signed) return wrong;
  // The division itself wraps for -1 times the least number.
  return builder.CreateOr(wrong, builder.CreateIsNeg(builder.CreateAnd(builder.CreateAnd(a, b), product)));
}

Value* overflows(Builder& builder, const llvm::BinaryOpIntrinsic& call, Value* result) {
  Value* a = call.getLHS();
  Value* b = call.getRHS();
  if (call.getBinaryOp() == Instruction::Mul)
    return product_overflows(builder, a, b, result, call.isSigned());
  const bool adds = call.getBinaryOp() == Instruction::Add;
  if (!call.isSigned()) return adds ? builder.CreateICmpULT(result, a) : builder.CreateICmpULT(a, b);
  return builder.CreateIsNeg(
      builder.CreateAnd(builder.CreateXor(a, result), builder.CreateXor(b, adds ? result : a)));
}

Value* checked_arithmetic(Builder& builder, const llvm::BinaryOpIntrinsic& call) {
  Value* result = builder.CreateBinOp(call.getBinaryOp(), call.getLHS(), call.getRHS());
  Value* overflow = overflows(builder, call, result);
  llvm::Type* type = call.getType();
  if (type->isStructTy())
    return builder.CreateInsertValue(builder.CreateInsertValue(llvm::PoisonValue::get(type), result, 0),
                                     overflow, 1);
  const unsigned bits = type->getScalarSizeInBits();
  Value* limit =
      call.getBinaryOp() == Instruction::Add ? ConstantInt::getAllOnesValue(type) : ConstantInt::get(type, 0);
  if (call.isSigned())
    limit = builder.CreateXor(builder.CreateAShr(call.getLHS(), bits - 1),
                              ConstantInt::get(type, APInt::getSignedMaxValue(bits)));
  return builder.CreateSelect(overflow, limit, result);
}

Value* reverse(Builder& builder, Value* value, unsigned piece_bits) {
  const unsigned bits = value->getType()->getScalarSizeInBits();
  Value* result = ConstantInt::get(value->getType(), 0);
  for (unsigned at = 0; at < bits; at += piece_bits) {
    Value* piece = builder.CreateAnd(builder.CreateLShr(value, at), (1U << piece_bits) - 1);
    result = builder.CreateOr(builder.CreateShl(piece, bits - piece_bits - at), result);
  }
  return result;
}

Value* reduce(Builder& builder, Value* vector, Instruction::BinaryOps operation) {
  Value* result = builder.CreateExtractElement(vector, std::uint64_t{0});
  for (unsigned i = 1; i < llvm::cast<llvm::FixedVectorType>(vector->getType())->getNumElements(); ++i)
    result = builder.CreateBinOp(operation, result, builder.CreateExtractElement(vector, i));
  return result;
}

Value* three_way(Builder& builder, const llvm::CmpIntrinsic& call) {
  const auto holds = [&](llvm::CmpInst::Predicate predicate) {
    return builder.CreateZExt(builder.CreateICmp(predicate, call.getLHS(), call.getRHS()), call.getType());
  };
  Value* greater = holds(call.getGTPredicate());
  return builder.CreateSub(greater, holds(call.getLTPredicate()));
}

// Each class of floats is one range of magnitudes, read as integers.
Value* in_classes(Builder& builder, const llvm::IntrinsicInst& call) {
  llvm::Type* floating = call.getArgOperand(0)->getType();
  const unsigned width = floating->getScalarSizeInBits();
  llvm::Type* integer = floating->getWithNewType(builder.getIntNTy(width));
  const llvm::fltSemantics& format = floating->getScalarType()->getFltSemantics();
  const std::uint64_t normal = llvm::APFloat::getSmallestNormalized(format).bitcastToAPInt().getZExtValue();
  const std::uint64_t infinity = llvm::APFloat::getInf(format).bitcastToAPInt().getZExtValue();
  const std::uint64_t quiet = infinity + normal / 2;
  const std::uint64_t sign = std::uint64_t{1} << (width - 1);
  const struct {
    unsigned positive, negative;
    std::uint64_t first, end;
  } classes[] = {{llvm::fcPosZero, llvm::fcNegZero, 0, 1},
                 {llvm::fcPosSubnormal, llvm::fcNegSubnormal, 1, normal},
                 {llvm::fcPosNormal, llvm::fcNegNormal, normal, infinity},
                 {llvm::fcPosInf, llvm::fcNegInf, infinity, infinity + 1},
                 {llvm::fcSNan, llvm::fcSNan, infinity + 1, quiet},
                 {llvm::fcQNan, llvm::fcQNan, quiet, sign}};

  const std::uint64_t wanted = llvm::cast<ConstantInt>(call.getArgOperand(1))->getZExtValue();
  Value* bits = builder.CreateBitCast(call.getArgOperand(0), integer);
  Value* result = ConstantInt::getFalse(call.getType());
  for (const auto& [positive, negative, first, end] : classes) {
    for (const auto& [flag, base] : {std::pair{positive, first}, std::pair{negative, sign + first}}) {
      if ((wanted & flag) == 0) continue;
      Value* above = builder.CreateSub(bits, ConstantInt::get(integer, base));
      result = builder.CreateOr(builder.CreateICmpULT(above, ConstantInt::get(integer, end - first)), result);
    }
  }
  return result;
}

}  // namespace

Value* expand_intrinsic(llvm::IntrinsicInst& call) {
  Builder builder(&call);
  if (const auto* checked = llvm::dyn_cast<llvm::BinaryOpIntrinsic>(&call))
    return checked_arithmetic(builder, *checked);
  if (const auto* compare = llvm::dyn_cast<llvm::CmpIntrinsic>(&call)) return three_way(builder, *compare);
  Value* first = call.arg_empty() ? nullptr : call.getArgOperand(0);
  switch (call.getIntrinsicID()) {
    case intrinsic::expect:
    case intrinsic::expect_with_probability:
    case intrinsic::canonicalize: return first;
    case intrinsic::bswap: return reverse(builder, first, 8);
    case intrinsic::bitreverse: return reverse(builder, first, 1);
    case intrinsic::vector_reduce_add: return reduce(builder, first, Instruction::Add);
    case intrinsic::vector_reduce_mul: return reduce(builder, first, Instruction::Mul);
    case intrinsic::vector_reduce_and: return reduce(builder, first, Instruction::And);
    case intrinsic::vector_reduce_or: return reduce(builder, first, Instruction::Or);
    case intrinsic::vector_reduce_xor: return reduce(builder, first, Instruction::Xor);
    case intrinsic::is_fpclass: return in_classes(builder, call);
    default: return nullptr;
  }
}

}  // namespace clmodel
