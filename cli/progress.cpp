#include "cli/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>
#include <utility>

namespace clmodel {

Progress::Progress(std::string activity, std::uint64_t total)
    : activity_(std::move(activity)), total_(total), on_terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::update(std::uint64_t done, std::string_view detail) {
  using namespace std::chrono_literals;
  const auto now = Clock::now();
  const bool was_cleared = on_terminal_ && !visible_ && shown_ != start_;
  if (now - shown_ < (on_terminal_ ? 250ms : 10s) && !was_cleared) return;
  shown_ = now;
  clear();
  const auto elapsed = std::chrono::duration_cast<std::chrono::seconds>(now - start_).count();
  std::cerr << fmt::format("{} {} of {}, {} s{}{:.40}{}", activity_, done, total_, elapsed,
                           detail.empty() ? "" : ": ", detail, on_terminal_ ? "" : "\n");
  visible_ = on_terminal_;
}

void Progress::clear() {
  if (std::exchange(visible_, false)) std::cerr << "\r\x1b[K";
}

}  // namespace clmodel
