#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "model/analytic/traffic.h"

// How long one work-group keeps each resource of a compute unit busy. Of a shared resource, the unit has
// its share, so the same work takes as many times longer as there are units that share it.

namespace clmodel {

struct Resource {
  enum class Kind { Issue, Pipe, Requests, Level, Link, Texture, Atomics, Dispatch };
  Kind kind = Kind::Issue;
  std::size_t index = 0;    // of the pipe or the level
  bool write_side = false;  // of a duplex level

  bool operator==(const Resource&) const = default;
};

// One reason for which a resource is busy.
struct Charge {
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
  Cause cause = Cause::Arithmetic;
  double cycles = 0;
  std::size_t line = none;
  std::size_t flow = none;
  std::size_t level = none;
};

struct Demand {
  Resource resource;
  double cycles = 0;
  std::vector<Charge> charges;
};

// The busiest first.
std::vector<Demand> demands_of(const Scenario& scenario, const TrafficModel& model,
                               const std::vector<StreamTraffic>& traffic);

// The cycles, as one unit sees them, that these atomics of a stream take at the level that does them.
double atomic_cycles(const Scenario& scenario, const Stream& stream, double lanes, double collisions);

// What a stream's results take longer than plain reads of the same level.
double added_latency(const Scenario& scenario, const Stream& stream);

// By flow: its part of its stream's traffic.
std::vector<double> flow_shares(const Summary& summary);

}  // namespace clmodel
