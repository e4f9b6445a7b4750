#pragma once

#include <string>
#include <vector>

#include "model/error.h"
#include "model/units.h"
#include "validate/job/results.h"

namespace clmodel {

struct MeasuredTime {
  std::string workload;
  std::string params;
  std::string strategy;
  Seconds time;
  Location where;
};

// Reads CSV with the columns workload, params, strategy and time_s, or the results of clmodel-run. Rows that
// have no time are left out, and rows that name one launch give their median.
std::vector<MeasuredTime> load_measured(const std::string& path);
std::vector<MeasuredTime> parse_measured(const std::string& text, const std::string& file);

// The same for two spellings of a case's settings, whatever their order.
std::string canonical_params(const std::string& params);

}  // namespace clmodel
