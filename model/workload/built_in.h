#pragma once

#include <string>
#include <vector>

namespace clmodel {

// The files of the families that `predict` shows when no workload is named.
std::vector<std::string> default_families();

// A path as it is, or else the built-in family or folder of that name. Throws InputError if it is neither.
std::string workload_path(const std::string& name_or_path);

}  // namespace clmodel
