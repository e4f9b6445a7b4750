#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "model/units.h"
#include "validate/job/spool.h"

namespace clmodel {

struct CapturedLaunch {
  std::string workload;
  std::string kernel;
  std::uint64_t calls = 0;
  Seconds time;                  // the median; 0 if the driver gave none
  std::uint64_t group_size = 0;  // 0 if the driver picks
};

struct Capture {
  int wait_status = 0;  // of the program
  bool layer_loaded = false;
  std::vector<CapturedLaunch> launches;  // in the order of their first calls
  std::vector<std::string> left_out;     // kernels, each with the reason
};

// Runs the program under the layer, and writes its launches into `folder`, which must be new or empty.
// Ctrl-C stops the program, and what it launched so far is kept.
Capture capture(const std::vector<std::string>& command, const std::filesystem::path& folder,
                const CaptureSettings& settings);

// Turns a spool into workloads, with their sources and contents.
void convert_spool(const std::filesystem::path& spool, const std::filesystem::path& folder, Capture& capture);

}  // namespace clmodel
