#include "sim/execute/layout.h"

#include <algorithm>

namespace clmodel::lockstep {

std::vector<Placement> place_objects(const Program& program, const Launch& launch) {
  const std::uint64_t gap = std::uint64_t{1} << (program.address_bits == 32 ? 16 : 40);
  std::uint64_t end = 0;
  const auto reserve = [&](std::uint64_t bytes) {
    const std::uint64_t address = (end / gap + 2) * gap;
    end = address + bytes;
    return address;
  };
  std::vector<std::uint64_t> starts(launch.allocations.size());
  for (std::size_t i = 0; i < starts.size(); ++i) starts[i] = reserve(launch.allocations[i].contents.bytes());

  std::vector<Placement> placements;
  for (const MemoryObject& object : program.objects) {
    const Argument* argument = object.parameter != no_id ? &launch.arguments.at(object.parameter) : nullptr;
    if (argument == nullptr || object.space == AddressSpace::Local) {
      const std::uint64_t bytes = argument != nullptr ? argument->bytes : object.bytes;
      placements.push_back({.address = reserve(bytes), .bytes = bytes});
      continue;
    }
    const bool is_image = program.signature.parameters[object.parameter].kind == ParameterKind::Image;
    if (!is_image && argument->bytes == 0) {
      placements.emplace_back();  // a null pointer
      continue;
    }
    const Allocation& allocation = launch.allocations.at(argument->allocation);
    const std::uint64_t offset = std::min(argument->offset, allocation.contents.bytes());
    const std::uint64_t rest = allocation.contents.bytes() - offset;
    placements.push_back({starts[argument->allocation] + offset,
                          is_image ? rest : std::min(argument->bytes, rest), &allocation, offset});
  }
  return placements;
}

std::vector<ObjectId> storage_of(const std::vector<Placement>& placements) {
  std::vector<ObjectId> storage(placements.size());
  for (ObjectId object = 0; object < storage.size(); ++object) {
    const Allocation* allocation = placements[object].allocation;
    storage[object] =
        allocation == nullptr
            ? object
            : std::ranges::find(placements, allocation, &Placement::allocation) - placements.begin();
  }
  return storage;
}

}  // namespace clmodel::lockstep
