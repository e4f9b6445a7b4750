#pragma once

#include <cstddef>
#include <string>

#include "model/device/device.h"

namespace clmodel::fitting {

// Appends a copy of `level`, with a number after its name if that is taken, and returns its index.
// Those of its values that differ from the defaults are marked as guesses.
std::size_t add_level(Device& device, MemoryLevel level);

// Sets a path, and marks it as measured by `workloads`.
void set_path(Device& device, AccessKind kind, Path path, const std::string& workloads);

// Removes the levels that no path goes through.
void drop_unused_levels(Device& device);

}  // namespace clmodel::fitting
