#include "sim/compile/builtins/expand.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include "sim/builtins/math_function.h"
#include "sim/compile/builtins/builtin.h"
#include "sim/compile/builtins/primitive_names.h"

namespace clmodel {
namespace {

using namespace builtins;

const Builtin* find_builtin(std::string_view name) {
  for (const auto family :
       {conversion_builtins(), math_builtins(), integer_builtins(), common_builtins(), geometric_builtins(),
        relational_builtins(), memory_builtins(), image_builtins()}) {
    for (const Builtin& builtin : family) {
      const std::string_view stem = builtin.name.substr(0, builtin.name.find('*'));
      if (stem == builtin.name ? name == stem : name.starts_with(stem)) return &builtin;
    }
  }
  return nullptr;
}

// Only the mangled name tells signedness and pointees. Reads such as `unsigned char vector[4] const AS1*`.
ValueType parse_type(llvm::StringRef text) {
  const std::string sign = text.consume_front("unsigned ") ? "u" : "";
  ValueType type = scalar_type(sign + text.take_while(llvm::isAlpha).str()).value_or(ValueType{});
  text.split("vector[").second.consumeInteger(10, type.width);
  return type;
}

ValueType result_type(const llvm::Type& type) {
  if (!type.isIntOrIntVectorTy() && !type.isFPOrFPVectorTy()) return {};
  const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(&type);
  return {type.isFPOrFPVectorTy() ? Kind::Real : Kind::Signed, type.getScalarSizeInBits(),
          vector != nullptr ? vector->getNumElements() : 1};
}

void expand_calls(llvm::Function& function) {
  const std::string declaration = llvm::demangle(function.getName());
  const auto [name, list] = llvm::StringRef(declaration).split('(');
  const Builtin* builtin = find_builtin(name);
  llvm::SmallVector<llvm::StringRef> parameters;
  list.split(parameters, ", ");
  if (builtin == nullptr || list.empty() || parameters.size() != function.arg_size()) return;

  for (llvm::User* user : llvm::make_early_inc_range(function.users())) {
    auto* instruction = llvm::dyn_cast<llvm::CallInst>(user);
    if (instruction == nullptr) continue;
    llvm::IRBuilder<> builder(instruction);
    if (llvm::isa<llvm::FPMathOperator>(instruction))
      builder.setFastMathFlags(instruction->getFastMathFlags());
    Call call{name, {}, result_type(*instruction->getType())};
    for (unsigned i = 0; i < parameters.size(); ++i) {
      call.arguments.emplace_back(&builder, instruction->getArgOperand(i), parse_type(parameters[i]));
    }
    const Value result = builtin->expand(call);
    if (result.ir != nullptr) instruction->replaceAllUsesWith(result.ir);
    instruction->eraseFromParent();
  }
  if (function.use_empty()) function.eraseFromParent();
}

std::optional<Primitive> math_primitive_named(llvm::StringRef name) {
  if (name == "nearbyint" || name == "roundeven") name = "rint";
  if (name == "powi") name = "pown";
  const std::optional<std::size_t> index = find_math_function(name);
  if (!index) return std::nullopt;
  return Primitive{Opcode::Math, static_cast<std::int64_t>(*index)};
}

}  // namespace

void expand_builtins(llvm::Module& module) {
  for (llvm::Function& function : llvm::make_early_inc_range(module)) {
    if (function.isDeclaration()) expand_calls(function);
  }
}

std::optional<Primitive> primitive_of(const llvm::Function& callee) {
  llvm::StringRef name = callee.getName();
  if (name.consume_front(math_primitive) || name.consume_front("llvm."))
    return math_primitive_named(name.split('.').first);
  if (name.consume_front(mul_hi_primitive))
    return Primitive{name.starts_with("signed") ? Opcode::MulHiS : Opcode::MulHiU};
  if (name.consume_front(read_primitive)) return Primitive{Opcode::ImageRead};
  if (name.consume_front(write_primitive)) return Primitive{Opcode::ImageWrite};
  if (name.consume_front(query_primitive)) return Primitive{Opcode::ImageQuery, name.front() - '0'};
  return std::nullopt;
}

}  // namespace clmodel
