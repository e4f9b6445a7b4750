#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "model/error.h"

namespace clmodel {

// One line of a job or of its results: `kind key=value key=value #checksum`, in printable ASCII, so that it
// survives any transport. Readers pass over keys that they do not know.
struct Record {
  std::string kind;
  std::vector<std::pair<std::string, std::string>> fields;

  // Nothing, unless the line ends in the right checksum.
  static std::optional<Record> parse(std::string_view line);
  [[nodiscard]] std::string line() const;

  // A list repeats its key.
  template <class T>
  Record& put(std::string_view key, const T& value) {
    if constexpr (std::is_convertible_v<T, std::string>) {
      fields.emplace_back(key, value);
    } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
      put(key, static_cast<unsigned>(value));
    } else if constexpr (std::is_arithmetic_v<T>) {
      std::array<char, 32> text{};
      fields.emplace_back(
          key, std::string(text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr));
    } else if constexpr (requires { value.begin(); }) {
      for (const auto& item : value) put(key, item);
    } else {
      put(key, value.value);
    }
    return *this;
  }

  // Leaves `value` alone if the key is absent. A malformed number throws InputError.
  template <class T>
  void get(std::string_view key, T& value) const {
    std::size_t index = 0;
    for (const auto& [name, text] : fields) {
      if (name != key) continue;
      if constexpr (std::is_same_v<T, std::vector<std::string>>)
        value.push_back(text);
      else if constexpr (requires { std::tuple_size<T>::value; })
        convert(text, value[index++ % value.size()]);
      else
        convert(text, value);
    }
  }

  template <class T>
  [[nodiscard]] T value(std::string_view key) const {
    T result{};
    get(key, result);
    return result;
  }

  // These let one list of an object's fields serve both directions.
  auto writer() {
    return [this](std::string_view key, const auto& member) { put(key, member); };
  }
  [[nodiscard]] auto reader() const {
    return [this](std::string_view key, auto& member) { get(key, member); };
  }

 private:
  template <class T>
  static void convert(const std::string& text, T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
      value = text;
    } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
      unsigned number = 0;
      convert(text, number);
      value = static_cast<T>(number);
    } else if constexpr (std::is_arithmetic_v<T>) {
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
      if (error != std::errc{} || end != text.data() + text.size())
        throw InputError("bad number '" + text + "'");
    } else {
      convert(text, value.value);
    }
  }
};

// Base 64, without padding.
std::string encode_bytes(std::span<const std::byte> bytes);
void decode_bytes(std::string_view text, std::vector<std::byte>& appended_to);

}  // namespace clmodel
