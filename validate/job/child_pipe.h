#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

namespace clmodel {

// Throws RunnerError if the bytes cannot all be written.
void write_all(int descriptor, std::string_view bytes);

// A pipe from a child process, read without blocking for longer than a poll() allows.
class ChildPipe {
 public:
  ChildPipe();
  ChildPipe(const ChildPipe&) = delete;
  ChildPipe& operator=(const ChildPipe&) = delete;
  ~ChildPipe();

  [[nodiscard]] int child_end() const { return ends_[1]; }
  void close_child_end();

  [[nodiscard]] bool ended() const { return ends_[0] < 0; }
  // The next whole line that has arrived, with its newline.
  std::optional<std::string> take_line();
  std::string take_all();

  // Waits up to `seconds` for either pipe, takes in what has arrived, and says whether anything happened.
  // Of `log` only the last few kilobytes are kept.
  static bool receive(ChildPipe& lines, ChildPipe& log, double seconds);
  // Takes in what an ended child has left. Bounded, since a grandchild may still be writing.
  static void drain(ChildPipe& lines, ChildPipe& log) {
    constexpr int most_reads = 16;
    for (int i = 0; i < most_reads; ++i) {
      if (!receive(lines, log, 0)) break;
    }
  }

 private:
  void read_some();

  int ends_[2]{-1, -1};
  std::string received_;
  std::size_t searched_ = 0;
};

// Gives a child a second to end, or no time at all, then kills it. Returns its wait status.
int stop_child(pid_t child, bool at_once);

// How a process ended, from its wait status: `exit status 2`, or `Segmentation fault`.
std::string describe_ending(int status);

}  // namespace clmodel
