#include "validate/capture/capture.h"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <map>

#include "model/files.h"
#include "model/shipped.h"
#include "validate/job/record.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> environment_for(const fs::path& spool) {
  const fs::path layer = fs::path(shipped_folder("../../lib/clmodel")) / "libclmodel-capture.so";
  if (!fs::exists(layer)) throw RunnerError(fmt::format("the capture layer {} is missing", layer.string()));
  const char* others = std::getenv("OPENCL_LAYERS");
  // Libraries that cache binaries would never show their source.
  const std::map<std::string, std::string> own{
      {"OPENCL_LAYERS", fs::canonical(layer).string() +
                            (others != nullptr && *others != '\0' ? std::string(":") + others : "")},
      {spool_variable, fs::absolute(spool).string()},
      {"OPENCV_OPENCL_CACHE_ENABLE", "0"},
      {"PYOPENCL_NO_CACHE", "1"}};
  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!own.contains(text.substr(0, text.find('=')))) environment.push_back(text);
  }
  for (const auto& [name, value] : own) environment.push_back(fmt::format("{}={}", name, value));
  return environment;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

int run_program(std::vector<std::string> command, std::vector<std::string> environment) {
  // A handler, unlike an ignored signal, is not inherited.
  const auto previous = std::signal(SIGINT, [](int) {});
  pid_t child = 0;
  int status = 0;
  const int error = posix_spawnp(&child, command[0].c_str(), nullptr, nullptr, pointers_to(command).data(),
                                 pointers_to(environment).data());
  while (error == 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  std::signal(SIGINT, previous);
  if (error != 0)
    throw InputError(fmt::format("cannot run {}: {}", command[0], std::generic_category().message(error)));
  return status;
}

class Spool {
 public:
  explicit Spool(const fs::path& folder) : path_(folder / ".spool") {
    std::error_code error;
    if (fs::exists(folder, error) && !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
      throw InputError({folder.string()}, "this already holds something; name a new or empty folder");
    }
    fs::create_directories(path_, error);
    if (error) throw InputError({folder.string()}, error.message());
  }
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace

Capture capture(const std::vector<std::string>& command, const fs::path& folder,
                const CaptureSettings& settings) {
  const Spool spool(folder);
  std::error_code only_a_cache;
  fs::create_directories(settings.source_folder, only_a_cache);
  Record record{"settings"};
  settings_fields(settings, record.writer());
  write_file((spool.path() / "settings").string(), record.line());

  Capture result{.wait_status = run_program(command, environment_for(spool.path()))};
  result.layer_loaded = fs::exists(spool.path() / "loaded");
  convert_spool(spool.path(), folder, result);
  return result;
}

}  // namespace clmodel
