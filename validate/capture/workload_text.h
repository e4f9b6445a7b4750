#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/workload/launch.h"
#include "validate/job/spool.h"

namespace clmodel {

// Stores contents, and gives the path by which a workload names them.
using StoreContents = std::function<std::string(std::string_view bytes)>;

struct RecordedLaunch {
  Launch launch;                      // as the layer saw it: its signature has kinds only
  std::vector<std::string> contents;  // the first bytes of each allocation
  Tally tally;
};

// The text of a workload that repeats the launch. Throws InputError if a workload cannot.
std::string workload_text(const RecordedLaunch& recorded, const Signature& signature,
                          const std::string& source_path, const StoreContents& store);

}  // namespace clmodel
