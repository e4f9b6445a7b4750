#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Operator.h>

#include <cstring>

#include "sim/compile/lowering.h"
#include "sim/compile/spir.h"

namespace clmodel {
namespace {

constexpr std::uint64_t most_constant_bytes = 1 << 28;
constexpr std::size_t most_objects = std::numeric_limits<std::uint16_t>::max();

constexpr std::pair<llvm::AtomicRMWInst::BinOp, AtomicOperation> atomic_operations[] = {
    {llvm::AtomicRMWInst::Xchg, AtomicOperation::Exchange},
    {llvm::AtomicRMWInst::Add, AtomicOperation::Add},
    {llvm::AtomicRMWInst::Sub, AtomicOperation::Sub},
    {llvm::AtomicRMWInst::And, AtomicOperation::And},
    {llvm::AtomicRMWInst::Or, AtomicOperation::Or},
    {llvm::AtomicRMWInst::Xor, AtomicOperation::Xor},
    {llvm::AtomicRMWInst::Min, AtomicOperation::SMin},
    {llvm::AtomicRMWInst::Max, AtomicOperation::SMax},
    {llvm::AtomicRMWInst::UMin, AtomicOperation::UMin},
    {llvm::AtomicRMWInst::UMax, AtomicOperation::UMax}};

// Clang calls a function's arrays `function.name`, and inlining appends `.i`.
std::string name_in_source(const llvm::Value& variable) {
  llvm::StringRef name = variable.getName();
  if (llvm::isa<llvm::GlobalVariable>(variable)) {
    name.consume_front("__const.");
    if (name.contains('.')) name = name.split('.').second;
  }
  name = name.split('.').first;
  return name.empty() ? "temporary" : name.str();
}

template <class Access>
Site site_of(const Access& access, Type type) {
  return {.space = address_space_of(access.getPointerAddressSpace()),
          .bytes = size_of(type.scalar) * type.components,
          .alignment = static_cast<std::uint32_t>(access.getAlign().value()),
          .is_volatile = access.isVolatile()};
}

}  // namespace

void Lowering::lower_parameters() {
  for (const llvm::Argument& argument : kernel_.args()) {
    const Parameter& parameter = program_.signature.parameters[argument.getArgNo()];
    const Type type = type_of(argument.getType());
    if (parameter.kind == ParameterKind::Pointer || parameter.kind == ParameterKind::Image) {
      const auto object = static_cast<ObjectId>(program_.objects.size());
      objects_[&argument] = object;
      program_.objects.push_back(
          {.name = parameter.name,
           .space = parameter.space,
           .parameter = argument.getArgNo(),
           .alignment = static_cast<std::uint32_t>(argument.getParamAlign().valueOrOne().value())});
      values_[&argument] = {emit(Opcode::Object, type, {}, object)};
    } else if (!argument.hasByValAttr()) {
      values_[&argument] = {emit(Opcode::Parameter, type, {}, argument.getArgNo())};
    }
  }
}

// no_id for a value that is no variable.
ObjectId Lowering::object_of(const llvm::Value* variable) {
  if (const auto known = objects_.find(variable); known != objects_.end()) return known->second;
  const auto* on_stack = llvm::dyn_cast<llvm::AllocaInst>(variable);
  const auto* global = llvm::dyn_cast<llvm::GlobalVariable>(variable);
  if (on_stack == nullptr && global == nullptr) return no_id;

  MemoryObject object{
      .name = name_in_source(*variable),
      .space = address_space_of(variable->getType()->getPointerAddressSpace()),
      .alignment = static_cast<std::uint32_t>(variable->getPointerAlignment(layout_).value())};
  if (on_stack != nullptr) {
    if (!on_stack->getAllocationSize(layout_)) unsupported("an array of variable length");
    object.bytes = *on_stack->getAllocationSize(layout_);
  } else {
    if (!global->hasInitializer()) unsupported("the external variable '" + object.name + "'");
    object.bytes = layout_.getTypeAllocSize(global->getValueType());
    if (global->isConstant()) object.space = AddressSpace::Constant;
    if (object.space == AddressSpace::Global)
      unsupported("the writable program-scope variable '" + object.name + "'");
  }
  if (object.space == AddressSpace::Constant) {
    if (object.bytes > most_constant_bytes) unsupported("a constant of more than 256 MiB");
    object.initial.resize(object.bytes);
  }
  if (program_.objects.size() == most_objects) unsupported("a kernel with more than 65535 arrays");
  const auto id = static_cast<ObjectId>(program_.objects.size());
  objects_[variable] = id;
  program_.objects.push_back(std::move(object));
  if (global != nullptr && !program_.objects[id].initial.empty())
    initialise(id, *global->getInitializer(), 0);
  return id;
}

void Lowering::initialise(ObjectId object, const llvm::Constant& contents, std::uint64_t at) {
  llvm::Type* type = contents.getType();
  const auto write = [&](const void* bytes, std::size_t count) {
    std::memcpy(&program_.objects[object].initial[at], bytes, count);
  };
  if (llvm::isa<llvm::UndefValue>(contents) || contents.isNullValue()) return;
  if (const auto* data = llvm::dyn_cast<llvm::ConstantDataSequential>(&contents)) {
    write(data->getRawDataValues().data(), data->getRawDataValues().size());
  } else if (llvm::isa<llvm::ConstantAggregate>(contents)) {
    auto* record = llvm::dyn_cast<llvm::StructType>(type);
    for (unsigned i = 0; i < contents.getNumOperands(); ++i) {
      const llvm::Constant& member = *contents.getAggregateElement(i);
      initialise(object, member,
                 at + (record != nullptr ? layout_.getStructLayout(record)->getElementOffset(i)
                                         : i * layout_.getTypeAllocSize(member.getType())));
    }
  } else if (type->isPointerTy()) {
    llvm::APInt offset(layout_.getIndexTypeSizeInBits(type), 0);
    const ObjectId target = object_of(contents.stripAndAccumulateConstantOffsets(layout_, offset, true));
    write(offset.getRawData(), layout_.getTypeStoreSize(type));
    if (target != no_id) program_.objects[object].pointers.push_back({at, target});
  } else if (llvm::isa<llvm::ConstantInt, llvm::ConstantFP>(contents)) {
    const std::int64_t bits = program_.values[value(&contents)].immediate;
    write(&bits, layout_.getTypeStoreSize(type));
  } else {
    unsupported("the initialiser of '" + program_.objects[object].name + "'");
  }
}

ValueId Lowering::lower_address(const llvm::GetElementPtrInst& address) {
  const unsigned bits = program_.address_bits;
  llvm::MapVector<llvm::Value*, llvm::APInt> scales;
  llvm::APInt offset(bits, 0);
  if (address.getType()->isVectorTy() || !address.collectOffset(layout_, bits, scales, offset))
    unsupported("a vector of pointers");
  ValueId result = value(address.getPointerOperand());
  const auto add = [&](ValueId index, std::int64_t scale) {
    result = emit(Opcode::PointerAdd, {Scalar::Pointer}, {result, index}, scale);
  };
  for (const auto& [index, scale] : scales) add(signed_value(index), scale.getSExtValue());
  if (!offset.isZero()) add(constant({Scalar::I64}, offset.getSExtValue()), 1);
  return result;
}

// Pointers may be narrower in memory, and integers of odd width are moved as bytes.
Type Lowering::memory_type(llvm::Type* type) const {
  const Type held = type_of(type);
  if (held.scalar == Scalar::Pointer && program_.address_bits == 32) return {Scalar::I32, held.components};
  const std::uint64_t bytes = layout_.getTypeStoreSize(type);
  if (!type->isIntOrIntVectorTy() || bytes == size_of(held.scalar) * held.components) return held;
  return {Scalar::I8, static_cast<std::uint8_t>(bytes)};
}

ValueId Lowering::lower_load(const llvm::LoadInst& load) {
  const Type type = type_of(load.getType());
  const Type stored = memory_type(load.getType());
  const ValueId loaded = access(Opcode::Load, stored, load.getPointerOperand(), {}, site_of(load, stored));
  if (stored.components == type.components) return wrap(resize(loaded, type.scalar), load.getType());
  std::vector<ValueId> bytes(size_of(type.scalar), constant({Scalar::I8}, 0));
  for (unsigned i = 0; i < stored.components; ++i) bytes[i] = component(loaded, i);
  const Type padded{Scalar::I8, static_cast<std::uint8_t>(bytes.size())};
  return wrap(emit(Opcode::Bitcast, type, {emit(Opcode::Compose, padded, bytes)}), load.getType());
}

void Lowering::lower_store(const llvm::StoreInst& store) {
  const Type stored = memory_type(store.getValueOperand()->getType());
  ValueId data = value(store.getValueOperand());
  if (const Type type = type_of(data); stored.components == type.components) {
    data = resize(data, stored.scalar);
  } else {
    const ValueId padded =
        emit(Opcode::Bitcast, {Scalar::I8, static_cast<std::uint8_t>(size_of(type.scalar))}, {data});
    std::vector<ValueId> bytes(stored.components);
    for (unsigned i = 0; i < stored.components; ++i) bytes[i] = component(padded, i);
    data = emit(Opcode::Compose, stored, bytes);
  }
  access(Opcode::Store, {}, store.getPointerOperand(), {data}, site_of(store, stored));
}

ValueId Lowering::lower_atomic(const llvm::AtomicRMWInst& atomic) {
  const auto* row =
      llvm::find_if(atomic_operations, [&](const auto& each) { return each.first == atomic.getOperation(); });
  const Type type = type_of(atomic.getType());
  if (row == std::end(atomic_operations) || size_of(type.scalar) < 4) unsupported("this atomic operation");
  Site site = site_of(atomic, type);
  site.atomic = row->second;
  return access(Opcode::Atomic, type, atomic.getPointerOperand(), {value(atomic.getValOperand())}, site);
}

Lowering::Parts Lowering::lower_exchange(const llvm::AtomicCmpXchgInst& exchange) {
  const ValueId expected = value(exchange.getCompareOperand());
  const Type type = type_of(expected);
  if (size_of(type.scalar) < 4) unsupported("this atomic operation");
  Site site = site_of(exchange, type);
  site.atomic = AtomicOperation::CompareExchange;
  const ValueId old = access(Opcode::Atomic, type, exchange.getPointerOperand(),
                             {value(exchange.getNewValOperand()), expected}, site);
  return {old,
          emit(Opcode::Compare, {Scalar::Bool}, {old, expected}, static_cast<std::int64_t>(Predicate::Eq))};
}

ValueId Lowering::access(Opcode opcode, Type type, const llvm::Value* address, std::vector<ValueId> operands,
                         Site site) {
  llvm::SmallVector<const llvm::Value*, 4> origins{address};
  if (address->getType()->isPointerTy()) {
    origins.clear();
    llvm::getUnderlyingObjects(address, origins, nullptr, 0);
  }
  if (origins.size() == 1) site.object = object_of(origins.front());
  if (site.object != no_id) site.space = program_.objects[site.object].space;
  operands.insert(operands.begin(), value(address));
  site.instruction =
      emit(opcode, type, std::move(operands), static_cast<std::int64_t>(program_.sites.size()));
  program_.sites.push_back(site);
  return site.instruction;
}

}  // namespace clmodel
