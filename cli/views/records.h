#pragma once

#include <string>
#include <vector>

#include "cli/comparison.h"
#include "cli/table.h"

namespace clmodel {

// The fields of a row that CSV and JSON share.
std::vector<std::string> record_columns();
Cells record_of(const Comparison& comparison, const Outcome& outcome);

}  // namespace clmodel
