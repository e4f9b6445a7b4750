#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetTransformInfoImpl.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

#include "sim/compile/stages.h"

namespace clmodel {
namespace {

// LLVM's -O2 without what GPU compilers leave out: vectorisers, library idioms, look-up tables, and jump
// threading, which undoes the structure that lanes reconverge on.
constexpr std::string_view simplification =
    "sroa<modify-cfg>,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,reassociate,"
    "loop-mssa(loop-instsimplify,loop-simplifycfg,licm<no-allowspeculation>,loop-rotate,licm<"
    "allowspeculation>,"
    "simple-loop-unswitch),"
    "simplifycfg,instcombine<no-verify-fixpoint>,loop(indvars,loop-deletion,loop-unroll-full),"
    "sroa<modify-cfg>,gvn,instcombine<no-verify-fixpoint>,dse,adce,simplifycfg,"
    "loop-simplify";
// Small loops are unrolled twice over, so that a short trip count still mostly runs unrolled.
constexpr std::string_view unrolling_and_addressing =
    "loop-unroll<O2>,sroa<modify-cfg>,instcombine<no-verify-fixpoint>,simplifycfg,"
    "loop-unroll<O2>,instcombine<no-verify-fixpoint>,simplifycfg,"
    "separate-const-offset-from-gep,early-cse,loop-mssa(licm<allowspeculation>),adce,simplifycfg";

constexpr const char* unrolled_once = "clmodel.unrolled";

bool indexes_private_array(const llvm::Loop& loop) {
  return llvm::any_of(loop.blocks(), [](const llvm::BasicBlock* block) {
    return llvm::any_of(*block, [](const llvm::Instruction& instruction) {
      const llvm::Value* address = llvm::getLoadStorePointerOperand(&instruction);
      return address != nullptr && llvm::isa<llvm::AllocaInst>(llvm::getUnderlyingObject(address));
    });
  });
}

// A counter such as `i += get_local_size(0)`, whose trip count vendors' older optimisers cannot work out.
bool may_wrap(const llvm::Loop& loop) {
  const llvm::ICmpInst* exit = loop.getLatchCmpInst();
  const auto* step = exit != nullptr ? llvm::dyn_cast<llvm::BinaryOperator>(exit->getOperand(0)) : nullptr;
  return step != nullptr && step->getOpcode() == llvm::Instruction::Add && !step->hasNoSignedWrap() &&
         !llvm::isa<llvm::Constant>(step->getOperand(1));
}

// Only then does further unrolling turn address arithmetic into constant offsets.
bool walks_evenly(const llvm::Loop& loop, llvm::ScalarEvolution& evolution) {
  for (llvm::BasicBlock* block : loop.blocks()) {
    for (llvm::Instruction& instruction : *block) {
      llvm::Value* address = llvm::getLoadStorePointerOperand(&instruction);
      if (address != nullptr && !evolution.hasComputableLoopEvolution(evolution.getSCEV(address), &loop))
        return false;
      if (address != nullptr &&
          llvm::SCEVExprContains(evolution.getSCEV(address), [](const llvm::SCEV* part) {
            return llvm::isa<llvm::SCEVZeroExtendExpr>(part) &&
                   part->operands()[0]->getType()->getIntegerBitWidth() < 32;
          }))
        return false;
    }
  }
  return true;
}

// LLVM would otherwise mark a loop that it has unrolled as not to be unrolled again.
void allow_second_unrolling(llvm::Function& kernel) {
  llvm::LLVMContext& context = kernel.getContext();
  const auto node = [&](const char* name) {
    return llvm::MDNode::get(context, llvm::MDString::get(context, name));
  };
  llvm::MDNode* followup = llvm::MDNode::get(
      context, {llvm::MDString::get(context, "llvm.loop.unroll.followup_unrolled"), node(unrolled_once)});
  const llvm::DominatorTree dominators(kernel);
  const llvm::LoopInfo loops(dominators);
  for (llvm::Loop* loop : loops.getLoopsInPreorder()) {
    if (llvm::hasUnrollTransformation(loop) != llvm::TM_Unspecified) continue;
    loop->setLoopID(llvm::makePostTransformationMetadata(context, loop->getLoopID(), {}, {followup}));
  }
}

// The device, as far as LLVM's passes ask about it.
class Target : public llvm::TargetTransformInfoImplCRTPBase<Target> {
 public:
  Target(const llvm::DataLayout& layout, const CompilerSettings& settings)
      : TargetTransformInfoImplCRTPBase(layout), settings_(&settings) {}

  static bool hasBranchDivergence(const llvm::Function* = nullptr) { return true; }
  static bool isLoweredToCall(const llvm::Function*) { return false; }
  // An access adds a constant to its address for free.
  static bool isLegalAddressingMode(llvm::Type*, llvm::GlobalValue* global, std::int64_t offset, bool,
                                    std::int64_t scale, unsigned, llvm::Instruction* = nullptr,
                                    std::int64_t = 0) {
    return global == nullptr && scale == 0 && llvm::isInt<24>(offset);
  }

  void getUnrollingPreferences(llvm::Loop* loop, llvm::ScalarEvolution& evolution,
                               llvm::TargetTransformInfo::UnrollingPreferences& unrolling,
                               llvm::OptimizationRemarkEmitter*) const {
    const bool again = llvm::getBooleanLoopAttribute(loop, unrolled_once);
    // A nest is worth flattening only if that lets an array live in registers.
    unrolling.Threshold =
        settings_->unroll_threshold / (loop->isInnermost() || indexes_private_array(*loop) ? 1 : 8);
    unrolling.PartialThreshold = settings_->unroll_threshold / (again ? 6 : 4);
    unrolling.Partial = unrolling.Runtime = settings_->partial_unroll > 1 && loop->isInnermost() &&
                                            !may_wrap(*loop) && (!again || walks_evenly(*loop, evolution));
    unrolling.AllowExpensiveTripCount = true;
    if (unrolling.Partial)
      unrolling.MaxCount = unrolling.DefaultUnrollRuntimeCount = settings_->partial_unroll;
  }

  static void getPeelingPreferences(llvm::Loop*, llvm::ScalarEvolution&,
                                    llvm::TargetTransformInfo::PeelingPreferences& peeling) {
    peeling.AllowPeeling = false;
  }

 private:
  const CompilerSettings* settings_;
};

bool contractible(const llvm::Value* value, unsigned opcode) {
  const auto* instruction = llvm::dyn_cast<llvm::Instruction>(value);
  return instruction != nullptr && instruction->getOpcode() == opcode && instruction->hasAllowContract();
}

bool is_sum(const llvm::Value* value) {
  return contractible(value, llvm::Instruction::FAdd) || contractible(value, llvm::Instruction::FSub);
}

// Fuses a product into the sums that are its only users, as a back end does.
void contract(llvm::Function& kernel) {
  for (llvm::Instruction& sum : llvm::make_early_inc_range(llvm::instructions(kernel))) {
    if (!is_sum(&sum)) continue;
    for (const unsigned side : {0U, 1U}) {
      if (!contractible(sum.getOperand(side), llvm::Instruction::FMul)) continue;
      auto* product = llvm::cast<llvm::Instruction>(sum.getOperand(side));
      if (!llvm::all_of(product->users(), is_sum)) continue;
      llvm::IRBuilder<> builder(&sum);
      std::array operands{product->getOperand(0), product->getOperand(1), sum.getOperand(1 - side)};
      llvm::Value*& subtracted = operands[side == 0 ? 2 : 0];
      if (sum.getOpcode() == llvm::Instruction::FSub) subtracted = builder.CreateFNeg(subtracted);
      sum.replaceAllUsesWith(builder.CreateIntrinsic(sum.getType(), llvm::Intrinsic::fma, operands));
      sum.eraseFromParent();
      break;
    }
  }
}

}  // namespace

void optimise(llvm::Function& kernel, const CompilerSettings& settings) {
  const llvm::TargetIRAnalysis target([&](const llvm::Function& function) {
    return llvm::TargetTransformInfo(Target(function.getDataLayout(), settings));
  });
  run_passes(kernel, simplification, target);
  allow_second_unrolling(kernel);
  run_passes(kernel, unrolling_and_addressing, target);
  contract(kernel);
}

}  // namespace clmodel
