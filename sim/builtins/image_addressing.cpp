#include <algorithm>
#include <bit>
#include <cmath>

#include "sim/builtins/image.h"
#include "sim/builtins/vectorised.h"

// Follows section 8.2 of the OpenCL 1.2 specification.

namespace clmodel {
namespace {

enum class Addressing : std::uint32_t { None = 0, ClampToEdge = 2, Clamp = 4, Repeat = 6, Mirror = 8 };

struct Sampling {
  Addressing addressing;
  bool normalised;
  bool linear;
};

// Where the specification leaves a sampler undefined for these coordinates or texels, takes the nearest that
// is defined.
Sampling sampling_of(std::uint32_t sampler, bool floating, ChannelType type) {
  const bool integers = type >= ChannelType::SignedInt8 && type <= ChannelType::UnsignedInt32;
  const bool normalised = floating && (sampler & 1) != 0;
  auto addressing = static_cast<Addressing>(sampler & 0xE);
  if (!normalised && addressing >= Addressing::Repeat) addressing = Addressing::ClampToEdge;
  return {addressing, normalised, floating && !integers && (sampler & 0x20) != 0};
}

unsigned axes_of(ImageKind kind) {
  if (kind == ImageKind::Image3D) return 3;
  return kind == ImageKind::Image2D || kind == ImageKind::Image2DArray ? 2 : 1;
}

bool is_array(ImageKind kind) { return kind == ImageKind::Image1DArray || kind == ImageKind::Image2DArray; }

// NaN and huge values land outside every image.
std::int32_t to_index(float whole) {
  constexpr float limit = 0x1p30F;
  return static_cast<std::int32_t>(whole > -limit ? std::min(whole, limit) : -limit);
}

// One axis of an access. Indices outside the image stand for the border.
struct Axis {
  std::int32_t size;
  std::size_t lanes;
  std::int32_t* lower;
  std::int32_t* upper;
  float* fraction;
};

template <class Position>
void find_indices(const Axis& axis, const float* coordinates, bool linear, Position position) {
  if (!linear) {
    for_lanes(axis.lanes, [=](std::size_t lane) {
      axis.lower[lane] = to_index(std::floor(position(coordinates[lane])));
    });
    return;
  }
  for_lanes(axis.lanes, [=](std::size_t lane) {
    const float centred = position(coordinates[lane]) - 0.5F;
    const float whole = std::floor(centred);
    axis.lower[lane] = to_index(whole);
    axis.upper[lane] = to_index(whole) + 1;
    axis.fraction[lane] = centred - whole;
  });
}

void find_indices(const Axis& axis, const float* coordinates, const Sampling& sampling) {
  const float scale = sampling.normalised ? static_cast<float>(axis.size) : 1;
  if (sampling.addressing == Addressing::Repeat) {
    find_indices(axis, coordinates, sampling.linear, [=](float s) { return (s - std::floor(s)) * scale; });
  } else if (sampling.addressing == Addressing::Mirror) {
    find_indices(axis, coordinates, sampling.linear,
                 [=](float s) { return std::fabs(s - 2 * std::rint(0.5F * s)) * scale; });
  } else {
    find_indices(axis, coordinates, sampling.linear, [=](float s) { return s * scale; });
  }
}

void address(std::int32_t* indices, const Axis& axis, Addressing addressing) {
  if (addressing == Addressing::Repeat) {
    for_lanes(axis.lanes, [=](std::size_t lane) {
      const std::int32_t index = indices[lane];
      indices[lane] = index < 0 ? axis.size - 1 : (index >= axis.size ? 0 : index);
    });
  } else if (addressing == Addressing::ClampToEdge || addressing == Addressing::Mirror) {
    for_lanes(axis.lanes,
              [=](std::size_t lane) { indices[lane] = std::min(std::max(indices[lane], 0), axis.size - 1); });
  }
}

void locate_along(const Axis& axis, const void* coordinates, bool floating, const Sampling& sampling,
                  bool layers) {
  const auto* reals = static_cast<const float*>(coordinates);
  if (!floating) {
    std::copy_n(static_cast<const std::int32_t*>(coordinates), axis.lanes, axis.lower);
  } else if (layers) {
    find_indices(axis, reals, false, [](float layer) { return std::rint(layer); });
  } else {
    find_indices(axis, reals, sampling);
  }
  address(axis.lower, axis, layers ? Addressing::ClampToEdge : sampling.addressing);
  if (sampling.linear && !layers) address(axis.upper, axis, sampling.addressing);
}

template <unsigned Dimensions>
void find_offsets(const ImageShape& shape, Texels& texels) {
  const std::size_t lanes = texels.lanes;
  const std::array<std::uint32_t, 3> size = shape.size;
  const std::int64_t texel = shape.texel_bytes();
  const std::array<std::int64_t, 3> strides{texel, texel * size[0], texel * size[0] * size[1]};
  for (unsigned tap = 0; tap < texels.taps; ++tap) {
    std::array<const std::int32_t*, Dimensions> indices;
    for (unsigned d = 0; d < Dimensions; ++d) indices[d] = &texels.indices[(2 * d + (tap >> d & 1)) * lanes];
    std::int64_t* offsets = &texels.offsets[tap * lanes];
    for_lanes(lanes, [=](std::size_t lane) {
      std::int64_t offset = 0;
      bool inside = true;
      for (unsigned d = 0; d < Dimensions; ++d) {
        const auto index = static_cast<std::uint32_t>(indices[d][lane]);
        inside &= index < size[d];
        offset += std::min(index, size[d]) * strides[d];
      }
      offsets[lane] = inside ? offset : Texels::outside;
    });
  }
}

template <unsigned Dimensions>
void find_trace_addresses(const ImageShape& shape, Texels& texels) {
  const std::size_t lanes = texels.lanes;
  const std::array<std::uint32_t, 3> size = shape.size;
  const unsigned texel = std::bit_width(shape.texel_bytes() - 1);
  const unsigned row = texel + std::bit_width(size[0] - 1);
  const std::array<unsigned, 3> shifts{texel, row, row + std::bit_width(size[1] - 1)};
  const std::int32_t* indices = texels.indices.data();
  std::int64_t* addresses = texels.trace_addresses.data();
  for_lanes(lanes, [=](std::size_t lane) {
    std::int64_t address = 0;
    for (unsigned d = 0; d < Dimensions; ++d) {
      const auto index = static_cast<std::uint32_t>(std::max(indices[2 * d * lanes + lane], 0));
      address |= std::int64_t{std::min(index, size[d] - 1)} << shifts[d];
    }
    addresses[lane] = address;
  });
}

template <unsigned Dimensions>
void locate(const ImageShape& shape, const Sampling& sampling, const ImageCoordinates& coordinates,
            Texels& texels) {
  const std::size_t lanes = texels.lanes;
  for (unsigned d = 0; d < Dimensions; ++d) {
    const Axis axis{static_cast<std::int32_t>(shape.size[d]), lanes, &texels.indices[2 * d * lanes],
                    &texels.indices[(2 * d + 1) * lanes], &texels.fractions[d * lanes]};
    locate_along(axis, coordinates.components[d], coordinates.floating, sampling, d == axes_of(shape.kind));
  }
  find_offsets<Dimensions>(shape, texels);
  find_trace_addresses<Dimensions>(shape, texels);
}

}  // namespace

std::uint32_t image_property(const ImageShape& shape, ImageProperty property) {
  switch (property) {
    case ImageProperty::Width: return shape.size[0];
    case ImageProperty::Height: return shape.size[1];
    case ImageProperty::Depth: return shape.size[2];
    case ImageProperty::ArraySize: return shape.size[shape.kind == ImageKind::Image1DArray ? 1 : 2];
    case ImageProperty::ChannelType: return static_cast<std::uint32_t>(shape.type);
    case ImageProperty::ChannelOrder: break;
  }
  return static_cast<std::uint32_t>(shape.order);
}

void locate_texels(const ImageShape& shape, std::uint32_t sampler, const ImageCoordinates& coordinates,
                   std::size_t lanes, Texels& texels) {
  const Sampling sampling = sampling_of(sampler, coordinates.floating, shape.type);
  const unsigned axes = axes_of(shape.kind);
  texels.lanes = lanes;
  texels.taps = sampling.linear ? 1U << axes : 1;
  texels.offsets.resize(texels.taps * lanes);
  texels.trace_addresses.resize(lanes);
  texels.fractions.resize(3 * lanes);
  texels.indices.resize(6 * lanes);
  constexpr std::array by_dimensions{locate<1>, locate<2>, locate<3>};
  by_dimensions[is_array(shape.kind) ? axes : axes - 1](shape, sampling, coordinates, texels);
}

}  // namespace clmodel
