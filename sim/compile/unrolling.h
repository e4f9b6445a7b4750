#pragma once

#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/Function.h>

#include "model/device/device.h"

namespace clmodel {

// A driver's optimiser unrolls loops, and its assembler may unroll what is left.
enum class UnrollStage { Optimiser, Assembler };

// The device, as far as LLVM's passes ask about it. `settings` must outlive the result.
llvm::TargetIRAnalysis target_of(const CompilerSettings& settings, UnrollStage stage);

// LLVM would otherwise mark a loop that it has unrolled as not to be unrolled again.
void allow_second_unrolling(llvm::Function& kernel);

}  // namespace clmodel
