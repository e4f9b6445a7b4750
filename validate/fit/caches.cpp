// Finds the caches on the path of each kind of access, from the steps in latency as a footprint grows.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "validate/fit/levels.h"
#include "validate/fit/reported.h"
#include "validate/fit/survey.h"

namespace clmodel::fitting {
namespace {

struct Walk {
  AccessKind kind;
  Pick pick;
  std::string bytes;
  std::string name;  // of a level that only this path has
};

// A later path may share the levels of an earlier one. A CPU reads everything through the same caches.
std::vector<Walk> walks_for(const Device& device) {
  if (device.compute.style == ExecutionStyle::Loops)
    return {{AccessKind::ReadOnly, {"walk_random"}, "KB * 1024", ""}};
  return {{AccessKind::ReadOnly, {"walk", "read_only"}, "KB * 1024", ""},
          {AccessKind::Global, {"walk", "global"}, "KB * 1024", ""},
          {AccessKind::ConstantArgument, {"walk_constant", "constant"}, "BYTES", "constant"},
          {AccessKind::ConstantProgram, {"walk_constant", "table"}, "BYTES", "constant"},
          {AccessKind::Image, {"walk_image"}, "BYTES", "texture_cache"}};
}

constexpr double same_latency = 1.35;
constexpr double same_size = 2.1;

bool within(double a, double b, double factor) { return a < b * factor && b < a * factor; }
double size_of(const MemoryLevel& level) { return static_cast<double>(level.size.value); }

// A plateau for each level. One that ends soon after the last, or on a CPU beyond the cache that the driver
// reports, comes from the reach of address translation.
std::vector<Plateau> levels_shown(const Survey& survey, const Walk& walk) {
  const Curve curve = survey.curve(walk.pick, walk.bytes, "STEPS");
  if (curve.size() < 6) return {};
  const std::vector<Plateau> plateaus = plateaus_of(curve);
  const auto reported = static_cast<double>(survey.probes.device().number("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE"));
  const bool capped = survey.device.compute.style == ExecutionStyle::Loops && reported > 1 << 20;
  std::vector<Plateau> levels;
  for (const Plateau& plateau : std::span(plateaus).first(plateaus.size() - 1)) {
    const bool too_soon = !levels.empty() && plateau.end < 3 * levels.back().end;
    if (!too_soon && !(capped && plateau.end > reported)) levels.push_back(plateau);
  }
  levels.push_back(plateaus.back());
  return levels;
}

class PathFinder {
 public:
  explicit PathFinder(const Survey& survey) : survey_(survey), device_(survey.device) {}

  // Says whether the probes showed the path.
  bool find(const Walk& walk) {
    const std::vector<Plateau> plateaus = levels_shown(survey_, walk);
    if (plateaus.empty()) return false;
    Path path;
    for (std::size_t i = 0; i + 1 < plateaus.size(); ++i) path.push_back(place(walk, plateaus[i], path));
    add_unseen(walk, plateaus.back(), path);
    if (!walk.name.empty()) add_shared_levels(walk, plateaus.back(), path);
    std::ranges::sort(path, {}, [&](std::size_t level) { return device_.levels[level].size; });
    path.push_back(device_.paths[AccessKind::Global].back());
    if (walk.name.empty()) latencies_.emplace(path.back(), plateaus.back().height);
    set_path(device_, walk.kind, std::move(path), walk.pick.workload);
    return true;
  }

 private:
  [[nodiscard]] bool is_cache(std::size_t level) const {
    return device_.levels[level].kind == LevelKind::Cache;
  }

  // The level that a plateau stands for: one of this path already, one that another path has shown, or a new
  // one.
  std::size_t place(const Walk& walk, const Plateau& plateau, const Path& path) {
    const auto is_like = [&](std::size_t level, double size_factor) {
      if (!is_cache(level) || std::ranges::count(path, level) != 0) return false;
      const auto known = latencies_.find(level);
      const double size = size_of(device_.levels[level]);
      if (known == latencies_.end()) return within(size, plateau.end, size_factor);
      return within(size, plateau.end, 1.5 * same_size) &&
             (walk.kind == AccessKind::Image || within(known->second, plateau.height, same_latency));
    };
    const Path& before = device_.paths[walk.kind];
    Path shown;
    for (const auto& entry : latencies_) shown.push_back(entry.first);
    for (const auto& [levels, factor] : {std::pair(before, same_size), {shown, same_size}, {before, 8.0}}) {
      const auto like =
          std::ranges::find_if(levels, [&, f = factor](std::size_t level) { return is_like(level, f); });
      if (like != levels.end()) return adopt(walk, *like, plateau);
    }
    return adopt(walk, add_cache(walk, plateau.end, path.size()), plateau);
  }

  std::size_t adopt(const Walk& walk, std::size_t index, const Plateau& plateau) {
    const MemoryLevel& level = device_.levels[index];
    if (latencies_.emplace(index, plateau.height).second && !within(size_of(level), plateau.end, same_size)) {
      const double size = std::max(plateau.end, static_cast<double>(level.line.value * level.ways));
      survey_.found(level.name + ".size", size, walk.pick.workload, std::pair(size, 1.5 * size));
    }
    return index;
  }

  std::size_t add_cache(const Walk& walk, double size, std::size_t depth) {
    const bool constant = walk.name == "constant";
    const bool through = depth == 0 && device_.compute.style == ExecutionStyle::Warps;
    const Bytes line{64};
    constexpr double shared_from = 3 << 20;  // a guess, for where no probe shows it
    return add_level(device_, {.name = walk.name.empty() ? fmt::format("l{}", depth + 1) : walk.name,
                               .shared_by = walk.name.empty() && size >= shared_from ? 0U : 1U,
                               .size = std::max(Bytes{static_cast<std::uint64_t>(size)}, line * 4),
                               .line = line,
                               .write_policy = through ? WritePolicy::Through : WritePolicy::Back,
                               .latency = {Cycles{30.0 * static_cast<double>(1 + 3 * depth)}},
                               .bandwidth = {constant ? 16.0 : 64.0},
                               .single_address = constant && depth == 0});
  }

  // Keeps the levels that the walk cannot deny: too large for it, or known and no faster than the next.
  void add_unseen(const Walk& walk, const Plateau& last, Path& path) const {
    for (const std::size_t level : device_.paths[walk.kind]) {
      if (!is_cache(level) || latencies_.contains(level)) continue;
      const bool known = basis_of(device_, device_.levels[level].name + ".size") == Basis::Documented;
      if (known || size_of(device_.levels[level]) * 1.5 > last.end) path.push_back(level);
    }
  }

  // A short walk ends within some cache. From there on, the path is that of read-only data.
  void add_shared_levels(const Walk& walk, const Plateau& last, Path& path) {
    const auto holds_walk = [&](std::size_t level) {
      return size_of(device_.levels[level]) * 1.5 > last.end;
    };
    const bool ends_in_own_level = std::ranges::any_of(path, holds_walk);
    double largest = 0;
    for (const std::size_t level : path) largest = std::max(largest, size_of(device_.levels[level]));
    Path rest;
    for (const std::size_t level : device_.paths[AccessKind::ReadOnly]) {
      const auto latency = latencies_.find(level);
      const bool skipped = latency != latencies_.end() && latency->second * same_latency < last.height;
      const bool shared = device_.levels[level].shared_by == 0;
      if (!is_cache(level) || std::ranges::count(path, level) != 0) continue;
      const bool behind = size_of(device_.levels[level]) > largest && (shared || !ends_in_own_level);
      if (behind &&
          (walk.kind == AccessKind::Image ? shared || !path.empty() : !skipped && holds_walk(level))) {
        rest.push_back(level);
      }
    }
    const auto next = latencies_.find(rest.empty() ? device_.paths[AccessKind::Global].back() : rest.front());
    if (last.settled && !ends_in_own_level && next != latencies_.end() &&
        last.height * same_latency < next->second) {
      path.push_back(add_cache(walk, 2 * last.end, path.size()));
      latencies_.emplace(path.back(), last.height);
    }
    path.insert(path.end(), rest.begin(), rest.end());
  }

  const Survey& survey_;
  Device& device_;
  std::map<std::size_t, double> latencies_;  // of a step of the walks, by the levels that they have shown
};

// Units that each walk a ring of their own can use all the instances of a level together.
void find_sharing(const Survey& survey, const Walk& walk) {
  const Device& device = survey.device;
  const std::vector<Plateau> plateaus = levels_shown(survey, walk);
  const Curve apart = rising(survey.curve({"walk_apart"}, "BYTES * UNITS", "STEPS"));
  const double units = device.compute.units;
  double nearer = 0;  // what the nearer levels hold in all
  bool nearer_is_shared = false;
  for (std::size_t i = 0; i + 1 < plateaus.size() && units > 1 && !apart.empty(); ++i) {
    const double edge = std::lerp(plateaus[i].height, plateaus[i + 1].height, 0.25);
    const auto beyond = std::ranges::find_if(apart, [&](const Point& point) { return point.y > edge; });
    const double held = beyond == apart.begin() ? 0 : std::prev(beyond)->x;
    const double instances = nearer_is_shared || held < 1.4 * nearer ? 1 : held / plateaus[i].end;
    nearer = held;
    for (const std::size_t index : device.paths[AccessKind::ReadOnly]) {
      const MemoryLevel& level = device.levels[index];
      if (level.kind != LevelKind::Cache || !within(size_of(level), plateaus[i].end, same_size)) continue;
      const bool clustered = level.shared_by > 1 && within(units / level.shared_by, instances, 2);
      nearer_is_shared = !clustered && instances < 1.1 * std::sqrt(units);
      survey.found(level.name + ".shared_by",
                   clustered          ? level.shared_by
                   : nearer_is_shared ? 0
                                      : 1,
                   "walk_apart");
    }
  }
}

// A second read is cheap if it lies within what the first brought in.
void find_first_line(const Survey& survey) {
  const Device& device = survey.device;
  const MemoryLevel& first = device.levels[device.paths[AccessKind::ReadOnly].front()];
  const Curve curve = rising(survey.curve({"fill"}, "OFFSET", "TRIPS"));
  const auto last = before_jump(curve, 1.2);
  if (first.kind != LevelKind::Cache || !last) return;
  auto line = static_cast<double>(survey.probes.device().number("CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE"));
  // More than the driver's line comes from a prefetcher; less is a sector of it.
  const double brought = line >= 16 ? std::min(curve[*last + 1].x, line) : curve[*last + 1].x;
  if (line < brought || line > 8 * brought) line = brought;
  if (line * first.ways > size_of(first)) return;
  survey.found(first.name + ".line", line, "fill");
  survey.found(first.name + ".sector", brought < line ? brought : 0, "fill");
}

}  // namespace

void find_caches(const Survey& survey) {
  Device& device = survey.device;
  const Device before = device;
  PathFinder finder(survey);
  EnumArray<AccessKind, bool> shown{};
  for (const Walk& walk : walks_for(device)) {
    // The walks' addresses may differ between lanes, which sends constant reads another way on some devices.
    if (walk.name == "constant" && !device.paths[AccessKind::ConstantDivergent].empty()) continue;
    shown[walk.kind] = finder.find(walk);
    if (shown[walk.kind] && walk.kind == AccessKind::ReadOnly) find_sharing(survey, walk);
  }
  // A path that no probe showed follows the one that it was equal to.
  for (const AccessKind kind : all_of<AccessKind>()) {
    for (const AccessKind model : {AccessKind::ReadOnly, AccessKind::Global}) {
      if (!shown[kind] && shown[model] && before.paths[kind] == before.paths[model]) {
        device.paths[kind] = device.paths[model];
      }
    }
  }
  drop_unused_levels(device);
  find_first_line(survey);
}

}  // namespace clmodel::fitting
