#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include "sim/compile/builtins/expand.h"
#include "sim/compile/stages.h"

namespace clmodel {
namespace {

constexpr std::uint64_t most_instructions = 1'000'000;

constexpr std::pair<llvm::StringLiteral, RuntimeCall> runtime_calls[] = {
    {"_Z13get_global_idj", {.query = WorkItemQuery::GlobalId}},
    {"_Z12get_local_idj", {.query = WorkItemQuery::LocalId}},
    {"_Z12get_group_idj", {.query = WorkItemQuery::GroupId}},
    {"_Z15get_global_sizej", {.query = WorkItemQuery::GlobalSize}},
    {"_Z14get_local_sizej", {.query = WorkItemQuery::LocalSize}},
    {"_Z23get_enqueued_local_sizej", {.query = WorkItemQuery::LocalSize}},
    {"_Z14get_num_groupsj", {.query = WorkItemQuery::GroupCount}},
    {"_Z17get_global_offsetj", {.query = WorkItemQuery::GlobalOffset}},
    {"_Z12get_work_dimv", {.query = WorkItemQuery::Dimensions}},
    {"_Z7barrierj", {Opcode::Barrier}},
    {"_Z18work_group_barrierj", {Opcode::Barrier}},
    {"_Z18work_group_barrierj12memory_scope", {Opcode::Barrier}},
    {"_Z9mem_fencej", {Opcode::Fence}},
    {"_Z14read_mem_fencej", {Opcode::Fence}},
    {"_Z15write_mem_fencej", {Opcode::Fence}}};

std::vector<llvm::CallInst*> calls_in(llvm::Function& function) {
  std::vector<llvm::CallInst*> calls;
  for (llvm::Instruction& instruction : llvm::instructions(function))
    if (auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
        call != nullptr && call->getCalledFunction() != nullptr)
      calls.push_back(call);
  return calls;
}

// Reads from the bitcode the functions that the kernel reaches.
class CallTree {
 public:
  // Returns the function's instructions, with those of its callees for each call.
  std::uint64_t load(llvm::Function& function) {
    llvm::cantFail(function.materialize());
    sizes_[&function] = unfinished;
    std::uint64_t size = function.getInstructionCount();
    for (llvm::CallInst* call : calls_in(function)) {
      llvm::Function* callee = call->getCalledFunction();
      if (callee->isDeclaration()) continue;
      const auto known = sizes_.find(callee);
      if (known != sizes_.end() && known->second == unfinished)
        throw InputError(locate(*call),
                         "recursive call of '" + callee->getName().str() + "'; OpenCL has no recursion");
      size += known != sizes_.end() ? known->second : load(*callee);
      if (size > most_instructions)
        throw InputError(locate(*call), "with this call inlined, the kernel has more than " +
                                            std::to_string(most_instructions) + " instructions");
    }
    return sizes_[&function] = size;
  }

 private:
  static constexpr std::uint64_t unfinished = 0;
  llvm::DenseMap<const llvm::Function*, std::uint64_t> sizes_;
};

// Only whole variables: splitting arrays would erase accesses beyond their ends.
void promote_variables(llvm::Function& function) {
  llvm::DominatorTree dominators(function);
  for (;;) {
    std::vector<llvm::AllocaInst*> variables;
    for (llvm::Instruction& instruction : function.getEntryBlock())
      if (auto* variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
          variable != nullptr && llvm::isAllocaPromotable(variable))
        variables.push_back(variable);
    if (variables.empty()) return;
    llvm::PromoteMemToReg(variables, dominators);
  }
}

void inline_calls(llvm::Function& kernel) {
  for (std::vector<llvm::CallInst*> pending = calls_in(kernel); !pending.empty();) {
    llvm::CallInst* call = pending.back();
    pending.pop_back();
    if (call->getCalledFunction() == nullptr || call->getCalledFunction()->isDeclaration()) continue;
    llvm::InlineFunctionInfo inlined;
    llvm::InlineFunction(*call, inlined);
    for (llvm::CallBase* inner : inlined.InlinedCallSites)
      pending.push_back(llvm::cast<llvm::CallInst>(inner));
  }
}

void declare_pure(llvm::Function& function) {
  function.setNotConvergent();
  function.setDoesNotAccessMemory();
  function.setDoesNotThrow();
  function.setWillReturn();
  function.setSpeculatable();
}

void read_members(llvm::IRBuilder<>& builder, unsigned parameter, llvm::Value* copy, llvm::Type* type,
                  std::uint64_t offset) {
  llvm::Module& module = *builder.GetInsertBlock()->getModule();
  const llvm::DataLayout& layout = module.getDataLayout();
  if (auto* record = llvm::dyn_cast<llvm::StructType>(type)) {
    for (unsigned i = 0; i < record->getNumElements(); ++i)
      read_members(builder, parameter, copy, record->getElementType(i),
                   offset + layout.getStructLayout(record)->getElementOffset(i));
  } else if (type->isArrayTy()) {
    llvm::Type* element = type->getArrayElementType();
    for (std::uint64_t i = 0; i < type->getArrayNumElements(); ++i)
      read_members(builder, parameter, copy, element, offset + i * layout.getTypeAllocSize(element));
  } else {
    std::string name(member_function_prefix);
    llvm::raw_string_ostream(name) << *type;
    llvm::FunctionCallee member =
        module.getOrInsertFunction(name, type, builder.getInt32Ty(), builder.getInt32Ty());
    declare_pure(*llvm::cast<llvm::Function>(member.getCallee()));
    builder.CreateAlignedStore(
        builder.CreateCall(member, {builder.getInt32(parameter), builder.getInt32(offset)}),
        builder.CreateConstGEP1_32(builder.getInt8Ty(), copy, offset),
        llvm::commonAlignment(layout.getABITypeAlign(type), offset));
  }
}

// A struct parameter becomes a private copy, which the optimiser dissolves unless it is indexed at run time.
void copy_struct_parameters(llvm::Function& kernel) {
  llvm::IRBuilder<> builder(&kernel.getEntryBlock().front());
  builder.SetCurrentDebugLocation({});
  for (llvm::Argument& argument : kernel.args()) {
    if (!argument.hasByValAttr()) continue;
    llvm::AllocaInst* copy = builder.CreateAlloca(argument.getParamByValType());
    copy->setAlignment(std::max(copy->getAlign(), argument.getParamAlign().valueOrOne()));
    copy->takeName(&argument);
    argument.replaceAllUsesWith(copy);
    read_members(builder, argument.getArgNo(), copy, copy->getAllocatedType(), 0);
  }
}

void describe_runtime_calls(llvm::Function& kernel, const Signature& signature) {
  bool synchronises = false;
  for (llvm::CallInst* call : calls_in(kernel)) {
    llvm::Function& callee = *call->getCalledFunction();
    const std::optional<RuntimeCall> runtime = runtime_call_of(callee);
    if (runtime && runtime->opcode != Opcode::WorkItem) {
      synchronises = true;
    } else if (runtime || callee.getName() == "__translate_sampler_initializer") {
      declare_pure(callee);
      call->setNotConvergent();
    }
    if (!runtime || runtime->query != WorkItemQuery::LocalSize || !signature.required_group_size) continue;
    if (const auto* axis = llvm::dyn_cast<llvm::ConstantInt>(call->getArgOperand(0));
        axis != nullptr && axis->getZExtValue() < 3)
      call->replaceAllUsesWith(
          llvm::ConstantInt::get(call->getType(), (*signature.required_group_size)[axis->getZExtValue()]));
  }
  // LLVM would carry values read through a `restrict` pointer across a barrier.
  for (llvm::Argument& argument : kernel.args())
    if (synchronises && !signature.parameters[argument.getArgNo()].is_const)
      argument.removeAttr(llvm::Attribute::NoAlias);
}

void set_sub_group_size(llvm::Function& kernel, std::uint64_t size) {
  if (const llvm::MDNode* required = kernel.getMetadata("intel_reqd_sub_group_size"))
    size = llvm::mdconst::extract<llvm::ConstantInt>(required->getOperand(0))->getZExtValue();
  for (llvm::CallInst* call : calls_in(kernel)) {
    if (call->getCalledFunction()->getName() != "_Z22get_max_sub_group_sizev") continue;
    call->replaceAllUsesWith(llvm::ConstantInt::get(call->getType(), size));
    call->eraseFromParent();
  }
}

}  // namespace

std::optional<RuntimeCall> runtime_call_of(const llvm::Function& callee) {
  if (callee.getName().starts_with("_Z15clmodel_shuffle")) return RuntimeCall{Opcode::Shuffle};
  for (const auto& [name, call] : runtime_calls)
    if (callee.getName() == name) return call;
  return std::nullopt;
}

Location locate(const llvm::Instruction& instruction) {
  if (const llvm::DILocation* where = instruction.getDebugLoc(); where != nullptr && where->getLine() != 0)
    return {where->getFilename().str(), where->getLine()};
  const llvm::DISubprogram* function = instruction.getFunction()->getSubprogram();
  return function != nullptr ? Location{function->getFilename().str(), function->getLine()} : Location{};
}

std::unique_ptr<llvm::Module> extract_kernel(const TranslationUnit& unit, const Signature& signature,
                                             const CompilerSettings& settings, llvm::LLVMContext& context) {
  std::unique_ptr<llvm::Module> module =
      llvm::cantFail(llvm::getLazyBitcodeModule({unit.bitcode, ""}, context));
  llvm::Function* kernel = module->getFunction(signature.kernel);
  if (kernel == nullptr || kernel->isDeclaration())
    throw InputError(signature.where, "kernel '" + signature.kernel + "' has no external definition");
  CallTree().load(*kernel);
  for (llvm::Function& function : *module)
    if (function.isMaterializable()) function.deleteBody();

  for (llvm::Function& function : *module) {
    if (function.isDeclaration()) continue;
    promote_variables(function);
    if (&function == kernel) continue;
    for (llvm::Argument& argument : function.args()) argument.removeAttr(llvm::Attribute::NoAlias);
  }
  expand_builtins(*module);
  inline_calls(*kernel);
  copy_struct_parameters(*kernel);
  promote_variables(*kernel);
  describe_runtime_calls(*kernel, signature);
  set_sub_group_size(*kernel, settings.sub_group_size);
  return module;
}

}  // namespace clmodel
