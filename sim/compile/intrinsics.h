#pragma once

namespace llvm {
class IntrinsicInst;
class Value;
}  // namespace llvm

namespace clmodel {

// Computes the result of an intrinsic that has no opcode with plain instructions, placed before the call.
// Returns null for any other.
llvm::Value* expand_intrinsic(llvm::IntrinsicInst& call);

}  // namespace clmodel
