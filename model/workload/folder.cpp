#include <algorithm>

#include "model/files.h"
#include "model/text.h"
#include "model/workload/workload.h"

namespace clmodel {

std::vector<WorkloadPtr> load_workloads(const std::filesystem::path& path, const SignatureOf& signature_of) {
  namespace fs = std::filesystem;
  std::error_code error;
  const auto load = [&](const fs::path& file) {
    const bool is_simulation = equal_ignoring_case(file.extension().string(), ".sim");
    return is_simulation ? parse_simulation(read_text_file(file.string()), file, signature_of)
                         : load_workload(file);
  };
  if (!fs::is_directory(path, error)) return {load(path)};
  std::vector<fs::path> files;
  for (const auto& entry : fs::directory_iterator(path, error)) {
    const std::string extension = lower_case(entry.path().extension().string());
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (!hidden && (extension == ".yaml" || extension == ".yml" || extension == ".sim"))
      files.push_back(entry.path());
  }
  if (files.empty())
    throw InputError({path.string()}, error ? error.message() : "this folder holds no workload");
  std::ranges::sort(files);
  std::vector<WorkloadPtr> workloads;
  workloads.reserve(files.size());
  for (const fs::path& file : files) workloads.push_back(load(file));
  return workloads;
}

}  // namespace clmodel
