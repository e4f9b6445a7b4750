#include "model/rules/service.h"

namespace clmodel {
namespace {

LevelService::Costs costs_of(const MemoryLevel& level, Bandwidth bandwidth, Rate line_rate, Hertz clock) {
  LevelService::Costs costs{bandwidth.each(clock).value, line_rate.each(clock).value};
  // Without a stated rate, a look-up in an unbanked level takes a cycle, or less if a whole line does.
  if (!line_rate.limited() && level.banks == 0 && is_near(level)) {
    costs.line = std::min(1.0, costs.byte * static_cast<double>(level.line.value));
  }
  return costs;
}

template <class Limit>
Limit or_else(Limit limit, Limit fallback) {
  return limit.limited() ? limit : fallback;
}

}  // namespace

Service::Service(const Device& device) {
  const Hertz clock = device.compute.clock;
  for (const MemoryLevel& level : device.levels) {
    const auto host = std::ranges::find(device.levels, level.part_of, &MemoryLevel::name);
    levels.push_back({.read = costs_of(level, level.bandwidth, level.line_rate, clock),
                      .write = costs_of(level, or_else(level.write_bandwidth, level.bandwidth),
                                        or_else(level.write_line_rate, level.line_rate), clock),
                      .uniform_read = level.uniform_rate.each(clock).value,
                      .latency = level.latency.at(clock).value,
                      .fill = level.fill_rate.each(clock).value,
                      .atomic_latency = level.atomic_latency.at(clock).value,
                      .atomic_lane = level.atomic_rate.each(clock).value,
                      .atomic_interval = level.atomic_interval.at(clock).value,
                      .port = host != device.levels.end() ? host - device.levels.begin() : levels.size()});
    LevelService& service = levels.back();
    service.varying_latency = service.latency * level.latency_spread;
    service.read.link_byte = level.port_bandwidth.each(clock).value;
    service.write.link_byte = or_else(level.port_write_bandwidth, level.port_bandwidth).each(clock).value;
    service.read.burst = level.queue_delay.at(clock).value;
    service.write.burst = level.write_queue_delay.at(clock).value;
  }
  texture_lanes = device.texture.lanes_together;
  texture_line = device.texture.line_rate.each(clock).value;
  barrier_arrival = device.compute.barrier_rate.each(clock).value;
  local_port = levels[device.paths[AccessKind::Local].front()].port;
  request = device.compute.request_rate.each(clock).value;
  texel = device.texture.fetch_rate.each(clock).value;
  texel_pass = texel * device.texture.lanes_together * device.texture.float_coordinates;
  filtered_texel = or_else(device.texture.filter_rate, device.texture.fetch_rate).each(clock).value;
  texture_latency = device.texture.latency.at(clock).value;
  barrier = device.compute.barrier_latency.at(clock).value;
  group_interval = device.dispatch.group_rate.each(clock).value;
  group_latency = device.dispatch.group_latency.at(clock).value;
}

Cycles launch_cost(const Device& device, Cycles busy) {
  const Hertz clock = device.compute.clock;
  const Cycles queued = device.dispatch.launch.at(clock), interval = device.dispatch.host_interval.at(clock);
  // The host's pace varies, so launches find the device idle ever less often between half and 1.5 intervals.
  const double idle = interval.value > 0 ? std::clamp(1.5 - (queued + busy) / interval, 0.0, 1.0) : 0;
  return queued + device.dispatch.idle_launch.at(clock) * idle;
}

std::size_t atomic_position(const Device& device, const Path& path) {
  for (std::size_t position = 0; position < path.size(); ++position) {
    const MemoryLevel& level = device.levels[path[position]];
    if (level.atomic_rate.limited() || !is_near(level)) return position;
  }
  return path.size() - 1;
}

}  // namespace clmodel
