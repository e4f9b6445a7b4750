#include "sim/builtins/math_function.h"

#include <algorithm>
#include <vector>

#include "sim/builtins/math_table.h"

namespace clmodel {

std::span<const MathFunction> math_functions() {
  static const std::vector<MathFunction> all = [] {
    std::vector<MathFunction> functions;
    for (const auto family :
         {math::transcendental_functions(), math::algebraic_functions(), math::conversion_functions()}) {
      functions.insert(functions.end(), family.begin(), family.end());
    }
    return functions;
  }();
  return all;
}

std::optional<std::size_t> find_math_function(std::string_view name) {
  const auto all = math_functions();
  const auto found = std::ranges::find(all, name, &MathFunction::name);
  if (found == all.end()) return std::nullopt;
  return found - all.begin();
}

}  // namespace clmodel
