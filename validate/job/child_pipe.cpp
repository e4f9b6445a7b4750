#include "validate/job/child_pipe.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "model/error.h"

namespace clmodel {

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR)
      throw RunnerError(std::string("cannot write: ") + std::strerror(errno));
    if (written > 0) bytes.remove_prefix(written);
  }
}

ChildPipe::ChildPipe() {
  if (pipe2(ends_, O_CLOEXEC) != 0)
    throw RunnerError(std::string("cannot make a pipe: ") + std::strerror(errno));
}

ChildPipe::~ChildPipe() {
  for (const int end : ends_) {
    if (end >= 0) close(end);
  }
}

void ChildPipe::close_child_end() { close(std::exchange(ends_[1], -1)); }

std::optional<std::string> ChildPipe::take_line() {
  const std::size_t end = received_.find('\n', searched_);
  searched_ = end == std::string::npos ? received_.size() : 0;
  if (end == std::string::npos) return std::nullopt;
  std::string line = received_.substr(0, end + 1);
  received_.erase(0, end + 1);
  return line;
}

std::string ChildPipe::take_all() {
  searched_ = 0;
  return std::exchange(received_, {});
}

void ChildPipe::read_some() {
  char block[1 << 16];
  const ssize_t count = read(ends_[0], block, sizeof block);
  if (count > 0)
    received_.append(block, count);
  else if (count == 0 || errno != EINTR)
    close(std::exchange(ends_[0], -1));
}

bool ChildPipe::receive(ChildPipe& lines, ChildPipe& log, double seconds) {
  constexpr std::size_t longest_log = 4096;
  pollfd watched[] = {{lines.ends_[0], POLLIN, 0}, {log.ends_[0], POLLIN, 0}};
  if (poll(watched, 2, static_cast<int>(std::clamp(seconds, 0.0, 1e6) * 1000)) <= 0) return false;
  if (watched[0].revents != 0) lines.read_some();
  if (watched[1].revents != 0) log.read_some();
  log.received_.erase(0, log.received_.size() - std::min(log.received_.size(), longest_log));
  return true;
}

// A process that is stuck in a driver may outlive even SIGKILL, so this waits for only a moment.
int stop_child(pid_t child, bool at_once) {
  int status = SIGKILL;
  for (int tries = 0; tries < 2000 && waitpid(child, &status, WNOHANG) == 0; ++tries) {
    if (at_once || tries == 1000) kill(child, SIGKILL);
    usleep(1000);
  }
  return status;
}

std::string describe_ending(int status) {
  return WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
                             : "exit status " + std::to_string(WEXITSTATUS(status));
}

}  // namespace clmodel
