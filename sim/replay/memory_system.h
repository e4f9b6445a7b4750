#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/analytic/traffic.h"
#include "sim/replay/cache.h"
#include "sim/replay/pricing.h"

namespace clmodel {

// A resource that serves work in order of arrival.
struct Queue {
  double free = 0;

  // Returns when the work is done.
  double serve(double arrival, double cycles) { return free = std::max(free, arrival) + cycles; }
};

// One warp's memory instruction.
struct Request {
  const AccessRoute& route;
  const Shape::Warp& warp;
  const LineTouch* lines;
  std::uint64_t origin;  // the number of the line that `lines` are relative to
  bool filtered;
};

struct Reply {
  double accepted;  // the warp may go on
  double done;      // the result is there, or the write can be seen
};

// The memory as one compute unit sees it. Near caches are simulated; of each level beyond them the unit has
// its share of the bandwidth, and a miss goes deeper as often as the traffic model says.
class MemorySystem {
 public:
  MemorySystem(const Scenario& scenario, const TrafficModel& model);

  // Adds what leaves the near level to `near_misses`.
  Reply access(const Request& request, double now, Volume& near_misses);
  // Replaces the traffic model's estimate of what leaves the near levels, by stream and for one group.
  void reroute(std::span<const Volume> near_misses);
  // When the last write has left.
  [[nodiscard]] double drained() const;

 private:
  // A level behind the first far one.
  struct Depth {
    Queue* queue;
    double latency;
    double share;        // of the lines at the level before that come here
    double line_cycles;  // for each of them
    double owed = 0.5;   // lines, until a whole one is due
  };
  // What one stream's requests pass through.
  struct Way {
    const LevelService* near = nullptr;
    Queue* near_port = nullptr;
    double near_sharers = 1;
    Cache* cache = nullptr;
    bool keeps_writes = false;
    bool allocates_writes = true;
    bool uses_request_port = true;
    double extra_latency = 0;
    const LevelService* far = nullptr;
    Queue* far_port = nullptr;
    Queue* link = nullptr;
    double far_sharers = 1;
    double near_sector = 0;
    double far_sector = 0;
    Queue* atomics = nullptr;
    double contention = 0;  // cycles for each atomic lane
    std::vector<Depth> depths;
  };

  Way way_of(std::size_t stream);
  double go_far(const Stream& stream, Way& way, Volume volume, double now);

  const Scenario& scenario_;
  const TrafficModel& model_;
  std::vector<Way> ways_;                     // by stream
  std::vector<std::optional<Cache>> caches_;  // by level, as are the queues
  std::vector<Queue> ports_, links_, atomics_;
  Queue requests_, texture_;
  std::vector<Cache::Line*> filling_;
};

}  // namespace clmodel
