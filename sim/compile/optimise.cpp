#include <llvm/Analysis/TargetTransformInfoImpl.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

#include "sim/compile/stages.h"

namespace clmodel {
namespace {

// LLVM's -O2 without what GPU compilers leave out: vectorisers, library idioms, look-up tables, and jump
// threading, which undoes the structure that lanes reconverge on.
constexpr std::string_view pipeline =
    "sroa<modify-cfg>,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,reassociate,"
    "loop-mssa(loop-instsimplify,loop-simplifycfg,licm<no-allowspeculation>,loop-rotate,licm<"
    "allowspeculation>,"
    "simple-loop-unswitch),"
    "simplifycfg,instcombine<no-verify-fixpoint>,loop(indvars,loop-deletion,loop-unroll-full),"
    "sroa<modify-cfg>,gvn,instcombine<no-verify-fixpoint>,dse,adce,simplifycfg,"
    "loop-unroll<O2>,sroa<modify-cfg>,instcombine<no-verify-fixpoint>,simplifycfg,"
    "separate-const-offset-from-gep,early-cse,loop-mssa(licm<allowspeculation>),adce,simplifycfg";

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

  void getUnrollingPreferences(llvm::Loop*, llvm::ScalarEvolution&,
                               llvm::TargetTransformInfo::UnrollingPreferences& unrolling,
                               llvm::OptimizationRemarkEmitter*) const {
    unrolling.Threshold = settings_->unroll_threshold;
    unrolling.PartialThreshold = settings_->unroll_threshold / 2;
    unrolling.Partial = unrolling.Runtime = settings_->partial_unroll > 1;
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
  run_passes(kernel, pipeline, llvm::TargetIRAnalysis([&](const llvm::Function& function) {
               return llvm::TargetTransformInfo(Target(function.getDataLayout(), settings));
             }));
  contract(kernel);
}

}  // namespace clmodel
