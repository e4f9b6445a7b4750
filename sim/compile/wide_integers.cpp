#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Transforms/Utils/IntegerDivision.h>

#include "sim/compile/expansions.h"
#include "sim/compile/stages.h"

namespace clmodel {
namespace {

using llvm::Instruction;
using llvm::Value;

constexpr unsigned word_bits = 64;
constexpr unsigned most_bits = 1024;  // of the largest vector

bool is_wide(const Value* value) {
  const llvm::Type* type = value->getType();
  return type->isIntegerTy() && type->getIntegerBitWidth() > word_bits;
}

bool involves_wide(const Instruction& instruction) {
  return is_wide(&instruction) || llvm::any_of(instruction.operand_values(), is_wide);
}

// The low 64 bits, and the rest in an integer of their own width, which the next round may split again.
struct Halves {
  Value* low = nullptr;
  Value* high = nullptr;
};

class Splitter {
 public:
  explicit Splitter(llvm::Function& kernel) : build_(kernel.getContext()) {}

  // Each comes after those that it uses, unless it is a phi.
  void run(const std::vector<Instruction*>& instructions) {
    for (Instruction* instruction : instructions) {
      build_.SetInsertPoint(at_ = instruction);
      if (is_wide(instruction)) {
        const Halves result = split(*instruction);
        halves_[instruction] = result;
      } else {
        instruction->replaceAllUsesWith(consume(*instruction));
      }
    }
    for (Instruction* instruction : instructions) {
      auto* phi = llvm::dyn_cast<llvm::PHINode>(instruction);
      for (unsigned i = 0; phi != nullptr && i < phi->getNumIncomingValues(); ++i) {
        const Halves incoming = halves(phi->getIncomingValue(i));
        llvm::cast<llvm::PHINode>(halves(phi).low)->addIncoming(incoming.low, phi->getIncomingBlock(i));
        llvm::cast<llvm::PHINode>(halves(phi).high)->addIncoming(incoming.high, phi->getIncomingBlock(i));
      }
    }
    for (Instruction* instruction : instructions) instruction->dropAllReferences();
    for (Instruction* instruction : instructions) instruction->eraseFromParent();
  }

 private:
  [[noreturn]] void unsupported() const {
    throw InputError(locate(*at_), std::string("'") + at_->getOpcodeName() +
                                       "' on integers of more than 64 bits is not supported");
  }

  llvm::Type* word() { return build_.getInt64Ty(); }

  llvm::Type* high_type(const Value* wide) {
    if (wide->getType()->getIntegerBitWidth() > most_bits) unsupported();
    return build_.getIntNTy(wide->getType()->getIntegerBitWidth() - word_bits);
  }

  Halves halves(Value* value) {
    if (llvm::isa<llvm::UndefValue>(value)) value = llvm::Constant::getNullValue(value->getType());
    if (llvm::isa<llvm::ConstantInt>(value))
      return {build_.CreateTrunc(value, word()),
              build_.CreateTrunc(build_.CreateLShr(value, word_bits), high_type(value))};
    if (!halves_.contains(value)) unsupported();
    return halves_[value];
  }

  Halves operand(unsigned i) { return halves(at_->getOperand(i)); }
  Value* second_word(Value* address) { return build_.CreateConstGEP1_32(word(), address, 1); }

  Halves select(Value* condition, Halves a, Halves b) {
    Value* low = build_.CreateSelect(condition, a.low, b.low);
    return {low, build_.CreateSelect(condition, a.high, b.high)};
  }

  Value* compare(llvm::CmpInst::Predicate predicate, Halves a, Halves b) {
    Value* level = build_.CreateICmpEQ(a.high, b.high);
    Value* by_low = build_.CreateICmp(llvm::ICmpInst::getUnsignedPredicate(predicate), a.low, b.low);
    return build_.CreateSelect(level, by_low, build_.CreateICmp(predicate, a.high, b.high));
  }

  Halves add(Instruction::BinaryOps operation, Halves a, Halves b) {
    Value* low = build_.CreateBinOp(operation, a.low, b.low);
    Value* carry =
        operation == Instruction::Add ? build_.CreateICmpULT(low, a.low) : build_.CreateICmpULT(a.low, b.low);
    Value* high = build_.CreateBinOp(operation, a.high, b.high);
    return {low, build_.CreateBinOp(operation, high, build_.CreateZExt(carry, high->getType()))};
  }

  Halves multiply(Halves a, Halves b) {
    const auto top = [&](Value* value) { return build_.CreateLShr(value, 32); };
    const auto bottom = [&](Value* value) { return build_.CreateAnd(value, 0xFFFFFFFF); };
    const auto fused = [&](Value* x, Value* y, Value* z) {
      return build_.CreateAdd(build_.CreateMul(x, y), z);
    };
    const auto narrow = [&](Value* value) { return build_.CreateZExtOrTrunc(value, a.high->getType()); };
    Value* middle = fused(top(a.low), bottom(b.low), top(build_.CreateMul(bottom(a.low), bottom(b.low))));
    Value* other_middle = fused(bottom(a.low), top(b.low), bottom(middle));
    Value* carry = narrow(fused(top(a.low), top(b.low), build_.CreateAdd(top(middle), top(other_middle))));
    return {build_.CreateMul(a.low, b.low),
            fused(a.high, narrow(b.low), fused(narrow(a.low), b.high, carry))};
  }

  Halves shift(Instruction::BinaryOps operation, Halves a, Value* amount) {
    llvm::Type* type = build_.getIntNTy(std::max(word_bits, a.high->getType()->getIntegerBitWidth()));
    const auto widen = [&](Value* value) { return build_.CreateZExt(value, type); };
    const auto by = [&](Value* value, Value* bits) {
      return build_.CreateBinOp(operation, value, widen(bits));
    };
    // In two steps, because a shift by the whole width is undefined.
    const auto by_word = [&](Value* value) {
      return by(by(value, build_.getInt64(word_bits - 1)), build_.getInt64(1));
    };
    Value* high = build_.CreateIntCast(a.high, type, operation == Instruction::AShr);
    Value* excess = build_.CreateSub(amount, build_.getInt64(word_bits));
    Halves near;
    Halves far;
    if (operation == Instruction::Shl) {
      Value* carried =
          build_.CreateIntrinsic(word(), llvm::Intrinsic::fshl, {build_.getInt64(0), a.low, amount});
      near = {build_.CreateShl(a.low, amount), build_.CreateOr(by(high, amount), widen(carried))};
      far = {build_.getInt64(0), by(build_.CreateOr(by_word(high), widen(a.low)), excess)};
    } else {
      near = {build_.CreateIntrinsic(word(), llvm::Intrinsic::fshr,
                                     {build_.CreateTrunc(high, word()), a.low, amount}),
              by(high, amount)};
      far = {build_.CreateTrunc(by(high, excess), word()), by_word(by(high, excess))};
    }
    const Halves result = select(build_.CreateICmpULT(amount, build_.getInt64(word_bits)), near, far);
    return {result.low, build_.CreateTrunc(result.high, a.high->getType())};
  }

  Halves binary(Instruction::BinaryOps operation, Halves a, Halves b) {
    if (operation == Instruction::Add || operation == Instruction::Sub) return add(operation, a, b);
    if (operation == Instruction::Mul) return multiply(a, b);
    if (Instruction::isShift(operation)) return shift(operation, a, b.low);
    return {build_.CreateBinOp(operation, a.low, b.low), build_.CreateBinOp(operation, a.high, b.high)};
  }

  Halves call(llvm::IntrinsicInst& intrinsic) {
    const Halves a = operand(0);
    const Halves zero = halves(llvm::Constant::getNullValue(intrinsic.getType()));
    if (const auto* extreme = llvm::dyn_cast<llvm::MinMaxIntrinsic>(&intrinsic))
      return select(compare(extreme->getPredicate(), a, operand(1)), a, operand(1));
    if (intrinsic.getIntrinsicID() == llvm::Intrinsic::abs)
      return select(build_.CreateIsNeg(a.high), add(Instruction::Sub, zero, a), a);
    if (intrinsic.getIntrinsicID() != llvm::Intrinsic::ctlz) unsupported();
    const auto zeros = [&](Value* half) {
      return build_.CreateZExtOrTrunc(
          build_.CreateBinaryIntrinsic(llvm::Intrinsic::ctlz, half, build_.getFalse()), word());
    };
    Value* in_low = build_.CreateSelect(build_.CreateIsNull(a.high), zeros(a.low), build_.getInt64(0));
    return {build_.CreateAdd(zeros(a.high), in_low), zero.high};
  }

  Halves resize(Value* source, llvm::Type* high, bool is_signed) {
    if (is_wide(source))
      return {halves(source).low, build_.CreateIntCast(halves(source).high, high, is_signed)};
    Value* low = build_.CreateIntCast(source, word(), is_signed);
    return {low, build_.CreateSExtOrTrunc(
                     is_signed ? build_.CreateAShr(low, word_bits - 1) : build_.getInt64(0), high)};
  }

  Halves split(Instruction& instruction) {
    llvm::Type* high = high_type(&instruction);
    if (const auto* operation = llvm::dyn_cast<llvm::BinaryOperator>(&instruction))
      return binary(operation->getOpcode(), operand(0), operand(1));
    if (auto* intrinsic = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction)) return call(*intrinsic);
    switch (instruction.getOpcode()) {
      case Instruction::PHI: return {build_.CreatePHI(word(), 2), build_.CreatePHI(high, 2)};
      case Instruction::Freeze: return operand(0);
      case Instruction::Select: return select(instruction.getOperand(0), operand(1), operand(2));
      case Instruction::Trunc:
      case Instruction::ZExt:
      case Instruction::SExt:
        return resize(instruction.getOperand(0), high, instruction.getOpcode() == Instruction::SExt);
      case Instruction::Load: {
        const llvm::Align alignment = llvm::commonAlignment(llvm::getLoadStoreAlignment(&instruction), 8);
        return {build_.CreateAlignedLoad(word(), instruction.getOperand(0), alignment),
                build_.CreateAlignedLoad(high, second_word(instruction.getOperand(0)), alignment)};
      }
      default: unsupported();
    }
  }

  // For an instruction that has only wide operands.
  Value* consume(Instruction& instruction) {
    const Halves a = operand(0);
    switch (instruction.getOpcode()) {
      case Instruction::Trunc: return build_.CreateTrunc(a.low, instruction.getType());
      case Instruction::ICmp:
        return compare(llvm::cast<llvm::ICmpInst>(instruction).getPredicate(), a, operand(1));
      case Instruction::Store: {
        const llvm::Align alignment = llvm::commonAlignment(llvm::getLoadStoreAlignment(&instruction), 8);
        build_.CreateAlignedStore(a.low, instruction.getOperand(1), alignment);
        return build_.CreateAlignedStore(a.high, second_word(instruction.getOperand(1)), alignment);
      }
      default: unsupported();
    }
  }

  llvm::IRBuilder<> build_;
  Instruction* at_ = nullptr;
  llvm::DenseMap<Value*, Halves> halves_;
};

std::vector<Instruction*> wide_instructions(llvm::Function& kernel) {
  std::vector<Instruction*> found;
  for (llvm::BasicBlock* block : llvm::ReversePostOrderTraversal<llvm::Function*>(&kernel))
    for (Instruction& instruction : *block)
      if (involves_wide(instruction)) found.push_back(&instruction);
  return found;
}

// Between a vector and an integer, by shifts.
void expand_bitcast(Instruction& cast) {
  llvm::IRBuilder<> build(&cast);
  Value* source = cast.getOperand(0);
  auto* vector = llvm::cast<llvm::FixedVectorType>(is_wide(source) ? cast.getType() : source->getType());
  const unsigned bits = vector->getScalarSizeInBits();
  Value* result = llvm::Constant::getNullValue(cast.getType());
  for (unsigned i = 0; i < vector->getNumElements(); ++i) {
    if (is_wide(source)) {
      Value* piece = build.CreateTrunc(build.CreateLShr(source, i * bits), build.getIntNTy(bits));
      result = build.CreateInsertElement(result, build.CreateBitCast(piece, vector->getElementType()), i);
    } else {
      Value* piece = build.CreateBitCast(build.CreateExtractElement(source, i), build.getIntNTy(bits));
      result = build.CreateOr(build.CreateShl(build.CreateZExt(piece, cast.getType()), i * bits), result);
    }
  }
  cast.replaceAllUsesWith(result);
  cast.eraseFromParent();
}

// Rewrites what the splitter does not take.
void expand(Instruction& instruction) {
  switch (instruction.getOpcode()) {
    case Instruction::BitCast: expand_bitcast(instruction); break;
    case Instruction::SDiv:
    case Instruction::UDiv: llvm::expandDivision(llvm::cast<llvm::BinaryOperator>(&instruction)); break;
    case Instruction::SRem:
    case Instruction::URem: llvm::expandRemainder(llvm::cast<llvm::BinaryOperator>(&instruction)); break;
    default: break;
  }
}

}  // namespace

void split_wide_integers(llvm::Function& kernel) {
  for (llvm::Instruction* instruction : wide_instructions(kernel)) expand(*instruction);
  for (auto found = wide_instructions(kernel); !found.empty(); found = wide_instructions(kernel)) {
    Splitter(kernel).run(found);
    run_passes(kernel, "instsimplify");
  }
}

}  // namespace clmodel
