#include "model/shipped.h"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <filesystem>

#include "model/error.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;

// The executable or shared library that holds this code.
fs::path own_binary() {
  Dl_info symbol;
  link_map* binary = nullptr;
  dladdr1(reinterpret_cast<void*>(&own_binary), &symbol, reinterpret_cast<void**>(&binary), RTLD_DL_LINKMAP);
  return fs::canonical(*binary->l_name != '\0' ? binary->l_name : "/proc/self/exe");
}

}  // namespace

std::string shipped_folder(std::string_view name) {
  static const fs::path root = own_binary().parent_path().parent_path() / "share/clmodel";
  return fs::weakly_canonical(root / name);
}

std::vector<std::string> yaml_files_in(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".yaml") files.push_back(entry.path());
  }
  if (error) throw InputError({folder}, "cannot list the folder: " + error.message());
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace clmodel
