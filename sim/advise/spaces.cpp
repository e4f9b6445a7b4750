#include <fmt/format.h>

#include <algorithm>

#include "sim/advise/editor.h"
#include "sim/advise/variant.h"

// The changes that need only another declaration.

namespace clmodel::advice {
namespace {

void redeclare(Variant& variant, ObjectId object, AddressSpace space) {
  MemoryObject& memory = variant.program.objects[object];
  Parameter& parameter = variant.program.signature.parameters[memory.parameter];
  memory.space = parameter.space = space;
  parameter.is_const = true;
  parameter.is_restrict = space == AddressSpace::Global;
  variant.launch.signature = variant.program.signature;
  for (const SiteId site : variant.sites_of(object)) variant.program.sites[site].space = space;
  tidy(variant.program);
}

std::string declaration(const Variant& variant, ObjectId object, std::string_view space,
                        std::string_view qualifier) {
  const Parameter& parameter =
      variant.program.signature.parameters[variant.program.objects[object].parameter];
  return fmt::format("{}: declare `{} {} {}{}`.", variant.kernel_line(), space, parameter.type_name,
                     qualifier, parameter.name);
}

}  // namespace

void make_restrict(Variant& variant, ObjectId object) {
  variant.require_read_only(object);
  redeclare(variant, object, AddressSpace::Global);
  variant.instructions.push_back(declaration(variant, object, "global const", "restrict "));
}

void move_to_constant(Variant& variant, ObjectId object, const Device& device) {
  variant.require_read_only(object);
  const std::uint64_t limit = device.limits.constant_buffer.value;
  if (limit != 0 && variant.bytes_of(object) > limit) {
    throw Illegal(fmt::format("{} has {} bytes, and a constant buffer may have {}",
                              variant.program.objects[object].name, variant.bytes_of(object), limit));
  }
  redeclare(variant, object, AddressSpace::Constant);
  variant.instructions.push_back(declaration(variant, object, "constant", ""));
}

void move_to_global(Variant& variant, ObjectId object) {
  const MemoryObject memory = variant.program.objects[object];
  if (memory.parameter != no_id) return make_restrict(variant, object);
  variant.require_read_only(object);
  if (!memory.pointers.empty()) throw Illegal(memory.name + " holds pointers");
  variant.pass_as_argument(object, {.fill = Fill::Data,
                                    .count = memory.bytes,
                                    .data = std::make_shared<std::vector<std::byte>>(memory.initial)});
  redeclare(variant, object, AddressSpace::Global);
  variant.instructions.push_back(fmt::format("{}: pass {} in a buffer, as a `global const restrict` pointer.",
                                             variant.kernel_line(), memory.name));
}

}  // namespace clmodel::advice
