#include "model/contents/image_format.h"

namespace clmodel {
namespace {

bool is_packed(ChannelType type) {
  return type >= ChannelType::UnormShort565 && type <= ChannelType::UnormInt101010;
}

}  // namespace

unsigned ImageShape::channels() const {
  switch (order) {
    case ChannelOrder::RG:
    case ChannelOrder::RA: return 2;
    case ChannelOrder::RGB: return 3;
    case ChannelOrder::RGBA:
    case ChannelOrder::BGRA:
    case ChannelOrder::ARGB: return 4;
    default: return 1;
  }
}

Element ImageShape::element() const {
  using enum Element;
  constexpr std::array in_order_of_types{I8,  I16, U8, U16, U16, U16, U32, I8,
                                         I16, I32, U8, U16, U32, F16, F32};
  return in_order_of_types.at(static_cast<unsigned>(type) - static_cast<unsigned>(ChannelType::SnormInt8));
}

unsigned ImageShape::texel_bytes() const { return size_of(element()) * (is_packed(type) ? 1 : channels()); }

}  // namespace clmodel
