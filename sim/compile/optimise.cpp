#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

#include <set>

#include "sim/compile/stages.h"
#include "sim/compile/unrolling.h"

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
constexpr std::string_view tidying = "sroa<modify-cfg>,instcombine<no-verify-fixpoint>,simplifycfg";
constexpr std::string_view second_unrolling = "loop-unroll<O2>,instcombine<no-verify-fixpoint>,simplifycfg";
constexpr std::string_view addressing =
    "separate-const-offset-from-gep,early-cse,slsr,early-cse,nary-reassociate,early-cse,"
    "loop-mssa(licm<allowspeculation>),adce,simplifycfg";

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

void unroll(llvm::Function& kernel, const llvm::TargetIRAnalysis& target) {
  // The trips of a loop such as `i += stride` can be counted only if it must end, or else have side effects.
  kernel.addFnAttr(llvm::Attribute::MustProgress);
  // All work-items make as many trips round a barrier, so the odd ones may go into a loop of their own.
  std::set<llvm::Function*> barriers;
  for (llvm::Instruction& instruction : llvm::instructions(kernel)) {
    auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    if (call == nullptr || !call->isConvergent() || !call->getType()->isVoidTy()) continue;
    barriers.insert(call->getCalledFunction());
    call->setNotConvergent();
  }
  for (llvm::Function* barrier : barriers) barrier->setNotConvergent();
  run_passes(kernel, "loop-unroll<O2>", target);
  for (llvm::Function* barrier : barriers) barrier->setConvergent();
  kernel.removeFnAttr(llvm::Attribute::MustProgress);
}

}  // namespace

void optimise(llvm::Function& kernel, const CompilerSettings& settings) {
  const llvm::TargetIRAnalysis target = target_of(settings, UnrollStage::Optimiser);
  run_passes(kernel, simplification, target);
  allow_second_unrolling(kernel);
  unroll(kernel, target);
  run_passes(kernel, tidying, target);
  if (settings.unrolls_twice)
    run_passes(kernel, second_unrolling, target_of(settings, UnrollStage::Assembler));
  run_passes(kernel, addressing, target);
  contract(kernel);
}

}  // namespace clmodel
