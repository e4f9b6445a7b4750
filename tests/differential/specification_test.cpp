#include <gmock/gmock.h>

#include <cmath>

#include "sim/builtins/image.h"
#include "tests/differential/harness.h"

// What PoCL lacks is checked against values worked out from the specification.

namespace clmodel::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::FloatEq;
using ::testing::Pointwise;

template <class T>
std::vector<T> run(const std::string& parameters, const std::string& body, Element element,
                   std::uint64_t count, std::vector<Allocation> more = {}) {
  more.insert(more.begin(), {"out", {.element = element, .count = count}});
  const std::string source =
      "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nkernel void test(" + parameters + ") {" + body + "}";
  return values_of<T>(execute(launch_of(source, 1, more)).at("out"));
}

struct Texel {
  ChannelOrder order;
  ChannelType type;
  std::vector<std::uint8_t> bytes;
  std::array<float, 4> colour;
  float border_alpha;
};

const std::vector<Texel> texels{
    {ChannelOrder::R, ChannelType::HalfFloat, {0x00, 0xBC}, {-1, 0, 0, 1}, 1},
    {ChannelOrder::RA, ChannelType::UnormInt8, {51, 102}, {0.2F, 0, 0, 0.4F}, 0},
    {ChannelOrder::RG, ChannelType::SnormInt8, {127, 0x81}, {1, -1, 0, 1}, 1},
    {ChannelOrder::Intensity, ChannelType::UnormInt16, {0x33, 0x33}, {0.2F, 0.2F, 0.2F, 0.2F}, 0},
    {ChannelOrder::Luminance, ChannelType::HalfFloat, {0x00, 0x34}, {0.25F, 0.25F, 0.25F, 1}, 1},
    {ChannelOrder::RGB, ChannelType::UnormShort565, {0x43, 0x08}, {1 / 31.0F, 2 / 63.0F, 3 / 31.0F, 1}, 1},
    {ChannelOrder::RGB, ChannelType::UnormShort555, {0x43, 0x04}, {1 / 31.0F, 2 / 31.0F, 3 / 31.0F, 1}, 1},
    {ChannelOrder::RGB,
     ChannelType::UnormInt101010,
     {0x03, 0x08, 0x10, 0x00},
     {1 / 1023.0F, 2 / 1023.0F, 3 / 1023.0F, 1},
     1},
};

Allocation image_of(const Texel& texel, ImageKind kind) {
  const ImageShape shape{kind, {1, 1, 1}, texel.order, texel.type};
  return {"image", contents_of(texel.bytes, shape.element()), shape};
}

TEST(Specification, TexelsAndBordersOfRareFormats) {
  for (const Texel& texel : texels) {
    const auto read =
        run<float>("global float4* out, read_only image2d_t image",
                   "const sampler_t border = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;"
                   "for (int x = 0; x < 2; ++x) out[x] = read_imagef(image, border, (int2)(x, 0));",
                   Element::F32, 8, {image_of(texel, ImageKind::Image2D)});
    const auto [r, g, b, a] = texel.colour;
    EXPECT_THAT(read, Pointwise(FloatEq(), std::vector<float>{r, g, b, a, 0, 0, 0, texel.border_alpha}));

    std::vector<std::uint8_t> written(texel.bytes.size());
    encode_texels(*image_of(texel, ImageKind::Image2D).image, {&r, &g, &b, &a}, 1,
                  std::as_writable_bytes(std::span(written)).data());
    EXPECT_EQ(written, texel.bytes);
  }
}

TEST(Specification, MissingIntegerChannels) {
  const Allocation image = image_of({ChannelOrder::R, ChannelType::SignedInt8, {0xFE}}, ImageKind::Image1D);
  EXPECT_THAT(run<std::int32_t>("global int4* out, read_only image1d_t image",
                                "*out = read_imagei(image, 0);", Element::I32, 4, {image}),
              ElementsAre(-2, 0, 0, 1));
}

TEST(Specification, HalvesFromABufferImage) {
  EXPECT_THAT(run<std::uint16_t>("global half4* out, read_only image1d_buffer_t image",
                                 "*out = read_imageh(image, 0);", Element::U16, 4,
                                 {image_of(texels[4], ImageKind::Image1DBuffer)}),
              ElementsAre(0x3400, 0x3400, 0x3400, 0x3C00));
}

TEST(Specification, FunctionsThatDependOnTheFormatOfHalves) {
  const std::vector<std::uint16_t> operands{0x3C00, 0x0000, 0x7BFF,
                                            0x8001};  // 1, 0, the largest, the least below 0
  EXPECT_THAT(run<std::uint16_t>(
                  "global half4* out, global half4* in",
                  "half4 whole; out[0] = nextafter(*in, (half4)INFINITY); out[1] = nextafter(*in, (half4)-1);"
                  "out[2] = fract(*in, &whole); out[3] = as_half4(isnormal(*in));"
                  "out[4] = select(in->xxxx, in->zzzz, isless(*in, (half4)1));",
                  Element::U16, 20, {{"in", contents_of(operands, Element::U16)}}),
              ElementsAre(0x3C01, 0x0001, 0x7C00, 0x8000, 0x3BFF, 0x8001, 0x7BFE, 0x8002, 0, 0, 0, 0x3BFF,
                          0xFFFF, 0, 0xFFFF, 0, 0x3C00, 0x7BFF, 0x3C00, 0x7BFF));
}

TEST(Specification, SignsOfZeros) {
  const std::vector<float> operands{1, -1, 0.5, -0.0F};
  constexpr std::uint32_t minus = 0x80000000;
  EXPECT_THAT(
      run<std::uint32_t>(
          "global float8* out, global float4* in",
          "float whole; *out = (float8)(sinpi(in->xy), tanpi(in->xy), cospi(in->z), fract(in->w, &whole),"
          "atanpi(in->w), rootn(in->w, 3));",
          Element::U32, 8, {{"in", contents_of(operands, Element::F32)}}),
      ElementsAre(0, minus, minus, 0, 0, minus, minus, minus));
}

TEST(Texels, ComeFromTheNearestEvenLayerWhateverTheSampler) {
  const ImageShape shape{ImageKind::Image1DArray, {1, 4, 1}, ChannelOrder::R, ChannelType::UnormInt8};
  const std::array<float, 4> x{};
  const std::array<float, 4> layer{0.5, 1.5, 2.5, 7};
  constexpr std::uint32_t normalised_and_repeating = 0x17;
  Texels found;
  locate_texels(shape, normalised_and_repeating, {{x.data(), layer.data()}, true}, 4, found);
  EXPECT_THAT(found.offsets, ElementsAre(0, 2, 2, 3));
}

TEST(Texels, AreTracedInRowsPaddedToAPowerOfTwo) {
  const ImageShape shape{ImageKind::Image2D, {5, 3, 1}, ChannelOrder::R, ChannelType::Float};
  const std::array<float, 3> x{2, -4, NAN};
  const std::array<float, 3> y{2, 9, INFINITY};
  constexpr std::uint32_t linear_with_border = 0x24;
  Texels found;
  locate_texels(shape, linear_with_border, {{x.data(), y.data()}, true}, 3, found);
  EXPECT_THAT(found.trace_addresses, ElementsAre((1 * 8 + 1) * 4, 2 * 8 * 4, 2 * 8 * 4));
  constexpr std::int64_t outside = Texels::outside;
  EXPECT_THAT(found.offsets, ElementsAre(24, outside, outside, 28, outside, outside, 44, outside, outside, 48,
                                         outside, outside));
}

}  // namespace
}  // namespace clmodel::testing
