#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/device/device.h"

namespace clmodel {

// A rate of the whole chip that follows from the device's values.
struct Peak {
  std::string name;  // a level's, or `float`, `registers`, `texels`
  double per_second = 0;
  std::string_view unit;  // of a billion per second
  std::string derivation;
};

std::vector<Peak> peak_rates(const Device& device);

}  // namespace clmodel
