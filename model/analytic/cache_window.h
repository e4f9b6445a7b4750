#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "model/analytic/traffic.h"

namespace clmodel {

// A cache holds whatever was touched in the most recent stretch of time that fills it, and misses at the rate
// at which such a stretch meets new data. Time is counted in the lives of a wave of groups.
class CacheWindow {
 public:
  CacheWindow(const Scenario& scenario, std::size_t index, std::vector<const Stream*> streams)
      : streams_(std::move(streams)) {
    const MemoryLevel& level = scenario.device.levels[index];
    const auto all_groups = static_cast<double>(scenario.summary.groups);
    const bool loops = scenario.device.compute.style == ExecutionStyle::Loops;
    consecutive_ = level.shared_by == 0 || loops || scenario.sharers(level) >= scenario.device.compute.units;
    persists_ = level.shared_by == 0 || loops;
    groups_ = std::min(all_groups, scenario.unit_groups * scenario.sharers(level));
    wave_ = std::min(groups_, scenario.occupancy.groups * scenario.sharers(level));
    line_ = granule_index(level.line);
    for (const Stream* stream : streams_) {
      const double all = touched(*stream, whole_launch(), line_),
                   own = stream->footprint->consecutive(1, 1, line_);
      const double readers =
          stream->direction == Direction::Read && all > 0 ? std::max(1.0, own * groups_ / all) : 1;
      copies_.push_back(level.shared_copies - (level.shared_copies - 1) / readers);
    }
  }

  [[nodiscard]] double whole_launch() const { return groups_ / wave_; }
  [[nodiscard]] bool persists() const { return persists_; }

  // Reads and writes of one object mostly cover the same lines.
  [[nodiscard]] double held(double time) const {
    double total = 0, of_object = 0;
    for (std::size_t i = 0; i < streams_.size(); ++i) {
      of_object = std::max(of_object, touched(*streams_[i], time, line_) * copies_[i]);
      if (i + 1 == streams_.size() || streams_[i + 1]->object != streams_[i]->object) {
        total += std::exchange(of_object, 0);
      }
    }
    return total;
  }

  // For capacities in ascending order. Their searches agree at first, and share those steps.
  template <std::size_t count>
  [[nodiscard]] std::array<double, count> times_to_fill(const std::array<double, count>& capacities) const {
    constexpr int steps = 12;
    std::array<std::pair<double, double>, steps> tried{};  // at each step: a time, and what is then held
    std::array<double, count> times{};
    for (std::size_t i = 0; i < count; ++i) {
      double low = 1e-6, high = whole_launch();
      for (auto& [time, bytes] : tried) {
        const double middle = std::sqrt(low * high);
        if (middle != time) time = middle, bytes = held(middle);
        (bytes > capacities[i] ? high : low) = middle;
      }
      times[i] = high;
    }
    return times;
  }

  // Per group: bytes that no earlier group touched.
  [[nodiscard]] double first_touches(const Stream& stream, std::size_t granule) const {
    return touched(stream, whole_launch(), granule) / groups_;
  }

  // Per group: bytes that were not touched within `time`.
  [[nodiscard]] double renewals(const Stream& stream, double time, std::size_t granule) const {
    const double before = time * 0.9;
    return (touched(stream, time, granule) - touched(stream, before, granule)) / ((time - before) * wave_);
  }

  // How much of the lines that a wave touches between two waits it touches then.
  [[nodiscard]] double share_at_once(const Stream& stream, std::size_t part, std::size_t line) const {
    const double time = 1 / std::max(stream.waits, 1.0);
    return std::max(touched(stream, time, part), 1.0) / std::max(touched(stream, time, line), 1.0);
  }

 private:
  [[nodiscard]] double touched(const Stream& stream, double time, std::size_t granule) const {
    const Footprint& footprint = *stream.footprint;
    const double groups = footprint.per_resident ? wave_ : wave_ * std::max(time, 1.0);
    return consecutive_ ? footprint.consecutive(groups, time, granule)
                        : footprint.dispersed(groups, time, granule);
  }

  std::vector<const Stream*> streams_;
  std::vector<double> copies_;
  bool consecutive_ = true;
  bool persists_ = true;  // from one launch to the next
  double groups_ = 1;
  double wave_ = 1;
  std::size_t line_ = 0;
};

}  // namespace clmodel
