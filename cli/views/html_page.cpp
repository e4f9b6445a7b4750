#include "cli/views/html_page.h"

#include <fmt/format.h>

#include <ostream>

#include "cli/table.h"

namespace clmodel {
namespace {

constexpr std::string_view style = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #1d232a; background: #fff; max-width: 1120px; margin: 24px auto; padding: 0 20px }
h1 { font-size: 22px; margin: 0 } h2 { font-size: 18px; margin: 28px 0 0 } h3 { font-size: 14px; margin: 14px 0 4px }
p { margin: 4px 0 } .note, th, .legend { color: #59636e } .legend { font-size: 13px; margin: 4px 0 }
.legend span { margin-right: 14px; white-space: nowrap }
.legend i { display: inline-block; width: 11px; height: 11px; margin-right: 5px; border-radius: 2px }
table { border-collapse: collapse; margin: 6px 0 } th { font-size: 13px; font-weight: 500; text-align: left }
td, th { padding: 2px 14px 2px 0 } td.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.bars { width: 100% } .bars td:first-child { width: 110px; white-space: nowrap } .bars .number { width: 64px } .bars .track { width: 38% } .best { font-weight: 600 }
.bar { position: relative; display: flex; height: 18px } .bar i { display: block }
.bar b { position: absolute; top: 5px; height: 8px; box-sizing: border-box; border: solid #1d232a; border-width: 0 1px;
         background: linear-gradient(#1d232a, #1d232a) center / 100% 1px no-repeat }
details { border-top: 1px solid #dfe3e8; padding: 4px 0 } summary { cursor: pointer } details table { font-size: 13px }
.source { width: 100% } .source td { padding-block: 0 } .source .number { width: 40px; color: #59636e }
pre, .source td:last-child { font-family: ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere }
svg { max-width: 100%; height: auto; font-size: 12px; display: block } svg text { fill: #1d232a }
)";

constexpr std::string_view palette[] = {"#4e79a7", "#f28e2b", "#59a14f", "#e15759", "#76b7b2",
                                        "#edc948", "#b07aa1", "#9c755f", "#ff9da7", "#a0cbe8",
                                        "#8cd17d", "#bab0ac", "#79706e", "#d4a6c8", "#b6992d"};

}  // namespace

void begin_page(std::ostream& out, std::string_view title) {
  out << "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n<meta name=viewport "
         "content='width=device-width'>\n"
      << element("title", title) << "<style>" << style << "</style>\n<body>\n"
      << element("h1", title);
}

void end_page(std::ostream& out) { out << "</body>\n</html>\n"; }

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{}>{}</{}>\n", tag, html_escaped(text), tag.substr(0, tag.find(' ')));
}

std::string_view colour(std::size_t index) { return palette[index % std::size(palette)]; }

std::string legend_entry(std::size_t colour_index, std::string_view name) {
  return fmt::format("<span><i style='background:{}'></i>{}</span> ", colour(colour_index),
                     html_escaped(name));
}

}  // namespace clmodel
