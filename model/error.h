#pragma once

#include <stdexcept>
#include <string>

namespace clmodel {

// A place in a user's file. Line 0 stands for the file as a whole.
struct Location {
  std::string file;
  unsigned line = 0;

  bool operator==(const Location&) const = default;
};

// Bad input or a faulty kernel: exit status 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
  InputError(const Location& where, const std::string& cause)
      : std::runtime_error(where.file + (where.line != 0 ? ":" + std::to_string(where.line) : "") + ": " +
                           cause) {}
};

// The OpenCL driver or the runner failed: exit status 3.
class RunnerError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace clmodel
