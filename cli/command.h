#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace clmodel {

enum class ExitStatus { Success = 0, MissedThreshold = 1, BadInput = 2, RunnerFailure = 3 };

// One option or positional argument. main.cpp alone hands these to the parser, which is slow to compile.
struct Option {
  // A bool makes a flag, and a vector an option that may be repeated. A value already there is the default.
  using Target = std::variant<bool*, std::string*, std::vector<std::string>*, unsigned*, double*,
                              std::optional<double>*>;

  std::string names;  // `-o,--output`, or `WORKLOAD` for a positional argument
  Target target;
  std::string value_name;  // in the help, as in `FILE`
  std::string help;
  std::vector<std::string> choices;  // if there are only a few values; any letter case will do
  bool required = false;
};

using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

class Command {
 public:
  virtual ~Command() = default;

  [[nodiscard]] virtual Options options() = 0;
  [[nodiscard]] virtual std::vector<std::string> examples() const = 0;
  // Results go to std::cout, the rest to std::cerr. InputError and RunnerError set the exit status.
  virtual ExitStatus run() = 0;
};

}  // namespace clmodel
