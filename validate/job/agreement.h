#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "model/contents/contents.h"

namespace clmodel {

// How two outputs differ, as in `[12] is 3, not 4`; empty if they agree. Integers must be equal, and floats
// within `tolerance` of the largest finite magnitude expected.
std::string find_difference(std::span<const std::byte> expected, std::span<const std::byte> actual,
                            Element element, double tolerance);

}  // namespace clmodel
