#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "model/device/device.h"
#include "sim/predictor.h"
#include "validate/fit/probes.h"

namespace clmodel::fitting {

// How a value is written and treated. These combine.
enum Trait : unsigned {
  Timed = 1,  // in seconds or per second, because it does not follow the clock
  Round = 2,  // hardware has a power of two here, or three times one, so that is preferred if it fits
  Peak = 4,   // nothing can use more than the probes reached, so reaching it counts as measuring it
  Secondary =
      8  // a limit that a device need not have: it is used only if earlier values leave time unexplained
};

// For a value that time does not follow in proportion, and that so has no direct estimate. In cycles or
// bytes.
struct Search {
  double low = 0;
  double start = 0;
  double high = 0;
};

// A number that least squares finds.
struct Unknown {
  std::string key;
  std::vector<Pick> probes;  // whose times it mainly decides
  unsigned traits = 0;
  std::optional<Search> search;
};

// A value that has only a few possibilities, which are tried in turn.
struct Choice {
  std::string key;
  std::vector<std::string> options;
  std::vector<Pick> probes;
  Engine engine = Engine::Analytic;
};

// Values that are fitted together, to all of their probes. Those depend little on the values of later stages.
struct Stage {
  std::vector<Unknown> unknowns;
  std::vector<Choice> choices;
  std::vector<Pick> guards;  // probes of earlier stages, which these values could spoil

  Stage& fit(std::string key, std::vector<Pick> probes, unsigned traits = 0,
             std::optional<Search> search = {}) {
    unknowns.push_back({std::move(key), std::move(probes), traits, search});
    return *this;
  }
  Stage& choose(std::string key, std::vector<std::string> options, std::vector<Pick> probes,
                Engine engine = Engine::Analytic) {
    choices.push_back({std::move(key), std::move(options), std::move(probes), engine});
    return *this;
  }
  Stage& guard(std::vector<Pick> probes) {
    guards = std::move(probes);
    return *this;
  }
  Stage& decide(std::string key, std::vector<Pick> probes) {
    return choose(std::move(key), {"false", "true"}, std::move(probes));
  }
};

struct Plan {
  std::deque<Stage> stages;

  Stage& next() { return stages.emplace_back(); }
};

// Which probes determine which value, for a device whose structure is known.
Plan plan_for(const Device& device);
// Its part for the caches and the DRAM.
void plan_levels(Plan& plan, const Device& device);

}  // namespace clmodel::fitting
