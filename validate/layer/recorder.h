#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "validate/job/spool.h"
#include "validate/layer/description.h"
#include "validate/layer/sources.h"

namespace clmodel {

// Writes launches to the spool. For one thread at a time.
class Recorder {
 public:
  Recorder(std::filesystem::path spool, CaptureSettings settings)
      : spool_(std::move(spool)), settings_(std::move(settings)) {}

  [[nodiscard]] bool wants(const std::string& kernel) const;
  void note(const std::string& kernel, const std::string& why_left_out);

  struct Entry {
    Tally* tally = nullptr;
    bool unlike = false;
    std::vector<cl_event> reads;  // of the contents; the launch must wait for them
  };
  // Finds the launch's tally. If the launch is new, enqueues reads of its contents after `waits`, and does
  // not wait for them, since the program may not yet have allowed them to start. Throws InputError to leave
  // it out.
  Entry enter(LaunchDescription description, const Sources::Known& known, cl_command_queue queue,
              std::span<const cl_event> waits);

 private:
  std::vector<cl_event> read_contents(const LaunchDescription& description, const std::string& stem,
                                      cl_command_queue queue, std::span<const cl_event> waits);

  std::filesystem::path spool_;
  CaptureSettings settings_;
  std::map<std::uint64_t, Tally*> tallies_;
  std::map<std::uint64_t, std::vector<Tally*>> by_shape_;  // launches that differ in scalar arguments alone
  std::set<std::string> notes_;
  std::uint64_t bytes_ = 0;
};

// Counts a launch, and its time when it ends. Takes over one reference to the event.
void count_launch(const Recorder::Entry& entry, cl_event event);

}  // namespace clmodel
