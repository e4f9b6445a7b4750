#include "model/contents/contents.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "model/contents/image_format.h"

namespace clmodel {
namespace {

template <class T>
std::vector<T> generated(const Contents& contents) {
  std::vector<T> values(contents.count);
  generate(contents, 0, std::as_writable_bytes(std::span(values)));
  return values;
}

TEST(Contents, AnyPartEqualsThatPartOfTheWhole) {
  std::mt19937 random(1);
  const auto data =
      std::make_shared<const std::vector<std::byte>>(std::vector{std::byte{1}, std::byte{2}, std::byte{3}});
  for (int element = 0; element <= static_cast<int>(Element::F64); ++element) {
    for (const Fill fill : {Fill::Constant, Fill::Iota, Fill::Random, Fill::Cycle, Fill::Data}) {
      const Contents contents{fill, static_cast<Element>(element), 1000, 3, 90, 7, 3, data};
      std::vector<std::byte> whole(contents.bytes());
      generate(contents, 0, whole);
      for (int trial = 0; trial < 10; ++trial) {
        const std::size_t offset = random() % 500 * size_of(contents.element);
        std::vector<std::byte> part(random() % 500 * size_of(contents.element));
        generate(contents, offset, part);
        ASSERT_TRUE(std::ranges::equal(part, std::span(whole).subspan(offset, part.size())));
      }
    }
  }
}

TEST(Contents, RandomIntegersFillAHalfOpenRangeEvenly) {
  const auto values = generated<std::int16_t>({Fill::Random, Element::I16, 80000, -3, 5});
  EXPECT_EQ(std::ranges::min(values), -3);
  EXPECT_EQ(std::ranges::max(values), 4);
  for (int value = -3; value < 5; ++value) EXPECT_NEAR(std::ranges::count(values, value), 10000, 400);
}

TEST(Contents, RandomFloatsNeverReachTheTopOfTheRange) {
  const auto values = generated<float>({Fill::Random, Element::F32, 10000, 16777214, 16777216});
  EXPECT_EQ(std::ranges::min(values), 16777214);
  EXPECT_EQ(std::ranges::max(values), 16777215);
}

TEST(Contents, NeighboursAndSeedsAreUncorrelated) {
  const auto a =
      generated<float>({.fill = Fill::Random, .element = Element::F32, .count = 40000, .seed = hash_of("a")});
  const auto b =
      generated<float>({.fill = Fill::Random, .element = Element::F32, .count = 40000, .seed = hash_of("b")});
  double next = 0;
  double across = 0;
  for (std::size_t i = 1; i < a.size(); ++i) {
    next += (a[i] - 0.5) * (a[i - 1] - 0.5) * 12 / 40000;
    across += (a[i] - 0.5) * (b[i] - 0.5) * 12 / 40000;
  }
  EXPECT_NEAR(next, 0, 0.02);
  EXPECT_NEAR(across, 0, 0.02);
}

TEST(Contents, NormalisedBytesMatchFloatsOfTheSameName) {
  const auto bytes = generated<std::uint8_t>({Fill::Random, Element::U8, 1000});
  const auto floats = generated<float>({Fill::Random, Element::F32, 1000});
  for (std::size_t i = 0; i < bytes.size(); ++i) EXPECT_NEAR(bytes[i] / 255.0, floats[i], 1 / 255.0);
}

TEST(Contents, ACycleVisitsEveryNodeOnce) {
  for (const unsigned nodes : {1, 2, 3, 64, 1000, 4097}) {
    const auto next = generated<std::uint32_t>(
        {.fill = Fill::Cycle, .element = Element::U32, .count = nodes * 4, .stride = 4});
    std::set<std::uint32_t> seen;
    unsigned in_order = 0;
    std::uint32_t at = 0;
    for (; seen.insert(at).second; at = next.at(at)) in_order += next.at(at) == at + 4 ? 1 : 0;
    EXPECT_EQ(at, 0);
    EXPECT_EQ(seen.size(), nodes);
    EXPECT_LT(in_order, 8);
  }
}

TEST(Contents, EveryHalfSurvivesConversion) {
  for (unsigned bits = 0; bits < 65536; ++bits) {
    Half half;
    half.bits = bits;
    const auto value = static_cast<double>(half);
    if (!std::isnan(value)) ASSERT_EQ(Half(value).bits, bits);
  }
  EXPECT_EQ(Half(1.0).bits, 0x3C00);
  EXPECT_EQ(Half(-65504.0).bits, 0xFBFF);
}

TEST(ImageShape, SizesFollowTheFormat) {
  EXPECT_EQ((ImageShape{.order = ChannelOrder::RGB, .type = ChannelType::UnormShort565}.texel_bytes()), 2);
  EXPECT_EQ(
      (ImageShape{.size = {3, 5, 1}, .order = ChannelOrder::RG, .type = ChannelType::HalfFloat}.bytes()), 60);
}

}  // namespace
}  // namespace clmodel
