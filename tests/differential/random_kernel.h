#pragma once

#include <cstdint>
#include <string>

namespace clmodel::testing {

// What a random function expects of its launch.
inline constexpr unsigned random_group_size = 24;  // no multiple of a vector's lanes
inline constexpr unsigned random_items = 2 * random_group_size;
inline constexpr unsigned random_inputs = 256;
inline constexpr unsigned random_outputs = random_items + 4;

// The text of `void random<seed>(in, out, shared, local id, group id, group size)`. It has no
// undefined behaviour and no race, so its outputs are the same on every device. `out` starts as zeros, and
// `shared` has one element for each work-item.
std::string random_function(std::uint32_t seed);

}  // namespace clmodel::testing
