#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/LowerMemIntrinsics.h>

#include "sim/compile/expansions.h"
#include "sim/compile/stages.h"

namespace clmodel {
namespace {

constexpr std::uint64_t widest_piece = 16;
constexpr std::uint64_t most_straight_pieces = 32;

// A copy or fill of known length moves pieces as wide as its alignment allows.
void expand_in_pieces(llvm::MemIntrinsic& call, std::uint64_t length) {
  auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(&call);
  llvm::Align alignment = llvm::commonAlignment(call.getDestAlign().valueOrOne(), length | widest_piece);
  if (copy != nullptr) alignment = std::min(alignment, copy->getSourceAlign().valueOrOne());
  const std::uint64_t width = alignment.value();

  llvm::IRBuilder<> builder(&call);
  llvm::Type* piece = builder.getIntNTy(8 * std::min<std::uint64_t>(width, 4));
  if (width > 4) piece = llvm::FixedVectorType::get(piece, width / 4);
  const auto move = [&](llvm::Value* index) {
    llvm::Value* value = nullptr;
    if (copy != nullptr)
      value =
          builder.CreateAlignedLoad(piece, builder.CreateGEP(piece, copy->getRawSource(), index), alignment);
    else
      value = builder.CreateBitCast(builder.CreateVectorSplat(width, call.getArgOperand(1)), piece);
    builder.CreateAlignedStore(value, builder.CreateGEP(piece, call.getRawDest(), index), alignment);
  };
  if (length / width <= most_straight_pieces) {
    for (std::uint64_t i = 0; i < length / width; ++i) move(builder.getInt32(i));
  } else {
    const auto [body, index] =
        llvm::SplitBlockAndInsertSimpleForLoop(builder.getInt64(length / width), &call);
    builder.SetInsertPoint(body);
    builder.SetCurrentDebugLocation(call.getDebugLoc());
    move(index);
  }
}

void expand(llvm::MemIntrinsic& call) {
  const llvm::TargetTransformInfo target(call.getDataLayout());
  if (auto* move = llvm::dyn_cast<llvm::MemMoveInst>(&call)) {
    if (!llvm::expandMemMoveAsLoop(move, target)) return;
  } else if (const auto* length = llvm::dyn_cast<llvm::ConstantInt>(call.getLength())) {
    expand_in_pieces(call, length->getZExtValue());
  } else if (auto* copy = llvm::dyn_cast<llvm::MemCpyInst>(&call)) {
    llvm::expandMemCpyAsLoop(copy, target);
  } else {
    llvm::expandMemSetAsLoop(llvm::cast<llvm::MemSetInst>(&call));
  }
  call.eraseFromParent();
}

// An index is sign-extended anyway, by the same instruction that scales and adds it.
void narrow_indices(llvm::GetElementPtrInst& address) {
  using namespace llvm::PatternMatch;
  for (llvm::Use& index : address.indices()) {
    llvm::Value* narrow = nullptr;
    if (match(index.get(), m_SExtLike(m_Value(narrow))) && narrow->getType()->isIntegerTy(32)) {
      index.set(narrow);
    } else if (index->getType()->isIntegerTy(64) &&
               match(index.get(), m_AShr(m_Shl(m_Value(narrow), m_SpecificInt(32)), m_SpecificInt(32)))) {
      llvm::IRBuilder<> builder(llvm::cast<llvm::Instruction>(index.get()));
      index.set(builder.CreateTrunc(narrow, builder.getInt32Ty()));
    }
  }
}

bool is_odd_vector(const llvm::Type* type) {
  const unsigned bits = type->getScalarSizeInBits();
  return type->isVectorTy() && (bits < 8 || !llvm::isPowerOf2_32(bits));
}

// The optimiser reads a few bits of a value by viewing it as a long vector of them.
void extract_by_shifting(llvm::ExtractElementInst& extract) {
  auto* view = llvm::dyn_cast<llvm::BitCastInst>(extract.getVectorOperand());
  const auto* index = llvm::dyn_cast<llvm::ConstantInt>(extract.getIndexOperand());
  if (view == nullptr || index == nullptr || !is_odd_vector(view->getType())) return;
  llvm::IRBuilder<> builder(&extract);
  llvm::Value* bits = builder.CreateBitCast(view->getOperand(0),
                                            builder.getIntNTy(view->getType()->getPrimitiveSizeInBits()));
  bits = builder.CreateLShr(bits, index->getZExtValue() * extract.getType()->getIntegerBitWidth());
  extract.replaceAllUsesWith(builder.CreateTrunc(bits, extract.getType()));
}

// Vectors of booleans and other odd integers lie in memory as one integer.
void pack_odd_vector(llvm::Instruction& access) {
  llvm::Type* vector = llvm::getLoadStoreType(&access);
  if (!is_odd_vector(vector)) return;
  llvm::IRBuilder<> builder(&access);
  llvm::Type* packed = builder.getIntNTy(vector->getPrimitiveSizeInBits());
  if (llvm::isa<llvm::StoreInst>(access))
    return access.setOperand(0, builder.CreateBitCast(access.getOperand(0), packed));
  llvm::Value* loaded =
      builder.CreateAlignedLoad(packed, access.getOperand(0), llvm::getLoadStoreAlignment(&access));
  access.replaceAllUsesWith(builder.CreateBitCast(loaded, vector));
  access.eraseFromParent();
}

// Unused loads stay, because they may be faulty.
void remove_unused(llvm::Function& kernel) {
  for (llvm::BasicBlock& block : llvm::reverse(kernel))
    for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::reverse(block)))
      if (!llvm::isa<llvm::LoadInst>(instruction) && llvm::isInstructionTriviallyDead(&instruction))
        instruction.eraseFromParent();
}

}  // namespace

void legalise(llvm::Function& kernel) {
  std::vector<llvm::IntrinsicInst*> intrinsics;
  for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(kernel))) {
    if (auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction)) intrinsics.push_back(call);
    if (auto* address = llvm::dyn_cast<llvm::GetElementPtrInst>(&instruction)) narrow_indices(*address);
    if (auto* extract = llvm::dyn_cast<llvm::ExtractElementInst>(&instruction)) extract_by_shifting(*extract);
    if (llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction)) pack_odd_vector(instruction);
  }
  for (llvm::IntrinsicInst* call : intrinsics) {
    if (auto* memory = llvm::dyn_cast<llvm::MemIntrinsic>(call)) {
      expand(*memory);
    } else if (call->getType()->isVoidTy() &&
               (call->isAssumeLikeIntrinsic() || call->getIntrinsicID() == llvm::Intrinsic::prefetch)) {
      call->eraseFromParent();
    } else if (llvm::Value* plain = expand_intrinsic(*call)) {
      call->replaceAllUsesWith(plain);
      call->eraseFromParent();
    }
  }
  llvm::EliminateUnreachableBlocks(kernel);
  run_passes(kernel, "lower-switch");
  split_wide_integers(kernel);
  remove_unused(kernel);
  run_passes(kernel, "fix-irreducible,loop-simplify,lcssa");
}

}  // namespace clmodel
