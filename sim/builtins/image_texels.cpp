#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "sim/builtins/image.h"
#include "sim/builtins/vectorised.h"

// Follows section 8.3 of the OpenCL 1.2 specification.

namespace clmodel {
namespace {

using Channels = std::array<void*, 4>;
using ConstChannels = std::array<const void*, 4>;

// For red, green, blue and alpha: the stored channel that holds it, or its constant value.
using Layout = std::array<int, 4>;
constexpr int zero = -1;
constexpr int one = -2;

const Layout& layout_of(ChannelOrder order) {
  static constexpr std::array<Layout, 10> layouts{{
      {0, zero, zero, one},   // R
      {zero, zero, zero, 0},  // A
      {0, 1, zero, one},      // RG
      {0, zero, zero, 1},     // RA
      {0, 1, 2, one},         // RGB
      {0, 1, 2, 3},           // RGBA
      {2, 1, 0, 3},           // BGRA
      {1, 2, 3, 0},           // ARGB
      {0, 0, 0, 0},           // Intensity
      {0, 0, 0, one},         // Luminance
  }};
  return layouts.at(static_cast<std::size_t>(order) - static_cast<std::size_t>(ChannelOrder::R));
}

// Puts the channels in the order in which they are stored, leaving null those that are not.
template <class Pointer>
std::array<Pointer, 4> in_stored_order(const std::array<Pointer, 4>& channels, const Layout& layout) {
  std::array<Pointer, 4> stored{};
  for (int channel = 3; channel >= 0; --channel) {
    if (layout[channel] >= 0) stored[layout[channel]] = channels[channel];
  }
  return stored;
}

float quantise(float value, float lowest, float steps) {
  return std::isnan(value) ? 0 : std::rint(std::clamp(value * steps, lowest, steps));
}

// Each codec converts between what an image stores and what a kernel sees.
template <class Integer>
struct Normalised {
  using Stored = Integer;
  using Seen = float;
  static constexpr float steps = std::numeric_limits<Integer>::max();
  static Seen decode(Stored stored) { return std::max(stored / steps, -1.0F); }
  static Stored encode(Seen seen) {
    return static_cast<Stored>(quantise(seen, std::numeric_limits<Stored>::min(), steps));
  }
};

template <class Integer>
struct Whole {
  using Stored = Integer;
  using Seen = std::conditional_t<std::is_signed_v<Integer>, std::int32_t, std::uint32_t>;
  static Seen decode(Stored stored) { return stored; }
  static Stored encode(Seen seen) {
    return std::clamp<Seen>(seen, std::numeric_limits<Stored>::min(), std::numeric_limits<Stored>::max());
  }
};

template <class Real>
struct Floating {
  using Stored = Real;
  using Seen = float;
  static Seen decode(Stored stored) { return stored; }
  static Stored encode(Seen seen) { return static_cast<Stored>(seen); }
};

// In every format the border colour is what a texel of zero bits reads as.
template <class Stored>
Stored load(const std::byte* bytes, std::int64_t offset) {
  Stored stored;
  std::memcpy(&stored, bytes, sizeof stored);
  return offset == Texels::outside ? Stored{} : stored;
}

template <class Codec, unsigned Count>
void decode(const std::byte* bytes, const std::int64_t* offsets, std::size_t lanes, const Channels& out) {
  using Stored = Codec::Stored;
  for_lanes(lanes, [=](std::size_t lane) {
    for (unsigned c = 0; c < Count; ++c) {
      static_cast<Codec::Seen*>(out[c])[lane] =
          Codec::decode(load<Stored>(bytes + (lane * Count + c) * sizeof(Stored), offsets[lane]));
    }
  });
}

template <class Codec, unsigned Count>
void encode(const ConstChannels& in, std::size_t lanes, std::byte* bytes) {
  for_lanes(lanes, [=](std::size_t lane) {
    for (unsigned c = 0; c < Count; ++c) {
      const auto stored = Codec::encode(static_cast<const Codec::Seen*>(in[c])[lane]);
      std::memcpy(bytes + (lane * Count + c) * sizeof stored, &stored, sizeof stored);
    }
  });
}

// Red, green and blue in one word, blue lowest.
template <class Word, unsigned... Bits>
struct Packed {
  static constexpr std::array<unsigned, 3> steps{(1U << Bits) - 1 ...};
  static constexpr std::array<int, 3> shifts{std::popcount(steps[1]) + std::popcount(steps[2]),
                                             std::popcount(steps[2]), 0};

  static void decode(const std::byte* bytes, const std::int64_t* offsets, std::size_t lanes,
                     const Channels& out) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const auto word = load<Word>(bytes + lane * sizeof(Word), offsets[lane]);
      for (unsigned c = 0; c < 3; ++c) {
        static_cast<float*>(out[c])[lane] = static_cast<float>(word >> shifts[c] & steps[c]) / steps[c];
      }
    }
  }

  static void encode(const ConstChannels& in, std::size_t lanes, std::byte* bytes) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      Word word = 0;
      for (unsigned c = 0; c < 3; ++c) {
        word |= static_cast<Word>(quantise(static_cast<const float*>(in[c])[lane], 0, steps[c])) << shifts[c];
      }
      std::memcpy(bytes + lane * sizeof word, &word, sizeof word);
    }
  }
};

// The functions go by the number of stored channels, less one.
struct Format {
  std::array<void (*)(const std::byte*, const std::int64_t*, std::size_t, const Channels&), 4> decode;
  std::array<void (*)(const ConstChannels&, std::size_t, std::byte*), 4> encode;
  std::uint32_t one;  // as a kernel sees it
};

template <class Codec>
constexpr Format separate{{decode<Codec, 1>, decode<Codec, 2>, decode<Codec, 3>, decode<Codec, 4>},
                          {encode<Codec, 1>, encode<Codec, 2>, encode<Codec, 3>, encode<Codec, 4>},
                          std::bit_cast<std::uint32_t>(typename Codec::Seen{1})};

template <class Codec>
constexpr Format packed{
    {nullptr, nullptr, Codec::decode}, {nullptr, nullptr, Codec::encode}, std::bit_cast<std::uint32_t>(1.0F)};

const Format& format_of(ChannelType type) {
  static constexpr std::array formats{
      separate<Normalised<std::int8_t>>,
      separate<Normalised<std::int16_t>>,
      separate<Normalised<std::uint8_t>>,
      separate<Normalised<std::uint16_t>>,
      packed<Packed<std::uint16_t, 5, 6, 5>>,
      packed<Packed<std::uint16_t, 5, 5, 5>>,
      packed<Packed<std::uint32_t, 10, 10, 10>>,
      separate<Whole<std::int8_t>>,
      separate<Whole<std::int16_t>>,
      separate<Whole<std::int32_t>>,
      separate<Whole<std::uint8_t>>,
      separate<Whole<std::uint16_t>>,
      separate<Whole<std::uint32_t>>,
      separate<Floating<_Float16>>,
      separate<Floating<float>>,
  };
  return formats.at(static_cast<std::size_t>(type) - static_cast<std::size_t>(ChannelType::SnormInt8));
}

// Adds one tap's share of a channel to `sums`.
void blend(const Texels& texels, unsigned tap, const float* values, float* sums) {
  const std::size_t lanes = texels.lanes;
  const float* fractions = texels.fractions.data();
  const unsigned axes = std::countr_zero(texels.taps);
  for_lanes(lanes, [=](std::size_t lane) {
    float weight = 1;
    for (unsigned axis = 0; axis < 3; ++axis) {
      const float upper = fractions[axis * lanes + lane];
      weight *= axis >= axes ? 1 : ((tap >> axis & 1) != 0 ? upper : 1 - upper);
    }
    sums[lane] = (tap == 0 ? 0 : sums[lane]) + weight * values[lane];
  });
}

}  // namespace

void decode_texels(const ImageShape& shape, const Texels& texels, const std::byte* fetched,
                   const Channels& channels) {
  const Layout& layout = layout_of(shape.order);
  const Format& format = format_of(shape.type);
  const Channels stored = in_stored_order(channels, layout);
  const unsigned count = std::ranges::max(layout) + 1;
  const std::size_t lanes = texels.lanes;
  if (texels.taps == 1) {
    format.decode[count - 1](fetched, texels.offsets.data(), lanes, stored);
  } else {
    thread_local std::vector<float> values;
    values.resize(4 * lanes);
    const Channels of_tap{values.data(), &values[lanes], &values[2 * lanes], &values[3 * lanes]};
    for (unsigned tap = 0; tap < texels.taps; ++tap) {
      format.decode[count - 1](fetched + tap * lanes * shape.texel_bytes(), &texels.offsets[tap * lanes],
                               lanes, of_tap);
      for (unsigned c = 0; c < count; ++c)
        blend(texels, tap, &values[c * lanes], static_cast<float*>(stored[c]));
    }
  }
  for (unsigned c = 0; c < 4; ++c) {
    if (layout[c] < 0) {
      std::fill_n(static_cast<std::uint32_t*>(channels[c]), lanes, layout[c] == one ? format.one : 0);
    } else if (stored[layout[c]] != channels[c]) {
      std::memcpy(channels[c], stored[layout[c]], lanes * sizeof(std::uint32_t));
    }
  }
}

void encode_texels(const ImageShape& shape, const ConstChannels& channels, std::size_t lanes,
                   std::byte* encoded) {
  const Layout& layout = layout_of(shape.order);
  format_of(shape.type).encode[std::ranges::max(layout)](in_stored_order(channels, layout), lanes, encoded);
}

}  // namespace clmodel
