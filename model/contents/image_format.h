#pragma once

#include <array>
#include <cstdint>

#include "model/contents/contents.h"

namespace clmodel {

// The values are OpenCL's own, which kernels see through get_image_channel_order and its twin.
enum class ChannelOrder : std::uint32_t {
  R = 0x10B0,
  A,
  RG,
  RA,
  RGB,
  RGBA,
  BGRA,
  ARGB,
  Intensity,
  Luminance
};
enum class ChannelType : std::uint32_t {
  SnormInt8 = 0x10D0,
  SnormInt16,
  UnormInt8,
  UnormInt16,
  UnormShort565,
  UnormShort555,
  UnormInt101010,
  SignedInt8,
  SignedInt16,
  SignedInt32,
  UnsignedInt8,
  UnsignedInt16,
  UnsignedInt32,
  HalfFloat,
  Float
};

enum class ImageKind : std::uint8_t { Image1D, Image1DBuffer, Image1DArray, Image2D, Image2DArray, Image3D };

struct ImageShape {
  ImageKind kind = ImageKind::Image2D;
  std::array<std::uint32_t, 3> size{1, 1, 1};  // an array's layers are its last used dimension
  ChannelOrder order = ChannelOrder::RGBA;
  ChannelType type = ChannelType::Float;

  [[nodiscard]] unsigned channels() const;
  [[nodiscard]] unsigned texel_bytes() const;
  [[nodiscard]] Element element() const;  // as stored; a packed texel is one element
  [[nodiscard]] std::uint64_t bytes() const {
    return std::uint64_t{size[0]} * size[1] * size[2] * texel_bytes();
  }
  bool operator==(const ImageShape&) const = default;
};

}  // namespace clmodel
