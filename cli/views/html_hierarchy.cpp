// Draws a device's memory levels as a graph, with a launch's traffic on its links.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ostream>
#include <utility>

#include "cli/table.h"
#include "cli/views/html_figures.h"
#include "cli/views/html_page.h"

namespace clmodel {
namespace {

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

}  // namespace clmodel
