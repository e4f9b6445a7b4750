#include "validate/job/agreement.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

namespace clmodel {

std::string find_difference(std::span<const std::byte> expected, std::span<const std::byte> actual,
                            Element element, double tolerance) {
  if (expected.size() != actual.size()) {
    return " has " + std::to_string(actual.size()) + " bytes, not " + std::to_string(expected.size());
  }
  if (expected.empty() || std::memcmp(expected.data(), actual.data(), expected.size()) == 0) return "";
  return with_type(element, [&]<class T>(T) -> std::string {
    const auto at = [](std::span<const std::byte> bytes, std::size_t index) {
      T value;
      std::memcpy(&value, &bytes[index * sizeof(T)], sizeof(T));
      if constexpr (std::is_integral_v<T>)
        return +value;
      else
        return static_cast<double>(value);
    };
    const std::size_t count = expected.size() / sizeof(T);
    double largest = 0;
    for (std::size_t i = 0; i < count && !std::is_integral_v<T>; ++i) {
      const double magnitude = std::abs(static_cast<double>(at(expected, i)));
      if (magnitude > largest && std::isfinite(magnitude)) largest = magnitude;
    }
    for (std::size_t i = 0; i < count; ++i) {
      const auto wanted = at(expected, i);
      const auto got = at(actual, i);
      if (wanted == got) continue;
      if constexpr (!std::is_integral_v<T>) {
        if (std::abs(wanted - got) <= tolerance * largest || (std::isnan(wanted) && std::isnan(got)))
          continue;
      }
      std::ostringstream text;
      text << '[' << i << "] is " << got << ", not " << wanted;
      return text.str();
    }
    return "";
  });
}

}  // namespace clmodel
