#pragma once

#include <string>
#include <vector>

#include "cli/skeleton/guesses.h"

namespace clmodel {

// A blind guess is an arbitrary value that decides a branch or an address, so the time may hang on it.
enum class Origin { Given, Guessed, GuessedBlindly };

struct PlannedArgument {
  std::string name;
  std::string type_name;
  std::string entry;
  Origin origin = Origin::Given;
};

// The launch of one kernel, part given and part guessed.
struct Plan {
  std::string kernel;
  Expressions global;
  Expressions local;  // empty if the driver picks
  bool guesses_global = false;
  bool guesses_local = false;
  std::vector<PlannedArgument> arguments;
  std::vector<std::string> outputs;
};

// As keys of a workload file, each guess marked by a comment. Several kernels become strategies.
std::string launches_text(const std::vector<Plan>& plans);

// The guesses, after those made `earlier`, as a workload's assumptions. Blind ones get a sentence apart.
std::vector<std::string> assumptions_of(const std::vector<Plan>& plans, std::vector<std::string> earlier);

}  // namespace clmodel
