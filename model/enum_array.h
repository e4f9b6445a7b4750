#pragma once

#include <array>
#include <cstddef>

namespace clmodel {

// Enumerations used as indices end in `Count`.
template <class Enum>
inline constexpr std::size_t count_of = static_cast<std::size_t>(Enum::Count);

template <class Enum>
constexpr std::array<Enum, count_of<Enum>> all_of() {
  std::array<Enum, count_of<Enum>> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Enum>(i);
  return all;
}

template <class Enum, class Value>
struct EnumArray : std::array<Value, count_of<Enum>> {
  constexpr Value& operator[](Enum key) { return this->data()[static_cast<std::size_t>(key)]; }
  constexpr const Value& operator[](Enum key) const { return this->data()[static_cast<std::size_t>(key)]; }
};

}  // namespace clmodel
