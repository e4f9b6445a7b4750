#include "cli/views/html_figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ostream>
#include <utility>

#include "cli/views/html_page.h"
#include "cli/views/wording.h"

namespace clmodel {
namespace {

struct Segment {
  std::string_view name;
  Seconds time;
};

// In a fixed order, so that a cause has one colour throughout a report.
std::vector<Segment> segments_of(const Outcome& outcome) {
  std::vector<Segment> segments;
  for (const Cause cause : all_of<Cause>())
    segments.push_back({words_for(cause), outcome.prediction.causes[cause]});
  if (outcome.ranked_time > outcome.prediction.time) {
    segments.insert(segments.end(),
                    {{"host copies", outcome.transfers.copies}, {"image tiling", outcome.transfers.tiling}});
  }
  return segments;
}

}  // namespace

void write_bars(std::ostream& out, const Comparison& comparison) {
  double longest = 0;
  for (const Outcome& outcome : comparison.outcomes) {
    const auto interval = outcome.ranked_interval();
    longest = std::max(longest, (interval ? interval->high : outcome.ranked_time).value);
  }
  const auto percent = [&](Seconds time) { return 100 * time.value / longest; };
  std::map<std::size_t, std::string_view> legend;
  out << "<table class=bars>\n";
  for (const Outcome* outcome : comparison.ranked()) {
    out << (outcome->rank == 1 ? "<tr class=best>" : "<tr>") << element("td", outcome->strategy);
    if (!outcome->prediction.runs()) {
      out << element("td colspan=4 class=note", main_cause(*outcome));
      continue;
    }
    out << "<td class=track><div class=bar>";
    const std::vector<Segment> segments = segments_of(*outcome);
    for (std::size_t i = 0; i < segments.size(); ++i) {
      const auto& [name, time] = segments[i];
      if (!(percent(time) >= 0.1)) continue;
      legend[i] = name;
      out << fmt::format("<i style='width:{:.2f}%;background:{}' title='{}: {}'></i>", percent(time),
                         colour(i), name, show_time(time));
    }
    if (const auto interval = outcome->ranked_interval()) {
      out << fmt::format("<b style='left:{:.2f}%;width:{:.2f}%' title='{} to {}'></b>",
                         percent(interval->low), percent(interval->high - interval->low),
                         show_time(interval->low), show_time(interval->high));
    }
    out << "</div>" << element("td class=number", show_time(outcome->ranked_time))
        << element("td class=number", show_ratio(*outcome)) << element("td", main_cause(*outcome));
  }
  out << "</table>\n<p class=legend>";
  for (const auto& [index, name] : legend) out << legend_entry(index, name);
  out << "</p>\n";
}

void write_source(std::ostream& out, const LaunchReport& launch, const Candidate& candidate) {
  constexpr unsigned context = 2;
  constexpr double least_share = 0.002;
  std::map<std::pair<std::string, unsigned>, double> shares;
  for (const auto& [where, instructions, share] : launch.lines) {
    if (share < least_share) continue;
    shares[{where.file, where.line}] += share;
    for (unsigned line = std::max(where.line, context + 1) - context; line <= where.line + context; ++line) {
      if (!source_line(candidate, {where.file, line}).empty()) shares[{where.file, line}];
    }
  }
  out << "<table class=source>\n";
  std::string file;
  for (const auto& [place, share] : shares) {
    if (std::exchange(file, place.first) != place.first)
      out << "<tr>" << element("th colspan=3", file_name(file));
    out << fmt::format("<tr style='background:rgba(242,142,43,{:.2f})'>", share > 0 ? 0.06 + 0.5 * share : 0)
        << element("td class=number", share > 0 ? show_percent(share) : "")
        << element("td class=number", std::to_string(place.second))
        << element("td", source_line(candidate, {file, place.second}));
  }
  out << "</table>\n";
}

void write_banks(std::ostream& out, const AccessReport& access, const Device& device) {
  constexpr int cell = 22;
  std::map<int, std::vector<std::size_t>> lanes_by_bank;
  int banks = access.traffic.empty() ? 0 : int(device.levels[access.traffic.front().level].banks);
  std::size_t deepest = 0;
  for (std::size_t lane = 0; lane < access.lane_banks.size(); ++lane) {
    const int bank = access.lane_banks[lane];
    if (bank < 0) continue;
    lanes_by_bank[bank].push_back(lane);
    banks = std::max(banks, bank + 1);
    deepest = std::max(deepest, lanes_by_bank[bank].size());
  }
  // Banks run across and lanes stack down, unless a few banks take them all: then only those banks get rows.
  const bool in_rows = deepest > lanes_by_bank.size();
  const int across = in_rows ? int(deepest) + 3 : banks + 3;
  const int down = in_rows ? int(lanes_by_bank.size()) : int(deepest) + 1;
  out << element("h3", fmt::format("Lanes in each of the {} banks: {} at {}", banks, access.object,
                                   show_place(access.where)))
      << fmt::format("<svg class=banks width={0} height={1} viewBox='0 0 {0} {1}'>\n", across * cell,
                     down * cell);
  const auto label = [&](int x, int y, const std::string& text) {
    out << element(fmt::format("text x={} y={} text-anchor=middle", x * cell + cell / 2 - 1, y * cell + 15),
                   text);
  };
  if (!in_rows) label(1, 0, "bank");
  for (int bank = 0; !in_rows && bank < banks; ++bank) label(bank + 3, 0, std::to_string(bank));
  int row = 0;
  for (const auto& [bank, lanes] : lanes_by_bank) {
    if (in_rows) label(1, row, fmt::format("bank {}", bank));
    for (int depth = 0; depth < int(lanes.size()); ++depth) {
      const int x = 3 + (in_rows ? depth : bank);
      const int y = in_rows ? row : depth + 1;
      out << fmt::format("<rect x={} y={} width={} height={} rx=3 fill='{}'/>", x * cell, y * cell, cell - 2,
                         cell - 2, depth == 0 ? "#a0cbe8" : "#ff9da7");
      label(x, y, std::to_string(lanes[depth]));
    }
    ++row;
  }
  out << "</svg>\n";
}

}  // namespace clmodel
