#include <array>

#include "sim/compile/builtins/builtin.h"

namespace clmodel::builtins {
namespace {

// OpenCL C has the sampler before the coordinates.
Value read(const Call& call) {
  Values operands{call[0], call.arguments.back()};
  if (call.arguments.size() > 2) operands.push_back(call[1]);
  const Value texel = read_image(operands, {call.result.kind, 32, 4});
  return (call.result.width == 1 ? texel[0] : texel).to(call.result);
}

Value write(const Call& call) {
  write_image({call[0], call[1], call[2].spread(4).to({call[2].type.kind, 32, 4})});
  return {};
}

template <ImageProperty Property>
Value query(const Call& call) {
  return query_image(call[0], Property).to(call.result);
}

Value dimensions(const Call& call) {
  Values sizes{query_image(call[0], ImageProperty::Width), query_image(call[0], ImageProperty::Height)};
  if (call.result.width == 4)
    sizes.insert(sizes.end(), {query_image(call[0], ImageProperty::Depth), sizes[0].like(0)});
  return vector_of(sizes);
}

constexpr auto table = std::to_array<Builtin>({
    {"read_image*", read},
    {"write_image*", write},
    {"get_image_width", query<ImageProperty::Width>},
    {"get_image_height", query<ImageProperty::Height>},
    {"get_image_depth", query<ImageProperty::Depth>},
    {"get_image_array_size", query<ImageProperty::ArraySize>},
    {"get_image_channel_data_type", query<ImageProperty::ChannelType>},
    {"get_image_channel_order", query<ImageProperty::ChannelOrder>},
    {"get_image_dim", dimensions},
});

}  // namespace

std::span<const Builtin> image_builtins() { return table; }

}  // namespace clmodel::builtins
