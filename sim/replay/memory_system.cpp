#include "sim/replay/memory_system.h"

#include <bit>
#include <cmath>

#include "model/analytic/demand.h"

namespace clmodel {
namespace {

// Cycles of work that may queue for the near level before a warp has to wait to issue more.
constexpr double near_backlog = 64;

}  // namespace

MemorySystem::MemorySystem(const Scenario& scenario, const TrafficModel& model)
    : scenario_(scenario),
      model_(model),
      caches_(scenario.device.levels.size()),
      ports_(caches_.size()),
      links_(caches_.size()),
      atomics_(caches_.size()) {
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
  Way way{.uses_request_port = stream.kind != AccessKind::Image && !first.single_address,
          .extra_latency = stream.kind == AccessKind::Image ? scenario_.service.texture_latency : 0,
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
    way.cache = cache ? &*cache : nullptr;
  }
  const std::size_t far = is_near(first) ? 1 : 0;
  if (far < path.size()) {
    way.far = &scenario_.service.levels[path[far]];
    way.far_port = &ports_[path[far]];
    way.link = &links_[path[far]];
    way.far_sector = static_cast<double>(sector_of(device.levels[path[far]]).value);
  }
  for (std::size_t position = far + 1; position < path.size(); ++position) {
    way.depths.push_back({&ports_[path[position]], scenario_.service.levels[path[position]].latency});
  }
  double lanes = 1e-30;
  for (const Flow& flow : scenario_.summary.flows) lanes += flow.stream == index ? flow.cost.lanes : 0;
  way.contention = stream.hottest_atomics * scenario_.service.levels[path[atomics_at]].atomic_interval /
                   scenario_.unit_groups / lanes;
  return way;
}

void MemorySystem::reroute(std::span<const Volume> near_misses) {
  const std::vector<StreamTraffic> traffic = model_.traffic(near_misses);
  for (std::size_t index = 0; index < ways_.size(); ++index) {
    Way& way = ways_[index];
    if (way.far == nullptr) continue;
    const Stream& stream = scenario_.summary.streams[index];
    const Path& path = scenario_.path_of(stream);
    std::size_t position = way.near != nullptr ? 1 : 0;
    const auto unit_cycles = [&] {
      return model_.cycles(stream, position, traffic[index][position]) *
             scenario_.sharers(scenario_.device.levels[path[position]]);
    };
    const Arrival& first = traffic[index][position];
    const Volume own = stream.direction == Direction::Read ? first.reads : first.writes;
    const double plain = way.far->cycles(stream.direction, own.lines, own.bytes);
    way.far_sharers =
        plain > 0 ? unit_cycles() / plain : scenario_.sharers(scenario_.device.levels[path[position]]);
    double lines = own.lines;
    for (Depth& depth : way.depths) {
      depth.share = traffic[index][position++].onward;
      lines *= depth.share;
      depth.line_cycles = lines > 0 ? unit_cycles() / lines : 0;
    }
  }
}

double MemorySystem::go_far(const Stream& stream, Way& way, Volume volume, double now) {
  volume.bytes = std::max(volume.bytes, volume.lines * way.far_sector);
  double time =
      std::max(way.far_port->serve(
                   now, way.far->cycles(stream.direction, volume.lines, volume.bytes) * way.far_sharers),
               way.link->serve(now, volume.bytes * way.far->port_byte));
  double latency = way.far->latency, lines = volume.lines;
  for (Depth& depth : way.depths) {
    depth.owed += lines * depth.share;
    lines = std::floor(depth.owed);
    if (lines == 0) break;
    depth.owed -= lines;
    time = std::max(time, depth.queue->serve(now, lines * depth.line_cycles));
    latency = depth.latency;
  }
  // A write is out of the way once the level's buffers, which cover its latency, can hold it.
  return stream.direction == Direction::Write ? time - latency : time + latency;
}

Reply MemorySystem::access(const Request& request, double now, Volume& near_misses) {
  const Stream& stream = scenario_.summary.streams[request.route.stream];
  const Service& service = scenario_.service;
  const RequestCost& cost = request.warp.cost;
  Way& way = ways_[request.route.stream];
  double time = now;
  if (way.uses_request_port) time = requests_.serve(now, service.request) - service.request;
  if (request.route.tiling != nullptr) {
    time = texture_.serve(now, cost.lanes * request.route.texel_cost *
                                   (request.filtered ? service.filtered_texel : service.texel));
  }
  if (way.near != nullptr) {
    time = std::max(
        time, way.near_port->serve(
                  now, way.near->cycles(stream.direction, cost.lookups, cost.port_bytes) * way.near_sharers) -
                  1);
  }
  const bool reads = stream.direction == Direction::Read;
  Reply reply{time - near_backlog,
              way.near != nullptr && stream.direction != Direction::Write ? time + way.near->latency : time};
  if (stream.direction == Direction::Atomic) {
    const double cycles =
        std::max(atomic_cycles(scenario_, stream, cost.lanes, cost.collisions), cost.lanes * way.contention);
    time = way.atomics->serve(time, cycles);
    reply.done = std::max(reply.done, time + (way.near != nullptr ? way.near->latency : 0));
    if (way.far == nullptr) reply.accepted = time - near_backlog;
  }
  if (way.far == nullptr) return reply;

  unsigned lines = 0, sectors = 0;
  filling_.clear();
  for (const LineTouch& touch : std::span(request.lines, request.warp.line_count)) {
    std::uint64_t leaving = touch.sectors;
    if (way.cache != nullptr && (reads || way.allocates_writes)) {
      Cache::Line& line = way.cache->touch(request.origin + touch.line);
      if (reads) {
        if ((leaving & line.valid) != 0) reply.done = std::max(reply.done, line.ready);
        leaving &= ~line.valid;
        if (leaving != 0) filling_.push_back(&line);
      } else if (way.keeps_writes) {
        leaving &= ~line.dirty;
        line.dirty |= touch.sectors;
      }
      line.valid |= touch.sectors;
    }
    lines += leaving != 0 ? 1 : 0;
    sectors += std::popcount(leaving);
  }
  if (lines != 0) {
    const Volume leaving{static_cast<double>(lines), sectors * way.near_sector};
    near_misses += leaving;
    const double done = go_far(stream, way, leaving, time);
    for (Cache::Line* line : filling_) line->ready = done;
    reply.done = std::max(reply.done, done);
    if (!request.route.issued.returns)
      reply.accepted =
          std::max(reply.accepted, done - (stream.direction != Direction::Write ? 2 * way.far->latency : 0));
  }
  reply.done += way.extra_latency;
  return reply;
}

double MemorySystem::drained() const {
  double time = 0;
  for (const auto* queues : {&ports_, &links_, &atomics_}) {
    for (const Queue& queue : *queues) time = std::max(time, queue.free);
  }
  return time;
}

}  // namespace clmodel
