#pragma once

#include <span>
#include <vector>

#include "model/analytic/summary.h"
#include "model/rules/service.h"

// What reaches each level of each stream's path, in the steady state of a repeated launch.

namespace clmodel {

// A launch as it runs on one device.
struct Scenario {
  const Device& device;
  const Summary& summary;
  Service service;
  Occupancy occupancy;
  double unit_groups;  // that the busiest compute unit runs
  // By object: the other bytes that a pipeline touches before this step comes back to the object.
  std::span<const double> intervening_bytes;

  Scenario(const Device& device, const Summary& summary, std::span<const double> intervening_bytes = {});

  [[nodiscard]] const Path& path_of(const Stream& stream) const { return device.paths[stream.kind]; }
  // The compute units, each as busy as the busiest, that share one instance of a level.
  [[nodiscard]] double sharers(const MemoryLevel& level) const;
  // What is left of a cache beside the local memory that is carved from it.
  [[nodiscard]] Bytes capacity(std::size_t level) const;
};

// For a mean work-group.
struct Volume {
  double lines = 0;
  double bytes = 0;

  Volume operator*(double factor) const { return {lines * factor, bytes * factor}; }
  Volume& operator+=(Volume other) { return *this = {lines + other.lines, bytes + other.bytes}; }
};

struct Arrival {
  Volume reads;
  Volume writes;
  double onward = 0;  // the share of it that this level passes on
};

using StreamTraffic = std::vector<Arrival>;  // by position on the path

class TrafficModel {
 public:
  explicit TrafficModel(const Scenario& scenario);

  // By stream. `near_misses` may give, by stream, what a simulation saw leave the near level.
  [[nodiscard]] std::vector<StreamTraffic> traffic(std::span<const Volume> near_misses = {}) const;

  // The cycles that the level at `position` spends on one group's part of a stream.
  [[nodiscard]] double cycles(const Stream& stream, std::size_t position, const Arrival& arrival) const;
  // Likewise for the link between that level and one compute unit.
  [[nodiscard]] double link_cycles(const Stream& stream, std::size_t position, const Arrival& arrival) const;

 private:
  // What a cache must fetch for a stream, or write back.
  struct Misses {
    double own_bytes = 0;  // in this level's sectors
    Volume next;           // in the next level's lines and sectors
  };

  void add_misses(std::size_t level);
  void find_mixing();
  [[nodiscard]] double sent_bytes(const Stream& stream, std::size_t position, Volume writes) const;
  [[nodiscard]] Arrival pass_on(std::size_t stream, std::size_t position, Arrival& here) const;

  const Scenario& scenario_;
  std::vector<std::vector<Misses>> misses_;  // by stream and position
  std::vector<Volume> requested_;
  std::vector<double> useful_bytes_;
  std::vector<double> mixing_;  // by level: the slow-down from turning between reads and writes
};

}  // namespace clmodel
