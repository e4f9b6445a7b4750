#pragma once

namespace llvm {
class Function;
class IntrinsicInst;
class Value;
}  // namespace llvm

namespace clmodel {

// Computes the result of an intrinsic that has no opcode with plain instructions, placed before the call.
// Returns null for any other.
llvm::Value* expand_intrinsic(llvm::IntrinsicInst& call);

// Computes integers of more than 64 bits in words. They come from `long long`, and from the optimiser's view
// of vectors and of the closed forms of loops. The kernel has no unreachable block.
void split_wide_integers(llvm::Function& kernel);

}  // namespace clmodel
