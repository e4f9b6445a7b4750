#include "model/workload/scope.h"

#include <fmt/format.h>

#include <cmath>

#include "model/text.h"
#include "model/workload/description.h"

namespace clmodel {

Number ParameterScope::number(const Text& expression) const {
  return evaluate(expression, [this](const Text& name) { return value_of(name); });
}

Number ParameterScope::value_of(const Text& name) const {
  const Setting* setting = find_named(settings_, name.text);
  if (setting == nullptr) {
    throw NotANumber(name.where,
                     fmt::format("unknown parameter '{}'{}", name.text,
                                 settings_.empty() ? "; expressions take their names from 'params'"
                                                   : did_you_mean(name.text, names_of(settings_))));
  }
  const auto [place, is_new] = values_.try_emplace(name.text);
  try {
    if (is_new) place->second = number({setting->value, setting->where});
  } catch (const NotANumber&) {
    values_.erase(place);
    throw;
  }
  if (!place->second) throw InputError(setting->where, fmt::format("'{}' is defined by itself", name.text));
  return *place->second;
}

std::int64_t ParameterScope::integer(const Text& expression, std::string_view what, std::int64_t least,
                                     std::int64_t most) const {
  Number value = number(expression);
  if (const double real = to_double(value);
      value.index() == 1 && real == std::trunc(real) && std::abs(real) < 0x1p63) {
    value = static_cast<std::int64_t>(real);
  }
  const auto* whole = std::get_if<std::int64_t>(&value);
  if (whole != nullptr && *whole >= least && *whole <= most) return *whole;
  const std::string shown = to_string(value);
  const std::string rule = whole == nullptr ? "a whole number"
                           : *whole < least ? fmt::format("at least {}", least)
                                            : fmt::format("at most {}", most);
  throw InputError(expression.where, fmt::format("{} must be {}, but {} is {}", what, rule,
                                                 shown == expression.text ? "it" : expression.text, shown));
}

std::string ParameterScope::macro_body(const Setting& setting) const {
  const std::string& text = setting.value;
  const bool is_literal =
      text.find_first_of("0123456789.") == 0 && text.find_first_of(" +-*/%<>=&|") == std::string::npos;
  // Suffixes such as `u` and `f` choose the type, so they stay; a leading zero must not mean octal.
  if (is_literal && !(text.size() < 19 && text.find_first_not_of("0123456789") == std::string::npos))
    return text;
  try {
    const Number value = value_of({setting.name, setting.where});
    return std::holds_alternative<double>(value) ? '(' + text + ')' : to_string(value);
  } catch (const NotANumber&) {
    return text;
  }
}

}  // namespace clmodel
