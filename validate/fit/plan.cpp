#include "validate/fit/plan.h"

#include <fmt/format.h>

#include "model/device/fields.h"
#include "model/rules/service.h"

namespace clmodel::fitting {
namespace {

// The loop's trips are what makes the short launches longer.
void plan_launch(Plan& plan, const Device& device) {
  const double launch = device.dispatch.launch.at(device.compute.clock).value;
  plan.next()
      .fit("dispatch.launch", {{"launch"}}, Timed)
      .fit("compute.branch_latency", {{"loop", "alone"}, {"fork", "alone", "!PARTS"}})
      .fit("dispatch.idle_launch", {{"short", "", "TRIPS <= 192 || TRIPS >= 1024"}}, Timed,
           Search{launch / 100, launch / 8, launch * 2})
      .choose("dispatch.host_interval", {"0", "8 us", "12 us", "18 us"}, {{"short"}});
}

void plan_arithmetic(Plan& plan) {
  const auto pipe = [&](OpClass op, const std::string& strategy) -> Stage& {
    plan.next().fit(fmt::format("pipes.{}.latency", word_for(op)), {{"pipe_latency", strategy}});
    return plan.next().fit(fmt::format("pipes.{}.rate", word_for(op)), {{"pipe_rate", strategy}},
                           Round | Peak);
  };
  pipe(OpClass::Float, "float");
  pipe(OpClass::Double, "double");
  pipe(OpClass::Half, "half");
  pipe(OpClass::Integer, "logic");  // additions may go to several pipes
  pipe(OpClass::IntegerMultiply, "multiply");
  plan.next().fit("compute.narrow_stall", {{"pipe_rate", "integer"}}, 0, Search{0.01, 0.2, 1});
  pipe(OpClass::Convert, "convert").decide("compute.integer_pipe_converts", {{"pipe_rate", "to_float"}});
  pipe(OpClass::Special, "special");
  plan.next().fit("compute.double_stall", {{"pipe_mix", "double"}}, 0, Search{0.01, 0.5, 16});
  plan.next().fit("compute.long_multiply_stall", {{"pipe_mix", "long_multiply"}}, 0, Search{0.01, 1, 16});
}

void plan_control(Plan& plan) {
  plan.next().choose("driver.join_instructions", {"0", "2", "4", "8"}, {{"fork", "full"}});
  plan.next().fit("compute.divergence_latency", {{"fork", "alone", "PARTS"}}, 0, Search{0.1, 20, 2000});
  plan.next()
      .fit("compute.fetch_latency", {{"long_code", "alone"}}, 0, Search{0.1, 4, 200})
      .choose("compute.instruction_cache", {"0", "512", "1024", "2048", "4096"}, {{"long_code", "alone"}});
  plan.next().fit("compute.fetch_interval", {{"long_code", "full", "LENGTH >= 3072"}}, Secondary);
}

void plan_dispatch(Plan& plan) {
  plan.next().fit("dispatch.group_rate", {{"dispatch", "", "SIZE <= 64 && EACH >= 256"}}, Timed);
  plan.next().fit("dispatch.group_latency",
                  {{"turnover", "", "SIZE == 1024 && TRIPS == 1 || SIZE == 64 && PAD > 256 && TRIPS > 8"},
                   {"stream_cached", "read4 write4 copy4", "SIZE >= 512"}});
}

void plan_scratchpad(Plan& plan, const std::string& local) {
  const Pick conflicting{"local_read", "", "STRIDE >= 4 && STRIDE % 2 == 0"};
  plan.next().fit(local + ".latency", {{"latency", "local"}});
  plan.next()
      .fit(local + ".bandwidth", {conflicting}, Round | Peak)
      .fit("compute.request_rate", {{"local_read", "", "STRIDE <= 1"}}, Round | Secondary)
      .choose(local + ".lanes_together", {"8", "16", "32", "64"},
              {{"local_read", "", "STRIDE == 2"},
               {"local_wide", "", "STRIDE == 1 && SHARE == 0 && PERIOD == 32"}});
  plan.next().decide(local + ".pairs_lanes", {{"local_wide", "", "SHARE > 0 || PERIOD == 2"}});
  plan.next().decide("driver.merges_local", {{"adjacent"}});
  plan.next()
      .fit(local + ".atomic_rate", {{"atomic_local", "unused", "COUNTERS == 256 && STRIDE == 1"}},
           Round | Peak)
      .fit(local + ".atomic_interval", {{"atomic_local", "unused used", "COUNTERS <= 4"}}, Round | Peak);
}

// Local memory may be carved out of the first cache.
void plan_carving(Plan& plan, const Device& device, const std::string& local) {
  const MemoryLevel& first = device.levels[device.paths[AccessKind::ReadOnly].front()];
  if (first.kind != LevelKind::Cache) return;
  const std::vector<Pick> probes{{"carve", "", "KB <= 160"}, {"carve", "", "KB > 160"}};
  plan.next().choose(local + ".part_of", {"", first.name}, probes);
}

void plan_barriers(Plan& plan) {
  plan.next()
      .fit("compute.barrier_latency", {{"barrier", "", "ITEMS == 0 && SIZE <= 64"}})
      .fit("compute.barrier_rate", {{"barrier", "", "ITEMS > 0 && SIZE >= 256"}}, Secondary);
}

void plan_texture(Plan& plan, const Device& device) {
  if (device.paths[AccessKind::Image].front() == device.paths[AccessKind::ReadOnly].front()) {
    plan.next().fit("texture.latency", {{"walk_image", "", "BYTES <= 8192"}});
  }
  plan.next().fit("texture.fetch_rate", {{"texture", "red bytes"}}, Round);
  plan.next()
      .fit("texture.filter_rate", {{"texture", "filtered_bytes filtered_floats"}}, Round)
      .choose("texture.texel_width", {"4 B", "8 B", "16 B"}, {{"texture", "halves floats"}});
  plan.next().choose("texture.float_coordinates", {"1", "2", "4"}, {{"texture", "unfiltered_bytes"}});
  plan.next().choose("texture.bank_width", {"0", "4 B", "8 B", "16 B"}, {{"texture_offset"}});
  plan.next().fit("texture.line_rate", {{"texture_spread"}}, Secondary);
  plan.next().decide("texture.holds_port", {{"texture_mixed"}});
}

void plan_global_atomics(Plan& plan, const Device& device) {
  const Path& path = device.paths[AccessKind::Global];
  const std::string& level = device.levels[path[atomic_position(device, path)]].name;
  plan.next()
      .fit(level + ".atomic_rate", {{"atomic_global", "unused used", "COUNTERS > 4096"}})
      .fit(level + ".atomic_interval", {{"atomic_global", "unused used", "COUNTERS <= 4 && STRIDE == 1"}});
  plan.next().fit(level + ".atomic_latency", {{"atomic_latency", "add"}}, 0, Search{0.1, 100, 10000});
}

// A CPU runs the probes' loops one work-item at a time, so they show latencies more than the pipes' rates.
Plan plan_for_cpu(const Device& device) {
  Plan plan;
  plan.next().fit("dispatch.launch", {{"launch", "", "EACH == 0"}}, Timed);
  constexpr std::pair<OpClass, const char*> pipes[] = {
      {OpClass::Float, "float"},     {OpClass::Double, "double"},
      {OpClass::Integer, "integer"}, {OpClass::IntegerMultiply, "multiply"},
      {OpClass::Convert, "convert"}, {OpClass::Special, "special"}};
  for (const auto& [pipe, strategy] : pipes) {
    plan.next().fit(fmt::format("pipes.{}.latency", word_for(pipe)), {{"pipe_latency", strategy}});
  }
  plan.next().fit("compute.add_latency", {{"core", "additions"}});
  plan.next().fit("compute.issue_interval", {{"core", "look_ups"}}, Peak);
  plan.next().fit("compute.function_cost", {{"core", "functions"}}, 0, Search{0.1, 2, 100});
  plan.next().fit("pipes.special.rate", {{"pipe_rate", "special"}}, Secondary);
  plan.next().fit("compute.request_rate", {{"cached_write", "local", "STRIDE == 1"}}, Secondary);
  plan.next().fit("dispatch.group_latency", {{"dispatch", "", "EACH >= 512"}});
  plan_levels(plan, device);
  plan.next().fit("compute.barrier_latency", {{"barrier", "exchange", "SIZE >= 64"}}, 0, Search{0.1, 2, 100});
  plan.next().fit("texture.software_instructions", {{"texture", "red floats"}}, 0, Search{10, 100, 2000});
  const std::string& first = device.levels[device.paths[AccessKind::Global].front()].name;
  plan.next().fit(first + ".atomic_rate", {{"atomic_local", "unused", "COUNTERS == 256"}});
  plan.next().fit(first + ".conflict_latency", {{"core", "columns"}}, 0, Search{0.05, 3, 200});
  plan.next().fit("compute.divergence_latency", {{"core", "coins"}}, 0, Search{0.5, 15, 200});
  return plan;
}

}  // namespace

Plan plan_for(const Device& device) {
  if (device.compute.style == ExecutionStyle::Loops) return plan_for_cpu(device);
  const std::string& local = device.levels[device.paths[AccessKind::Local].front()].name;
  Plan plan;
  plan_launch(plan, device);
  plan_arithmetic(plan);
  plan_control(plan);
  plan_dispatch(plan);
  if (!device.local_is_emulated()) plan_scratchpad(plan, local);
  plan_levels(plan, device);
  if (!device.local_is_emulated()) plan_carving(plan, device, local);
  plan_barriers(plan);
  plan_texture(plan, device);
  plan_global_atomics(plan, device);
  return plan;
}

}  // namespace clmodel::fitting
