#pragma once

#include <array>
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
  const PricedAccess& access;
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
  // Returns when arrivals at a barrier have been counted.
  double arrive_at_barrier(double now, double arrivals);
  // Returns when the warp may go on after accesses under a predicate have taken their first pass.
  double issue_guarded(double now, unsigned accesses);
  // When the last write has left.
  [[nodiscard]] double drained() const;

 private:
  // A level that compute units share.
  struct FarLevel {
    std::array<Queue, 2> sides;  // reads and writes, if it is duplex
    std::array<Queue, 2> links;
    std::array<double, 2> busy{};  // the recent share of time spent reading and writing
    double updated = 0;
  };
  // A far level as one stream meets it.
  struct Stage {
    FarLevel* level;
    const LevelService* service;
    std::size_t side;
    double writes = 0;       // the share of its work here that is writing
    double share = 1;        // of the lines at the stage before that come here
    double cycles = 0;       // for each of their bytes; at the first stage, a factor on the service's own
    double link_cycles = 0;  // for each byte
    double owed = 0.5;       // lines, until a whole one is due
  };
  // What one stream's requests pass through.
  struct Way {
    const LevelService* near = nullptr;
    Queue* near_port = nullptr;
    double near_sharers = 1;
    Cache* cache = nullptr;
    bool keeps_writes = false;
    bool allocates_writes = true;
    bool holds_port = false;  // until what leaves has been sent
    bool uses_request_port = true;
    double extra_latency = 0;
    double near_sector = 0;
    double far_sector = 0;
    Queue* atomics = nullptr;
    std::vector<Stage> stages;
  };

  Way way_of(std::size_t stream);
  Queue& local_port();
  double pass_near(const Request& request, const Stream& stream, const Way& way, double now);
  Volume look_up(const Request& request, const Stream& stream, const Way& way, double& ready);
  double go_far(const Stream& stream, Way& way, Volume volume, bool scattered, double now);
  double mean_wait(Stage& stage, double cycles, double now);

  const Scenario& scenario_;
  const TrafficModel& model_;
  std::vector<Way> ways_;                     // by stream
  std::vector<std::optional<Cache>> caches_;  // by level, as are the queues
  std::vector<Queue> ports_, atomics_;
  std::vector<FarLevel> far_;
  std::uint32_t random_ = 1;
  Queue requests_, texture_;
  std::vector<Cache::Line*> filling_;
};

}  // namespace clmodel
