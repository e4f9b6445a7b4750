#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "model/contents/image_format.h"

// Image access for arrays of lanes. The caller owns the memory: a read is locate_texels(), a fetch of the
// bytes, then decode_texels(); a write is locate_texels(), encode_texels(), then a store of the bytes.
// Any bits are safe as coordinates or texels, so idle lanes need no mask.

namespace clmodel {

enum class ImageProperty : std::uint8_t { Width, Height, Depth, ArraySize, ChannelType, ChannelOrder };

std::uint32_t image_property(const ImageShape& shape, ImageProperty property);

// The CLK_ bits under which writes, and reads without a sampler, find their texels.
inline constexpr std::uint32_t no_sampler = 0x10;

struct ImageCoordinates {
  std::array<const void*, 3> components{};  // x, y and z by lane, as far as the image has them
  bool floating = false;                    // floats, or else 32-bit integers
};

// The texels that each lane touches. Keep one between accesses, to reuse its storage.
struct Texels {
  static constexpr std::int64_t outside = -1;  // reads as the border colour, whatever is fetched for it

  std::size_t lanes = 0;
  unsigned taps = 1;  // texels for each lane; above 1 under linear filtering
  // At `tap * lanes + lane`: the offset in bytes within the image, whose rows are packed, or `outside`.
  std::vector<std::int64_t> offsets;
  std::vector<std::int64_t> trace_addresses;  // by lane, as Access describes them
  std::vector<float> fractions;               // at `axis * lanes + lane`: the weight of the upper texel
  std::vector<std::int32_t> indices;          // at `(2 * axis + upper) * lanes + lane`
};

void locate_texels(const ImageShape& shape, std::uint32_t sampler, const ImageCoordinates& coordinates,
                   std::size_t lanes, Texels& texels);

// `fetched` holds one whole texel for each of Texels::offsets. The four channels, by lane, are 32-bit
// integers for the unnormalised integer formats and floats for all others.
void decode_texels(const ImageShape& shape, const Texels& texels, const std::byte* fetched,
                   const std::array<void*, 4>& channels);

// Writes one whole texel for each lane to `encoded`.
void encode_texels(const ImageShape& shape, const std::array<const void*, 4>& channels, std::size_t lanes,
                   std::byte* encoded);

}  // namespace clmodel
