#include "sim/replay/priced_kernel.h"

#include <algorithm>
#include <utility>

#include "sim/replay/access_patterns.h"
#include "sim/replay/set_conflicts.h"
#include "sim/replay/summarise.h"

namespace clmodel {

Device structure_of(const Device& whole) {
  Device device{.compute = whole.compute,
                .pipes = whole.pipes,
                .features = whole.features,
                .levels = whole.levels,
                .paths = whole.paths,
                .driver = whole.driver};
  const Hertz clock = std::exchange(device.compute.clock, {});
  for (Pipe& pipe : device.pipes)
    pipe.rate = {pipe.rate.per_cycle_at(clock)}, pipe.latency = {pipe.latency.at(clock)};
  device.compute.branch_latency = {device.compute.branch_latency.at(clock)};
  device.compute.add_latency = {device.compute.add_latency.at(clock)};
  device.compute.divergence_latency = {device.compute.divergence_latency.at(clock)};
  device.compute.units = 0, device.compute.barrier_latency = {}, device.compute.barrier_rate = {},
  device.compute.request_rate = {};
  for (MemoryLevel& level : device.levels) {
    level = {.kind = level.kind,
             .line = level.line,
             .sector = level.sector,
             .banks = level.banks,
             .bank_width = level.bank_width,
             .lanes_together = level.lanes_together,
             .widest_access = level.widest_access,
             .broadcast = level.broadcast,
             .pairs_lanes = level.pairs_lanes,
             .single_address = level.single_address,
             .channels = level.channels,
             .interleave = level.interleave,
             .write_buffer = level.write_buffer};
  }
  device.limits = {.items = whole.limits.items,
                   .groups = whole.limits.groups,
                   .register_file = whole.limits.register_file,
                   .registers_per_item = whole.limits.registers_per_item,
                   .register_granule = whole.limits.register_granule};
  device.texture = {.texel_width = whole.texture.texel_width,
                    .float_coordinates = whole.texture.float_coordinates,
                    .sector_width = whole.texture.sector_width,
                    .bank_width = whole.texture.bank_width,
                    .lanes_together = whole.texture.lanes_together,
                    .software_instructions = whole.texture.software_instructions};
  return device;
}

PricedKernel::PricedKernel(const Execution& execution, const Device& device)
    : plan(execution, device), pricer(plan) {
  Summariser summariser(plan);
  for (const GroupTrace& trace : execution.sample.typical) {
    typical.push_back(std::make_shared<PricedGroup>(pricer.price(trace)));
    summariser.add(*typical.back());
    mean_work += typical.back()->work / static_cast<double>(execution.sample.typical.size());
  }
  heaviest = *std::ranges::max_element(typical, {}, [](const auto& group) { return group->work; });
  const double typical_work = work_of(execution.program, execution.sample.typical.front());
  for (const GroupTrace& corner : execution.sample.corners) {
    if (work_of(execution.program, corner) < 1.2 * typical_work) continue;
    auto priced = std::make_shared<PricedGroup>(pricer.price(corner));
    if (priced->work > heaviest->work) heaviest = priced;
  }
  summary = summariser.finish();
  summary.heaviest_group = mean_work > 0 ? heaviest->work / mean_work : 1;
  add_channel_imbalance(plan, *typical.front(), device, summary);
  if (!plan.looped.empty()) add_set_conflicts(plan, execution.sample.typical.front(), summary);
  add_write_patterns(plan, *typical.front(), device, summary);
}

}  // namespace clmodel
