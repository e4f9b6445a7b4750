#pragma once
// The folder through which `clmodel capture` and the layer in the captured program talk. It holds
//   settings      what to record
//   loaded        made by the layer as it starts
//   notes         a line for each kind of launch that was left out
//   KEY.job       a distinct launch, as a job of one task, without its contents
//   KEY.N.bytes   the first bytes of its Nth allocation, as they were before the launch
//   KEY.tally     a Tally
// The layer maps the last two into memory, so that they are whole however the program ends.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace clmodel {

inline constexpr const char* spool_variable = "CLMODEL_CAPTURE";

struct CaptureSettings {
  std::vector<std::string> kernels;  // shell patterns; empty for all
  std::uint64_t buffer_bytes = 64'000'000;
  std::uint64_t total_bytes = 1'000'000'000;
  unsigned launches = 1000;  // distinct ones
  bool refuse_binaries = false;
  std::string source_folder;  // remembers, from run to run, the source of each program binary
};

void settings_fields(auto& settings, auto field) {
  field("kernel", settings.kernels);
  field("buffer_bytes", settings.buffer_bytes);
  field("total_bytes", settings.total_bytes);
  field("launches", settings.launches);
  field("refuse_binaries", settings.refuse_binaries);
  field("source_folder", settings.source_folder);
}

struct Tally {
  std::uint64_t began = 0;  // nanoseconds on the system's steady clock, which order the launches
  std::uint64_t calls = 0;
  std::uint64_t unlike = 0;  // of those, the calls whose scalar arguments differed
  std::uint64_t timed = 0;
  std::array<double, 255> seconds{};  // of the latest calls
};

}  // namespace clmodel
