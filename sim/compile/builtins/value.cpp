#include "sim/compile/builtins/value.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/ModRef.h>

#include <algorithm>
#include <variant>

#include "model/enum_array.h"
#include "sim/compile/builtins/primitive_names.h"

namespace clmodel::builtins {
namespace {

using llvm::CmpInst;
using llvm::Instruction;
namespace intrinsic = llvm::Intrinsic;

llvm::Type* type_of(llvm::IRBuilderBase& builder, ValueType type) {
  llvm::Type* scalar = builder.getIntNTy(type.bits);
  if (type.kind == Kind::Real) {
    scalar = type.bits == 16 ? builder.getHalfTy()
                             : (type.bits == 32 ? builder.getFloatTy() : builder.getDoubleTy());
  }
  return type.width == 1 ? scalar : llvm::FixedVectorType::get(scalar, type.width);
}

std::vector<llvm::Value*> ir_of(const Values& values) {
  std::vector<llvm::Value*> all(values.size());
  std::ranges::transform(values, all.begin(), &Value::ir);
  return all;
}

llvm::CallInst* call(llvm::IRBuilderBase& builder, const std::string& name, llvm::FunctionType* type,
                     llvm::ArrayRef<llvm::Value*> arguments) {
  const llvm::FunctionCallee callee = builder.GetInsertBlock()->getModule()->getOrInsertFunction(name, type);
  llvm::CallInst* result = builder.CreateCall(callee, arguments);
  result->getCalledFunction()->setCallingConv(llvm::CallingConv::SPIR_FUNC);
  result->getCalledFunction()->setDoesNotThrow();
  result->setCallingConv(llvm::CallingConv::SPIR_FUNC);
  return result;
}

Value call_primitive(std::string_view prefix, std::string_view detail, const Values& operands,
                     ValueType result, llvm::MemoryEffects effects = llvm::MemoryEffects::none()) {
  llvm::IRBuilderBase& builder = *operands[0].builder;
  std::vector<llvm::Type*> parameters(operands.size());
  std::ranges::transform(operands, parameters.begin(),
                         [](const Value& operand) { return operand.ir->getType(); });
  auto* type = llvm::FunctionType::get(
      result.kind == Kind::Opaque ? builder.getVoidTy() : type_of(builder, result), parameters, false);
  std::string name;
  llvm::raw_string_ostream(name) << prefix << detail << '.' << *type;
  llvm::CallInst* instruction = call(builder, name, type, ir_of(operands));
  llvm::Function& callee = *instruction->getCalledFunction();
  callee.setMemoryEffects(effects);
  callee.setWillReturn();
  return {&builder, instruction, result};
}

// Gives numbers the type of the other operands, and spreads scalars over vectors.
void unify(Values& operands, unsigned width = 1) {
  const Value typed = *std::ranges::find_if(operands, [](const Value& value) { return value.ir != nullptr; });
  for (const Value& operand : operands) width = std::max(width, operand.type.width);
  for (Value& operand : operands)
    operand = (operand.ir != nullptr ? operand : typed.like(operand.number)).spread(width);
}

template <class Scalar>
Value for_components(const Values& operands, unsigned width, const Scalar& scalar) {
  Values results;
  for (unsigned i = 0; i < width; ++i) {
    Values components;
    for (const Value& operand : operands) components.push_back(operand[i]);
    results.push_back(scalar(components));
  }
  return vector_of(results);
}

using Spelling = std::variant<std::monostate, Instruction::BinaryOps, CmpInst::Predicate,
                              intrinsic::IndependentIntrinsics>;

struct Spellings {
  Spelling for_signed;
  Spelling for_unsigned = for_signed;
  Spelling for_real;
};

// In the order of Op.
constexpr EnumArray<Op, Spellings> spellings{{{
    {.for_signed = Instruction::Add, .for_real = Instruction::FAdd},
    {.for_signed = Instruction::Sub, .for_real = Instruction::FSub},
    {.for_signed = Instruction::Mul, .for_real = Instruction::FMul},
    {Instruction::SDiv, Instruction::UDiv, Instruction::FDiv},
    {Instruction::And},
    {Instruction::Or},
    {Instruction::Xor},
    {Instruction::Shl},
    {Instruction::AShr, Instruction::LShr},
    {.for_signed = CmpInst::ICMP_EQ, .for_real = CmpInst::FCMP_OEQ},
    {.for_signed = CmpInst::ICMP_NE, .for_real = CmpInst::FCMP_UNE},
    {CmpInst::ICMP_SLT, CmpInst::ICMP_ULT, CmpInst::FCMP_OLT},
    {CmpInst::ICMP_SLE, CmpInst::ICMP_ULE, CmpInst::FCMP_OLE},
    {.for_real = CmpInst::FCMP_UNO},
    {intrinsic::smin, intrinsic::umin, intrinsic::minnum},
    {intrinsic::smax, intrinsic::umax, intrinsic::maxnum},
    {.for_signed = intrinsic::abs, .for_real = intrinsic::fabs},
    {intrinsic::sadd_sat, intrinsic::uadd_sat},
    {intrinsic::ssub_sat, intrinsic::usub_sat},
    {},  // MulHi is a primitive
    {intrinsic::ctpop},
    {intrinsic::ctlz},
    {intrinsic::fshl},
    {.for_real = intrinsic::fma},
    {.for_real = intrinsic::fmuladd},
}}};

// The functions that the optimiser knows, and so can fold.
constexpr std::array<std::pair<std::string_view, intrinsic::ID>, 7> math_intrinsics{{
    {"sqrt", intrinsic::sqrt},
    {"floor", intrinsic::floor},
    {"ceil", intrinsic::ceil},
    {"trunc", intrinsic::trunc},
    {"rint", intrinsic::rint},
    {"round", intrinsic::round},
    {"copysign", intrinsic::copysign},
}};

llvm::Align alignment_of(const Value& pointer, unsigned elements) {
  return llvm::Align(llvm::PowerOf2Ceil(pointer.type.bits / 8 * pointer.type.width * elements));
}

Value work_item_query(const Value& size, const std::string& mangled_name, unsigned dimension) {
  llvm::IRBuilderBase& builder = *size.builder;
  auto* type = llvm::FunctionType::get(size.ir->getType(), {builder.getInt32Ty()}, false);
  llvm::CallInst* result = call(builder, mangled_name, type, {builder.getInt32(dimension)});
  result->getCalledFunction()->setDoesNotAccessMemory();
  result->getCalledFunction()->setWillReturn();
  return {&builder, result, size.type};
}

}  // namespace

Value Value::constant(ValueType of, long double literal) const {
  llvm::Type* ir_type = type_of(*builder, of);
  if (of.kind == Kind::Real)
    return {builder, llvm::ConstantFP::get(ir_type, static_cast<double>(literal)), of};
  const std::uint64_t bits =
      literal < 0 ? static_cast<std::int64_t>(literal) : static_cast<std::uint64_t>(literal);
  return {builder, llvm::ConstantInt::get(ir_type, llvm::APInt(64, bits).zextOrTrunc(of.bits)), of};
}

Value Value::as(ValueType other) const {
  return {builder, builder->CreateBitCast(ir, type_of(*builder, other)), other};
}

Value Value::to(ValueType other) const {
  llvm::Type* target = type_of(*builder, other);
  const auto opcode =
      llvm::CastInst::getCastOpcode(ir, !is(Kind::Unsigned), target, other.kind == Kind::Signed);
  return {builder, builder->CreateCast(opcode, ir, target), other};
}

Value Value::spread(unsigned width) const {
  return type.width == width ? *this
                             : Value{builder, builder->CreateVectorSplat(width, ir), type.with_width(width)};
}

Value Value::operator[](const Value& index) const {
  if (type.width == 1) return *this;
  const Value position = index.ir != nullptr ? index.to(int_type) : constant(int_type, index.number);
  return {builder, builder->CreateExtractElement(ir, position.ir), type.with_width(1)};
}

Value apply(Op op, Values operands) {
  unify(operands);
  const Value& first = operands[0];
  llvm::IRBuilderBase* builder = first.builder;
  if (op == Op::MulHi) {
    return for_components(operands, first.type.width, [&](const Values& scalars) {
      return call_primitive(mul_hi_primitive, first.is(Kind::Signed) ? "signed" : "unsigned", scalars,
                            scalars[0].type);
    });
  }
  const Spellings& row = spellings[op];
  const Spelling spelling =
      first.is(Kind::Real) ? row.for_real : (first.is(Kind::Signed) ? row.for_signed : row.for_unsigned);
  std::vector<llvm::Value*> arguments = ir_of(operands);
  if (const auto* binary = std::get_if<Instruction::BinaryOps>(&spelling)) {
    return {builder, builder->CreateBinOp(*binary, arguments[0], arguments[1]), first.type};
  }
  if (const auto* predicate = std::get_if<CmpInst::Predicate>(&spelling)) {
    return {builder,
            builder->CreateCmp(*predicate, arguments[0], arguments[1]),
            {Kind::Bool, 1, first.type.width}};
  }
  const auto id = std::get<intrinsic::IndependentIntrinsics>(spelling);
  if (id == intrinsic::abs || id == intrinsic::ctlz)
    arguments.push_back(builder->getFalse());  // never poison
  return {builder, builder->CreateIntrinsic(id, {first.ir->getType()}, arguments), first.type};
}

Value select(const Value& condition, const Value& if_true, const Value& if_false) {
  Values choices{if_true, if_false};
  unify(choices, condition.type.width);
  return {condition.builder, condition.builder->CreateSelect(condition.ir, choices[0].ir, choices[1].ir),
          choices[0].type};
}

Value vector_of(const Values& components) {
  if (components.size() == 1) return components[0];
  llvm::IRBuilderBase& builder = *components[0].builder;
  const ValueType type = components[0].type.with_width(components.size());
  llvm::Value* vector = llvm::PoisonValue::get(type_of(builder, type));
  for (unsigned i = 0; i < type.width; ++i)
    vector = builder.CreateInsertElement(vector, components[i].ir, builder.getInt32(i));
  return {&builder, vector, type};
}

Values components_of(const Value& vector) {
  Values components(vector.type.width);
  for (unsigned i = 0; i < vector.type.width; ++i) components[i] = vector[i];
  return components;
}

Value math(std::string_view name, const Values& operands, ValueType result) {
  const auto* known =
      std::ranges::find_if(math_intrinsics, [&](const auto& row) { return row.first == name; });
  if (known != math_intrinsics.end()) {
    llvm::IRBuilderBase* builder = operands[0].builder;
    return {builder, builder->CreateIntrinsic(known->second, {type_of(*builder, result)}, ir_of(operands)),
            result};
  }
  return for_components(operands, result.width, [&](const Values& scalars) {
    return call_primitive(math_primitive, name, scalars, result.with_width(1));
  });
}

void allow_approximation(const Value& any) { any.builder->getFastMathFlags().setApproxFunc(); }

Value advance(const Value& pointer, const Value& index) {
  llvm::IRBuilderBase& builder = *pointer.builder;
  return {&builder, builder.CreateInBoundsGEP(type_of(builder, pointer.type), pointer.ir, index.ir),
          pointer.type};
}

bool is_local(const Value& pointer) {
  constexpr unsigned spir_local_space = 3;
  return pointer.ir->getType()->getPointerAddressSpace() == spir_local_space;
}

Value load(const Value& pointer, unsigned width, unsigned alignment) {
  llvm::IRBuilderBase& builder = *pointer.builder;
  const ValueType type = pointer.type.with_width(width);
  return {&builder,
          builder.CreateAlignedLoad(type_of(builder, type), pointer.ir, alignment_of(pointer, alignment)),
          type};
}

void store(const Value& pointer, const Value& value, unsigned alignment) {
  pointer.builder->CreateAlignedStore(value.ir, pointer.ir, alignment_of(pointer, alignment));
}

Value atomic(Atomic operation, const Value& pointer, const Value& operand) {
  using Rmw = llvm::AtomicRMWInst;
  const bool is_signed = operand.is(Kind::Signed);
  const std::array operations{
      Rmw::Add, Rmw::Sub, Rmw::Xchg, is_signed ? Rmw::Min : Rmw::UMin, is_signed ? Rmw::Max : Rmw::UMax,
      Rmw::And, Rmw::Or,  Rmw::Xor};
  llvm::Value* old =
      pointer.builder->CreateAtomicRMW(operations[static_cast<std::size_t>(operation)], pointer.ir,
                                       operand.ir, alignment_of(pointer, 1), llvm::AtomicOrdering::Monotonic);
  return {pointer.builder, old, operand.type};
}

Value compare_exchange(const Value& pointer, const Value& expected, const Value& replacement) {
  constexpr auto order = llvm::AtomicOrdering::Monotonic;
  llvm::IRBuilderBase& builder = *pointer.builder;
  llvm::Value* outcome = builder.CreateAtomicCmpXchg(pointer.ir, expected.ir, replacement.ir,
                                                     alignment_of(pointer, 1), order, order);
  return {&builder, builder.CreateExtractValue(outcome, 0), expected.type};
}

// No kernel can write an image that it reads, so a read depends on its operands alone.
Value read_image(const Values& operands, ValueType result) {
  return call_primitive(read_primitive, "", operands, result);
}

void write_image(const Values& operands) {
  call_primitive(write_primitive, "", operands, {},
                 llvm::MemoryEffects::inaccessibleMemOnly(llvm::ModRefInfo::Mod));
}

Value query_image(const Value& image, ImageProperty property) {
  return call_primitive(query_primitive, std::to_string(static_cast<int>(property)), {image}, int_type);
}

void share_among_group(const Value& count, const std::function<void(const Value&)>& body) {
  llvm::IRBuilderBase& builder = *count.builder;
  Value first = count.like(0);
  Value items = count.like(1);
  for (unsigned dimension = 0; dimension < 3; ++dimension) {
    first = first + items * work_item_query(count, "_Z12get_local_idj", dimension);
    items = items * work_item_query(count, "_Z14get_local_sizej", dimension);
  }
  llvm::BasicBlock* before = builder.GetInsertBlock();
  llvm::BasicBlock* after = before->splitBasicBlock(builder.GetInsertPoint());
  llvm::BasicBlock* loop = llvm::BasicBlock::Create(builder.getContext(), "", before->getParent(), after);
  before->getTerminator()->eraseFromParent();
  builder.SetInsertPoint(before);
  builder.CreateCondBr((first < count).ir, loop, after);

  builder.SetInsertPoint(loop);
  llvm::PHINode* phi = builder.CreatePHI(count.ir->getType(), 2);
  const Value index{&builder, phi, count.type};
  body(index);
  const Value next = index + items;
  builder.CreateCondBr((next < count).ir, loop, after);
  phi->addIncoming(first.ir, before);
  phi->addIncoming(next.ir, loop);
  builder.SetInsertPoint(after, after->begin());
}

void barrier(const Value& any) {
  constexpr unsigned local_and_global_fence = 3;
  llvm::IRBuilderBase& builder = *any.builder;
  auto* type = llvm::FunctionType::get(builder.getVoidTy(), {builder.getInt32Ty()}, false);
  call(builder, "_Z7barrierj", type, {builder.getInt32(local_and_global_fence)})
      ->getCalledFunction()
      ->setConvergent();
}

}  // namespace clmodel::builtins
