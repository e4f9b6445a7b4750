#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace clmodel {

// A report is one file with no scripts and no links, so that it works offline and can be mailed.
void begin_page(std::ostream& out, std::string_view title);
void end_page(std::ostream& out);

// `<tag>text</tag>` with the text escaped. The tag may have attributes, as in `p class=note`.
std::string element(std::string_view tag, std::string_view text);

std::string_view colour(std::size_t index);
std::string legend_entry(std::size_t colour_index, std::string_view name);

}  // namespace clmodel
