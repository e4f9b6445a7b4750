#include "validate/measure/runner_process.h"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <filesystem>
#include <system_error>
#include <utility>

#include "model/error.h"

namespace clmodel {

RunnerProcess::RunnerProcess(const std::string& command, const std::string& job)
    : input_(memfd_create("job", MFD_CLOEXEC)) {
  write_all(input_, job);
  lseek(input_, 0, SEEK_SET);
  const std::string own =
      (std::filesystem::read_symlink("/proc/self/exe").parent_path() / "clmodel-run").string();
  const char* direct[] = {own.c_str(), nullptr};
  const char* by_shell[] = {"/bin/sh", "-c", command.c_str(), nullptr};
  const char** words = command.empty() ? direct : by_shell;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input_, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, lines.child_end(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, log.child_end(), STDERR_FILENO);
  const int error = posix_spawn(&child_, words[0], &actions, nullptr, const_cast<char**>(words), environ);
  posix_spawn_file_actions_destroy(&actions);
  lines.close_child_end();
  log.close_child_end();
  if (error == 0) return;
  close(input_);
  throw RunnerError(fmt::format("cannot start {}: {}", words[0], std::generic_category().message(error)));
}

RunnerProcess::~RunnerProcess() {
  if (child_ != 0) stop_child(child_, true);
  close(input_);
}

bool RunnerProcess::is_reading() {
  const off_t position = lseek(input_, 0, SEEK_CUR);
  return std::exchange(read_, position) != position;
}

int RunnerProcess::finish() { return child_ == 0 ? 0 : stop_child(std::exchange(child_, 0), !lines.ended()); }

}  // namespace clmodel
