#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "tests/differential/harness.h"

namespace clmodel::testing {
namespace {

constexpr std::uint64_t items = 256;
constexpr std::uint32_t normalised = 1, to_edge = 2, to_border = 4, repeat = 6, mirror = 8, nearest = 0x10,
                        linear = 0x20;

struct Kind {
  ImageKind kind;
  std::string type;
  std::string coordinates;  // picks them from a vector of four
  std::array<std::uint32_t, 3> size;
  std::string sizes;
  unsigned layer = 3;  // which coordinate picks it
};

const std::vector<Kind> kinds{
    {ImageKind::Image2D, "image2d_t", "xy", {8, 4, 1}, "get_image_dim(image), get_image_height(image), 0"},
    {ImageKind::Image3D, "image3d_t", "xyzw", {4, 2, 8}, "get_image_dim(image) + get_image_depth(image)"},
    {ImageKind::Image1D, "image1d_t", "x", {8, 1, 1}, "0"},
    {ImageKind::Image1DArray, "image1d_array_t", "xy", {8, 3, 1}, "(int)get_image_array_size(image)", 1},
    {ImageKind::Image2DArray, "image2d_array_t", "xyzw", {8, 4, 3}, "(int)get_image_array_size(image)", 2},
};

Allocation image_of(const Kind& kind, ChannelOrder order, ChannelType type) {
  const ImageShape shape{kind.kind, kind.size, order, type};
  const Element element = shape.element();
  const double reach = element >= Element::F16 ? 2 : 0;
  const std::uint64_t count =
      shape.size[0] * shape.size[1] * shape.size[2] * shape.texel_bytes() / size_of(element);
  return {"image",
          {.fill = Fill::Random, .element = element, .count = count, .low = -reach, .high = reach, .seed = 1},
          shape};
}

// Multiples of 1/32, which often fall on the edge between two texels.
Allocation points(float low, float high) {
  std::mt19937 random(1);
  std::vector<float> values(4 * items);
  for (float& value : values)
    value = low + static_cast<float>(random() % static_cast<unsigned>((high - low) * 32)) / 32;
  return {"points", contents_of(values, Element::F32)};
}

std::string suffix_of(ChannelType type) {
  if (type < ChannelType::SignedInt8 || type > ChannelType::UnsignedInt32) return "f";
  return type >= ChannelType::UnsignedInt8 ? "ui" : "i";
}

Candidate named(Candidate candidate, const Kind& kind, std::uint32_t sampler) {
  const ImageShape& shape = *candidate.steps[0].allocations[0].image;
  candidate.params =
      fmt::format("{} order {:#x} type {:#x} sampler {:#x}", kind.type, static_cast<unsigned>(shape.order),
                  static_cast<unsigned>(shape.type), sampler);
  return candidate;
}

Candidate read(const Kind& kind, ChannelOrder order, ChannelType type, std::uint32_t sampler) {
  const std::string source = fmt::format(R"(
    kernel void test(read_only {0} image, sampler_t sampler, global const float4* points, global float4* out) {{
      const int i = get_global_id(0);
      out[i] = as_float4(read_image{1}(image, sampler, points[i].{2}));
    }})",
                                         kind.type, suffix_of(type), kind.coordinates);
  const bool inside_only = (sampler & ~(normalised | nearest | linear)) == 0;
  Allocation where =
      inside_only ? points(0.5, 0.75) : ((sampler & normalised) != 0 ? points(-2, 3) : points(-2, 10));
  // PoCL scales a layer by normalised coordinates, and rounds a tie between layers up.
  std::vector<float> values = values_of<float>(*where.contents.data);
  for (std::size_t i = kind.layer; i < values.size(); i += 4)
    values[i] = (sampler & normalised) != 0 ? 0 : values[i] + 0.01F;
  where.contents = contents_of(values, Element::F32);
  const Allocation out{"out",
                       {.element = suffix_of(type) == "f" ? Element::F32 : Element::I32, .count = 4 * items}};
  return named(launch_of(source, items, {image_of(kind, order, type), where, out}, sampler), kind, sampler);
}

// Integer coordinates, with and without a sampler, and the queries.
Candidate read_whole(const Kind& kind, std::uint32_t sampler) {
  const std::string source = fmt::format(R"(
    kernel void test(read_only {0} image, sampler_t sampler, global const float4* points, global int4* out) {{
      const int i = get_global_id(0);
      const int4 at = convert_int4(points[i]);
      out[4 * i] = read_imagei(image, sampler, at.{1});
      out[4 * i + 1] = read_imagei(image, (at & 1).{1});
      out[4 * i + 2] = (int4)({2});
      out[4 * i + 3] = (int4)(get_image_width(image), get_image_channel_order(image), get_image_channel_data_type(image), 0);
    }})",
                                         kind.type, kind.coordinates, kind.sizes);
  const Allocation out{"out", {.element = Element::I32, .count = 16 * items}};
  return named(
      launch_of(source, items,
                {image_of(kind, ChannelOrder::RGBA, ChannelType::SignedInt16), points(-2, 10), out}, sampler),
      kind, sampler);
}

Candidate write(const Kind& kind, ChannelOrder order, ChannelType type) {
  const std::string suffix = suffix_of(type);
  const std::string source = fmt::format(
      R"(
    #pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
    kernel void test(write_only {0} image, global const float4* points) {{
      const int i = get_global_id(0);
      const int4 at = (int4)(i % {3}, i / {3} % {4}, i / {3} / {4}, 0);
      write_image{1}(image, at.{2}, {5});
    }})",
      kind.type, suffix, kind.coordinates, kind.size[0], kind.size[1],
      suffix == "f" ? "points[i] * 0.9f" : "as_" + suffix + "nt4(convert_int4(points[i] * 32) << i % 24)");
  const std::uint64_t texels = kind.size[0] * kind.size[1] * kind.size[2];
  return named(launch_of(source, texels, {image_of(kind, order, type), points(-1.5, 1.5)}), kind, 0);
}

TEST(Images, EverySamplerOnEveryKind) {
  std::vector<Candidate> candidates;
  for (const Kind& kind : kinds) {
    for (const std::uint32_t mode : {0U, to_edge, to_border, normalised, normalised | to_edge,
                                     normalised | to_border, normalised | repeat, normalised | mirror}) {
      for (const std::uint32_t filter : {nearest, linear}) {
        candidates.push_back(read(kind, ChannelOrder::RGBA, ChannelType::Float, mode | filter));
      }
    }
    for (const std::uint32_t mode : {to_edge, to_border})
      candidates.push_back(read_whole(kind, mode | nearest));
    candidates.push_back(write(kind, ChannelOrder::RGBA, ChannelType::Float));
  }
  expect_same_as_pocl(candidates, 1e-6);
}

TEST(Images, EveryFormatThatPoclHas) {
  using enum ChannelType;
  std::vector<Candidate> candidates;
  for (const ChannelOrder order :
       {ChannelOrder::R, ChannelOrder::A, ChannelOrder::RGBA, ChannelOrder::BGRA, ChannelOrder::ARGB}) {
    for (const ChannelType type :
         {SnormInt8, UnormInt8, SignedInt8, UnsignedInt8, SnormInt16, UnormInt16, SignedInt16, UnsignedInt16,
          SignedInt32, UnsignedInt32, HalfFloat, Float}) {
      if (order >= ChannelOrder::BGRA && type == SnormInt16) break;  // these orders have 8-bit channels only
      // PoCL garbles single halves, and gives R an alpha of 0 at the border and in integers.
      if (order <= ChannelOrder::A && type == HalfFloat) continue;
      if (order != ChannelOrder::R) candidates.push_back(read(kinds[0], order, type, to_border | nearest));
      if (suffix_of(type) == "f") candidates.push_back(read(kinds[0], order, type, to_edge | linear));
      candidates.push_back(write(kinds[0], order, type));
    }
  }
  expect_same_as_pocl(candidates, 1e-6);
}

}  // namespace
}  // namespace clmodel::testing
