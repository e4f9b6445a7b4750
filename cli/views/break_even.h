#pragma once

#include <string>
#include <vector>

#include "cli/comparison.h"

namespace clmodel {

// The axis with the most values; the first of them, if several have as many. `swept` must not be empty.
Coordinates::const_iterator longest_axis(const Coordinates& swept);

// Follows the winner along a sweep's longest axis, once for each setting of everything else.
class BreakEvens {
 public:
  void add(const Comparison& comparison);

  // As in `reuse on cypress: global wins up to READS=4; local wins from READS=8.`
  [[nodiscard]] std::vector<std::string> sentences() const;

 private:
  struct Reign {
    std::string strategy;  // empty while none runs
    std::string first;
    std::string last;
    std::vector<std::string> tied;  // the strategies that stay level with it throughout
  };
  struct Series {
    std::string title;
    std::string axis;
    std::vector<Reign> reigns;
  };

  static std::string describe(const Series& series);

  std::vector<Series> series_;
  bool overflowed_ = false;
};

}  // namespace clmodel
