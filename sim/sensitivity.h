#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/device/device.h"

namespace clmodel {

// How the best strategy's time follows one device value.
struct Influence {
  std::string key;
  double elasticity = 0;  // the time changes by this many percent for each percent of the value
  bool guessed = false;
};

// Guessed values, within their ranges, under which another strategy wins.
struct Upset {
  std::vector<std::string> settings;  // as in `dram.bandwidth=4 GB/s`
  std::size_t winner = 0;
  double ratio = 0;  // of the former best to it; infinite if the former best no longer runs
};

struct Sensitivity {
  std::vector<Influence> influences;  // strongest first
  std::size_t guesses = 0;            // whose ranges were tried
  std::vector<Upset> upsets;          // by one guess alone, largest first
  std::optional<Upset> joint_upset;   // by several, each at the end that favours one rival
};

// A strategy's time in seconds on a device; infinite if it cannot run there. Called from several threads.
using StrategyTime = std::function<double(std::size_t strategy, const Device& device)>;

// Tries each guess at both ends of its range, alone and together, and nudges every rate, delay and capacity.
Sensitivity analyse_sensitivity(const Device& device, std::size_t strategies, const StrategyTime& time_of);

}  // namespace clmodel
