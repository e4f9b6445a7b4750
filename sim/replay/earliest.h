#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace clmodel {

// Which of a fixed set of warps is due first: a tournament tree, whose updates have no branch to mispredict.
class Earliest {
 public:
  explicit Earliest(std::size_t warps) : leaves_(std::bit_ceil(warps)), keys_(2 * leaves_, never) {}

  void set(std::size_t warp, double time) {
    store(warp, (std::bit_cast<std::uint64_t>(time) & ~(leaves_ - 1)) | warp);
  }
  void remove(std::size_t warp) { store(warp, never); }
  [[nodiscard]] bool empty() const { return keys_[1] == never; }
  [[nodiscard]] std::size_t first() const { return keys_[1] & (leaves_ - 1); }

 private:
  // Non-negative doubles order as their bits do, and the lowest bits are spared for the warp's number.
  static constexpr std::uint64_t never = ~std::uint64_t{0};

  void store(std::size_t warp, std::uint64_t key) {
    std::uint64_t* keys = keys_.data();
    std::size_t node = leaves_ + warp;
    for (keys[node] = key; node > 1; keys[node /= 2] = key) key = std::min(key, keys[node ^ 1]);
  }

  std::uint64_t leaves_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace clmodel
