#include "sim/replay/kernel_plan.h"

#include <algorithm>
#include <bit>

namespace clmodel {
namespace {

MachineCode code_for(const Execution& execution, const Device& device) {
  std::vector<ObjectId> objects(execution.motions.size());
  std::ranges::transform(execution.motions, objects.begin(), &Motion::object);
  return generate_code(execution.program, execution.launch, device, volume(execution.group_size), objects);
}

unsigned shift_up(std::uint64_t size) { return std::countr_zero(std::bit_ceil(size)); }

}  // namespace

KernelPlan::KernelPlan(const Execution& execution, const Device& device)
    : execution(execution),
      warp_size(device.compute.warp),
      warps(divide_up(volume(execution.group_size), warp_size)),
      code(code_for(execution, device)),
      looped(loop_over_work_items(execution.program, device)),
      outline{.kernel = execution.program.signature.kernel,
              .group_size = execution.group_size,
              .groups = execution.grid.groups(),
              .executed_groups = execution.sample.executed,
              .needs = code.needs} {
  Granules spilled{};
  spilled.fill(4.0 * code.needs.spilled_registers * code.needs.items);
  spill_footprint_ = {.counts = {1}, .slices = {{.regular = {spilled}}}, .per_resident = true};
  for (const BlockCode& block : code.blocks) {
    for (const auto& [line, cost] : block.lines) line_index[line];
    for (const IssuedAccess& access : block.accesses) line_index[access.op.line];
  }
  for (auto& [line, index] : line_index) {
    index = outline.lines.size();
    outline.lines.push_back({execution.program.locate(line)});
  }
  for (const BlockCode& block : code.blocks) {
    routes.emplace_back();
    for (const IssuedAccess& access : block.accesses) {
      routes.back().push_back(route_of(device, access));
      routes.back().back().in_block = access.op.site - block.first_site;
    }
  }
}

std::uint32_t KernelPlan::stream_of(const MemoryOp& op) {
  const auto found = std::ranges::find_if(outline.streams, [&](const Stream& stream) {
    return stream.object == op.object && stream.kind == op.kind && stream.direction == op.direction &&
           stream.compares == op.compares && stream.coherent == op.coherent;
  });
  if (found != outline.streams.end()) return found - outline.streams.begin();
  Stream stream{"spilled registers", op.object,         op.kind,
                op.direction,        &spill_footprint_, op.direction == Direction::Read,
                op.compares,         op.coherent};
  if (op.site != no_id) {
    const ObjectUse& use = execution.uses.at({op.object, op.direction});
    stream.name = execution.program.objects[op.object].name;
    stream.footprint = &use.footprint;
    stream.reads_own_writes = use.reads_own_writes;
    stream.hottest_share = use.hottest_share;
  }
  outline.streams.push_back(stream);
  return outline.streams.size() - 1;
}

AccessRoute KernelPlan::route_of(const Device& device, const IssuedAccess& issued) {
  const MemoryOp& op = issued.op;
  const bool spill = op.site == no_id;
  AccessRoute route{.issued = issued,
                    .stream = stream_of(op),
                    .geometry = Geometry::of(device.levels[device.paths[op.kind].front()]),
                    .motion = spill ? &no_motion_ : &execution.motions[op.site],
                    .per_resident = op.kind == AccessKind::Local || op.kind == AccessKind::Private,
                    .object_bytes = spill ? 4 * code.needs.spilled_registers
                                          : bytes_of(execution.program, execution.launch, op.object)};
  const auto [flow, is_new] =
      flows_.try_emplace({line_index.at(op.line), route.stream}, outline.flows.size());
  if (is_new) outline.flows.push_back({flow->first.first, route.stream});
  route.flow = flow->second;
  route.shape_class =
      shape_classes_
          .try_emplace({route.stream, op.bytes, op.one_lane || op.float_coordinates}, shape_classes_.size())
          .first->second;
  if (const ImageShape* image = image_of(execution.program, execution.launch, op.object)) {
    const unsigned texel_shift = shift_up(image->texel_bytes()), line_shift = route.geometry.line_shift;
    route.tiling =
        &tilings_
             .try_emplace({op.object, line_shift}, texel_shift, texel_shift + shift_up(image->size[0]),
                          image->size[1], line_shift, device.texture.sector_width)
             .first->second;
    if (op.direction != Direction::Read) return route;
    const Texture& texture = device.texture;
    route.geometry = route.geometry.for_texels(texture, op.float_coordinates);
    const auto widths = static_cast<float>(
        divide_up(image->texel_bytes(), std::max<std::uint64_t>(texture.texel_width.value, 1)));
    route.texel_cost = std::max<float>(widths, op.float_coordinates ? texture.float_coordinates : 1);
    route.filtered_cost = widths * (image->kind == ImageKind::Image3D ? 2 : 1);
  }
  return route;
}

}  // namespace clmodel
