#pragma once

#include <algorithm>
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
        sets_(std::min(lines, most_lines) / ways_),
        hashed_(hashed),
        tags_(sets_ * ways_),
        lines_(sets_ * ways_) {}

  // The line with this number, which is empty if it has just replaced another.
  Line& touch(std::uint64_t number) {
    const std::uint64_t set =
        hashed_ ? ((number * 0x9E3779B97F4A7C15ULL) >> 32) * sets_ >> 32 : number % sets_;
    std::uint64_t oldest = set * ways_;
    for (std::uint64_t way = oldest, end = way + ways_; way < end; ++way) {
      if (tags_[way].number == number) return tags_[way].used = ++clock_, lines_[way];
      if (tags_[way].used < tags_[oldest].used) oldest = way;
    }
    tags_[oldest] = {number, ++clock_};
    return lines_[oldest] = {};
  }

 private:
  // More ways, or more lines than a replay touches, would change nothing but the time it takes.
  static constexpr std::uint64_t most_ways = 32;
  static constexpr std::uint64_t most_lines = 1 << 17;
  struct Tag {
    std::uint64_t number = ~std::uint64_t{0};
    std::uint64_t used = 0;
  };

  std::uint64_t ways_;
  std::uint64_t sets_;
  bool hashed_;
  std::uint64_t clock_ = 0;
  std::vector<Tag> tags_;
  std::vector<Line> lines_;
};

}  // namespace clmodel
