#include "tests/bench/process.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#include <wordexp.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <stdexcept>

namespace clmodel {
namespace {

cpu_set_t allowed_processors() {
  cpu_set_t allowed;
  sched_getaffinity(0, sizeof allowed, &allowed);
  return allowed;
}

[[noreturn]] void become(char* const* words, const Scratch& folder, unsigned threads) {
  cpu_set_t allowed = allowed_processors();
  for (int cpu = CPU_SETSIZE - 1; threads != 0 && CPU_COUNT(&allowed) > static_cast<int>(threads); --cpu)
    CPU_CLR(cpu, &allowed);
  sched_setaffinity(0, sizeof allowed, &allowed);
  const char* path = std::getenv("PATH");
  setenv("PATH", (CLMODEL_BIN_DIR ":" + std::string(path != nullptr ? path : "")).c_str(), 1);
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  dup2(creat(folder.path(".err").c_str(), S_IRUSR | S_IWUSR), STDERR_FILENO);
  if (chdir(folder.path().c_str()) == 0) execvp(words[0], words);
  _exit(EXIT_FAILURE);
}

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
}

}  // namespace

// No shell runs, because its start-up would count.
ProcessCost cost_of(const std::string& command, const Scratch& folder, unsigned runs, unsigned threads) {
  wordexp_t words{};
  if (wordexp(command.c_str(), &words, WRDE_NOCMD) != 0)
    throw std::invalid_argument("cannot split " + command);
  const std::unique_ptr<wordexp_t, decltype(&wordfree)> owner(&words, wordfree);
  ProcessCost least;
  for (unsigned run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) become(words.we_wordv, folder, threads);
    int status = -1;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    if (status != 0) throw std::runtime_error(command + " failed: " + read_binary_file(folder.path(".err")));
    const ProcessCost cost{std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                           seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                           static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
    if (run == 0 || cost.seconds < least.seconds) least = cost;
  }
  return least;
}

unsigned processors() {
  const cpu_set_t allowed = allowed_processors();
  return CPU_COUNT(&allowed);
}

}  // namespace clmodel
