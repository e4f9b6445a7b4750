#pragma once

#include <string>

#include "tests/support/scratch.h"

namespace clmodel {

// What one run of a program cost, from its start to its exit.
struct ProcessCost {
  double seconds = 0;
  double cpu_seconds = 0;
  double megabytes = 0;  // at the peak
};

// Runs a command, split into words as by a shell, in `folder` with the built programs on the PATH and on at
// most `threads` processors (0 for all). Gives the cheapest of `runs`, and throws if one fails.
ProcessCost cost_of(const std::string& command, const Scratch& folder, unsigned runs = 3,
                    unsigned threads = 0);

unsigned processors();

}  // namespace clmodel
