#include <algorithm>

#include "model/text.h"
#include "model/workload/workload.h"

namespace clmodel {

std::vector<WorkloadPtr> load_workloads(const std::filesystem::path& path, const SignatureOf& /*signature_of*/) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::is_directory(path, error)) return {load_workload(path)};
  std::vector<fs::path> files;
  for (const auto& entry : fs::directory_iterator(path, error)) {
    const std::string extension = lower_case(entry.path().extension().string());
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (!hidden && (extension == ".yaml" || extension == ".yml")) files.push_back(entry.path());
  }
  if (files.empty()) throw InputError({path.string()}, error ? error.message() : "this folder holds no workload");
  std::ranges::sort(files);
  std::vector<WorkloadPtr> workloads;
  workloads.reserve(files.size());
  for (const fs::path& file : files) workloads.push_back(load_workload(file));
  return workloads;
}

}  // namespace clmodel
