#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Instructions.h>

#include <map>

#include "sim/compile/stages.h"

namespace clmodel {

// Turns one legalised kernel into a Program. An integer of odd width lives, zero-extended, in the next wider
// type.
class Lowering {
 public:
  Lowering(llvm::Function& kernel, const KernelDeclaration& declaration);
  Program run();

 private:
  // A struct has one value for each member; anything else has one.
  using Parts = llvm::SmallVector<ValueId, 2>;

  // lower.cpp: blocks, values and types.
  void order_blocks();
  void lower_block(const llvm::BasicBlock& block);
  void connect_phis(const llvm::BasicBlock& block);
  SourceLine line_of(const Location& where);
  ValueId emit(Opcode opcode, Type type, std::vector<ValueId> operands, std::int64_t immediate = 0);
  ValueId constant(Type type, std::uint64_t bits);
  Parts lower_constant(const llvm::Constant& constant);
  Parts parts(const llvm::Value* source);
  ValueId value(const llvm::Value* source) { return parts(source).front(); }
  [[nodiscard]] Type type_of(const llvm::Type* type) const;
  [[nodiscard]] Type type_of(ValueId id) const { return program_.values[id].type; }
  [[noreturn]] void unsupported(const std::string& what) const;

  // lower_arithmetic.cpp
  Parts lower_instruction(const llvm::Instruction& instruction);
  ValueId lower_binary(const llvm::Instruction& instruction);
  ValueId lower_compare(const llvm::CmpInst& compare);
  ValueId lower_cast(const llvm::CastInst& cast);
  ValueId lower_bitcast(const llvm::CastInst& cast);
  ValueId lower_shuffle(const llvm::ShuffleVectorInst& shuffle);
  ValueId signed_value(const llvm::Value* source);
  ValueId wrap(ValueId id, const llvm::Type* type);
  ValueId resize(ValueId id, Scalar scalar, Opcode extension = Opcode::ZExt);
  ValueId component(ValueId vector, unsigned index);

  // lower_calls.cpp
  ValueId lower_call(const llvm::CallInst& call);
  ValueId lower_intrinsic(const llvm::CallInst& call);
  ValueId lower_work_item(const llvm::CallInst& call, WorkItemQuery query);

  // lower_memory.cpp
  void lower_parameters();
  ObjectId object_of(const llvm::Value* variable);
  void initialise(ObjectId object, const llvm::Constant& contents, std::uint64_t at);
  ValueId lower_address(const llvm::GetElementPtrInst& address);
  ValueId lower_load(const llvm::LoadInst& load);
  void lower_store(const llvm::StoreInst& store);
  ValueId lower_atomic(const llvm::AtomicRMWInst& atomic);
  Parts lower_exchange(const llvm::AtomicCmpXchgInst& exchange);
  ValueId access(Opcode opcode, Type type, const llvm::Value* address, std::vector<ValueId> operands,
                 Site site);
  [[nodiscard]] Type memory_type(llvm::Type* type) const;

  llvm::Function& kernel_;
  const llvm::DataLayout& layout_;
  Program program_;
  std::vector<const llvm::BasicBlock*> order_;
  llvm::DenseMap<const llvm::BasicBlock*, BlockId> blocks_;
  llvm::DenseMap<const llvm::Value*, Parts> values_;
  llvm::DenseMap<const llvm::Value*, ObjectId> objects_;
  std::map<std::pair<Scalar, std::uint64_t>, ValueId> constants_;
  std::vector<ValueId> prologue_;  // constant expressions, computed at the entry
  BlockId block_ = no_id;          // being filled; no_id for the prologue
  SourceLine line_;
};

}  // namespace clmodel
