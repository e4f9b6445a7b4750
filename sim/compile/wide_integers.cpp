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

bool is_wide(const Value* value) {
  const llvm::Type* type = value->getType();
  return type->isIntegerTy() && type->getIntegerBitWidth() > word_bits;
}

bool involves_wide(const Instruction& instruction) {
  return is_wide(&instruction) || llvm::any_of(instruction.operand_values(), is_wide);
}

// The low 64 bits, and the rest in an integer of their own width.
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
    if (wide->getType()->getIntegerBitWidth() > 2 * word_bits) unsupported();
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
    const auto narrow = [&](Value* value) { return build_.CreateTrunc(value, a.high->getType()); };
    Value* middle = fused(top(a.low), bottom(b.low), top(build_.CreateMul(bottom(a.low), bottom(b.low))));
    Value* other_middle = fused(bottom(a.low), top(b.low), bottom(middle));
    Value* carry = narrow(fused(top(a.low), top(b.low), build_.CreateAdd(top(middle), top(other_middle))));
    return {build_.CreateMul(a.low, b.low),
            fused(a.high, narrow(b.low), fused(narrow(a.low), b.high, carry))};
  }

  Halves shift(Instruction::BinaryOps operation, Halves a, Value* amount) {
    const bool left = operation == Instruction::Shl;
    Value* high = build_.CreateIntCast(a.high, word(), operation == Instruction::AShr);
    Value* within = build_.CreateAnd(amount, word_bits - 1);
    Value* leading = build_.CreateBinOp(operation, left ? a.low : high, within);
    Value* mixed = build_.CreateIntrinsic(word(), left ? llvm::Intrinsic::fshl : llvm::Intrinsic::fshr,
                                          {high, a.low, within});
    Value* filler =
        operation == Instruction::AShr ? build_.CreateAShr(high, word_bits - 1) : build_.getInt64(0);
    const Halves result = select(build_.CreateICmpULT(amount, build_.getInt64(word_bits)),
                                 left ? Halves{leading, mixed} : Halves{mixed, leading},
                                 left ? Halves{filler, leading} : Halves{leading, filler});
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
    Value* short_one = build_.CreateIsNull(a.high);
    Value* top = build_.CreateSelect(short_one, a.low, build_.CreateZExt(a.high, word()));
    const unsigned rest = a.high->getType()->getIntegerBitWidth();
    return {build_.CreateAdd(build_.CreateBinaryIntrinsic(llvm::Intrinsic::ctlz, top, build_.getFalse()),
                             build_.CreateSelect(short_one, build_.getInt64(rest),
                                                 build_.getInt64(std::uint64_t{rest} - word_bits))),
            zero.high};
  }

  Halves resize(Value* source, llvm::Type* high, bool is_signed) {
    if (is_wide(source))
      return {halves(source).low, build_.CreateIntCast(halves(source).high, high, is_signed)};
    Value* low = build_.CreateIntCast(source, word(), is_signed);
    return {low,
            build_.CreateTrunc(is_signed ? build_.CreateAShr(low, word_bits - 1) : build_.getInt64(0), high)};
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
      case Instruction::BitCast: {
        if (high != word()) unsupported();
        Value* words = build_.CreateBitCast(instruction.getOperand(0), llvm::FixedVectorType::get(word(), 2));
        return {build_.CreateExtractElement(words, std::uint64_t{0}), build_.CreateExtractElement(words, 1)};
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
      case Instruction::BitCast:
        if (a.high->getType() != word()) unsupported();
        return build_.CreateBitCast(build_.CreateInsertElement(build_.CreateVectorSplat(2, a.low), a.high, 1),
                                    instruction.getType());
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

}  // namespace

void split_wide_integers(llvm::Function& kernel) {
  const std::vector<llvm::Instruction*> found = wide_instructions(kernel);
  if (found.empty()) return;
  for (llvm::Instruction* instruction : found) {
    if (!instruction->isIntDivRem()) continue;
    const bool divides = instruction->getOpcode() == llvm::Instruction::SDiv ||
                         instruction->getOpcode() == llvm::Instruction::UDiv;
    (divides ? llvm::expandDivision : llvm::expandRemainder)(llvm::cast<llvm::BinaryOperator>(instruction));
  }
  Splitter(kernel).run(wide_instructions(kernel));
  run_passes(kernel, "instsimplify");
}

}  // namespace clmodel
