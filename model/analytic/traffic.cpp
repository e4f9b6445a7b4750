#include "model/analytic/traffic.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clmodel {
namespace {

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

double overflow_share(double bytes, double capacity, double spread) {
  return std::clamp((bytes / capacity - (1 - spread)) / std::max(2 * spread, 1e-9), 0.0, 1.0);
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
  const auto fill_times = overflow > 0 ? window.times_to_fill(capacities) : decltype(capacities){};
  for (const Stream* stream : users) {
    const Path& path = scenario_.path_of(*stream);
    const std::size_t position = std::ranges::find(path, index) - path.begin();
    if (position + 1 == path.size()) continue;
    const double others =
        scenario_.intervening_bytes.empty() ? 0 : scenario_.intervening_bytes[stream->object];
    const double evicted = window.persists() ? overflow_share(total + others, capacity, spread) : 1;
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
      return (stream->reads_own_writes ? 0 : first * evicted) + again * overflow;
    };
    // A cache is asked for lines of the level above; a DRAM opens lines of its own.
    const MemoryLevel& next = scenario_.device.levels[path[position + 1]];
    const Bytes line = std::clamp(next.kind == LevelKind::Dram ? next.line : std::min(level.line, next.line),
                                  Bytes{32}, Bytes{1024});
    misses_[stream - scenario_.summary.streams.data()][position] = {
        missed(sector_of(level)),
        {missed(line) / as_double(line),
         missed(stream->direction == Direction::Read ? std::max(sector_of(level), sector_of(next))
                                                     : sector_of(level))}};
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
  if (stream.direction != Direction::Read && !keeps_writes) return here.onward = 1, here;

  // Each line asked for brings at least a sector of this level, however little of it was wanted.
  const double most =
      std::max(arriving, (here.reads.lines + here.writes.lines) * as_double(sector_of(level)));
  const Volume missed = misses.next * std::min(1.0, most / std::max(misses.own_bytes, 1e-30));
  here.onward = std::min(1.0, misses.own_bytes / most);
  if (stream.direction == Direction::Read) return {.reads = missed};
  // A sector that is only partly written has to be read as well, unless the kernel reads it anyway.
  const bool partial = misses.own_bytes > useful_bytes_[index] * 1.05;
  const bool read_anyway = std::ranges::any_of(scenario_.summary.streams, [&](const Stream& other) {
    return other.object == stream.object && other.direction == Direction::Read;
  });
  const bool fills =
      atomic || ((partial || scenario_.device.compute.style == ExecutionStyle::Loops) && !read_anyway);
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
  // Taking partly written sectors to be half full at most.
  const double partial =
      std::clamp(2 * (1 - useful_bytes_[index] / std::max(requested_[index].bytes, 1e-30)), 0.0, 1.0);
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
