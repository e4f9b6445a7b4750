#pragma once

#include <string_view>

// A primitive's name is one of these, a detail that ends in a dot, and its types.

namespace clmodel::builtins {

inline constexpr std::string_view math_primitive = "clmodel.math.";          // the function's name
inline constexpr std::string_view mul_hi_primitive = "clmodel.mul_hi.";      // `signed` or `unsigned`
inline constexpr std::string_view read_primitive = "clmodel.image.read.";    // no detail
inline constexpr std::string_view write_primitive = "clmodel.image.write.";  // no detail
inline constexpr std::string_view query_primitive = "clmodel.image.query.";  // the ImageProperty's number

}  // namespace clmodel::builtins
