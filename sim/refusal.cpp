#include "sim/refusal.h"

#include <fmt/format.h>

#include <algorithm>

namespace clmodel {
namespace {

std::string show(Bytes bytes) {
  const auto value = static_cast<double>(bytes.value);
  if (bytes.value < 1024) return fmt::format("{} B", bytes.value);
  return bytes.value < (1 << 20) ? fmt::format("{:.4g} KB", value / 1024)
                                 : fmt::format("{:.5g} MB", value / (1 << 20));
}

std::string missing_feature(const Features& has, const Requirements& needs) {
  if (needs.images && !has.images) return "no images";
  if (needs.atomics && !has.atomics) return "no atomics";
  if (needs.fp64 && !has.fp64) return "no double precision";
  if (needs.fp16 && !has.fp16) return "no half precision";
  return needs.int64 && !has.int64 ? "no 64-bit integers" : "";
}

// A device file that lists no extensions has them all.
bool has_sub_groups(const CompilerSettings& compiler) {
  return compiler.extensions.empty() || std::ranges::any_of(compiler.extensions, [](const std::string& name) {
           return name.find("subgroup") != std::string::npos;
         });
}

}  // namespace

Requirements::Requirements(const Program& program, const Launch& launch)
    : int64(program.uses_int64),
      sub_groups(program.uses_sub_groups),
      local_memory(local_memory_of(program, launch)) {
  for (const Instruction& value : program.values) {
    atomics |= value.opcode == Opcode::Atomic;
    fp64 |= value.type.scalar == Scalar::F64 && value.block != no_id;
    fp16 |= value.type.scalar == Scalar::F16 && value.opcode >= Opcode::FAdd && value.opcode <= Opcode::Fma;
  }
  images = std::ranges::count(launch.signature.parameters, ParameterKind::Image, &Parameter::kind) != 0;
  for (ObjectId object = 0; object < program.objects.size(); ++object) {
    if (program.objects[object].space != AddressSpace::Constant) continue;
    largest_constant = std::max(largest_constant, Bytes{bytes_of(program, launch, object)});
  }
}

std::string refusal_of(const Device& device, const Launch& launch, const Requirements& needs,
                       const Size3& group_size) {
  const Limits& limits = device.limits;
  const auto exceeds = [](auto value, auto limit) { return limit != decltype(limit){} && value > limit; };
  if (std::string feature = missing_feature(device.features, needs); !feature.empty()) return feature;
  if (needs.sub_groups && !has_sub_groups(device.compiler)) return "no sub-groups";
  if (exceeds(volume(group_size), limits.group_size)) {
    return fmt::format("a group of {} work-items exceeds the limit of {}", volume(group_size),
                       limits.group_size);
  }
  Bytes local_limit = limits.local_enforced ? limits.local_per_group : Bytes{};
  if (!device.local_is_emulated()) {
    const Bytes scratchpad = device.levels[device.paths[AccessKind::Local].front()].size;
    local_limit = local_limit.value != 0 ? std::min(local_limit, scratchpad) : scratchpad;
  }
  if (exceeds(needs.local_memory, local_limit)) {
    return fmt::format("{} of local memory exceeds the limit of {}", show(needs.local_memory),
                       show(local_limit));
  }
  if (exceeds(needs.largest_constant, limits.constant_buffer)) {
    return fmt::format("{} of constant memory exceeds the limit of {}", show(needs.largest_constant),
                       show(limits.constant_buffer));
  }
  for (std::size_t axis = 0; axis < group_size.size(); ++axis) {
    const std::uint64_t reach = launch.range.global[axis] + launch.range.offset[axis];
    if (exceeds(reach, limits.global_size))
      return fmt::format("a global size of {} exceeds the limit of {}", reach, limits.global_size);
  }
  Bytes memory;
  for (const Allocation& allocation : launch.allocations) {
    memory += {allocation.contents.bytes()};
    const bool limited = allocation.image && allocation.image->kind != ImageKind::Image1DBuffer;
    const unsigned side = limited ? std::ranges::max(allocation.image->size) : 0;
    if (exceeds(side, limits.image_size))
      return fmt::format("an image side of {} exceeds the limit of {}", side, limits.image_size);
  }
  return exceeds(memory, limits.memory)
             ? fmt::format("{} of buffers exceed the memory of {}", show(memory), show(limits.memory))
             : "";
}

std::string refusal_of(const Device& device, const MachineCode& code) {
  if (device.limits.instructions == 0 || code.instructions <= device.limits.instructions) return {};
  return fmt::format("about {:.0f} instructions exceed the limit of {}", code.instructions,
                     device.limits.instructions);
}

}  // namespace clmodel
