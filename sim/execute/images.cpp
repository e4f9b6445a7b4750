#include <algorithm>

#include "sim/execute/accessor.h"

namespace clmodel::lockstep {
namespace {

template <class Pointer, std::size_t size>
std::array<Pointer, size> pointers_to(const std::vector<Register>& registers, const Lanes& lanes) {
  std::array<Pointer, size> pointers{};
  for (std::size_t i = 0; i < std::min(size, registers.size()); ++i) pointers[i] = lanes.all(registers[i]);
  return pointers;
}

}  // namespace

void Accessor::run_image(SiteId id, const Mask& mask) {
  const AccessPlan& access = plan_.accesses[id];
  const Site& site = plan_.program->sites[id];
  const Lanes& lanes = state_.lanes;
  const auto fail = [&](const std::string& cause) {
    throw InputError(plan_.program->locate(plan_.program->values[site.instruction].line), cause);
  };
  const auto shared_value = [&](Register held) {
    const std::uint64_t first = lanes.get(held, mask.first());
    if (!held.uniform() &&
        std::ranges::any_of(mask.lanes(), [&](unsigned lane) { return lanes.get(held, lane) != first; }))
      fail("an image or sampler that differs between work-items is not supported");
    return first;
  };
  const ObjectId object = object_at(site, shared_value(access.address));
  const Allocation* image = object != no_id ? plan_.placements[object].allocation : nullptr;
  if (image == nullptr || !image->image) return fail("this image has no value");
  const ImageShape& shape = *image->image;

  const std::size_t count = mask.end();
  locate_texels(shape, access.sampler.width != 0 ? shared_value(access.sampler) : no_sampler,
                {pointers_to<const void*, 3>(access.coordinates, lanes), access.floating_coordinates}, count,
                texels_);
  const auto* addresses = reinterpret_cast<const std::uint64_t*>(texels_.trace_addresses.data());
  state_.recorder.access(state_.recorder.spread_of(id, addresses, mask), object, addresses[mask.first()],
                         texels_.taps > 1);
  const Region& region = memory_.region(object);
  if (!access.moves_data || !region.holds_values()) return;

  const unsigned texel_bytes = shape.texel_bytes();
  packed_.resize(std::max(packed_.size(), texels_.taps * count * texel_bytes));
  if (access.opcode == Opcode::ImageWrite) {
    ++state_.changes;
    encode_texels(shape, pointers_to<const void*, 4>(access.inputs, lanes), count, packed_.data());
    if (const LaneBytes where = texels_inside(mask, 0, texel_bytes); !where.lanes.empty())
      region.write(where, packed_.data());
    return;
  }
  for (unsigned tap = 0; tap < texels_.taps; ++tap)
    if (const LaneBytes where = texels_inside(mask, tap, texel_bytes); !where.lanes.empty())
      region.read(where, &packed_[tap * count * texel_bytes]);
  decode_texels(shape, texels_, packed_.data(), pointers_to<void*, 4>(access.results, lanes));
}

LaneBytes Accessor::texels_inside(const Mask& mask, unsigned tap, unsigned texel_bytes) {
  const std::int64_t* offsets = &texels_.offsets[tap * texels_.lanes];
  lanes_.resize(mask.count());
  lanes_.erase(std::ranges::copy_if(mask.lanes(), lanes_.begin(),
                                    [&](unsigned lane) { return offsets[lane] != Texels::outside; })
                   .out,
               lanes_.end());
  return {
      .lanes = lanes_, .addresses = reinterpret_cast<const std::uint64_t*>(offsets), .bytes = texel_bytes};
}

}  // namespace clmodel::lockstep
