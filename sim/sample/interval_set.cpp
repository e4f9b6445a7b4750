#include "sim/sample/interval_set.h"

#include <algorithm>
#include <limits>

namespace clmodel {

IntervalSet::IntervalSet(std::vector<Interval> intervals) {
  const auto earlier = [](const Interval& a, const Interval& b) { return a.begin < b.begin; };
  if (!std::is_sorted(intervals.begin(), intervals.end(), earlier))
    std::sort(intervals.begin(), intervals.end(), earlier);
  for (const Interval interval : intervals) append(interval);
}

void IntervalSet::append(Interval interval) {
  if (!intervals_.empty() && interval.begin - intervals_.back().end < (1 << finest_granule_shift)) {
    intervals_.back().end = std::max(intervals_.back().end, interval.end);
  } else {
    intervals_.push_back(interval);
  }
}

IntervalSet IntervalSet::with_copy(std::int64_t distance) const {
  IntervalSet both;
  both.intervals_.reserve(2 * intervals_.size());
  auto own = intervals_.begin();
  for (const Interval copy : intervals_) {
    while (own != intervals_.end() && own->begin < copy.begin + distance) both.append(*own++);
    both.append({copy.begin + distance, copy.end + distance});
  }
  while (own != intervals_.end()) both.append(*own++);
  return both;
}

Granules IntervalSet::measure() const {
  Granules bytes{};
  for (unsigned granule = 0; granule < bytes.size(); ++granule) {
    const unsigned shift = finest_granule_shift + granule;
    std::int64_t blocks = 0, previous = std::numeric_limits<std::int64_t>::min();
    for (const Interval interval : intervals_) {
      const std::int64_t first = interval.begin >> shift, last = (interval.end - 1) >> shift;
      blocks += last - first + (first != previous);
      previous = last;
    }
    bytes[granule] = static_cast<double>(blocks << shift);
  }
  return bytes;
}

}  // namespace clmodel
