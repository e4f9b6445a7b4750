#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace clmodel {

// A set-associative cache of sectored lines that replaces the least recently used.
class Cache {
 public:
  struct Line {
    std::uint64_t valid = 0;  // sectors
    std::uint64_t dirty = 0;
    double ready = 0;  // when its last fill arrives
  };

  Cache(std::uint64_t lines, unsigned ways, bool hashed)
      : ways_(std::clamp<std::uint64_t>(ways != 0 ? ways : most_ways, 1, std::min(lines, most_ways))),
        hashed_(hashed),
        sets_(std::min(lines, most_lines) / ways_, Set(ways_)),
        set_count_(sets_.size()),
        entries_(set_count_ * ways_) {}

  // The line with this number, which is empty if it has just replaced another.
  Line& touch(std::uint64_t number) {
    const std::uint64_t hash = number * 0x9E3779B97F4A7C15ULL;
    const std::uint64_t index = hashed_ ? (hash >> 32) * set_count_ >> 32 : number % set_count_;
    const std::uint64_t tag = (hash >> 32) & 0xFF;
    Set& set = sets_[index];
    Entry* entries = &entries_[index * ways_];
    for (unsigned word = 0; word * 8 < ways_; ++word) {
      for (std::uint64_t alike = bytes_equal(set.tags[word], tag); alike != 0; alike &= alike - 1) {
        const unsigned way = word * 8 + std::countr_zero(alike) / 8;
        if (way >= ways_ || entries[way].number != number) continue;
        set.make_newest(way);
        return entries[way].line;
      }
    }
    return (entries[set.replace_oldest(tag)] = {number}).line;
  }

 private:
  // More ways, or more lines than a replay touches, would change nothing but the time it takes.
  static constexpr std::uint64_t most_ways = 32;
  static constexpr std::uint64_t most_lines = 1 << 17;

  struct Entry {
    std::uint64_t number = ~std::uint64_t{0};
    Line line;
  };

  struct Set {
    // A byte of each line's hash, so that eight ways are searched at once.
    std::array<std::uint64_t, most_ways / 8> tags{};
    // The ways form a ring in the order of their use, in which the oldest follows the newest.
    std::array<std::uint16_t, most_ways> next{}, previous{};
    std::uint16_t newest = 0;

    explicit Set(unsigned ways) {
      for (unsigned way = 0; way < ways; ++way) link(way, (way + 1) % ways);
    }
    void link(unsigned from, unsigned to) { next[from] = to, previous[to] = from; }
    void make_newest(unsigned way) {
      if (way == newest) return;
      link(previous[way], next[way]);
      link(way, next[newest]);
      link(newest, way);
      newest = way;
    }
    unsigned replace_oldest(std::uint64_t tag) {
      newest = next[newest];
      const unsigned shift = newest % 8 * 8;
      tags[newest / 8] = (tags[newest / 8] & ~(std::uint64_t{0xFF} << shift)) | tag << shift;
      return newest;
    }
  };

  // Sets the top bit of each byte that equals `byte`, and perhaps of some after it.
  static std::uint64_t bytes_equal(std::uint64_t word, std::uint64_t byte) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const std::uint64_t difference = word ^ byte * ones;
    return (difference - ones) & ~difference & ones << 7;
  }

  unsigned ways_;
  bool hashed_;
  std::vector<Set> sets_;
  std::uint32_t set_count_;
  std::vector<Entry> entries_;
};

}  // namespace clmodel
