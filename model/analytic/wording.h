#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/analytic/demand.h"

namespace clmodel {

// A part of a launch's time.
struct Blame {
  Charge charge;
  std::optional<Resource> resource;  // absent for time spent waiting
  double share = 0;
};

std::string describe_main_cause(const Scenario& scenario, const std::vector<Blame>& blames);

// The keys of the guessed device values behind any notable share of the time.
std::vector<std::string> guesses_behind(const Scenario& scenario, const std::vector<Blame>& blames);

}  // namespace clmodel
