#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/Expr.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/SmallPtrSet.h>

#include "sim/compile/front_end.h"

namespace clmodel {
namespace {

using clang::ASTContext;
using clang::QualType;

// Members beyond these stay undescribed, so that a struct holding a huge array costs little.
constexpr std::size_t most_members = 1 << 16;

constexpr std::pair<llvm::StringLiteral, ImageKind> image_kinds[] = {
    {"image1d_t", ImageKind::Image1D},
    {"image1d_buffer_t", ImageKind::Image1DBuffer},
    {"image1d_array_t", ImageKind::Image1DArray},
    {"image2d_t", ImageKind::Image2D},
    {"image2d_array_t", ImageKind::Image2DArray},
    {"image3d_t", ImageKind::Image3D}};

// Saturates, so that a huge type cannot pass for a small one.
std::uint32_t bytes_of(const ASTContext& context, QualType type) {
  if (type->isIncompleteType()) return 1;
  return std::min<std::uint64_t>(context.getTypeSizeInChars(type).getQuantity(), UINT32_MAX);
}

Element element_of(const ASTContext& context, QualType type) {
  const int width = llvm::Log2_32(bytes_of(context, type));
  if (type->isFloatingType()) return static_cast<Element>(static_cast<int>(Element::F16) + width - 1);
  return static_cast<Element>(2 * width + (type->isSignedIntegerOrEnumerationType() ? 0 : 1));
}

void add_members(const ASTContext& context, QualType type, std::uint32_t offset,
                 std::vector<Member>& members) {
  const auto repeat = [&](QualType element, std::uint64_t count) {
    for (std::uint64_t i = 0; i < count && members.size() < most_members; ++i)
      add_members(context, element, offset + i * bytes_of(context, element), members);
  };
  if (type->isIncompleteType()) {
    members.push_back({Element::U8, offset});
  } else if (const auto* vector = type->getAs<clang::VectorType>()) {
    repeat(vector->getElementType(), vector->getNumElements());
  } else if (const auto* array = context.getAsConstantArrayType(type)) {
    repeat(array->getElementType(), array->getZExtSize());
  } else if (const clang::RecordDecl* record = type->getAsRecordDecl()) {
    for (const clang::FieldDecl* field : record->fields()) {
      add_members(context, field->getType(), offset + context.getFieldOffset(field) / 8, members);
      if (record->isUnion()) break;
    }
  } else {
    members.push_back({element_of(context, type), offset});
  }
}

AddressSpace space_of(QualType pointee) {
  switch (pointee.getAddressSpace()) {
    case clang::LangAS::opencl_local: return AddressSpace::Local;
    case clang::LangAS::opencl_constant: return AddressSpace::Constant;
    default: return AddressSpace::Global;
  }
}

// Without qualifiers, which also hide in the spelling of vector and image types.
std::string spelling(const ASTContext& context, QualType type) {
  const std::string name = type.getUnqualifiedType().getAsString(context.getPrintingPolicy());
  return type->isImageType() ? name.substr(name.rfind(' ') + 1) : name;
}

Parameter describe(const ASTContext& context, const clang::ParmVarDecl& declaration) {
  QualType type = declaration.getType();
  Parameter parameter{.name = declaration.getName().str(), .type_name = spelling(context, type)};
  if (type->isSamplerT()) {
    parameter.kind = ParameterKind::Sampler;
    parameter.size = sizeof(std::uint32_t);
    return parameter;
  }
  if (type->isImageType()) {
    const std::string name = type.getCanonicalType().getAsString();
    parameter.kind = ParameterKind::Image;
    parameter.space = AddressSpace::Global;
    parameter.is_const = llvm::StringRef(name).contains("read_only");
    for (const auto& [ending, kind] : image_kinds)
      if (llvm::StringRef(name).ends_with(ending)) parameter.image_kind = kind;
    return parameter;
  }
  if (type->isPointerType()) {
    parameter.kind = ParameterKind::Pointer;
    parameter.is_restrict = type.isRestrictQualified();
    type = type->getPointeeType();
    parameter.type_name = spelling(context, type) + "*";
    parameter.space = space_of(type);
    parameter.is_const = type.isConstQualified() || parameter.space == AddressSpace::Constant;
  }
  parameter.size = bytes_of(context, type);
  add_members(context, type, 0, parameter.members);
  return parameter;
}

bool holds_int64(QualType type) {
  if (const auto* alias = type->getAs<clang::TypedefType>()) {
    const llvm::StringRef name = alias->getDecl()->getName();
    return name != "size_t" && name != "ptrdiff_t" && !name.ends_with("intptr_t") &&
           holds_int64(alias->desugar());
  }
  if (type->isPointerType()) return holds_int64(type->getPointeeType());
  if (type->isArrayType()) return holds_int64(type->getAsArrayTypeUnsafe()->getElementType());
  if (const auto* vector = type->getAs<clang::VectorType>()) return holds_int64(vector->getElementType());
  return type->isSpecificBuiltinType(clang::BuiltinType::Long) ||
         type->isSpecificBuiltinType(clang::BuiltinType::ULong);
}

// In a cast or a variable.
bool names_int64(const clang::Stmt& statement) {
  if (const auto* cast = llvm::dyn_cast<clang::CStyleCastExpr>(&statement))
    return holds_int64(cast->getTypeAsWritten());
  const auto* group = llvm::dyn_cast<clang::DeclStmt>(&statement);
  return group != nullptr && llvm::any_of(group->decls(), [](const clang::Decl* each) {
           const auto* variable = llvm::dyn_cast<clang::VarDecl>(each);
           return variable != nullptr && holds_int64(variable->getType());
         });
}

// The only functions declared ahead of the user's files are those of sub-groups.
bool is_sub_group_function(const clang::FunctionDecl& function) {
  const clang::SourceManager& sources = function.getASTContext().getSourceManager();
  const clang::PresumedLoc where = sources.getPresumedLoc(function.getLocation());
  return !function.isImplicit() && where.isValid() && where.getFilename() == preamble_name;
}

// Searches the kernel and the functions that it calls.
void find_features(const clang::FunctionDecl& kernel, KernelDeclaration& found) {
  llvm::SmallPtrSet<const clang::FunctionDecl*, 16> seen;
  std::vector<const clang::Stmt*> pending;
  const auto enter = [&](const clang::FunctionDecl* function) {
    if (function == nullptr) return;
    found.uses_sub_groups |= is_sub_group_function(*function);
    function = function->getDefinition();
    if (function == nullptr || !seen.insert(function).second) return;
    for (const clang::ParmVarDecl* parameter : function->parameters())
      found.uses_int64 |= holds_int64(parameter->getType());
    pending.push_back(function->getBody());
  };
  for (enter(&kernel); !pending.empty();) {
    const clang::Stmt* statement = pending.back();
    pending.pop_back();
    if (statement == nullptr) continue;
    found.uses_int64 |= names_int64(*statement);
    if (const auto* call = llvm::dyn_cast<clang::CallExpr>(statement)) enter(call->getDirectCallee());
    llvm::append_range(pending, statement->children());
  }
}

}  // namespace

std::vector<KernelDeclaration> declared_kernels(const ASTContext& context) {
  std::vector<KernelDeclaration> kernels;
  for (const clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
    if (function == nullptr || !function->hasAttr<clang::OpenCLKernelAttr>() ||
        !function->isThisDeclarationADefinition())
      continue;
    const clang::PresumedLoc where = context.getSourceManager().getPresumedLoc(function->getLocation());
    Signature signature{.kernel = function->getName().str(), .where = {where.getFilename(), where.getLine()}};
    for (const clang::ParmVarDecl* parameter : function->parameters())
      signature.parameters.push_back(describe(context, *parameter));
    if (const auto* size = function->getAttr<clang::ReqdWorkGroupSizeAttr>())
      signature.required_group_size = {size->getXDim(), size->getYDim(), size->getZDim()};
    kernels.push_back({std::move(signature)});
    find_features(*function, kernels.back());
  }
  return kernels;
}

}  // namespace clmodel
