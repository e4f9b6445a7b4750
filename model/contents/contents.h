#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace clmodel {

enum class Element : std::uint8_t { I8, U8, I16, U16, I32, U32, I64, U64, F16, F32, F64 };

constexpr std::size_t size_of(Element element) {
  switch (element) {
    case Element::I8:
    case Element::U8: return 1;
    case Element::I16:
    case Element::U16:
    case Element::F16: return 2;
    case Element::I32:
    case Element::U32:
    case Element::F32: return 4;
    default: return 8;
  }
}

constexpr bool is_floating(Element element) { return element >= Element::F16; }

// The storage of a 16-bit float.
struct Half {
  std::uint16_t bits = 0;

  Half() = default;
  explicit Half(double value);  // rounds toward zero
  explicit operator double() const;
};

enum class Fill : std::uint8_t {
  Constant,  // `low`
  Iota,
  Random,  // in [low, high), or over the whole type if they are equal
  Cycle,   // each `stride`-th element holds the index of the next, in one random cycle
  Data     // `data`, repeated if it is shorter than the buffer
};

// A recipe for a buffer's or an image's bytes. Any part can be generated without the rest.
struct Contents {
  Fill fill = Fill::Constant;
  Element element = Element::U8;
  std::uint64_t count = 0;  // of scalar elements
  double low = 0;
  double high = 0;
  std::uint64_t seed = 0;
  std::uint64_t stride = 1;
  std::shared_ptr<const std::vector<std::byte>> data;

  [[nodiscard]] std::uint64_t bytes() const { return count * size_of(element); }
  bool operator==(const Contents&) const = default;
};

// Calls `action` with a zero of the element's C++ type. Halves are `Half`.
template <class Action>
decltype(auto) with_type(Element element, Action&& action) {
  switch (element) {
    case Element::I8: return action(std::int8_t{});
    case Element::U8: return action(std::uint8_t{});
    case Element::I16: return action(std::int16_t{});
    case Element::U16: return action(std::uint16_t{});
    case Element::I32: return action(std::int32_t{});
    case Element::U32: return action(std::uint32_t{});
    case Element::I64: return action(std::int64_t{});
    case Element::U64: return action(std::uint64_t{});
    case Element::F16: return action(Half{});
    case Element::F32: return action(float{});
    default: return action(double{});
  }
}

// A 64-bit hash that is the same on every machine. A name's hash seeds its random contents.
std::uint64_t hash_of(std::span<const std::byte> bytes);
inline std::uint64_t hash_of(std::string_view text) { return hash_of(std::as_bytes(std::span(text))); }

// Writes the bytes from `offset` on. Both `offset` and the size of `out` are multiples of the element size.
void generate(const Contents& contents, std::uint64_t offset, std::span<std::byte> out);

}  // namespace clmodel
