#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace clmodel {

// Shows on standard error how far a long job has come: one line that rewrites itself on a terminal, and
// otherwise a line every ten seconds. A short job shows nothing. For one thread at a time.
class Progress {
 public:
  Progress(std::string activity, std::uint64_t total);
  ~Progress() { clear(); }

  void update(std::uint64_t done, std::string_view detail = {});
  void clear();  // before other output goes to the same terminal

 private:
  using Clock = std::chrono::steady_clock;

  std::string activity_;
  std::uint64_t total_;
  bool on_terminal_;
  bool visible_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point shown_ = start_;
};

}  // namespace clmodel
