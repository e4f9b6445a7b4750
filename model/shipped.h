#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clmodel {

// The path of `devices`, `kernels` or a folder below them, in the build tree as when installed.
std::string shipped_folder(std::string_view name);

// The .yaml files directly in a folder, sorted by name.
std::vector<std::string> yaml_files_in(const std::string& folder);

}  // namespace clmodel
