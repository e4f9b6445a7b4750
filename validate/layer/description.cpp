#include "validate/layer/description.h"

#include <algorithm>

namespace clmodel {
namespace {

ImageShape shape_of(cl_mem image, cl_mem_object_type type) {
  const auto size = [&](cl_image_info name) {
    return static_cast<std::uint32_t>(info<std::size_t>(driver->clGetImageInfo, image, name));
  };
  const auto format = info<cl_image_format>(driver->clGetImageInfo, image, CL_IMAGE_FORMAT);
  if (format.image_channel_order > CL_LUMINANCE || format.image_channel_data_type > CL_FLOAT) {
    throw InputError("its image format is beyond OpenCL 1.2");
  }
  ImageShape shape{.size = {size(CL_IMAGE_WIDTH), 1, 1},
                   .order = static_cast<ChannelOrder>(format.image_channel_order),
                   .type = static_cast<ChannelType>(format.image_channel_data_type)};
  const auto set = [&](ImageKind kind, std::initializer_list<cl_image_info> further) {
    shape.kind = kind;
    std::transform(further.begin(), further.end(), shape.size.begin() + 1, size);
    return shape;
  };
  switch (type) {
    case CL_MEM_OBJECT_IMAGE1D: return set(ImageKind::Image1D, {});
    case CL_MEM_OBJECT_IMAGE1D_BUFFER: return set(ImageKind::Image1DBuffer, {});
    case CL_MEM_OBJECT_IMAGE1D_ARRAY: return set(ImageKind::Image1DArray, {CL_IMAGE_ARRAY_SIZE});
    case CL_MEM_OBJECT_IMAGE2D: return set(ImageKind::Image2D, {CL_IMAGE_HEIGHT});
    case CL_MEM_OBJECT_IMAGE2D_ARRAY:
      return set(ImageKind::Image2DArray, {CL_IMAGE_HEIGHT, CL_IMAGE_ARRAY_SIZE});
    default: return set(ImageKind::Image3D, {CL_IMAGE_HEIGHT, CL_IMAGE_DEPTH});
  }
}

// Leaves the argument's offset counted from the start of the whole buffer.
Argument add_memory(cl_mem memory, LaunchDescription& description) {
  const auto query = [&]<class T>(cl_mem_info name, T) {
    return info<T>(driver->clGetMemObjectInfo, memory, name);
  };
  const auto type = query(CL_MEM_TYPE, cl_mem_object_type{});
  if (type == CL_MEM_OBJECT_PIPE) throw InputError("it takes a pipe");
  Argument argument;
  Allocation allocation;
  cl_mem whole = memory;
  if (type != CL_MEM_OBJECT_BUFFER) {
    argument.bytes = allocation.image.emplace(shape_of(memory, type)).bytes();
  } else {
    argument.bytes = query(CL_MEM_SIZE, std::size_t{});
    if (cl_mem parent = query(CL_MEM_ASSOCIATED_MEMOBJECT, cl_mem{})) {
      argument.offset = query(CL_MEM_OFFSET, std::size_t{});
      whole = parent;
    }
  }
  auto& regions = description.regions;
  argument.allocation =
      std::find_if(regions.begin(), regions.end(), [&](const auto& r) { return r.memory == whole; }) -
      regions.begin();
  if (argument.allocation == regions.size()) {
    regions.push_back({whole, static_cast<std::size_t>(argument.offset)});
    description.launch.allocations.push_back(allocation);
  }
  std::size_t& start = regions[argument.allocation].offset;
  start = std::min<std::size_t>(start, argument.offset);
  return argument;
}

}  // namespace

LaunchDescription describe_launch(const std::vector<SetArgument>& arguments, const Range& range) {
  LaunchDescription description{{.range = range}};
  Launch& launch = description.launch;
  for (const SetArgument& set : arguments) {
    const bool is_local = set.local_bytes != 0;
    launch.signature.parameters.push_back(
        {.kind = set.kind, .space = is_local ? AddressSpace::Local : AddressSpace::Global});
    launch.arguments.push_back(set.memory != nullptr
                                   ? add_memory(set.memory, description)
                                   : Argument{.value = set.value, .bytes = set.local_bytes});
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].memory == nullptr) continue;
    Argument& argument = launch.arguments[i];
    argument.offset -= description.regions[argument.allocation].offset;
    std::uint64_t& count = launch.allocations[argument.allocation].contents.count;
    count = std::max(count, argument.offset + argument.bytes);
  }
  return description;
}

}  // namespace clmodel
