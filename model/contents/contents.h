#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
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

enum class Fill : std::uint8_t {
  Constant,  // `low`
  Iota,
  Random,  // in [low, high), or over the whole type if they are equal
  Cycle,   // each `stride`-th element holds the index of the next, in one random cycle
  Data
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
};

// Writes the bytes from `offset` on. Both `offset` and the size of `out` are multiples of the element size.
void generate(const Contents& contents, std::uint64_t offset, std::span<std::byte> out);

}  // namespace clmodel
