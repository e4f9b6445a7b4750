#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "sim/advise/grid.h"

namespace clmodel::advice {
namespace {

constexpr std::int64_t clamp_to_edge_sampler = 0x12;

struct Channel {
  Scalar scalar;
  ChannelType type;
  std::string_view name;
  std::string_view reader;
};

constexpr std::array channels{
    Channel{Scalar::I8, ChannelType::UnsignedInt8, "CL_UNSIGNED_INT8", "read_imageui"},
    Channel{Scalar::I16, ChannelType::UnsignedInt16, "CL_UNSIGNED_INT16", "read_imageui"},
    Channel{Scalar::I32, ChannelType::UnsignedInt32, "CL_UNSIGNED_INT32", "read_imageui"},
    Channel{Scalar::F16, ChannelType::HalfFloat, "CL_HALF_FLOAT", "read_imagef"},
    Channel{Scalar::F32, ChannelType::Float, "CL_FLOAT", "read_imagef"},
};

// The type of every read, which must be that of a texel. A 64-bit number takes two channels.
Type texel_type(const Variant& variant, const Grid& grid, const std::string& name) {
  const auto type_at = [&](const Reference& reference) {
    return variant.program.values[variant.program.sites[reference.site].instruction].type;
  };
  Type type = type_at(grid.references[0]);
  if (!std::ranges::all_of(grid.references,
                           [&](const Reference& reference) { return type_at(reference) == type; })) {
    throw Illegal(name + " is read as several types");
  }
  if (size_of(type.scalar) == 8) type = {Scalar::I32, static_cast<std::uint8_t>(2 * type.components)};
  if (std::ranges::count(channels, type.scalar, &Channel::scalar) == 0 || type.components == 3 ||
      type.components > 4) {
    throw Illegal("no image format holds the elements of " + name);
  }
  if (grid.element != size_of(type.scalar) * type.components)
    throw Illegal("reads of " + name + " would straddle texels");
  return type;
}

bool fits(const Grid& grid, const Device& device) {
  return device.limits.image_size == 0 || std::ranges::max(grid.size) <= device.limits.image_size;
}

// An array without rows of its own is folded into a square.
Grid folded(Algebra& algebra, Grid flat) {
  const std::int64_t width = std::bit_ceil(static_cast<std::uint64_t>(std::ceil(std::sqrt(flat.count()))));
  flat.size = {width, (flat.count() + width - 1) / width, 1};
  Editor& editor = algebra.editor();
  for (Reference& reference : flat.references) {
    editor.serve(editor.program().sites[reference.site].instruction);
    const ValueId index = algebra.emit(reference.at[0]);
    const ValueId shift = editor.constant(std::countr_zero<std::uint64_t>(width));
    reference.at = {Linear::of(editor.emit(Opcode::And, index_type, {index, editor.constant(width - 1)})),
                    Linear::of(editor.emit(Opcode::LShr, index_type, {index, shift}))};
  }
  return flat;
}

void read_as_texel(Algebra& algebra, ObjectId image, const Reference& reference, Type type,
                   bool three_dimensional) {
  Editor& editor = algebra.editor();
  const ValueId load = editor.program().sites[reference.site].instruction;
  editor.serve(load);
  std::vector<ValueId> at{algebra.emit(reference.at[0]), algebra.emit(reference.at[1])};
  if (three_dimensional) at.insert(at.end(), {algebra.emit(reference.at[2]), editor.constant(0)});
  const ValueId coordinates =
      editor.emit(Opcode::Compose, {Scalar::I32, static_cast<std::uint8_t>(at.size())}, at);
  const Scalar wide = type.scalar >= Scalar::F16 ? Scalar::F32 : Scalar::I32;
  const ValueId texel = editor.access(
      Opcode::ImageRead, {wide, 4},
      {editor.object(image), coordinates, editor.constant(clamp_to_edge_sampler)}, {.object = image});
  std::vector<ValueId> components(type.components);
  for (unsigned i = 0; i < type.components; ++i) {
    components[i] = editor.emit(Opcode::Extract, {wide}, {texel, editor.constant(i)});
    if (wide != type.scalar)
      components[i] = editor.emit(wide == Scalar::F32 ? Opcode::FloatCast : Opcode::Trunc, {type.scalar},
                                  {components[i]});
  }
  const ValueId bits = type.components == 1 ? components[0] : editor.emit(Opcode::Compose, type, components);
  const Type wanted = editor.program().values[load].type;
  editor.replace(load, wanted == type ? bits : editor.emit(Opcode::Bitcast, wanted, {bits}));
}

void pass_image(Variant& variant, ObjectId object, const ImageShape& shape) {
  MemoryObject& memory = variant.program.objects[object];
  Parameter& parameter = variant.program.signature.parameters[memory.parameter];
  parameter = {.name = parameter.name,
               .kind = ParameterKind::Image,
               .space = AddressSpace::Global,
               .image_kind = shape.kind,
               .is_const = true};
  memory.space = AddressSpace::Global;
  variant.launch.signature = variant.program.signature;
  Argument& argument = variant.launch.arguments[memory.parameter];
  Allocation& allocation = variant.launch.allocations[argument.allocation];
  argument.bytes = std::uint64_t{shape.texel_bytes()} * shape.size[0] * shape.size[1] * shape.size[2];
  allocation.image = shape;
  allocation.contents.count = argument.bytes / size_of(allocation.contents.element);
}

void require_own_buffer(const Variant& variant, const MemoryObject& memory) {
  if (memory.parameter == no_id) throw Illegal(memory.name + " is no argument");
  const Argument& argument = variant.launch.arguments[memory.parameter];
  const bool shared = std::ranges::any_of(variant.program.objects, [&](const MemoryObject& other) {
    return &other != &memory && other.parameter != no_id && other.space != AddressSpace::Local &&
           variant.launch.arguments[other.parameter].allocation == argument.allocation;
  });
  if (shared || argument.offset != 0) throw Illegal(memory.name + " has no buffer to itself");
}

}  // namespace

void move_to_image(Variant& variant, ObjectId object, const Device& device) {
  const std::string name = variant.program.objects[object].name;
  if (!device.features.images) throw Illegal("the device has no images");
  variant.require_read_only(object);
  require_own_buffer(variant, variant.program.objects[object]);
  Algebra algebra(variant);
  Grid grid = buffer_grid(algebra, object);
  const Type type = texel_type(variant, grid, name);
  const bool has_rows =
      grid.dimensions() > 1 && fits(grid, device) && footprint_of(variant, grid).within(grid.size);
  const bool clamped = has_rows && unclamp(algebra, grid);
  if (!has_rows) grid = folded(algebra, flat_grid(algebra, object));
  if (!fits(grid, device))
    throw Illegal(fmt::format("{} would need an image over {} texels wide", name, device.limits.image_size));

  const bool solid = grid.dimensions() == 3;
  const Channel& channel = *std::ranges::find(channels, type.scalar, &Channel::scalar);
  const auto [order, order_name] =
      std::array{std::pair{ChannelOrder::R, "CL_R"}, std::pair{ChannelOrder::RG, "CL_RG"},
                 std::pair{ChannelOrder::RGBA, "CL_RGBA"}}[type.components / 2];
  ImageShape shape{
      .kind = solid ? ImageKind::Image3D : ImageKind::Image2D, .order = order, .type = channel.type};
  std::ranges::copy(grid.size, shape.size.begin());
  variant.instructions.push_back(
      fmt::format("{}: declare `read_only image{}d_t {}`, and create it with {} texels of {}, {}.",
                  variant.kernel_line(), solid ? 3 : 2, name,
                  fmt::join(std::span(shape.size).first(solid ? 3 : 2), " x "), order_name, channel.name));
  variant.instructions.push_back(fmt::format(
      "{}: fetch {} with {}{}.", variant.lines_of(variant.sites_of(object)),
      has_rows ? "by column and row" : fmt::format("element i at (i % {0}, i / {0})", grid.size[0]),
      channel.reader, clamped ? ", and leave the clamping to CLK_ADDRESS_CLAMP_TO_EDGE" : ""));
  for (const Reference& reference : grid.references) read_as_texel(algebra, object, reference, type, solid);
  pass_image(variant, object, shape);
  tidy(variant.program);
}

}  // namespace clmodel::advice
