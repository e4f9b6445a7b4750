// Which probes determine the values of the caches and the DRAM. Sizes are in KB.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/device/fields.h"
#include "validate/fit/plan.h"

namespace clmodel::fitting {
namespace {

std::string between(const std::string& expression, double low, double high) {
  return fmt::format("{0} >= {1:.3f} && {0} <= {2:.3f}", expression, low, high);
}

// A level as one path meets it.
struct Place {
  const Device& device;
  const MemoryLevel& level;
  AccessKind kind;
  double nearer;  // the size of the level before; 0 for the first

  [[nodiscard]] std::string key(std::string_view member) const {
    return fmt::format("{}.{}", level.name, member);
  }
  [[nodiscard]] bool is_dram() const { return level.kind == LevelKind::Dram; }
  [[nodiscard]] bool of_buffers() const { return kind == AccessKind::ReadOnly || kind == AccessKind::Global; }
  [[nodiscard]] bool is_shared_cache() const { return of_buffers() && !is_dram() && level.shared_by == 0; }
  [[nodiscard]] bool on_cpu() const { return device.compute.style == ExecutionStyle::Loops; }
  [[nodiscard]] double size() const { return is_dram() ? 1e9 : static_cast<double>(level.size.value) / 1024; }

  // The probes' name for this path.
  [[nodiscard]] std::string strategy() const {
    if (kind == AccessKind::ConstantArgument) return "constant";
    return kind == AccessKind::ConstantProgram ? "table" : std::string(word_for(kind));
  }
  [[nodiscard]] Pick walks(double low, double high) const {
    if (on_cpu()) return {"walk_random", "", between("KB", low, high)};
    if (of_buffers()) return {"walk", strategy(), between("KB", low, high)};
    const std::string sizes = between("BYTES / 1024.0", low, high);
    return kind == AccessKind::Image ? Pick{"walk_image", "", sizes}
                                     : Pick{"walk_constant", strategy(), sizes};
  }
  // Footprints that this level serves when all units share them.
  [[nodiscard]] std::string serves(const std::string& footprint) const {
    return between(footprint, std::min(16 * nearer, std::max(size() / 8, 2 * nearer)), size() / 2);
  }
};

// Each level on the first path that has it.
std::vector<Place> places_of(const Device& device) {
  using enum AccessKind;
  std::vector<Place> places;
  std::set<std::size_t> seen;
  for (const AccessKind kind : {ReadOnly, Global, ConstantProgram, ConstantArgument, Image}) {
    double nearer = 0;
    for (const std::size_t index : device.paths[kind]) {
      const Place place{device, device.levels[index], kind, nearer};
      if (seen.insert(index).second) places.push_back(place);
      nearer = place.size();
    }
  }
  return places;
}

void plan_latency(Plan& plan, const Place& place) {
  const bool chased = place.nearer == 0 && place.kind != AccessKind::Image;
  const Pick probes = chased ? Pick{"latency", place.strategy()}
                             : place.walks((place.is_dram() ? 3 : 2) * place.nearer, 0.7 * place.size());
  plan.next().fit(place.key("latency"), {probes}, place.is_dram() ? Timed : 0U);
}

// The walks have shown about where a cache ends; the model says which size would end there.
Stage& plan_size(Plan& plan, const Place& place) {
  const double low = place.size() / 2.1, high = place.size() * 2.1;
  std::vector<std::string> sizes;
  for (unsigned bytes = 256; bytes < 1024 * high; bytes *= 2) {
    for (const double size : {bytes / 1024.0, 1.5 * bytes / 1024}) {
      if (size > low && size < high) sizes.push_back(fmt::format("{} KB", size));
    }
  }
  std::vector<Pick> probes{place.walks(low, 1.5 * high)};
  if (place.kind == AccessKind::ReadOnly && place.level.shared_by == 1) {
    probes.push_back({"walk_apart", "", between("BYTES / 1024.0", low, 1.5 * high)});
  }
  return plan.next().choose(place.key("size"), sizes, probes, Engine::Trace);
}

void plan_first_cache(Plan& plan, const Place& place) {
  const std::string own = place.strategy();
  const std::string wide = place.kind == AccessKind::ReadOnly ? "float4" : own;
  plan.next()
      .fit(place.key("bandwidth"),
           {{"cached_read", wide, "STRIDE == 1"}, {"cached_read", own, "STRIDE == 1"}}, Round | Peak)
      .fit(place.key("line_rate"), {{"cached_read", own, "STRIDE > 8 && STRIDE % 2 == 1"}}, Round | Secondary)
      .choose(place.key("banks"), {"0", "16", "32"}, {{"cached_read", own, "STRIDE > 1 && STRIDE <= 32"}});
}

void plan_constant_cache(Plan& plan, const Place& place) {
  if (place.nearer > 0) {
    plan.next().fit(place.key("line_rate"), {{"constant_far", "", "STRIDE >= 48"}}, Secondary);
    return;
  }
  const Pick reads{"constant_read", place.strategy()};
  plan.next().fit(place.key("line_rate"), {reads}, Round | Peak).decide(place.key("single_address"), {reads});
  plan.next().fit(place.key("bandwidth"), {reads}, Secondary);
  plan.next().fit(place.key("uniform_rate"), {{"constant_uniform", "", "STEP > 1"}}, Secondary);
}

void plan_far_cache(Plan& plan, const Place& place) {
  const std::string served = place.serves("KB");
  const auto strided = [&](const char* strategy, const char* strides) {
    return Pick{"strided", strategy, fmt::format("CACHED && {} && {}", strides, place.serves("UNITS * 64"))};
  };
  plan.next().fit(place.key("bandwidth"), {{"bandwidth", "read16", served}});
  plan.next().fit(place.key("write_bandwidth"), {{"bandwidth", "write16", served}});
  plan.next().decide(place.key("duplex"), {{"bandwidth", "copy16", served}});
  plan.next().fit(place.key("line_rate"), {strided("read", "STRIDE >= 32"), {"random", "read", served}},
                  Secondary);
  plan.next().fit(place.key("write_line_rate"),
                  {strided("write", "STRIDE >= 32"), {"random", "write", served}}, Secondary);
  plan.next().choose(place.key("write_mask"), {"0", "16 B", "32 B", "64 B"},
                     {strided("write", "STRIDE <= 16")});
  if (!place.is_shared_cache() || place.device.compute.units == 1) return;
  plan.next().fit(place.key("port_bandwidth"), {{"port", "read16", "SIZE == 1024"}}, Secondary);
  plan.next().fit(place.key("port_write_bandwidth"), {{"port", "write16"}}, Round | Secondary);
  const std::string waiting = "SIZE >= 512 && " + place.serves("UNITS * 64");
  plan.next().fit(place.key("queue_delay"), {{"stream_cached", "read4 copy4", waiting}}, Secondary);
  plan.next().fit(place.key("latency_spread"),
                  {{"port", "read16"}, {"stream_cached", "read4 copy4 add4", waiting}}, 0,
                  Search{0.01, 0.15, 0.6});
}

void plan_dram(Plan& plan, const Place& place) {
  const auto streams = [](const char* strategy) {
    return std::vector<Pick>{{"stream_many", strategy, "TRIPS <= 4"},
                             {"stream", strategy, "PART <= 2 && SIZE <= 512"}};
  };
  const auto scattered = [&](const char* strategy) {
    return std::vector<Pick>{{"strided", strategy, "!CACHED && STRIDE >= 64 && STRIDE <= 128"},
                             {"random", strategy, between("KB", 4 * place.nearer, 1e9)}};
  };
  const Pick strided{"strided", "read", "!CACHED && STRIDE <= 64"};
  plan.next().fit(place.key("bandwidth"), streams("read16"), Timed);
  plan.next().fit(place.key("write_bandwidth"), streams("write16"), Timed | Peak);
  plan.next().fit(place.key("turnaround"), streams("copy16"), 0, Search{0.002, 0.03, 2});
  plan.next()
      .fit(place.key("line_rate"), scattered("read"), Timed | Secondary)
      .guard(streams("read16"))
      .choose(place.key("line"), {"32 B", "64 B", "128 B", "256 B"},
              {{"strided", "read", "!CACHED && STRIDE >= 32 && STRIDE <= 64"}})
      .choose(place.key("sector"), {"32 B", "64 B", "128 B"}, {strided});
  plan.next()
      .fit(place.key("write_line_rate"), scattered("write"), Timed | Secondary)
      .guard(streams("write16"));
  // Streams with too little in flight wait out the queues.
  const auto waiting = [](const char* strategies) {
    return std::vector<Pick>{{"stream", strategies, "PART <= 2 && SIZE >= 512"},
                             {"occupancy", strategies, "EACH <= 4"}};
  };
  const double latency = place.level.latency.at(place.device.compute.clock).value;
  const Search queue{latency / 200, latency / 10, latency * 4};
  plan.next()
      .fit(place.key("queue_delay"), waiting("read4"), Timed, queue)
      .fit(place.key("latency_spread"), {{"occupancy", "read4", "EACH == 1"}}, 0, Search{0.01, 0.1, 0.6});
  plan.next().fit(place.key("write_queue_delay"), {{"stream", "copy4 add4", "PART <= 2"}}, Timed, queue);
}

// Only a vectorised stream is quick enough to be bound by a CPU's memory, and not even that by its first
// cache.
void plan_cpu_level(Plan& plan, const Place& place) {
  if (place.nearer == 0 && !place.is_dram()) return;
  const std::string served = between("LARGEST_MB * 1024.0 / PART", 3 * place.nearer, place.size() / 2);
  const unsigned traits = place.is_dram() ? Timed : Secondary;
  plan.next().fit(place.key("bandwidth"), {{"stream", "write4 copy4 add4", served}}, traits);
}

// Streams fill a shared cache in ways that a walk does not, and it is for streams that its size matters most.
// One pass over a small cache is too short to time, so that takes many, which all units share.
void plan_shared_capacity(Plan& plan, const Place& place) {
  const bool large = place.size() >= 12 * 1024;
  const auto around = [&](const char* footprint) {
    return between(footprint, place.size() / 2.5, place.size() * 2.5);
  };
  const Pick reads =
      large ? Pick{"capacity", "read16", around("MB * 1024")} : Pick{"bandwidth", "read16", around("KB")};
  const Pick copies =
      large ? Pick{"capacity", "copy4", around("MB * 1024")} : Pick{"bandwidth", "copy16", around("KB")};
  const Pick walks = place.walks(place.size() / 3, place.size() * 2);
  const Search spread{0.03, 0.2, 0.9};
  // The ends of small caches are too steep for least squares, so each size is tried with its best spread.
  if (!large) {
    plan_size(plan, place).fit(place.key("capacity_spread"), {reads, copies, walks}, 0, spread);
    return;
  }
  const double bytes = 1024 * place.size();
  Stage& stage = plan.next();
  stage.fit(place.key("size"), {reads}, Round, Search{bytes / 3, bytes, bytes * 3})
      .fit(place.key("capacity_spread"), {copies}, 0, spread)
      .guard({walks});
  const std::vector<Pick> shared{walks, {"random", "read", around("KB")}};
  stage.fit(place.key("shared_copies"), shared, 0, Search{1, 1.3, 4});
}

}  // namespace

void plan_levels(Plan& plan, const Device& device) {
  const std::vector<Place> places = places_of(device);
  for (const Place& place : places) plan_latency(plan, place);
  for (const Place& place : places) {
    if (!place.is_dram() && (place.on_cpu() || !place.is_shared_cache())) plan_size(plan, place);
  }
  for (const Place& place : places) {
    if (place.kind == AccessKind::Image) continue;
    if (place.on_cpu()) {
      plan_cpu_level(plan, place);
    } else if (!place.of_buffers()) {
      plan_constant_cache(plan, place);
    } else if (place.is_dram()) {
      plan_dram(plan, place);
    } else if (place.nearer == 0 && !place.is_shared_cache()) {
      plan_first_cache(plan, place);
    } else {
      plan_far_cache(plan, place);
    }
  }
  for (const Place& place : places) {
    if (!place.is_shared_cache() || place.on_cpu()) continue;
    plan_shared_capacity(plan, place);
    plan.next().fit(place.key("fill_rate"), {{"rows"}, {"strided", "write", "!CACHED && STRIDE == 32"}},
                    Timed | Secondary);
  }
  const MemoryLevel& first = device.levels[device.paths[AccessKind::Global].front()];
  if (first.kind == LevelKind::Cache && !places.front().on_cpu()) {
    plan.next().choose(first.name + ".write_policy", {"back", "through"}, {{"cached_write", "global"}});
    plan.next().choose(first.name + ".writes_hold_port", {"false", "true"}, {{"read_back"}}, Engine::Trace);
    plan.next().choose(first.name + ".write_buffer", {"0", "4"}, {{"triples"}});
  }
}

}  // namespace clmodel::fitting
