#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include "model/files.h"

namespace clmodel {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

// A folder that lasts as long as a test.
class Scratch {
 public:
  Scratch() : folder_(std::filesystem::temp_directory_path() / "clmodel-test-XXXXXX") {
    mkdtemp(folder_.data());
  }
  Scratch(const Scratch&) = delete;
  ~Scratch() { std::filesystem::remove_all(folder_); }

  [[nodiscard]] std::string path(const std::string& name = "") const { return folder_ + "/" + name; }

  // Returns the file's path.
  std::string write(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
  }

  // Runs a bash command in this folder, with the built programs on the PATH and the repository in $SOURCE.
  [[nodiscard]] Finished run(const std::string& command) const {
    write(".command",
          "set -o pipefail; PATH='" CLMODEL_BIN_DIR "':$PATH SOURCE='" CLMODEL_SOURCE_DIR "'\n" + command);
    const int status = std::system(("cd '" + folder_ + "' && bash .command >.out 2>.err").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_binary_file(path(".out")),
            read_binary_file(path(".err"))};
  }

 private:
  std::string folder_;
};

}  // namespace clmodel
