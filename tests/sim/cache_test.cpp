#include "sim/replay/cache.h"

#include <fmt/format.h>

#include <functional>
#include <list>
#include <optional>
#include <random>
#include <set>

#include "sim/sample/interval_set.h"
#include "tests/sim/toy.h"

namespace clmodel::toy {
namespace {

// The truth: a fully associative cache that sees every access.
class Lru {
 public:
  explicit Lru(std::size_t capacity) : capacity_(capacity) {}

  bool hits(std::size_t line) {
    if (line >= places_.size()) places_.resize(2 * line + 1);
    if (places_[line]) return order_.splice(order_.begin(), order_, *places_[line]), true;
    places_[line] = order_.insert(order_.begin(), line);
    if (order_.size() > capacity_) places_[order_.back()].reset(), order_.pop_back();
    return false;
  }

 private:
  std::size_t capacity_;
  std::list<std::size_t> order_;
  std::vector<std::optional<std::list<std::size_t>::iterator>> places_;
};

bool hits(Cache& cache, std::uint64_t line) { return std::exchange(cache.touch(line).valid, 1) != 0; }

// The hits of the second of two passes over `count` lines.
int hits_when_repeated(Cache cache, std::uint64_t count, std::uint64_t stride) {
  int found = 0;
  for (std::uint64_t i = 0; i < 2 * count; ++i) found += hits(cache, i % count * stride) ? 1 : 0;
  return found;
}

TEST(Cache, HoldsALoopThatFitsAndLosesAllOfOneThatDoesNot) {
  EXPECT_EQ(hits_when_repeated({64, 4, false}, 64, 1), 64);
  EXPECT_EQ(hits_when_repeated({64, 4, false}, 80, 1), 0);
}

TEST(Cache, AStrideOfAllTheSetsLeavesOnlyTheWaysUnlessSetsAreHashed) {
  EXPECT_EQ(hits_when_repeated({64, 4, false}, 4, 16), 4);
  EXPECT_EQ(hits_when_repeated({64, 4, false}, 5, 16), 0);
  EXPECT_EQ(hits_when_repeated({64, 4, true}, 16, 16), 16);
}

TEST(Cache, EachSetReplacesItsLeastRecentlyUsedLine) {
  for (const unsigned ways : {1, 2, 8, 11, 32}) {
    Cache cache(3 * ways, ways, false);
    std::vector<Lru> sets;
    sets.reserve(3);
    while (sets.size() < 3) sets.emplace_back(ways);
    std::mt19937 random(1);
    for (int i = 0; i < 5000; ++i) {
      const std::size_t line = random() % (random() % 4 == 0 ? 5000 : 6 * ways);
      ASSERT_EQ(hits(cache, line), sets[line % 3].hits(line)) << ways << " ways, access " << i;
    }
  }
}

TEST(IntervalSet, CountsTheBlocksThatItsBytesAndTheirCopyTouch) {
  std::mt19937 random(2);
  for (int round = 0; round < 100; ++round) {
    std::vector<IntervalSet::Interval> intervals(1 + random() % 20);
    for (auto& [begin, end] : intervals) begin = random() % 8000, end = begin + 1 + random() % 100;
    const std::int64_t distance = static_cast<std::int64_t>(random() % 6000) - 3000;
    const Granules measured = IntervalSet(intervals).with_copy(distance).measure();
    for (std::size_t granule = 0; granule < measured.size(); ++granule) {
      const unsigned shift = finest_granule_shift + granule;
      std::set<std::int64_t> blocks;
      for (const auto& [begin, end] : intervals) {
        for (auto byte = begin; byte < end; ++byte)
          blocks.insert({byte >> shift, (byte + distance) >> shift});
      }
      ASSERT_EQ(measured[granule], blocks.size() << shift) << "round " << round;
    }
  }
}

// A launch's accesses to arrays of floats, as the 64-byte lines that they touch in order.
class Accesses {
 public:
  // The resident groups go through their `steps` side by side, wave after wave.
  Accesses(int groups, int steps, const std::function<void(Accesses&, int group, int step)>& run) {
    constexpr int wave = 4 * units;
    for (int first = 0; first < groups; first += wave) {
      for (int step = 0; step < steps; ++step) {
        for (int group = first; group < first + wave; ++group) run(*this, group, step);
      }
    }
  }

  void touch(int array, int element, int count = 1) {
    for (int line = element / 16; line <= (element + count - 1) / 16; ++line)
      lines_.push_back(3 * line + array);
  }

  // Of a repeated launch. A line that is read is fetched; one that is written, wholly, is written back.
  [[nodiscard]] double dram_bytes(int cache_kilobytes) const {
    Lru cache(cache_kilobytes * 16);
    for (const int line : lines_) cache.hits(line);
    return 64.0 * std::ranges::count_if(lines_, [&](int line) { return !cache.hits(line); });
  }

 private:
  std::vector<int> lines_;
};

// The sizes lie on both sides of each reuse distance, so each must save traffic over the one before.
void expect_dram_traffic(const Kernel& kernel, const Accesses& accesses, const std::vector<int>& kilobytes) {
  std::optional<double> before;
  for (const int size : kilobytes) {
    const double truth = accesses.dram_bytes(size);
    EXPECT_LT(truth, 0.9 * before.value_or(2 * truth)) << size << " KB";
    before = truth;
    const Device one_cache =
        device(fmt::format("paths.global=l2,dram paths.read_only=l2,dram l2.size={}KB l2.capacity_spread=0 "
                           "l2.line=64B l2.sector=0 dram.line=64B",
                           size));
    EXPECT_TRUE(within(0.08, bytes_at(kernel.on(one_cache), "dram"), truth)) << size << " KB";
  }
}

TEST(Footprints, AStencilRereadsItsHaloUnlessARowOfGroupsFits) {
  const Kernel kernel(R"(kernel void k(global const float* src, global float* dst) {
                           const int x = get_global_id(0), y = get_global_id(1);
                           float sum = 0;
                           for (int j = 0; j < 9; ++j)
                             for (int i = 0; i < 3; ++i) sum += src[(y + j) * 2064 + x + i];
                           dst[y * 2048 + x] = sum;
                         })",
                      "global: [2048, 256], local: [16, 16],"
                      "args: {src: {count: 2064 * 264}, dst: {count: 2048 * 256}}");
  const Accesses accesses(128 * 16, 10, [](Accesses& all, int group, int step) {
    const int x = group % 128 * 16, top = group / 128 * 16;
    for (int y = top; y < top + 16; ++y)
      step < 9 ? all.touch(0, (y + step) * 2064 + x, 18) : all.touch(1, y * 2048 + x, 16);
  });
  expect_dram_traffic(kernel, accesses, {128, 1024, 8192});
}

TEST(Footprints, AProductRereadsOneMatrixForEachRowOfGroupsUnlessItFits) {
  const Kernel kernel(R"(kernel void k(global const float* a, global const float* b, global float* c) {
                           const int x = get_global_id(0), y = get_global_id(1);
                           float sum = 0;
                           for (int i = 0; i < 256; ++i) sum += a[y * 256 + i] * b[i * 256 + x];
                           c[y * 256 + x] = sum;
                         })",
                      "global: [256, 256], local: [16, 16],"
                      "args: {a: {count: 65536}, b: {count: 65536}, c: {count: 65536}}");
  const Accesses accesses(16 * 16, 257, [](Accesses& all, int group, int step) {
    const int x = group % 16 * 16, top = group / 16 * 16;
    for (int y = top; y < top + 16; ++y)
      step < 256 ? all.touch(0, y * 256 + step) : all.touch(2, y * 256 + x, 16);
    if (step < 256) all.touch(1, step * 256 + x, 16);
  });
  expect_dram_traffic(kernel, accesses, {64, 512, 2048});
}

TEST(Footprints, ATransposeRereadsEachLineSixteenTimesUnlessAColumnFits) {
  const Kernel kernel(R"(kernel void k(global const float* src, global float* dst) {
                           const int x = get_global_id(0), y = get_global_id(1);
                           dst[y * 4096 + x] = src[x * 128 + y];
                         })",
                      "global: [4096, 128], local: [256, 1],"
                      "args: {src: {count: 4096 * 128}, dst: {count: 4096 * 128}}");
  const Accesses accesses(16 * 128, 2, [](Accesses& all, int group, int step) {
    const int left = group % 16 * 256, y = group / 16;
    if (step == 1) return all.touch(1, y * 4096 + left, 256);
    for (int x = left; x < left + 256; ++x) all.touch(0, x * 128 + y);
  });
  expect_dram_traffic(kernel, accesses, {128, 1024, 8192});
}

TEST(Footprints, AGatherHitsAsOftenAsItsTableIsCached) {
  const Kernel kernel(
      R"(kernel void k(global const float* table, global const int* index, global float* out) {
                           out[get_global_id(0)] = table[index[get_global_id(0)]];
                         })",
      "global: [524288], local: [256], args: {table: {count: 262144}, out: {count: 524288},"
      "index: {count: 524288, fill: random, range: [0, 262144]}}");
  std::mt19937 random(3);
  const Accesses accesses(2048, 3, [&](Accesses& all, int group, int step) {
    if (step != 1) return all.touch(step, group * 256, 256);
    for (int item = 0; item < 256; ++item) all.touch(1, static_cast<int>(random() % 262144));
  });
  expect_dram_traffic(kernel, accesses, {128, 512, 1024, 3072, 8192});
}

}  // namespace
}  // namespace clmodel::toy
