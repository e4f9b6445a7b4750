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
        numbers_(sets_ * ways_, ~std::uint64_t{0}),
        uses_(numbers_.size()),
        lines_(numbers_.size()) {
    for (std::size_t i = 0; i < uses_.size(); ++i) uses_[i] = i % ways_;
  }

  // The line with this number, which is empty if it has just replaced another.
  Line& touch(std::uint64_t number) {
    const std::uint64_t set =
        hashed_ ? ((number * 0x9E3779B97F4A7C15ULL) >> 32) * sets_ >> 32 : number % sets_;
    const std::uint64_t first = set * ways_, end = first + ways_;
    // Neither search branches on what it finds, which would be unpredictable.
    std::uint64_t way = end;
    for (std::uint64_t i = first; i < end; ++i) way = numbers_[i] == number ? i : way;
    if (way == end) {
      std::uint64_t oldest = ~std::uint64_t{0};
      for (std::uint64_t i = first; i < end; ++i) oldest = std::min(oldest, uses_[i]);
      way = first + oldest % most_ways;
      numbers_[way] = number;
      lines_[way] = {};
    }
    uses_[way] = ++clock_ * most_ways + way - first;
    return lines_[way];
  }

 private:
  // More ways, or more lines than a replay touches, would change nothing but the time it takes.
  static constexpr std::uint64_t most_ways = 32;
  static constexpr std::uint64_t most_lines = 1 << 17;

  std::uint64_t ways_;
  std::uint64_t sets_;
  bool hashed_;
  std::uint64_t clock_ = 0;
  std::vector<std::uint64_t> numbers_;
  std::vector<std::uint64_t> uses_;  // the time of the last use, above the way's number
  std::vector<Line> lines_;
};

}  // namespace clmodel
