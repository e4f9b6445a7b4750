#pragma once

#include <iosfwd>
#include <map>
#include <string>
#include <vector>

#include "cli/comparison.h"

namespace clmodel {

// Curves along a sweep's longest axis, or heat maps over its two longest. Long axes are thinned out.
class SweepCharts {
 public:
  void add(const Comparison& comparison);
  void write(std::ostream& out) const;

 private:
  struct Scale {
    std::string name;
    std::map<std::uint64_t, std::string> steps;  // by index on the axis
  };
  struct Chart {
    std::string title;
    std::vector<Scale> scales;  // one or two
    std::vector<std::string> strategies;
    std::map<std::vector<std::uint64_t>, std::map<std::size_t, Seconds>> times;  // by place, then strategy
  };

  static void write_chart(std::ostream& out, const Chart& chart);

  std::vector<Chart> charts_;
  bool overflowed_ = false;
};

}  // namespace clmodel
