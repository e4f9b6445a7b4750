#include "model/contents/contents.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <type_traits>

namespace clmodel {
namespace {

using std::uint32_t;
using std::uint64_t;

constexpr uint64_t golden_ratio = 0x9E3779B97F4A7C15;
constexpr std::size_t block = 256;  // elements made at a time; blocks start at multiples of it

constexpr uint64_t mix64(uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

// The random word at `counter` of the stream `key`. It keeps to 32-bit operations, which vectorise.
constexpr uint32_t random_word(uint64_t key, uint32_t counter) {
  uint32_t x = counter * 0x9E3779B1U + static_cast<uint32_t>(key);
  x = (x ^ x >> 16) * 0x21F0AAADU;
  x = (x ^ x >> 15 ^ static_cast<uint32_t>(key >> 32)) * 0x735A2D97U;
  return x ^ x >> 15;
}

// A random order of [0, size), computed one place at a time: a Feistel network on the next power of two,
// applied again until the result is in range.
class Shuffle {
 public:
  Shuffle(uint64_t size, uint64_t seed) : size_(size) {
    const int bits = std::max(2, static_cast<int>(std::bit_width(size - 1)));
    low_bits_ = bits / 2;
    masks_ = {(uint64_t{1} << low_bits_) - 1, (uint64_t{1} << (bits - low_bits_)) - 1};
    for (uint64_t& key : keys_) key = seed = mix64(seed + golden_ratio);
  }

  [[nodiscard]] uint64_t successor(uint64_t item) const {
    const uint64_t place = walk(item, {3, 2, 1, 0}) + 1;
    return walk(place == size_ ? 0 : place, {0, 1, 2, 3});
  }

 private:
  [[nodiscard]] uint64_t walk(uint64_t x, std::array<unsigned, 4> rounds) const {
    do {
      std::array<uint64_t, 2> halves{x & masks_[0], x >> low_bits_};
      for (const unsigned round : rounds) {
        const unsigned side = round % 2;
        halves[side] ^= random_word(keys_[round], static_cast<uint32_t>(halves[1 - side])) & masks_[side];
      }
      x = halves[1] << low_bits_ | halves[0];
    } while (x >= size_);
    return x;
  }

  uint64_t size_;
  int low_bits_;
  std::array<uint64_t, 2> masks_{};
  std::array<uint64_t, 4> keys_{};
};

// Integers wrap, as they do in C.
template <class T>
T convert(double value) {
  if constexpr (!std::is_integral_v<T>)
    return static_cast<T>(value);
  else if (value >= 0x1p64)
    return static_cast<T>(~uint64_t{0});
  else if (value >= 0)
    return static_cast<T>(static_cast<uint64_t>(value));
  else
    return static_cast<T>(static_cast<std::int64_t>(std::max(value, -0x1p63)));
}

// Fills `out` with make(i) for the elements i of the block of `first`, from `first` on.
template <class T, class Make>
void write_each(uint64_t first, std::span<std::byte> out, Make make) {
  std::array<T, block> values;
  const uint32_t count = out.size() / sizeof(T);
  for (uint32_t i = 0; i < count; ++i) values[i] = make(static_cast<uint32_t>(first) + i);
  std::memcpy(out.data(), values.data(), out.size());
}

template <class T>
void write_random(const Contents& contents, uint64_t first, std::span<std::byte> out) {
  const uint64_t key = mix64(contents.seed + golden_ratio * (1 + (first >> 32)));
  const bool whole = contents.low == contents.high;
  if constexpr (!std::is_integral_v<T>) {
    using Real = std::conditional_t<std::is_same_v<T, double>, double, float>;
    const auto low = static_cast<Real>(whole ? 0 : contents.low);
    const auto high = static_cast<Real>(whole ? 1 : contents.high);
    const Real step = (high - low) * Real{0x1p-24};
    const Real last = std::nextafter(high, low);
    write_each<T>(first, out, [=](uint32_t i) {
      const auto steps = static_cast<std::int32_t>(random_word(key, i) >> 8);
      return static_cast<T>(std::min(low + static_cast<Real>(steps) * step, last));
    });
  } else {
    const auto low = whole ? 0 : convert<uint64_t>(contents.low);
    const auto span =
        convert<uint64_t>(whole ? 2.0 * (uint64_t{1} << (8 * sizeof(T) - 1)) : contents.high - contents.low);
    if (span <= uint64_t{1} << 32) {
      const auto most = static_cast<uint32_t>(span - 1);
      write_each<T>(first, out, [=](uint32_t i) {
        const uint32_t word = random_word(key, i);
        return static_cast<T>(low + ((uint64_t{word} * most + word) >> 32));
      });
    } else {
      write_each<T>(first, out,
                    [=](uint32_t i) { return static_cast<T>(low + mix64(key + golden_ratio * i) % span); });
    }
  }
}

template <class T>
T from_index(uint64_t index) {
  if constexpr (std::is_integral_v<T>)
    return static_cast<T>(index);
  else
    return static_cast<T>(static_cast<double>(static_cast<std::int64_t>(index)));
}

template <class T>
void write_block(const Contents& contents, uint64_t first, std::span<std::byte> out) {
  const uint64_t upper = first >> 32 << 32;
  if (contents.fill == Fill::Random) {
    write_random<T>(contents, first, out);
  } else if (contents.fill == Fill::Iota) {
    write_each<T>(first, out, [=](uint32_t i) { return from_index<T>(upper + i); });
  } else if (contents.fill == Fill::Cycle) {
    const uint64_t stride = contents.stride;
    const uint64_t nodes = std::max<uint64_t>(1, contents.count / stride);
    const Shuffle order(nodes, contents.seed);
    std::memset(out.data(), 0, out.size());
    const uint64_t end = std::min(first + out.size() / sizeof(T), nodes * stride);
    for (uint64_t node = (first + stride - 1) / stride; node * stride < end; ++node) {
      const T next = from_index<T>(order.successor(node) * stride);
      std::memcpy(&out[(node * stride - first) * sizeof(T)], &next, sizeof(T));
    }
  } else {
    write_each<T>(first, out, [value = convert<T>(contents.low)](uint32_t) { return value; });
  }
}

void copy_repeating(const std::vector<std::byte>& data, uint64_t offset, std::span<std::byte> out) {
  for (std::size_t from = offset % data.size(); !out.empty(); from = 0) {
    const std::size_t bytes = std::min(out.size(), data.size() - from);
    std::memcpy(out.data(), &data[from], bytes);
    out = out.subspan(bytes);
  }
}

}  // namespace

Half::Half(double value) {
  const auto single = std::bit_cast<uint32_t>(static_cast<float>(value));
  const double magnitude = std::abs(value);
  if (std::isnan(value))
    bits = 0x7E00;
  else if (magnitude >= 65536)
    bits = 0x7C00;
  else if (magnitude < 0x1p-14)
    bits = static_cast<std::uint16_t>(magnitude * 0x1p24);
  else
    bits = static_cast<std::uint16_t>(((single & 0x7FFFFFFF) >> 13) - ((127 - 15) << 10));
  bits |= single >> 16 & 0x8000;
}

Half::operator double() const {
  const int exponent = bits >> 10 & 31;
  const int fraction = bits & 1023;
  double magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
  if (exponent == 31) magnitude = fraction == 0 ? HUGE_VAL : std::numeric_limits<double>::quiet_NaN();
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

uint64_t hash_of(std::span<const std::byte> bytes) {
  static_assert(std::endian::native == std::endian::little);
  uint64_t hash = bytes.size();
  const auto add = [&](std::size_t at, std::size_t count) {
    uint64_t word = 0;
    std::memcpy(&word, &bytes[at], count);
    hash = std::rotl(hash, 27) * golden_ratio + mix64(word + golden_ratio);
  };
  const std::size_t whole = bytes.size() / 8 * 8;
  for (std::size_t at = 0; at < whole; at += 8) add(at, 8);
  if (whole < bytes.size()) add(whole, bytes.size() - whole);
  return mix64(hash);
}

void generate(const Contents& contents, uint64_t offset, std::span<std::byte> out) {
  if (out.empty()) return;
  if (contents.fill == Fill::Data) return copy_repeating(*contents.data, offset, out);
  if (contents.fill == Fill::Constant && std::bit_cast<uint64_t>(contents.low) == 0) {
    std::memset(out.data(), 0, out.size());
    return;
  }
  with_type(contents.element, [&]<class T>(T) {
    for (uint64_t first = offset / sizeof(T); out.size() >= sizeof(T);) {
      const std::size_t count = std::min<std::size_t>(block - first % block, out.size() / sizeof(T));
      write_block<T>(contents, first, out.first(count * sizeof(T)));
      out = out.subspan(count * sizeof(T));
      first += count;
    }
  });
}

}  // namespace clmodel
