#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clmodel {

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

// A finite decimal number that fills the text, in any locale.
std::optional<double> parse_number(std::string_view text);

// The end of an error message: `; did you mean 'x'?` if a known word is close, or else the known words.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& known);

}  // namespace clmodel
