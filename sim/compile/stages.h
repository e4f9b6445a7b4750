#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "model/device/device.h"
#include "sim/compile/front_end.h"
#include "sim/program/program.h"

// The stages between the front end and a Program, in their order, and what they share.

namespace llvm {
class Function;
class Instruction;
class LLVMContext;
class Module;
class TargetIRAnalysis;
}  // namespace llvm

namespace clmodel {

// A module in which the kernel has every call inlined and every access of the source still in place.
std::unique_ptr<llvm::Module> extract_kernel(const TranslationUnit& unit, const Signature& signature,
                                             const CompilerSettings& settings, llvm::LLVMContext& context);

// Turns `#pragma unroll N` into a plain `#pragma unroll` where N copies would exhaust the memory.
void bound_unrolling(llvm::Function& kernel);

// Does what a vendor's compiler would.
void optimise(llvm::Function& kernel, const CompilerSettings& settings);

// Rewrites what has no counterpart in a Program.
void legalise(llvm::Function& kernel);

Program lower(llvm::Function& kernel, const KernelDeclaration& declaration);

// `pipeline` lists function passes as `opt -passes` takes them.
void run_passes(llvm::Function& kernel, std::string_view pipeline);
void run_passes(llvm::Function& kernel, std::string_view pipeline, const llvm::TargetIRAnalysis& target);

// The instruction that stands for a work-item function, a shuffle, a barrier or a fence.
struct RuntimeCall {
  Opcode opcode = Opcode::WorkItem;
  WorkItemQuery query = WorkItemQuery::GlobalId;
};
std::optional<RuntimeCall> runtime_call_of(const llvm::Function& callee);

// extract_kernel() reads the members of a struct parameter by calls of `(parameter, byte offset)`.
inline constexpr std::string_view member_function_prefix = "clmodel.member.";

// Where the user wrote the instruction, or else its function.
Location locate(const llvm::Instruction& instruction);

}  // namespace clmodel
