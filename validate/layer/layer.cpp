// The entry points of the ICD loader layer.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "validate/job/record.h"
#include "validate/layer/watcher.h"

namespace clmodel {

const cl_icd_dispatch* driver = nullptr;

namespace {

bool start_watching() {
  const char* variable = std::getenv(spool_variable);
  if (variable == nullptr) return false;
  const std::filesystem::path spool = variable;
  std::string line;
  std::getline(std::ifstream(spool / "settings"), line);
  const auto record = Record::parse(line);
  if (!record) return false;
  CaptureSettings settings;
  settings_fields(settings, record->reader());
  watcher = new Watcher{settings, Sources(settings.source_folder), Recorder(spool, settings)};
  return std::ofstream(spool / "loaded").good();
}

}  // namespace
}  // namespace clmodel

extern "C" [[gnu::visibility("default")]] cl_int CL_API_CALL clGetLayerInfo(cl_layer_info name, size_t size,
                                                                            void* value, size_t* needed) {
  constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (name != CL_LAYER_API_VERSION || (value != nullptr && size < sizeof version)) return CL_INVALID_VALUE;
  if (value != nullptr) std::memcpy(value, &version, sizeof version);
  if (needed != nullptr) *needed = sizeof version;
  return CL_SUCCESS;
}

// The loader takes the entries that stay null from the next layer.
extern "C" [[gnu::visibility("default")]] cl_int CL_API_CALL clInitLayer(cl_uint entries,
                                                                         const cl_icd_dispatch* target,
                                                                         cl_uint* own_entries,
                                                                         const cl_icd_dispatch** own) {
  static cl_icd_dispatch table{};
  if (clmodel::driver != nullptr || !clmodel::start_watching()) return CL_INVALID_OPERATION;
  clmodel::driver = target;
  clmodel::watch_objects(table);
  clmodel::watch_programs(table);
  clmodel::watch_launches(table);
  *own_entries = std::min<cl_uint>(entries, sizeof table / sizeof(void*));
  *own = &table;
  return CL_SUCCESS;
}
