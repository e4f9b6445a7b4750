#include "model/workload/built_in.h"

#include <filesystem>

#include "model/error.h"
#include "model/shipped.h"
#include "model/text.h"

namespace clmodel {

namespace fs = std::filesystem;

std::vector<std::string> default_families() { return yaml_files_in(shipped_folder("kernels")); }

std::string workload_path(const std::string& name_or_path) {
  std::error_code ignored;
  if (fs::exists(name_or_path, ignored)) return name_or_path;

  // A main family hides one of the same name in a sub-folder, which `folder/name` still reaches.
  const fs::path root = shipped_folder("kernels");
  std::vector<fs::path> shipped;
  for (const std::string& file : default_families()) shipped.emplace_back(file);
  for (const auto& folder : fs::directory_iterator(root)) {
    if (!folder.is_directory()) continue;
    shipped.push_back(folder);
    for (const std::string& file : yaml_files_in(folder.path())) shipped.emplace_back(file);
  }
  std::vector<std::string> names;
  for (const fs::path& path : shipped) {
    const fs::path relative = path.lexically_relative(root);
    for (const fs::path& name :
         {path.stem(), path.filename(), relative, relative.parent_path() / path.stem()}) {
      if (name == name_or_path) return path;
    }
    names.push_back(path.stem());
  }
  if (name_or_path.find('=') != std::string::npos) {
    throw InputError({name_or_path}, "no such file; each NAME=VALUE needs its own --param or --set");
  }
  const bool is_path = name_or_path.find('/') != std::string::npos;
  throw InputError({name_or_path},
                   is_path ? "no such file or folder"
                           : "no such file or built-in family" + did_you_mean(name_or_path, names));
}

}  // namespace clmodel
