#pragma once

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
      8,      // a limit that a device need not have: it is used only if earlier values leave time unexplained
  Shape = 16  // not a rate or a delay: it starts from the value that it has, and stays within a factor of 3
};

// A number that least squares finds.
struct Unknown {
  std::string key;
  std::vector<Pick> probes;  // whose times it mainly decides
  unsigned traits = 0;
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
};

// Which probes determine which value, for a device whose structure is known.
std::vector<Stage> plan_for(const Device& device);

}  // namespace clmodel::fitting
