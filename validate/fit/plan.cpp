#include "validate/fit/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "model/device/fields.h"
#include "model/rules/service.h"

namespace clmodel::fitting {
namespace {

using Plan = std::vector<Stage>;

void add(Plan& plan, Unknown alone) { plan.push_back({{std::move(alone)}}); }

std::string between(const std::string& expression, double low, double high) {
  return fmt::format("{0} >= {1:.3f} && {0} <= {2:.3f}", expression, low, high);
}

void plan_arithmetic(Plan& plan, const Device& device) {
  // A GPU may add on several pipes, and a CPU has no instruction for a minimum.
  const char* integer = device.compute.style == ExecutionStyle::Loops ? "integer" : "logic";
  const std::pair<OpClass, const char*> pipes[] = {{OpClass::Float, "float"},
                                                   {OpClass::Double, "double"},
                                                   {OpClass::Half, "half"},
                                                   {OpClass::Integer, integer},
                                                   {OpClass::IntegerMultiply, "multiply"},
                                                   {OpClass::Convert, "convert"},
                                                   {OpClass::Special, "special"}};
  for (const auto& [pipe, strategy] : pipes) {
    add(plan, {fmt::format("pipes.{}.latency", word_for(pipe)), {{"pipe_latency", strategy}}});
    add(plan, {fmt::format("pipes.{}.rate", word_for(pipe)), {{"pipe_rate", strategy}}, Round | Peak});
  }
  add(plan, {"compute.branch_latency", {{"loop", "alone"}}});
}

void plan_scratchpad(Plan& plan, const Device& device) {
  const std::string& local = device.levels[device.paths[AccessKind::Local].front()].name;
  add(plan, {local + ".latency", {{"latency", "local"}}});
  plan.push_back(
      {{{local + ".bandwidth",
         {{"local_read", "", "STRIDE >= 4 && STRIDE % 2 == 0"},
          {"local_wide", "float4", "STRIDE == 1 && SHARE == 0 && PERIOD == 32"}},
         Round | Peak},
        {"compute.request_rate", {{"local_read", "", "STRIDE <= 1"}}, Round | Secondary}},
       {{local + ".lanes_together", {"0", "8", "16", "32"}, {{"local_read", "", "STRIDE == 2"}}}}});
  plan.push_back({{{local + ".atomic_rate", {{"atomic_local", "", "COUNTERS == 256 && STRIDE == 1"}}},
                   {local + ".atomic_interval", {{"atomic_local", "", "COUNTERS == 1"}}}}});
}

// A level as one path meets it. Sizes are in KB.
struct Place {
  const MemoryLevel& level;
  AccessKind kind;
  double nearer;  // the size of the level before; 0 for the first

  [[nodiscard]] std::string key(std::string_view member) const {
    return fmt::format("{}.{}", level.name, member);
  }
  [[nodiscard]] bool is_dram() const { return level.kind == LevelKind::Dram; }
  [[nodiscard]] double size() const { return is_dram() ? 1e9 : static_cast<double>(level.size.value) / 1024; }

  // The walks of this path, within a range of footprints.
  [[nodiscard]] Pick walks(double low, double high) const {
    if (kind == AccessKind::Image) return {"walk_image", "", between("BYTES / 1024.0", low, high)};
    if (kind == AccessKind::Global || kind == AccessKind::ReadOnly)
      return {"walk", strategy(), between("KB", low, high)};
    return {"walk_constant", strategy(), between("BYTES / 1024.0", low, high)};
  }
  // Footprints that this level serves when all units share them.
  [[nodiscard]] std::string serves(const std::string& size) const {
    return between(size, 4 * nearer, this->size() / 2);
  }
  [[nodiscard]] std::string strategy() const {
    if (kind == AccessKind::ConstantArgument) return "constant";
    return kind == AccessKind::ConstantProgram ? "table" : std::string(word_for(kind));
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
      const Place place{device.levels[index], kind, nearer};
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
  add(plan, {place.key("latency"), {probes}, place.is_dram() ? Timed : 0U});
}

// The walks have shown about where a cache ends; the model says which size would end there.
void plan_size(Plan& plan, const Place& place) {
  std::vector<std::string> sizes;
  for (double octave = 0.25; octave < 3 * place.size(); octave *= 2) {
    for (const double size : {octave, 1.5 * octave}) {
      if (size * 2.1 > place.size() && size < 2.1 * place.size()) sizes.push_back(fmt::format("{} KB", size));
    }
  }
  const double low = place.size() / 2.1, high = place.size() * 3;
  std::vector<Pick> probes{place.walks(low, high)};
  if (place.kind == AccessKind::ReadOnly && place.level.shared_by == 1) {
    probes.push_back({"walk_apart", "", between("BYTES / 1024.0", low, high)});
  }
  plan.push_back({{}, {{place.key("size"), sizes, probes, Engine::Trace}}});
}

void plan_first_cache(Plan& plan, const Place& place) {
  const std::string own = place.strategy();
  const std::string wide = place.kind == AccessKind::ReadOnly ? "float4" : own;
  plan.push_back(
      {{{place.key("bandwidth"),
         {{"cached_read", wide, "STRIDE == 1"}, {"cached_read", own, "STRIDE == 1"}},
         Round | Peak},
        {place.key("line_rate"), {{"cached_read", own, "STRIDE > 8 && STRIDE % 2 == 1"}}, Round | Secondary}},
       {{place.key("banks"), {"0", "16", "32"}, {{"cached_read", own, "STRIDE > 1 && STRIDE <= 32"}}}}});
}

void plan_constant_cache(Plan& plan, const Place& place) {
  if (place.nearer > 0) return add(plan, {place.key("bandwidth"), {{"constant_far"}}});
  const Pick reads{"constant_read", place.strategy()};
  plan.push_back({{{place.key("bandwidth"), {reads}, Round | Peak}},
                  {{place.key("single_address"), {"false", "true"}, {reads}}}});
}

void plan_far_cache(Plan& plan, const Place& place, const Device& device) {
  const std::string served = place.serves("KB");
  add(plan, {place.key("bandwidth"), {{"bandwidth", "read16", served}}});
  add(plan, {place.key("write_bandwidth"), {{"bandwidth", "write16", served}}});
  const std::string sparse = fmt::format("CACHED && STRIDE >= 8 && {}", place.serves("UNITS * 64"));
  add(plan, {place.key("line_rate"), {{"strided", "read", sparse}, {"random", "read", served}}, Secondary});
  add(plan,
      {place.key("write_line_rate"), {{"strided", "write", sparse}, {"random", "write", served}}, Secondary});
  if (place.level.shared_by == 0 && device.compute.units > 1)
    add(plan, {place.key("port_bandwidth"), {{"port", "read16", "SIZE == 1024"}}, Round | Secondary});
}

void plan_dram(Plan& plan, const Place& place) {
  const auto streams = [](const char* strategies) {
    return std::vector<Pick>{{"stream_many", strategies, "TRIPS <= 4"},
                             {"stream", strategies, "PART <= 2 && SIZE == 256"}};
  };
  plan.push_back({{{place.key("bandwidth"), streams("read16 copy16"), Timed},
                   {place.key("write_bandwidth"), streams("write16"), Timed}}});
  const auto scattered = [&](const char* strategy) {
    return std::vector<Pick>{{"strided", strategy, "!CACHED && STRIDE >= 16 && STRIDE <= 64"},
                             {"random", strategy, place.serves("KB")}};
  };
  plan.push_back({{{place.key("line_rate"), scattered("read"), Timed | Secondary}},
                  {{place.key("line"),
                    {"32 B", "64 B", "128 B", "256 B"},
                    {{"strided", "read", "!CACHED && STRIDE <= 64"}}}}});
  add(plan, {place.key("write_line_rate"), scattered("write"), Timed | Secondary});
}

// Streams fill the last cache in ways that a walk does not, and it is for streams that its size matters most.
void plan_last_cache(Plan& plan, const Place& place) {
  const auto around = [&](const char* size) { return between(size, place.size() / 3, place.size() * 3); };
  plan.push_back({{{place.key("size"),
                    {{"capacity", "read16", around("MB * 1024")}, {"bandwidth", "read16", around("KB")}},
                    Shape | Round},
                   {place.key("capacity_spread"),
                    {{"capacity", "copy4", around("MB * 1024")}, {"bandwidth", "copy16", around("KB")}},
                    Shape}}});
}

void plan_levels(Plan& plan, const Device& device) {
  const std::vector<Place> places = places_of(device);
  const auto of_buffers = [](const Place& place) {
    return place.kind == AccessKind::ReadOnly || place.kind == AccessKind::Global;
  };
  const auto is_last = [&](const Place& place) {
    return of_buffers(place) && !place.is_dram() && place.level.shared_by == 0;
  };
  for (const Place& place : places) plan_latency(plan, place);
  for (const Place& place : places) {
    if (!place.is_dram() && !is_last(place)) plan_size(plan, place);
  }
  for (const Place& place : places) {
    if (place.kind == AccessKind::Image) continue;
    if (!of_buffers(place)) {
      plan_constant_cache(plan, place);
    } else if (place.is_dram()) {
      plan_dram(plan, place);
    } else if (place.nearer == 0 && place.level.shared_by != 0) {
      plan_first_cache(plan, place);
    } else {
      plan_far_cache(plan, place, device);
    }
  }
  for (const Place& place : places) {
    if (is_last(place)) plan_last_cache(plan, place);
  }
  const MemoryLevel& first = device.levels[device.paths[AccessKind::Global].front()];
  if (first.kind == LevelKind::Cache) {
    plan.push_back({{}, {{first.name + ".write_policy", {"back", "through"}, {{"cached_write", "global"}}}}});
  }
}

void plan_texture(Plan& plan, const Device& device) {
  if (device.compute.style == ExecutionStyle::Loops) {
    return add(plan, {"texture.software_instructions", {{"texture", "red floats"}}, Shape});
  }
  const std::size_t first = device.paths[AccessKind::Image].front();
  if (first == device.paths[AccessKind::ReadOnly].front()) {
    const Place place{device.levels[first], AccessKind::Image, 0};
    add(plan, {"texture.latency", {place.walks(0, std::min(place.size() / 2, 8.0))}});
  }
  plan.push_back({{{"texture.fetch_rate", {{"texture", "red bytes"}}}},
                  {{"texture.texel_width", {"4 B", "8 B", "16 B"}, {{"texture", "halves floats"}}}}});
  add(plan, {"texture.filter_rate", {{"texture", "filtered_bytes"}}});
}

void plan_global_atomics(Plan& plan, const Device& device) {
  const Path& path = device.paths[AccessKind::Global];
  const MemoryLevel& level = device.levels[path[atomic_position(device, path)]];
  plan.push_back({{{level.name + ".atomic_rate", {{"atomic_global", "", "COUNTERS > 4096 && STRIDE == 1"}}},
                   {level.name + ".atomic_interval", {{"atomic_global", "", "COUNTERS == 1"}}}}});
}

}  // namespace

std::vector<Stage> plan_for(const Device& device) {
  Plan plan;
  add(plan, {"dispatch.launch", {{"launch"}}, Timed});
  plan_arithmetic(plan, device);
  plan.push_back({{{"dispatch.group_rate", {{"dispatch", "", "SIZE <= 64 && EACH >= 256"}}, Timed},
                   {"dispatch.group_latency", {{"turnover", "", "PAD > 30000 || SIZE == 1024"}}}}});
  if (!device.local_is_emulated()) plan_scratchpad(plan, device);
  plan_levels(plan, device);
  add(plan, {"compute.barrier_latency", {{"barrier", "", "ITEMS == 0 && SIZE <= 256"}}});
  plan_texture(plan, device);
  plan_global_atomics(plan, device);
  return plan;
}

}  // namespace clmodel::fitting
