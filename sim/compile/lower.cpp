#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/GlobalVariable.h>

#include <algorithm>
#include <utility>

#include "sim/compile/lowering.h"
#include "sim/program/analysis.h"

namespace clmodel {
namespace {

llvm::ArrayRef<llvm::Type*> part_types(llvm::Type* const& type) {
  return type->isStructTy() ? type->subtypes() : llvm::ArrayRef(type);
}

}  // namespace

Lowering::Lowering(llvm::Function& kernel, const KernelDeclaration& declaration)
    : kernel_(kernel), layout_(kernel.getDataLayout()) {
  program_.signature = declaration.signature;
  program_.uses_int64 = declaration.uses_int64;
  program_.uses_sub_groups = declaration.uses_sub_groups;
  program_.address_bits = layout_.getPointerSizeInBits();
}

Program Lowering::run() {
  line_ = line_of(program_.signature.where);
  lower_parameters();
  order_blocks();
  for (const llvm::BasicBlock* block : order_) lower_block(*block);
  for (const llvm::BasicBlock* block : order_) connect_phis(*block);
  std::vector<ValueId>& entry = program_.blocks.front().instructions;
  entry.insert(entry.begin(), prologue_.begin(), prologue_.end());
  analyse(program_);
  return std::move(program_);
}

void Lowering::order_blocks() {
  const llvm::DominatorTree dominators(kernel_);
  const llvm::LoopInfo loops(dominators);
  std::map<const llvm::Loop*, std::vector<const llvm::BasicBlock*>> members;  // a header stands for its loop
  for (const llvm::BasicBlock* block : llvm::ReversePostOrderTraversal<const llvm::Function*>(&kernel_)) {
    const llvm::Loop* loop = loops.getLoopFor(block);
    members[loop].push_back(block);
    if (loops.isLoopHeader(block)) members[loop->getParentLoop()].push_back(block);
  }
  const auto place = [&](const auto& self, const llvm::Loop* loop, std::uint32_t id) -> void {
    for (const llvm::BasicBlock* block : members[loop]) {
      const auto next = static_cast<BlockId>(order_.size());
      if (const llvm::Loop* inner = loops.getLoopFor(block); inner != loop) {
        const llvm::DebugLoc start = inner->getStartLoc();
        const Location where = start && start.getLine() != 0
                                   ? Location{start->getFilename().str(), start.getLine()}
                                   : locate(*block->getTerminator());
        const auto inner_id = static_cast<std::uint32_t>(program_.loops.size());
        program_.loops.push_back({.header = next, .parent = id, .line = line_of(where)});
        self(self, inner, inner_id);
        program_.loops[inner_id].latch = order_.size() - 1;
      } else {
        blocks_[block] = next;
        order_.push_back(block);
        program_.blocks.push_back({.loop = id});
      }
    }
  };
  place(place, nullptr, no_id);
}

void Lowering::lower_block(const llvm::BasicBlock& block) {
  block_ = blocks_[&block];
  // What the optimiser has moved has no line, and takes that of its user or its neighbour.
  const auto take_line = [&](const llvm::Instruction& instruction) {
    const bool known = instruction.getDebugLoc() && instruction.getDebugLoc().getLine() != 0;
    if (known) line_ = line_of(locate(instruction));
    return known;
  };
  llvm::any_of(block, take_line);
  for (const llvm::Instruction& instruction : block) {
    if (!take_line(instruction) && llvm::isa<llvm::LoadInst>(instruction))
      llvm::any_of(instruction.users(),
                   [&](const llvm::User* user) { return take_line(*llvm::cast<llvm::Instruction>(user)); });
    if (instruction.isTerminator()) break;
    Parts result;
    if (llvm::isa<llvm::PHINode>(instruction)) {
      llvm::Type* whole = instruction.getType();
      for (const llvm::Type* type : part_types(whole)) result.push_back(emit(Opcode::Phi, type_of(type), {}));
    } else {
      result = lower_instruction(instruction);
    }
    values_[&instruction] = result;
  }

  std::vector<BlockId>& successors = program_.blocks[block_].successors;
  for (const llvm::BasicBlock* successor : llvm::successors(&block)) {
    if (llvm::is_contained(successors, blocks_[successor])) continue;
    successors.push_back(blocks_[successor]);
    program_.blocks[successors.back()].predecessors.push_back(block_);
  }
  if (successors.size() == 2)
    emit(Opcode::Branch, {}, {value(llvm::cast<llvm::BranchInst>(block.getTerminator())->getCondition())});
  else
    emit(successors.empty() ? Opcode::Return : Opcode::Jump, {}, {});
}

void Lowering::connect_phis(const llvm::BasicBlock& block) {
  for (const llvm::PHINode& phi : block.phis()) {
    const Parts results = parts(&phi);
    for (const BlockId predecessor : program_.blocks[blocks_[&block]].predecessors) {
      const Parts incoming = parts(phi.getIncomingValueForBlock(order_[predecessor]));
      for (std::size_t i = 0; i < results.size(); ++i)
        program_.values[results[i]].operands.push_back(incoming[i]);
    }
  }
}

SourceLine Lowering::line_of(const Location& where) {
  if (where.file.empty()) return line_;
  auto file = std::ranges::find(program_.files, where.file);
  if (file == program_.files.end()) file = program_.files.insert(file, where.file);
  return {static_cast<std::uint32_t>(file - program_.files.begin()), where.line};
}

ValueId Lowering::emit(Opcode opcode, Type type, std::vector<ValueId> operands, std::int64_t immediate) {
  const auto id = static_cast<ValueId>(program_.values.size());
  program_.values.push_back({.opcode = opcode,
                             .type = type,
                             .line = line_,
                             .immediate = immediate,
                             .operands = std::move(operands)});
  if (opcode >= Opcode::Phi) {
    program_.values.back().block = block_ == no_id ? 0 : block_;
    (block_ == no_id ? prologue_ : program_.blocks[block_].instructions).push_back(id);
  }
  return id;
}

ValueId Lowering::constant(Type type, std::uint64_t bits) {
  if (type.components > 1)
    return emit(Opcode::Constant, type, std::vector(type.components, constant({type.scalar}, bits)));
  const auto [known, is_new] = constants_.try_emplace({type.scalar, bits});
  if (is_new) known->second = emit(Opcode::Constant, type, {}, static_cast<std::int64_t>(bits));
  return known->second;
}

Lowering::Parts Lowering::lower_constant(const llvm::Constant& source) {
  if (source.getType()->isStructTy()) {
    Parts members;
    for (unsigned i = 0; i < source.getType()->getStructNumElements(); ++i)
      members.push_back(value(source.getAggregateElement(i)));
    return members;
  }
  const Type type = type_of(source.getType());
  if (llvm::isa<llvm::GlobalVariable>(source)) return {emit(Opcode::Object, type, {}, object_of(&source))};
  if (llvm::isa<llvm::UndefValue>(source) || source.isNullValue()) return {constant(type, 0)};
  if (const auto* integer = llvm::dyn_cast<llvm::ConstantInt>(&source))
    return {constant(type, integer->getZExtValue())};
  if (const auto* floating = llvm::dyn_cast<llvm::ConstantFP>(&source))
    return {constant(type, floating->getValue().bitcastToAPInt().getZExtValue())};
  if (const auto* expression = llvm::dyn_cast<llvm::ConstantExpr>(&source)) {
    const std::unique_ptr<llvm::Instruction, llvm::ValueDeleter> instruction(expression->getAsInstruction());
    return lower_instruction(*instruction);
  }
  if (!source.getType()->isVectorTy()) unsupported("the address of a function");
  std::vector<ValueId> components(type.components);
  for (unsigned i = 0; i < type.components; ++i) components[i] = value(source.getAggregateElement(i));
  if (type.components == 1) return {components.front()};
  const bool plain =
      llvm::all_of(components, [&](ValueId id) { return program_.values[id].opcode == Opcode::Constant; });
  return {emit(plain ? Opcode::Constant : Opcode::Compose, type, components)};
}

Lowering::Parts Lowering::parts(const llvm::Value* source) {
  if (const auto known = values_.find(source); known != values_.end()) return known->second;
  const BlockId block = std::exchange(block_, no_id);
  Parts result = lower_constant(*llvm::cast<llvm::Constant>(source));
  block_ = block;
  values_[source] = result;
  return result;
}

Type Lowering::type_of(const llvm::Type* type) const {
  if (const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type);
      vector != nullptr && vector->getNumElements() <= 128)
    return {type_of(vector->getElementType()).scalar, static_cast<std::uint8_t>(vector->getNumElements())};
  if (type->isIntegerTy(1)) return {Scalar::Bool};
  for (const Scalar scalar : {Scalar::I8, Scalar::I16, Scalar::I32, Scalar::I64})
    if (type->isIntegerTy() && type->getIntegerBitWidth() <= 8 * size_of(scalar)) return {scalar};
  if (type->isHalfTy()) return {Scalar::F16};
  if (type->isFloatTy()) return {Scalar::F32};
  if (type->isDoubleTy()) return {Scalar::F64};
  if (type->isVoidTy()) return {};
  if (type->isPointerTy()) return {Scalar::Pointer};
  if (type->isTargetExtTy())
    return {type->getTargetExtName() == "spirv.Image" ? Scalar::Pointer : Scalar::I32};
  std::string name;
  llvm::raw_string_ostream(name) << *type;
  unsupported("a value of type " + name);
}

void Lowering::unsupported(const std::string& what) const {
  throw InputError(program_.locate(line_), what + " is not supported");
}

Program lower(llvm::Function& kernel, const KernelDeclaration& declaration) {
  return Lowering(kernel, declaration).run();
}

}  // namespace clmodel
