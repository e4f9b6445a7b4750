#pragma once

#include <string>
#include <vector>

#include "validate/job/results.h"

namespace clmodel {

// The devices in the output of `clinfo`: plain, --raw or --json. Throws InputError if it holds none.
std::vector<DeviceInfo> parse_clinfo(const std::string& text, const std::string& file_name);

}  // namespace clmodel
