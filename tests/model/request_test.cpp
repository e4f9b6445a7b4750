#include "model/rules/request.h"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

namespace clmodel {
namespace {

using Addresses = std::vector<std::int64_t>;

Addresses strided(std::int64_t stride, std::int64_t first = 0, std::size_t lanes = 32) {
  Addresses addresses(lanes);
  for (std::size_t lane = 0; lane < lanes; ++lane) addresses[lane] = first + stride * lane;
  return addresses;
}

// Runs of `sharers` lanes read one address; the runs are `stride` apart.
Addresses shared_by(std::size_t sharers, std::int64_t stride) {
  Addresses addresses(32);
  for (std::size_t lane = 0; lane < addresses.size(); ++lane) addresses[lane] = stride * (lane / sharers);
  return addresses;
}

MemoryLevel scratchpad(unsigned banks = 32) { return {.kind = LevelKind::Scratchpad, .banks = banks}; }
MemoryLevel sectored_cache() { return {.line = {128}, .sector = {32}}; }

RequestCost price(const MemoryLevel& level, const Addresses& addresses, unsigned bytes = 4,
                  Direction direction = Direction::Read) {
  std::vector<LineTouch> lines;
  return price_request(Geometry::of(level), addresses, bytes, direction, lines);
}

TEST(Banks, PassesAreTheCommonDivisorOfStrideAndBanks) {
  for (const unsigned banks : {8U, 16U, 32U}) {
    for (unsigned stride = 1; stride <= 66; ++stride) {
      const RequestCost cost = price(scratchpad(banks), strided(4 * stride, 12, banks));
      EXPECT_EQ(cost.passes, std::gcd(stride, banks)) << banks << " banks, stride " << stride;
      EXPECT_EQ(cost.least_passes, 1);
    }
  }
}

TEST(Banks, AWideAccessTakesAPassForEachRowOfBanks) {
  for (const unsigned bytes : {4U, 8U, 16U}) {
    const RequestCost dense = price(scratchpad(), strided(bytes), bytes);
    EXPECT_EQ(dense.passes, bytes / 4);
    EXPECT_EQ(dense.least_passes, dense.passes);
    EXPECT_EQ(price(scratchpad(), strided(2 * bytes), bytes).passes, 2 * dense.passes);
  }
}

TEST(Banks, WiderBanksHalveTheConflictsOfAStride) {
  MemoryLevel wide = scratchpad();
  wide.bank_width = {8};
  EXPECT_EQ(price(wide, strided(8), 8).passes, 1);
  EXPECT_EQ(price(wide, strided(128)).passes, 16);
}

TEST(Banks, LanesOnOneWordShareAPassOnlyWithBroadcast) {
  MemoryLevel level = scratchpad();
  EXPECT_EQ(price(level, strided(0)).passes, 1);
  EXPECT_EQ(price(level, strided(1), 1).passes, 1);
  EXPECT_EQ(price(level, shared_by(8, 128)).passes, 4);
  level.broadcast = false;
  EXPECT_EQ(price(level, strided(0)).passes, 32);
  EXPECT_EQ(price(level, strided(1), 1).passes, 4);
}

TEST(Banks, ConflictInACacheAsInAScratchpad) {
  MemoryLevel cache = sectored_cache();
  cache.banks = 32;
  EXPECT_EQ(price(cache, strided(132)).passes, 1);
  EXPECT_EQ(price(cache, strided(128)).passes, 32);
  EXPECT_EQ(price(cache, shared_by(2, 128)).passes, 16);
}

TEST(Banks, OnlyLanesServedTogetherConflict) {
  Addresses rows = strided(4, 0, 16);
  for (const std::int64_t address : strided(4, 128, 16)) rows.push_back(address);
  MemoryLevel level = scratchpad();
  const RequestCost whole = price(level, rows);
  EXPECT_EQ(whole.passes - whole.least_passes, 1);
  level.lanes_together = 16;
  const RequestCost halves = price(level, rows);
  EXPECT_EQ(halves.passes, 2);
  EXPECT_EQ(halves.least_passes, 2);
  EXPECT_EQ(price(level, strided(8)).passes, 2);
}

TEST(Banks, PairedLanesHalveAWideRead) {
  MemoryLevel level = scratchpad();
  EXPECT_EQ(price(level, strided(0), 16).passes, 4);
  level.pairs_lanes = true;
  EXPECT_EQ(price(level, strided(0), 16).passes, 2);
  EXPECT_EQ(price(level, strided(16), 16).passes, 4);
  EXPECT_EQ(price(level, strided(0), 16, Direction::Write).passes, 4);
}

TEST(Banks, IdleLanesCostNothing) {
  Addresses addresses = strided(128);
  std::fill(addresses.begin() + 5, addresses.end(), idle_lane);
  EXPECT_EQ(price(scratchpad(), addresses).lanes, 5);
  EXPECT_EQ(price(scratchpad(), addresses).passes, 5);
  EXPECT_EQ(price(scratchpad(), Addresses(32, idle_lane)).passes, 0);
}

TEST(Coalescing, LinesAndSectorsGrowWithTheStrideUntilEachLaneHasItsOwn) {
  for (unsigned stride = 1; stride <= 128; stride *= 2) {
    const RequestCost cost = price(sectored_cache(), strided(4 * stride));
    EXPECT_EQ(cost.lookups, std::min(stride, 32U)) << stride;
    EXPECT_EQ(cost.sectors, std::min(4 * stride, 32U)) << stride;
    EXPECT_EQ(cost.least_passes, 1);
  }
}

TEST(Coalescing, MisalignmentCostsOneMoreLineOrSector) {
  for (int offset = 0; offset <= 128; offset += 4) {
    const RequestCost cost = price(sectored_cache(), strided(4, offset));
    EXPECT_EQ(cost.lookups, offset % 128 == 0 ? 1 : 2) << offset;
    EXPECT_EQ(cost.sectors, offset % 32 == 0 ? 4 : 5) << offset;
  }
}

TEST(Coalescing, TheOrderOfLanesDoesNotMatter) {
  EXPECT_EQ(price(sectored_cache(), strided(-4, 124)).sectors, 4);
  Addresses alternating = strided(4);
  for (std::size_t lane = 1; lane < alternating.size(); lane += 2) alternating[lane] += 4096;
  EXPECT_EQ(price(sectored_cache(), alternating).lookups, 2);
}

TEST(Coalescing, NamesEachLineAndItsSectors) {
  std::vector<LineTouch> lines;
  price_request(Geometry::of(sectored_cache()), Addresses{376, 0}, 16, Direction::Read, lines);
  std::set<std::pair<std::int64_t, std::uint64_t>> touched;
  for (const LineTouch& touch : lines) touched.emplace(touch.line, touch.sectors);
  EXPECT_EQ(touched, (decltype(touched){{0, 0b0001}, {2, 0b1000}, {3, 0b0001}}));
}

TEST(Coalescing, EachBatchOfLanesLooksItsLinesUpAgain) {
  MemoryLevel level = sectored_cache();
  level.lanes_together = 8;
  EXPECT_EQ(price(level, strided(4)).lookups, 4);
}

TEST(ConstantCache, ServesOneDistinctAddressInAPass) {
  const MemoryLevel level{.single_address = true};
  for (const unsigned sharers : {1U, 2U, 8U, 32U}) {
    const RequestCost cost = price(level, shared_by(sharers, 4));
    EXPECT_EQ(cost.passes, 32 / sharers);
    EXPECT_EQ(cost.least_passes, 1);
  }
}

TEST(Atomics, InAScratchpadLanesOnOneAddressTakeTurns) {
  for (const unsigned sharers : {1U, 4U, 32U}) {
    const RequestCost cost = price(scratchpad(), shared_by(sharers, 4), 4, Direction::Atomic);
    EXPECT_EQ(cost.collisions, sharers);
    EXPECT_EQ(cost.passes, sharers);
  }
}

TEST(Atomics, InACacheTheWordsOfASectorGoTogether) {
  const auto collisions = [](const Addresses& addresses) {
    return price(sectored_cache(), addresses, 4, Direction::Atomic).collisions;
  };
  EXPECT_EQ(collisions(strided(0)), 32);
  EXPECT_EQ(collisions(shared_by(8, 4)), 8);
  EXPECT_EQ(collisions(strided(4)), 4);
  EXPECT_EQ(collisions(strided(32)), 32);
}

// The blocks of `block` bytes that a rectangle of 4-byte texels touches, in a 64 x 64 image with 256-byte
// lines.
std::size_t blocks_touched(int block, int left, int top, int width, int height) {
  const Tiling tiling(2, 8, 64, 8);
  std::set<std::int64_t> blocks;
  for (int y = top; y < top + height; ++y) {
    for (int x = left; x < left + width; ++x) blocks.insert(tiling.tiled(y * 256 + x * 4) / block);
  }
  return blocks.size();
}

TEST(Tiling, GivesEachTexelAPlaceOfItsOwnAndLeavesNoGaps) {
  EXPECT_EQ(blocks_touched(4, 0, 0, 64, 64), 4096U);
  EXPECT_EQ(blocks_touched(16384, 0, 0, 64, 64), 1U);
}

TEST(Tiling, LinesAndSectorsCoverSquares) {
  EXPECT_EQ(blocks_touched(256, 8, 16, 8, 8), 1U);
  EXPECT_EQ(blocks_touched(256, 9, 17, 8, 8), 4U);
  EXPECT_EQ(blocks_touched(64, 4, 12, 4, 4), 1U);
}

TEST(Tiling, AColumnCostsWhatARowDoes) {
  EXPECT_EQ(blocks_touched(256, 0, 5, 32, 1), 4U);
  EXPECT_EQ(blocks_touched(256, 5, 0, 1, 32), 4U);
}

TEST(Tiling, AnImageOfOneRowStaysLinear) {
  const Tiling tiling(2, 12, 1, 8);
  for (std::int64_t address = 0; address < 4096; address += 4) ASSERT_EQ(tiling.tiled(address), address);
}

TEST(Texels, ConflictWhereTheyLieAtTheSamePlaceInDifferentLines) {
  const Geometry unit =
      Geometry::of(sectored_cache()).for_texels({.bank_width = {8}, .lanes_together = 4}, false);
  const auto passes = [&](std::int64_t stride) {
    std::vector<LineTouch> lines;
    return price_request(unit, strided(stride, 0, 4), 4, Direction::Read, lines).texel_passes;
  };
  EXPECT_EQ(passes(4), 1);
  EXPECT_EQ(passes(64), 2);
  EXPECT_EQ(passes(128), 4);
  EXPECT_EQ(passes(128 + 8), 1);
}

}  // namespace
}  // namespace clmodel
