#pragma once

#include <string>
#include <vector>

namespace clmodel {

// The keys that each level of a workload file takes. A test holds the JSON Schema to them.

inline std::vector<std::string> step_keys() {
  return {"source", "kernel", "options", "params", "global", "local", "offset", "args"};
}

inline std::vector<std::string> strategy_keys() {
  std::vector<std::string> keys = step_keys();
  keys.insert(keys.end(), {"steps", "outputs", "inputs", "tolerance"});
  return keys;
}

inline std::vector<std::string> workload_keys() {
  std::vector<std::string> keys = strategy_keys();
  keys.insert(keys.end(),
              {"strategies", "cases", "format", "description", "calls", "padding", "assumptions"});
  return keys;
}

inline std::vector<std::string> argument_keys() {
  return {"count",  "type",  "image",  "format", "fill",   "range",   "stride", "file",
          "values", "bytes", "repeat", "alias",  "offset", "restore", "absent"};
}

}  // namespace clmodel
