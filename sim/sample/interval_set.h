#pragma once

#include <cstdint>
#include <vector>

#include "model/analytic/footprint.h"

namespace clmodel {

// A set of byte addresses. Gaps too small to hold a granule are closed, which changes no count.
class IntervalSet {
 public:
  struct Interval {
    std::int64_t begin;
    std::int64_t end;
  };

  IntervalSet() = default;
  explicit IntervalSet(std::vector<Interval> intervals);

  // The union of this set and a copy moved by `distance`.
  [[nodiscard]] IntervalSet with_copy(std::int64_t distance) const;
  [[nodiscard]] Granules measure() const;
  [[nodiscard]] const std::vector<Interval>& intervals() const { return intervals_; }

 private:
  void append(Interval interval);

  std::vector<Interval> intervals_;
};

}  // namespace clmodel
