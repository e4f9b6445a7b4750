#include "sim/replay/memory_system.h"

#include <bit>
#include <cmath>

#include "model/analytic/demand.h"

namespace clmodel {
namespace {

// Cycles of work that may queue for the near level before a warp has to wait to issue more.
constexpr double near_backlog = 64;

// Evenly likely values of an exponential distribution with a mean of one.
const std::array<double, 256> exponential = [] {
  std::array<double, 256> values{};
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = -std::log((static_cast<double>(i) + 0.5) / values.size());
  return values;
}();

}  // namespace

MemorySystem::MemorySystem(const Scenario& scenario, const TrafficModel& model)
    : scenario_(scenario),
      model_(model),
      caches_(scenario.device.levels.size()),
      ports_(caches_.size()),
      atomics_(caches_.size()),
      far_(caches_.size()) {
  for (std::size_t stream = 0; stream < scenario.summary.streams.size(); ++stream)
    ways_.push_back(way_of(stream));
  reroute({});
}

MemorySystem::Way MemorySystem::way_of(std::size_t index) {
  const Device& device = scenario_.device;
  const Stream& stream = scenario_.summary.streams[index];
  const Path& path = scenario_.path_of(stream);
  const MemoryLevel& first = device.levels[path[0]];
  const std::size_t atomics_at = atomic_position(device, path);
  Way way{.uses_request_port = uses_request_port(stream.kind, first),
          .extra_latency = added_latency(scenario_, stream),
          .near_sector = static_cast<double>(sector_of(first).value),
          .atomics = &atomics_[path[atomics_at]]};
  if (is_near(first)) {
    way.near = &scenario_.service.levels[path[0]];
    way.near_port = &ports_[way.near->port];
    way.near_sharers = scenario_.sharers(first);
    const bool atomic = stream.direction == Direction::Atomic;
    way.keeps_writes = atomic ? atomics_at == 0 : first.write_policy == WritePolicy::Back;
    way.allocates_writes = atomic ? atomics_at == 0 : first.write_policy != WritePolicy::Around;
    std::optional<Cache>& cache = caches_[path[0]];
    if (first.kind == LevelKind::Cache && !cache)
      cache.emplace(scenario_.capacity(path[0]) / first.line, first.ways, first.hashed_sets);
    way.cache = cache && !(stream.coherent && atomics_at != 0) ? &*cache : nullptr;
    way.holds_port = first.writes_hold_port && stream.direction == Direction::Write;
  }
  for (std::size_t position = is_near(first) ? 1 : 0; position < path.size(); ++position) {
    const MemoryLevel& level = device.levels[path[position]];
    if (way.stages.empty()) way.far_sector = static_cast<double>(sector_of(level).value);
    way.stages.push_back({&far_[path[position]], &scenario_.service.levels[path[position]],
                          level.duplex && stream.direction != Direction::Read ? 1U : 0U});
  }
  return way;
}

void MemorySystem::reroute(std::span<const Volume> near_misses) {
  const std::vector<StreamTraffic> traffic = model_.traffic(near_misses);
  for (std::size_t index = 0; index < ways_.size(); ++index) {
    const Stream& stream = scenario_.summary.streams[index];
    const Path& path = scenario_.path_of(stream);
    std::vector<Stage>& stages = ways_[index].stages;
    std::size_t position = path.size() - stages.size();
    double bytes = 0;
    for (Stage& stage : stages) {
      const Arrival& arrival = traffic[index][position];
      const double sharers = scenario_.sharers(scenario_.device.levels[path[position]]);
      const double cycles = model_.cycles(stream, position, arrival) * sharers;
      stage.writes = arrival.writes.bytes / std::max(arrival.reads.bytes + arrival.writes.bytes, 1e-30);
      if (&stage == &stages.front()) {
        const Volume own = stream.direction == Direction::Read ? arrival.reads : arrival.writes;
        const double plain = stage.service->cycles(stream.direction, own.lines, bytes = own.bytes);
        stage.cycles = plain > 0 ? cycles / plain : sharers;
        stage.link_cycles = own.bytes > 0 ? model_.link_cycles(stream, position, arrival) / own.bytes : 0;
      } else {
        bytes *= stage.share = traffic[index][position - 1].onward;
        stage.cycles = bytes > 0 ? cycles / bytes : 0;
      }
      ++position;
    }
  }
}

// The other units' accesses arrive at random, and are as many as this unit's own.
double MemorySystem::mean_wait(Stage& stage, double cycles, double now) {
  FarLevel& level = *stage.level;
  const double memory = 2 * stage.service->latency + 1,
               kept = 1 / (1 + std::max(now - level.updated, 0.0) / memory);
  level.updated = std::max(level.updated, now);
  level.busy[0] = level.busy[0] * kept + cycles * (1 - stage.writes) / memory;
  level.busy[1] = level.busy[1] * kept + (stage.side == 0 ? cycles * stage.writes / memory : 0);
  return stage.service->wait(level.busy[0], level.busy[1]);
}

double MemorySystem::go_far(const Stream& stream, Way& way, Volume volume, bool scattered, double now) {
  volume.bytes = std::max(volume.bytes, volume.lines * way.far_sector);
  Stage& first = way.stages.front();
  double cycles = first.service->cycles(stream.direction, volume.lines, volume.bytes) * first.cycles;
  double served = std::max(first.level->sides[first.side].serve(now, cycles),
                           first.level->links[first.side].serve(now, volume.bytes * first.link_cycles));
  double waited = mean_wait(first, cycles, now), lines = volume.lines;
  const double line_bytes = volume.bytes / volume.lines;
  const LevelService* deepest = first.service;
  for (Stage& stage : std::span(way.stages).subspan(1)) {
    stage.owed += lines * stage.share;
    // The lanes of a regular access are at the same place in their lines, so they miss together.
    lines = scattered ? std::floor(stage.owed) : stage.owed >= lines ? lines : 0;
    if (lines == 0) break;
    stage.owed -= lines;
    cycles = lines * line_bytes * stage.cycles;
    served = std::max(served, stage.level->sides[stage.side].serve(now, cycles));
    waited += mean_wait(stage, cycles, now);
    deepest = stage.service;
  }
  // A write is out of the way once the level's buffers, which cover its latency, can hold it.
  if (stream.direction == Direction::Write) return served - deepest->latency;
  random_ = random_ * 1664525 + 1013904223;
  const double varying = (waited + deepest->varying_latency) * exponential[random_ >> 24];
  return std::max(served, now + varying) + deepest->latency - deepest->varying_latency;
}

// Returns when the unit's own ports are done with the request.
double MemorySystem::pass_near(const Request& request, const Stream& stream, const Way& way, double now) {
  const Service& service = scenario_.service;
  const RequestCost& cost = request.warp.cost;
  double time = way.uses_request_port ? requests_.serve(now, service.request) - service.request : now;
  double cycles = 0;
  if (stream.kind == AccessKind::Image) {
    const bool filtered = request.access.filtered;
    cycles = service.texture_cycles(filtered ? 0 : cost.lanes * request.route.texel_cost,
                                    filtered ? cost.lanes * request.route.filtered_cost : 0);
    time = texture_.serve(now, std::max(cycles, service.texture_conflict_cycles(cost)));
  }
  if (way.near == nullptr) return time;
  if (cycles == 0 || !scenario_.device.texture.holds_port) {
    cycles = way.near->cycles(stream.direction, cost.lookups, cost.port_bytes) * way.near_sharers *
             stream.operands();
  }
  if (request.route.issued.predicated && way.near_port == &local_port())
    cycles = std::max(0.0, cycles - service.request);
  if (request.access.jumps) cycles += way.near->uniform_read;
  return std::max(time, way.near_port->serve(now, cycles) - 1);
}

// Returns what has to go past the near cache, and raises `ready` to when the rest will have been filled.
Volume MemorySystem::look_up(const Request& request, const Stream& stream, const Way& way, double& ready) {
  const bool reads = stream.direction == Direction::Read;
  unsigned lines = 0, sectors = 0;
  filling_.clear();
  for (const LineTouch& touch : std::span(request.lines, request.warp.line_count)) {
    std::uint64_t leaving = touch.sectors;
    if (way.cache != nullptr && (reads || way.allocates_writes)) {
      Cache::Line& line = way.cache->touch(request.origin + touch.line);
      if (reads) {
        if ((leaving & line.valid) != 0) ready = std::max(ready, line.ready);
        leaving &= ~line.valid;
        if (leaving != 0) filling_.push_back(&line);
      } else if (way.holds_port && !way.keeps_writes) {
        filling_.push_back(&line);
      } else if (way.keeps_writes) {
        leaving &= ~line.dirty;
        line.dirty |= touch.sectors;
      }
      line.valid |= touch.sectors;
    }
    if (leaving != 0) ++lines, sectors += std::popcount(leaving);
  }
  return Volume{static_cast<double>(lines), sectors * way.near_sector} *
         (way.keeps_writes ? 1 : 1 - stream.joined_share);
}

Reply MemorySystem::access(const Request& request, double now, Volume& near_misses) {
  const Stream& stream = scenario_.summary.streams[request.route.stream];
  Way& way = ways_[request.route.stream];
  const double started = way.holds_port ? std::max(now, way.near_port->free) : now;
  double time = pass_near(request, stream, way, now);
  Reply reply{time - near_backlog};
  if (stream.direction == Direction::Atomic) {
    time = way.atomics->serve(
        time, atomic_cycles(scenario_, stream, request.warp.cost.lanes, request.warp.cost.collisions));
    if (way.stages.empty()) reply.accepted = time - near_backlog;
  }
  reply.done = way.near != nullptr && stream.direction != Direction::Write ? time + way.near->latency : time;
  const Volume leaving = way.stages.empty() ? Volume{} : look_up(request, stream, way, reply.done);
  if (leaving.lines != 0) {
    near_misses += leaving;
    const double done = go_far(stream, way, leaving, request.route.motion->scattered, time);
    double readable = done;
    if (way.holds_port) {
      // A write goes into the cache, out of it again, and over the link. Only then can its lines be read.
      const double sending = leaving.bytes * way.stages.front().link_cycles;
      readable = time + (time - started) + sending + way.near->latency;
      way.near_port->free = std::max(way.near_port->free, started + sending);
    }
    for (Cache::Line* line : filling_) line->ready = readable;
    reply.done = std::max(reply.done, done);
    const double buffered = stream.direction == Direction::Write ? 0 : 2 * way.stages.back().service->latency;
    if (!request.route.issued.returns) reply.accepted = std::max(reply.accepted, done - buffered);
  }
  reply.done += way.extra_latency;
  return reply;
}

Queue& MemorySystem::local_port() { return ports_[scenario_.service.local_port]; }

double MemorySystem::arrive_at_barrier(double now, double arrivals) {
  const double cycles = arrivals * scenario_.service.barrier_arrival;
  return cycles > 0 ? local_port().serve(now, cycles) : now;
}

double MemorySystem::issue_guarded(double now, unsigned accesses) {
  return std::max(now, local_port().serve(now, accesses * scenario_.service.request) - near_backlog);
}

double MemorySystem::drained() const {
  double time = 0;
  const auto include = [&](const auto& queues) {
    for (const Queue& queue : queues) time = std::max(time, queue.free);
  };
  include(ports_), include(atomics_);
  for (const FarLevel& level : far_) include(level.sides), include(level.links);
  return time;
}

}  // namespace clmodel
