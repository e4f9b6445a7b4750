#include "sim/compile/unrolling.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetTransformInfoImpl.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

#include <cmath>

#include "sim/builtins/math_function.h"
#include "sim/compile/builtins/primitive_names.h"

namespace clmodel {
namespace {

using Preferences = llvm::TargetTransformInfo::UnrollingPreferences;

template <class Test>
bool any_instruction(const llvm::Loop& loop, Test test) {
  return llvm::any_of(loop.blocks(),
                      [&](const llvm::BasicBlock* block) { return llvm::any_of(*block, test); });
}

bool indexes_private_array(const llvm::Loop& loop) {
  return any_instruction(loop, [](const llvm::Instruction& instruction) {
    const llvm::Value* address = llvm::getLoadStorePointerOperand(&instruction);
    return address != nullptr && llvm::isa<llvm::AllocaInst>(llvm::getUnderlyingObject(address));
  });
}

// The run-time amount by which a loop's counter steps towards its bound, if that is how the loop ends.
llvm::BinaryOperator* run_time_step(const llvm::Loop& loop) {
  const llvm::ICmpInst* exit = loop.getLatchCmpInst();
  auto* step = exit != nullptr ? llvm::dyn_cast<llvm::BinaryOperator>(exit->getOperand(0)) : nullptr;
  const bool varies = step != nullptr && step->getOpcode() == llvm::Instruction::Add &&
                      !llvm::isa<llvm::Constant>(step->getOperand(1));
  return varies ? step : nullptr;
}

// A counter such as `i += get_local_size(0)`, whose trip count vendors' older optimisers cannot work out.
bool may_wrap(const llvm::Loop& loop) {
  const llvm::BinaryOperator* step = run_time_step(loop);
  return step != nullptr && !step->hasNoSignedWrap();
}

// Only then does further unrolling turn address arithmetic into constant offsets.
bool only_reads_evenly(const llvm::Loop& loop, llvm::ScalarEvolution& evolution) {
  const auto narrow = [](const llvm::SCEV* part) {
    return llvm::isa<llvm::SCEVZeroExtendExpr>(part) &&
           part->operands()[0]->getType()->getIntegerBitWidth() < 32;
  };
  return run_time_step(loop) == nullptr && !any_instruction(loop, [&](const llvm::Instruction& instruction) {
           if (llvm::isa<llvm::CallBase>(instruction) && instruction.mayWriteToMemory()) return true;
           const llvm::Value* address = llvm::getLoadStorePointerOperand(&instruction);
           if (address == nullptr) return false;
           const llvm::SCEV* walk = evolution.getSCEV(const_cast<llvm::Value*>(address));
           return !evolution.hasComputableLoopEvolution(walk, &loop) || llvm::SCEVExprContains(walk, narrow);
         });
}

// A library function is a call to the optimiser. The assembler sees all of it, rare paths included.
float size_of_function(const llvm::CallBase& call, UnrollStage stage) {
  const llvm::Function* callee = call.getCalledFunction();
  llvm::StringRef name = callee != nullptr ? callee->getName() : "";
  if (stage == UnrollStage::Optimiser || !name.consume_front(builtins::math_primitive)) return 1;
  const MathFunction& function = math_functions()[find_math_function(name.split('.').first).value()];
  const MathCost& cost = function.cost(call.getArgOperand(0)->getType()->getScalarType()->isDoubleTy(),
                                       llvm::isa<llvm::FPMathOperator>(call) && call.hasApproxFunc());
  const float size = cost.arithmetic + cost.integer + cost.convert + cost.special + cost.other;
  return size * (cost.branches ? 2.5F : 1);
}

bool scales_counter(const llvm::Instruction& instruction) {
  using namespace llvm::PatternMatch;
  llvm::BinaryOperator* step = nullptr;
  llvm::Value *start = nullptr, *amount = nullptr;
  const auto* counter =
      llvm::isa<llvm::BinaryOperator>(instruction) && match(instruction.getOperand(1), m_ConstantInt())
          ? llvm::dyn_cast<llvm::PHINode>(instruction.getOperand(0))
          : nullptr;
  return counter != nullptr && llvm::matchSimpleRecurrence(counter, step, start, amount) &&
         llvm::isa<llvm::Constant>(start) && llvm::isa<llvm::Constant>(amount);
}

// In scalar operations. To the optimiser, addresses are not yet free, nor are products fused into sums.
std::optional<float> size_of(const llvm::Instruction& instruction, UnrollStage stage) {
  using namespace llvm::PatternMatch;
  const bool early = stage == UnrollStage::Optimiser;
  const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(instruction.getType());
  const float components = vector != nullptr ? static_cast<float>(vector->getNumElements()) : 1;
  if (llvm::isa<llvm::ExtractElementInst, llvm::InsertElementInst, llvm::ShuffleVectorInst>(instruction))
    return 0;
  if (llvm::isa<llvm::LoadInst>(instruction))
    return std::ceil(std::max(
        components / 4,
        instruction.getDataLayout().getTypeStoreSize(instruction.getType()).getFixedValue() / 16.0F));
  if (llvm::isa<llvm::GetElementPtrInst>(instruction)) return early ? std::optional(1.0F) : std::nullopt;
  if (match(&instruction, m_Intrinsic<llvm::Intrinsic::fmuladd>())) return components * (early ? 2 : 1);
  if (instruction.getOpcode() == llvm::Instruction::FDiv) return components * (early ? 3 : 8);
  // What is computed from the counter alone becomes a constant, and so does its widening.
  if (early && vector == nullptr &&
      (llvm::isa<llvm::SExtInst, llvm::ZExtInst>(instruction) || scales_counter(instruction)))
    return 0;
  if (vector != nullptr && llvm::isa<llvm::CastInst>(instruction) &&
      !llvm::isa<llvm::BitCastInst>(instruction))
    return components;
  if (llvm::isa<llvm::BinaryOperator, llvm::CmpInst, llvm::SelectInst>(instruction)) return components;
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  if (call == nullptr || !call->doesNotAccessMemory()) return std::nullopt;
  return components * size_of_function(*call, stage);
}

float size_of(const llvm::Loop& loop, UnrollStage stage) {
  float size = 0;
  for (const llvm::BasicBlock* block : loop.blocks()) {
    for (const llvm::Instruction& instruction : *block)
      size += size_of(instruction, stage).value_or(instruction.mayReadOrWriteMemory() ? 1 : 0);
  }
  return size;
}

class Target : public llvm::TargetTransformInfoImplCRTPBase<Target> {
 public:
  Target(const llvm::DataLayout& layout, const CompilerSettings& settings, UnrollStage stage)
      : TargetTransformInfoImplCRTPBase(layout), settings_(&settings), stage_(stage) {}

  static bool hasBranchDivergence(const llvm::Function* = nullptr) { return true; }
  static bool isLoweredToCall(const llvm::Function*) { return false; }
  // An access adds a constant to its address for free.
  static bool isLegalAddressingMode(llvm::Type*, llvm::GlobalValue* global, std::int64_t offset, bool,
                                    std::int64_t scale, unsigned, llvm::Instruction* = nullptr,
                                    std::int64_t = 0) {
    return global == nullptr && scale == 0 && llvm::isInt<24>(offset);
  }

  llvm::InstructionCost getInstructionCost(const llvm::User* user,
                                           llvm::ArrayRef<const llvm::Value*> operands,
                                           llvm::TargetTransformInfo::TargetCostKind kind) {
    const auto* instruction = llvm::dyn_cast<llvm::Instruction>(user);
    const std::optional<float> size =
        instruction != nullptr && kind == llvm::TargetTransformInfo::TCK_CodeSize
            ? size_of(*instruction, stage_)
            : std::nullopt;
    return size ? llvm::InstructionCost(static_cast<int>(*size))
                : TargetTransformInfoImplCRTPBase::getInstructionCost(user, operands, kind);
  }

  void getUnrollingPreferences(llvm::Loop* loop, llvm::ScalarEvolution& evolution, Preferences& unrolling,
                               llvm::OptimizationRemarkEmitter*) const {
    const unsigned threshold = settings_->unroll_threshold;
    const bool counted = evolution.getSmallConstantTripCount(loop) != 0;
    unrolling.Threshold = threshold;
    unrolling.Partial = settings_->partial_unroll > 1 && loop->isInnermost() &&
                        loop->getExitingBlock() != nullptr && !may_wrap(*loop);
    unrolling.MaxCount = unrolling.DefaultUnrollRuntimeCount = settings_->partial_unroll;
    unrolling.AllowExpensiveTripCount = true;
    if (stage_ == UnrollStage::Assembler) {
      unrolling.MaxPercentThresholdBoost = 100;
      unrolling.UpperBound = true, unrolling.MaxUpperBound = 32;
      unrolling.PartialThreshold = counted ? threshold * 2 / 3 : threshold * 9 / 20;
      unrolling.Partial = unrolling.Partial && (counted || only_reads_evenly(*loop, evolution)) &&
                          size_of(*loop, stage_) * static_cast<float>(unrolling.MaxCount) <=
                              static_cast<float>(unrolling.PartialThreshold);
    } else {
      // More is worth it if that lets an array live in registers.
      // Otherwise the loops inside count as they will be, unrolled.
      if (indexes_private_array(*loop)) {
        unrolling.Threshold *= loop->isInnermost() ? 6 : 4;
      } else if (!loop->isInnermost()) {
        unrolling.Threshold /= settings_->partial_unroll;
      }
      unrolling.PartialThreshold = counted ? threshold * 2 / 5 : threshold * 12 / 25;
      if (counted) unrolling.MaxCount *= 4;
    }
    unrolling.Runtime = unrolling.Partial;
    // The limit is on partial unrolling alone, which a pragma may ask more of.
    if (!unrolling.Partial || llvm::hasUnrollTransformation(loop) == llvm::TM_ForcedByUser)
      unrolling.MaxCount = UINT_MAX;
  }

  static void getPeelingPreferences(llvm::Loop*, llvm::ScalarEvolution&,
                                    llvm::TargetTransformInfo::PeelingPreferences& peeling) {
    peeling.AllowPeeling = false;
  }

 private:
  const CompilerSettings* settings_;
  UnrollStage stage_;
};

}  // namespace

llvm::TargetIRAnalysis target_of(const CompilerSettings& settings, UnrollStage stage) {
  return {[&settings, stage](const llvm::Function& function) {
    return llvm::TargetTransformInfo(Target(function.getDataLayout(), settings, stage));
  }};
}

void allow_second_unrolling(llvm::Function& kernel) {
  llvm::LLVMContext& context = kernel.getContext();
  llvm::MDNode* followup = llvm::MDNode::get(
      context, {llvm::MDString::get(context, "llvm.loop.unroll.followup_unrolled"),
                llvm::MDNode::get(context, llvm::MDString::get(context, "clmodel.unrolled"))});
  const llvm::DominatorTree dominators(kernel);
  const llvm::LoopInfo loops(dominators);
  for (llvm::Loop* loop : loops.getLoopsInPreorder()) {
    if (llvm::hasUnrollTransformation(loop) != llvm::TM_Unspecified) continue;
    loop->setLoopID(llvm::makePostTransformationMetadata(context, loop->getLoopID(), {}, {followup}));
  }
}

}  // namespace clmodel
