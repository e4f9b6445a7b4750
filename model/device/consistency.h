#pragma once

#include <optional>
#include <string>

#include "model/device/device.h"

namespace clmodel {

// Fills the paths and rates that a device leaves empty. Filled numbers are marked as guesses.
void complete_device(Device& device);

inline constexpr const char* default_pipe_source = "default, from pipes.float";

struct Inconsistency {
  std::string key;
  std::string cause;
};

// The first way in which the values of a completed device contradict each other.
std::optional<Inconsistency> find_inconsistency(const Device& device);

}  // namespace clmodel
