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

// Node 0 is the compute units, and node i + 1 is level i.
using Links = std::map<std::pair<std::size_t, std::size_t>, double>;

Links links_of(const LaunchReport& launch, const Device& device) {
  Links links;
  for (const Path& path : device.paths) {
    std::size_t from = 0;
    for (const std::size_t level : path) links[{std::exchange(from, level + 1), level + 1}];
  }
  for (const AccessReport& access : launch.accesses) {
    std::size_t from = 0;
    for (const LevelTraffic& at : access.traffic)
      links[{std::exchange(from, at.level + 1), at.level + 1}] += at.bytes;
  }
  return links;
}

struct Node {
  unsigned column = 0;
  unsigned row = 0;

  [[nodiscard]] double x() const { return 1 + 230.0 * column; }
  [[nodiscard]] double y() const { return 1 + 54.0 * row; }
};
constexpr double node_width = 130;
constexpr double node_height = 42;

// A level stands to the right of all that lead to it, in the row of the first path that reaches it.
std::map<std::size_t, Node> lay_out(const Links& links, const Device& device) {
  std::map<std::size_t, Node> nodes;
  unsigned rows = 0;
  for (const Path& path : device.paths) {
    const std::size_t placed = nodes.size();
    for (const std::size_t level : path) nodes.emplace(level + 1, Node{0, rows});
    if (nodes.size() > placed) ++rows;
  }
  for (std::size_t pass = 0; pass < links.size(); ++pass) {
    for (const auto& [link, bytes] : links) {
      const unsigned column = std::min<unsigned>(nodes[link.first].column + 1, links.size());
      nodes[link.second].column = std::max(nodes[link.second].column, column);
    }
  }
  return nodes;
}

std::string describe_level(const MemoryLevel& level, const LaunchReport& launch, std::size_t index) {
  const auto traffic = std::ranges::find(launch.traffic, index, &LevelTraffic::level);
  if (traffic == launch.traffic.end() || traffic->transactions <= 0) return "unused";
  if (level.kind != LevelKind::Cache) return show_bytes(traffic->bytes) + " moved";
  return show_percent(traffic->hits / traffic->transactions) + " hits";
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

void write_hierarchy(std::ostream& out, const LaunchReport& launch, const Device& device) {
  const Links links = links_of(launch, device);
  const std::map<std::size_t, Node> nodes = lay_out(links, device);
  double right = 0;
  double bottom = 0;
  double busiest = 1;
  for (const auto& [index, node] : nodes) {
    right = std::max(right, node.x() + node_width + 1);
    bottom = std::max(bottom, node.y() + node_height + 1);
  }
  for (const auto& [link, bytes] : links) busiest = std::max(busiest, bytes);

  out << fmt::format("<svg class=hierarchy width={0} height={1} viewBox='0 0 {0} {1}'>\n", right, bottom);
  std::string used;  // drawn last, over the unused links
  for (const auto& [link, bytes] : links) {
    const Node& from = nodes.at(link.first);
    const Node& to = nodes.at(link.second);
    const double x1 = from.x() + node_width;
    const double y1 = from.y() + node_height / 2;
    const double y2 = to.y() + node_height / 2;
    const double bend = to.x() - 100;
    const double thickness = bytes > 0 ? 2 + 12 * bytes / busiest : 1;
    const std::string path = fmt::format(
        "<path d='M{0} {1}H{2}C{3} {1} {3} {4} {5} {4}H{6}' fill=none stroke='{7}' "
        "stroke-width='{8:.1f}'/>\n",
        x1, y1, bend, bend + 20, y2, bend + 40, to.x(), bytes > 0 ? "#a0cbe8" : "#d5dae0", thickness);
    if (bytes <= 0) {
      out << path;
      continue;
    }
    // Links fan out from the units and join further on, so a label goes to the end that a link has to itself.
    const bool at_start = link.first != 0;
    used += path + element(fmt::format("text x={} y={:.1f} text-anchor={}", at_start ? x1 + 4 : to.x() - 4,
                                       (at_start ? y1 : y2) - thickness / 2 - 3, at_start ? "start" : "end"),
                           show_bytes(bytes));
  }
  out << used;
  for (const auto& [index, node] : nodes) {
    std::string name = fmt::format("{} units", device.compute.units);
    std::string detail = show_percent(launch.occupancy.fraction) + " occupied";
    if (index != 0) {
      const MemoryLevel& level = device.levels[index - 1];
      name = level.name + (level.size.value != 0 ? ", " + show_bytes(double(level.size.value)) : "");
      detail = describe_level(level, launch, index - 1);
    }
    const std::string place = fmt::format("text text-anchor=middle x={} y=", node.x() + node_width / 2);
    out << fmt::format("<rect x={} y={} width={} height={} rx=5 fill='#f6f8fa' stroke='#aab2bb'/>\n",
                       node.x(), node.y(), node_width, node_height)
        << element(fmt::format("{}{} font-weight=600", place, node.y() + 17), name)
        << element(fmt::format("{}{}", place, node.y() + 33), detail);
  }
  out << "</svg>\n";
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
