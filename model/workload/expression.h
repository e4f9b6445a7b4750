#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/error.h"

namespace clmodel {

// Text from a user's file, with its place.
struct Text {
  std::string text;
  Location where;
};

using Number = std::variant<std::int64_t, double>;

double to_double(Number number);
std::string to_string(Number number);

// The text is no expression, or uses a name that has no number.
class NotANumber : public InputError {
 public:
  using InputError::InputError;
};

// Gives a name's value, or throws NotANumber.
using NameLookup = std::function<Number(const Text& name)>;

// Evaluates C's `+ - * / % << >>`, comparisons, `&& || !`, and the functions min, max and round_up.
// Overflow and division by zero throw InputError.
Number evaluate(const Text& expression, const NameLookup& value_of);

// The C identifiers in a text.
std::vector<std::string_view> names_in(std::string_view text);

}  // namespace clmodel
