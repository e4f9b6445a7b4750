#pragma once

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "tests/support/scratch.h"

namespace clmodel {

// One object of `--format json`; nested values are kept as their JSON text.
struct OutputRow : std::map<std::string, std::string> {
  [[nodiscard]] double number(const std::string& key) const { return std::stod(at(key)); }
};

// Runs `clmodel ARGUMENTS --format json`, and throws unless it succeeds.
std::vector<OutputRow> records_of(const std::string& arguments, const Scratch& scratch = Scratch());

// The predicted seconds by strategy, for arguments that leave one case and one device.
using Times = std::map<std::string, double>;
Times times_of(const std::string& arguments);

}  // namespace clmodel
