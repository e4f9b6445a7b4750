#include "model/analytic/traffic.h"

#include <algorithm>
#include <cmath>

#include "model/analytic/cache_window.h"

namespace clmodel {
namespace {

double overflow_share(double bytes, double capacity, double spread) {
  return std::clamp((bytes / capacity - (1 - spread)) / std::max(2 * spread, 1e-9), 0.0, 1.0);
}

bool is_read_anyway(const Summary& summary, const Stream& stream) {
  return std::ranges::any_of(summary.streams, [&](const Stream& other) {
    return other.object == stream.object && other.direction == Direction::Read && !other.reads_own_writes;
  });
}

double as_double(Bytes bytes) { return static_cast<double>(bytes.value); }

}  // namespace

Scenario::Scenario(const Device& device, const Summary& summary, std::span<const double> intervening_bytes)
    : device(device),
      summary(summary),
      service(device),
      occupancy(occupancy_of(device, summary.needs, summary.groups)),
      unit_groups(static_cast<double>(divide_up(summary.groups, device.compute.units))),
      intervening_bytes(intervening_bytes) {}

double Scenario::sharers(const MemoryLevel& level) const {
  const double busy_units = static_cast<double>(summary.groups) / unit_groups;
  return is_near(level) ? std::min<double>(level.shared_by, busy_units) : busy_units;
}

Bytes Scenario::capacity(std::size_t level) const {
  const MemoryLevel& cache = device.levels[level];
  const std::size_t local = device.paths[AccessKind::Local].front();
  const bool hosts_local = local != level && service.levels[local].port == level;
  const std::uint64_t step = std::max<std::uint64_t>(device.levels[local].carve_step.value, 1);
  const Bytes needed = (summary.needs.local_memory + device.limits.local_reserved) * occupancy.groups;
  const Bytes carved{
      hosts_local && summary.needs.local_memory.value != 0 ? divide_up(needed.value, step) * step : 0};
  return std::max({cache.size - std::min(carved, cache.size), cache.size / 16, cache.line});
}

TrafficModel::TrafficModel(const Scenario& scenario) : scenario_(scenario) {
  const Summary& summary = scenario.summary;
  requested_.resize(summary.streams.size());
  useful_bytes_.resize(summary.streams.size());
  for (const Flow& flow : summary.flows) {
    const MemoryLevel& first = scenario.device.levels[scenario.path_of(summary.streams[flow.stream]).front()];
    const bool tagged = first.kind != LevelKind::Scratchpad;
    requested_[flow.stream] +=
        {flow.cost.lookups, tagged ? flow.cost.sectors * as_double(sector_of(first)) : flow.useful_bytes};
    useful_bytes_[flow.stream] += flow.useful_bytes;
  }
  for (const Stream& stream : summary.streams) misses_.emplace_back(scenario.path_of(stream).size());
  for (std::size_t level = 0; level < scenario.device.levels.size(); ++level) {
    if (scenario.device.levels[level].kind == LevelKind::Cache) add_misses(level);
  }
  find_mixing();
}

void TrafficModel::find_mixing() {
  const std::vector<MemoryLevel>& levels = scenario_.device.levels;
  std::vector<Arrival> totals(levels.size());
  const std::vector<StreamTraffic> all = traffic();
  for (std::size_t stream = 0; stream < all.size(); ++stream) {
    const Path& path = scenario_.path_of(scenario_.summary.streams[stream]);
    for (std::size_t position = 0; position < path.size(); ++position) {
      totals[path[position]].reads += all[stream][position].reads;
      totals[path[position]].writes += all[stream][position].writes;
    }
  }
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const double reads =
        totals[level].reads.bytes / std::max(totals[level].reads.bytes + totals[level].writes.bytes, 1e-30);
    mixing_.push_back(1 + levels[level].turnaround * 4 * reads * (1 - reads));
  }
}

void TrafficModel::add_misses(std::size_t index) {
  const MemoryLevel& level = scenario_.device.levels[index];
  std::vector<const Stream*> users;
  for (const Stream& stream : scenario_.summary.streams) {
    if (std::ranges::count(scenario_.path_of(stream), index) != 0) users.push_back(&stream);
  }
  if (users.empty()) return;
  std::ranges::sort(users, {}, &Stream::object);
  const CacheWindow window(scenario_, index, users);
  const double capacity = as_double(scenario_.capacity(index)), spread = level.capacity_spread;
  const double total = window.held(window.whole_launch());
  const double overflow = overflow_share(total, capacity, spread);
  const std::array capacities{capacity * (1 - spread * 2 / 3), capacity, capacity * (1 + spread * 2 / 3)};
  const auto even_times = overflow > 0 ? window.times_to_fill(capacities) : decltype(capacities){};
  // Warps do not take even turns: the oldest go first, and come back to their own lines before all others
  // have run.
  const bool uneven = overflow > 0 && even_times[1] < 1 && level.shared_by == 0 &&
                      scenario_.device.compute.style == ExecutionStyle::Warps;
  const auto own_times =
      uneven ? window.times_to_fill(std::array{capacity, capacity * 1.7, capacity * 3}) : even_times;
  for (const Stream* stream : users) {
    const Path& path = scenario_.path_of(*stream);
    const std::size_t position = std::ranges::find(path, index) - path.begin();
    if (position + 1 == path.size()) continue;
    const double others =
        scenario_.intervening_bytes.empty() ? 0 : scenario_.intervening_bytes[stream->object];
    const double evicted = window.persists() ? overflow_share(total + others, capacity, spread) : 1;
    const double own_lines =
        stream->footprint->consecutive(1, 1, granule_index(level.line)) / as_double(level.line);
    const auto& fill_times = requested_[stream - scenario_.summary.streams.data()].lines > 1.5 * own_lines
                                 ? own_times
                                 : even_times;
    const auto missed = [&](Bytes block) {
      const std::size_t granule = granule_index(block);
      const double first = window.first_touches(*stream, granule);
      double again = 0;
      for (std::size_t i = 0; overflow > 0 && i < fill_times.size(); ++i) {
        const double more = window.renewals(*stream, fill_times[i], granule) - first;
        // Data that every wave uses outlasts the launch, so a stream may miss less than its first touches.
        again +=
            (window.persists() && !stream->reads_own_writes && others == 0 ? more : std::max(0.0, more)) /
            fill_times.size();
      }
      return std::max(0.0, (stream->reads_own_writes ? 0 : first * evicted) + again * overflow);
    };
    // A cache is asked for lines of the level above; a DRAM opens lines of its own.
    const MemoryLevel& next = scenario_.device.levels[path[position + 1]];
    const Bytes line = std::clamp(next.kind == LevelKind::Dram ? next.line : std::min(level.line, next.line),
                                  Bytes{32}, Bytes{1024});
    const bool reads = stream->direction == Direction::Read;
    const Bytes sector = reads ? std::max(sector_of(level), sector_of(next)) : sector_of(level);
    Volume onward{missed(line) / as_double(line), missed(sector)};
    // A line is opened anew for each part of it that is asked for at another time.
    if (reads && next.kind == LevelKind::Dram && sector < line && onward.lines > 0) {
      const double at_once = window.share_at_once(*stream, granule_index(sector), granule_index(line));
      onward.lines =
          std::max(onward.lines, std::min(onward.lines / at_once, onward.bytes / as_double(sector)));
    }
    misses_[stream - scenario_.summary.streams.data()][position] = {missed(sector_of(level)), onward};
  }
}

Arrival TrafficModel::pass_on(std::size_t index, std::size_t position, Arrival& here) const {
  const Stream& stream = scenario_.summary.streams[index];
  const Path& path = scenario_.path_of(stream);
  const MemoryLevel& level = scenario_.device.levels[path[position]];
  const Misses& misses = misses_[index][position];
  const double arriving = std::max({here.reads.bytes, here.writes.bytes, 1e-30});
  const bool atomic = stream.direction == Direction::Atomic;
  const bool keeps_writes =
      atomic ? position >= atomic_position(scenario_.device, path) : level.write_policy == WritePolicy::Back;
  const bool passes_by = stream.coherent && position < atomic_position(scenario_.device, path);
  if (passes_by || (stream.direction != Direction::Read && !keeps_writes)) {
    here.onward = 1;
    return {here.reads, here.writes * (position == 0 ? 1 - stream.joined_share : 1)};
  }

  // Each line asked for brings at least a sector of this level, however little of it was wanted.
  const double most =
      std::max(arriving, (here.reads.lines + here.writes.lines) * as_double(sector_of(level)));
  Volume missed = misses.next * std::min(1.0, most / std::max(misses.own_bytes, 1e-30));
  here.onward = std::min(1.0, misses.own_bytes / most);
  if (stream.direction == Direction::Read) {
    // A line whose sectors are asked for one by one is passed on as often.
    if (position == 0 && is_near(level))
      missed.lines = std::max(missed.lines, here.reads.lines * here.onward);
    // A wider sector of the next level brings along what later requests ask for.
    const double fetches = missed.bytes / as_double(sector_of(scenario_.device.levels[path[position + 1]]));
    if (!is_near(level)) here.onward = std::min(here.onward, fetches / std::max(here.reads.lines, 1e-30));
    return {.reads = missed};
  }
  // A sector that is only partly written has to be read as well, unless the kernel reads it anyway.
  const bool partial = misses.own_bytes > useful_bytes_[index] * 1.05;
  const bool fills = atomic || ((partial || scenario_.device.compute.style == ExecutionStyle::Loops) &&
                                !is_read_anyway(scenario_.summary, stream));
  // The write follows the read into the same open line.
  return {.reads = {atomic ? missed.lines : 0, fills ? missed.bytes : 0}, .writes = missed};
}

std::vector<StreamTraffic> TrafficModel::traffic(std::span<const Volume> near_misses) const {
  std::vector<StreamTraffic> all;
  all.reserve(requested_.size());
  for (std::size_t index = 0; index < requested_.size(); ++index) {
    const Stream& stream = scenario_.summary.streams[index];
    const Path& path = scenario_.path_of(stream);
    const auto own = stream.direction == Direction::Read ? &Arrival::reads : &Arrival::writes;
    StreamTraffic& along = all.emplace_back(path.size());
    along[0].*own = requested_[index];
    for (std::size_t position = 0; position + 1 < path.size(); ++position) {
      along[position + 1] = pass_on(index, position, along[position]);
      Arrival& next = along[position + 1];
      if (position == 0 && !near_misses.empty() && is_near(scenario_.device.levels[path[0]])) {
        next.*own = near_misses[index];
        along[0].onward = std::min(1.0, near_misses[index].bytes / std::max(requested_[index].bytes, 1e-30));
      }
      next.onward = 0;
      const double sector = as_double(sector_of(scenario_.device.levels[path[position + 1]]));
      if (own == &Arrival::reads || along[position].onward == 1)
        (next.*own).bytes = std::max((next.*own).bytes, (next.*own).lines * sector);
    }
  }
  return all;
}

double TrafficModel::sent_bytes(const Stream& stream, std::size_t position, Volume writes) const {
  const std::size_t index = &stream - scenario_.summary.streams.data();
  const double partial =
      partial_share(useful_bytes_[index], requested_[index].bytes * (1 - stream.joined_share));
  const MemoryLevel& level = scenario_.device.levels[scenario_.path_of(stream)[position]];
  return writes.bytes + writes.lines * partial * as_double(level.write_mask);
}

double TrafficModel::link_cycles(const Stream& stream, std::size_t position, const Arrival& arrival) const {
  const LevelService& level = scenario_.service.levels[scenario_.path_of(stream)[position]];
  return arrival.reads.bytes * level.read.link_byte +
         sent_bytes(stream, position, arrival.writes) * level.write.link_byte;
}

double TrafficModel::cycles(const Stream& stream, std::size_t position, const Arrival& arrival) const {
  const Device& device = scenario_.device;
  const std::size_t index = scenario_.path_of(stream)[position];
  const LevelService& level = scenario_.service.levels[index];
  double busy =
      level.cycles(Direction::Read, arrival.reads.lines, arrival.reads.bytes) +
      level.cycles(Direction::Write, arrival.writes.lines, sent_bytes(stream, position, arrival.writes));
  busy *= mixing_[index];
  if (level.fill > 0 && stream.unfinished_share > 0 && !is_read_anyway(scenario_.summary, stream)) {
    const double missed = misses_[&stream - scenario_.summary.streams.data()][position].own_bytes;
    busy += level.fill * arrival.writes.lines * stream.unfinished_share *
            std::min(1.0, missed / std::max(arrival.writes.bytes, 1e-30));
  }
  if (device.levels[index].kind != LevelKind::Dram) return busy;
  const auto global_atomic = [](const Stream& other) {
    return other.direction == Direction::Atomic && other.kind == AccessKind::Global;
  };
  if (device.driver.atomic_kernel_bandwidth.limited() &&
      std::ranges::any_of(scenario_.summary.streams, global_atomic)) {
    const Cycles per_byte = device.driver.atomic_kernel_bandwidth.each(device.compute.clock);
    busy = std::max(busy, (arrival.reads.bytes + arrival.writes.bytes) * per_byte.value);
  }
  return busy * stream.channel_imbalance;
}

}  // namespace clmodel
