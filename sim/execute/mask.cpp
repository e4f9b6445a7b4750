#include "sim/execute/mask.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace clmodel::lockstep {
namespace {

constexpr unsigned word_lanes = 64;
constexpr std::uint64_t low_bits = 0x0101010101010101;  // of eight bytes

std::uint64_t pack(const std::uint8_t* flags) {
  std::uint64_t word = 0;
  for (unsigned i = 0; i < word_lanes; i += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, flags + i, sizeof eight);
    word |= (eight & low_bits) * 0x0102040810204080 >> 56 << i;
  }
  return word;
}

std::uint64_t unpack(std::uint8_t eight) {
  return (((eight * low_bits & 0x8040201008040201) + 0x7F * low_bits) >> 7) & low_bits;
}

}  // namespace

Mask::Mask(unsigned lanes)
    : bits_((lanes + word_lanes - 1) / word_lanes), size_(lanes), flags_(bits_.size() * 8) {}

void Mask::fill() {
  trace_index = no_id;
  if (full()) return;
  std::ranges::fill(bits_, ~std::uint64_t{0});
  bits_.back() >>= bits_.size() * word_lanes - size_;
  summarise();
}

void Mask::merge(const Mask& other) {
  for (std::size_t i = 0; i < bits_.size(); ++i) bits_[i] |= other.bits_[i];
  summarise();
}

unsigned Mask::split(const std::uint8_t* flags, Mask& rest) {
  std::uint64_t any_set = 0;
  std::uint64_t any_clear = 0;
  rest.count_ = 0;
  for (std::size_t i = 0; i < bits_.size(); ++i) {
    rest.bits_[i] = bits_[i] == 0 ? 0 : bits_[i] & ~pack(flags + i * word_lanes);
    any_clear |= rest.bits_[i];
    any_set |= bits_[i] ^ rest.bits_[i];
  }
  if (any_set == 0) return 0;
  if (any_clear == 0) return count_;
  for (std::size_t i = 0; i < bits_.size(); ++i) bits_[i] ^= rest.bits_[i];
  summarise();
  rest.summarise();
  return count_;
}

void Mask::summarise() {
  count_ = 0;
  rows_ = active_rows(bits_);
  for (unsigned i = 0; i < bits_.size(); ++i) {
    if (bits_[i] == 0) continue;
    if (count_ == 0) first_ = i * word_lanes + std::countr_zero(bits_[i]);
    end_ = i * word_lanes + std::bit_width(bits_[i]);
    count_ += std::popcount(bits_[i]);
  }
  has_flags_ = has_lanes_ = false;
  trace_index = no_id;
}

const std::uint8_t* Mask::flags() const {
  if (!has_flags_)
    for (std::size_t i = 0; i < flags_.size(); ++i) flags_[i] = unpack(bits_[i / 8] >> i % 8 * 8);
  has_flags_ = true;
  return reinterpret_cast<const std::uint8_t*>(flags_.data());
}

std::span<const std::uint32_t> Mask::lanes() const {
  if (has_lanes_) return lanes_;
  has_lanes_ = true;
  lanes_.resize(count_);
  if (dense()) {
    std::iota(lanes_.begin(), lanes_.end(), first_);
    return lanes_;
  }
  auto next = lanes_.begin();
  for (unsigned i = 0; i < bits_.size(); ++i)
    for (std::uint64_t word = bits_[i]; word != 0; word &= word - 1)
      *next++ = i * word_lanes + std::countr_zero(word);
  return lanes_;
}

}  // namespace clmodel::lockstep
