#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

#include "sim/compile/stages.h"

namespace clmodel {
namespace {

constexpr std::uint64_t most_unrolled_instructions = 100'000;
constexpr llvm::StringLiteral count_attribute = "llvm.loop.unroll.count";

// Returns the loop's instructions once the counts that stay, its own and those inside it, are obeyed.
std::uint64_t bound(llvm::Loop& loop, const llvm::LoopInfo& loops) {
  std::uint64_t size = 0;
  for (llvm::Loop* inner : loop) size += bound(*inner, loops);
  for (const llvm::BasicBlock* block : loop.blocks())
    if (loops.getLoopFor(block) == &loop) size += block->size();
  const std::uint64_t copies = llvm::getIntLoopAttribute(&loop, count_attribute, 1);
  if (copies == 1 || size * copies <= most_unrolled_instructions) return size * copies;
  llvm::LLVMContext& context = loop.getHeader()->getContext();
  llvm::MDNode* plain = llvm::MDNode::get(context, llvm::MDString::get(context, "llvm.loop.unroll.enable"));
  loop.setLoopID(llvm::makePostTransformationMetadata(context, loop.getLoopID(), {count_attribute}, {plain}));
  return size;
}

}  // namespace

// LLVM bounds a plain `#pragma unroll` itself, but obeys any count.
void bound_unrolling(llvm::Function& kernel) {
  const llvm::DominatorTree dominators(kernel);
  const llvm::LoopInfo loops(dominators);
  for (llvm::Loop* loop : loops) bound(*loop, loops);
}

}  // namespace clmodel
