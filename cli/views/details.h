#pragma once

#include <iosfwd>

#include "cli/comparison.h"

namespace clmodel {

// What --explain and --sensitivity add below a table.
void write_details(std::ostream& out, const Comparison& comparison, bool explain);

}  // namespace clmodel
