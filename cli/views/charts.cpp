#include "cli/views/charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <ostream>

#include "cli/table.h"
#include "cli/views/html_page.h"

namespace clmodel {
namespace {

// The plot's place in the picture.
constexpr double left = 90;
constexpr double top = 12;
constexpr double width = 640;
constexpr double height = 340;

class LogScale {
 public:
  void include(Seconds time) {
    if (time.value <= 0) return;
    low_ = std::min(low_, time.value / margin);
    high_ = std::max(high_, time.value * margin);
  }

  [[nodiscard]] double fraction(Seconds time) const {
    return std::log(time.value / low_) / std::log(high_ / low_);
  }
  [[nodiscard]] double x(Seconds time) const { return left + width * fraction(time); }
  [[nodiscard]] double y(Seconds time) const { return top + height * (1 - fraction(time)); }

  [[nodiscard]] std::vector<Seconds> ticks() const {
    std::vector<Seconds> ticks;
    if (high_ == 0) return ticks;
    const std::vector<double> steps = high_ / low_ > 300 ? std::vector{1.0}
                                      : high_ / low_ > 6
                                          ? std::vector{1.0, 2.0, 5.0}
                                          : std::vector{1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0};
    for (int decade = int(std::floor(std::log10(low_))); decade <= std::log10(high_); ++decade) {
      for (const double step : steps) {
        const double time = step * std::pow(10, decade);
        if (time >= low_ && time <= high_) ticks.push_back({time});
      }
    }
    return ticks;
  }

 private:
  static constexpr double margin = 1.2;
  double low_ = std::numeric_limits<double>::max();
  double high_ = 0;
};

std::string text_at(double x, double y, std::string_view anchor, std::string_view text) {
  return element(fmt::format("text x={:.1f} y={:.1f} text-anchor={}", x, y + 4, anchor), text);
}

std::string line(double x1, double y1, double x2, double y2, std::string_view stroke = "#e3e6ea") {
  return fmt::format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' stroke='{}'/>\n", x1, y1, x2, y2, stroke);
}

std::string dot(double x, double y, std::size_t hue, std::string_view tip) {
  return fmt::format("<circle cx={:.1f} cy={:.1f} r=3.5 fill='{}' opacity=.85>{}</circle>\n", x, y,
                     colour(hue), element("title", tip));
}

void begin_chart(std::ostream& out, const std::vector<std::string>& legend, std::string_view x_title,
                 std::string_view y_title) {
  out << "<p class=legend>";
  for (std::size_t i = 0; i < legend.size(); ++i) out << legend_entry(i, legend[i]);
  out << fmt::format("</p>\n<svg class=chart width={0} height={1} viewBox='0 0 {0} {1}'>\n",
                     left + width + 30, top + height + 46)
      << text_at(left + width / 2, top + height + 34, "middle", x_title)
      << element(fmt::format("text transform='translate(12 {}) rotate(-90)' text-anchor=middle",
                             top + height / 2),
                 y_title);
}

void write_time_grid(std::ostream& out, const LogScale& scale) {
  for (const Seconds tick : scale.ticks()) {
    out << line(left, scale.y(tick), left + width, scale.y(tick))
        << text_at(left - 6, scale.y(tick), "end", show_time(tick));
  }
}

double step_x(std::size_t step, std::size_t steps) {
  return left + width * (double(step) + 0.5) / double(steps);
}

void write_step_labels(std::ostream& out, const std::vector<std::string>& steps) {
  for (std::size_t i = 0; i < steps.size(); i += 1 + steps.size() / 11) {
    out << text_at(step_x(i, steps.size()), top + height + 12, "middle", steps[i]);
  }
}

}  // namespace

void write_curves(std::ostream& out, const std::string& axis, const std::vector<std::string>& steps,
                  const std::vector<Curve>& curves) {
  LogScale scale;
  std::vector<std::string> names;
  for (const Curve& curve : curves) {
    names.push_back(curve.name);
    for (const Seconds time : curve.times) scale.include(time);
  }
  begin_chart(out, names, axis, "time");
  write_time_grid(out, scale);
  write_step_labels(out, steps);
  for (std::size_t hue = 0; hue < curves.size(); ++hue) {
    const std::vector<Seconds>& times = curves[hue].times;
    std::string path;
    for (std::size_t i = 0; i < times.size(); ++i) {
      if (times[i].value <= 0) continue;
      const double x = step_x(i, steps.size());
      path +=
          fmt::format("{}{:.1f} {:.1f}", i > 0 && times[i - 1].value > 0 ? 'L' : 'M', x, scale.y(times[i]));
      out << dot(x, scale.y(times[i]), hue,
                 fmt::format("{}, {}={}: {}", names[hue], axis, steps[i], show_time(times[i])));
    }
    out << fmt::format("<path class=curve d='{}' fill=none stroke='{}' stroke-width='2'/>\n", path,
                       colour(hue));
  }
  out << "</svg>\n";
}

void write_heat_map(std::ostream& out, const HeatMap& map) {
  LogScale scale;
  for (const HeatCell& cell : map.cells) scale.include(cell.time);
  out << element("p class=note", "The colour is the winner's, and darker is slower.");
  begin_chart(out, map.winners, map.column_axis, map.row_axis);
  write_step_labels(out, map.columns);
  const double cell_width = width / double(map.columns.size());
  const double cell_height = height / double(map.rows.size());
  const auto row_y = [&](std::size_t row) { return top + height - cell_height * (double(row) + 0.5); };
  for (std::size_t i = 0; i < map.rows.size(); i += 1 + map.rows.size() / 17)
    out << text_at(left - 6, row_y(i), "end", map.rows[i]);
  for (const HeatCell& cell : map.cells) {
    if (cell.time.value <= 0) continue;
    const double x = step_x(cell.column, map.columns.size());
    const std::string tip =
        fmt::format("{}={} {}={}: {}, {}", map.column_axis, map.columns[cell.column], map.row_axis,
                    map.rows[cell.row], map.winners[cell.winner], show_time(cell.time));
    out << fmt::format(
        "<rect class=cell x={:.1f} y={:.1f} width={:.1f} height={:.1f} fill='{}' opacity={:.2f}>{}</rect>\n",
        x - cell_width / 2, row_y(cell.row) - cell_height / 2, cell_width - 1, cell_height - 1,
        colour(cell.winner), 0.2 + 0.7 * scale.fraction(cell.time), element("title", tip));
    if (cell_width > 50 && cell_height > 16)
      out << text_at(x, row_y(cell.row), "middle", show_time(cell.time));
  }
  out << "</svg>\n";
}

void write_scatter_plot(std::ostream& out, const std::vector<ScatterPoint>& points) {
  LogScale scale;
  std::vector<std::string> groups;
  for (const ScatterPoint& point : points) {
    scale.include(point.measured);
    scale.include(point.predicted);
    if (std::ranges::count(groups, point.group) == 0) groups.push_back(point.group);
  }
  begin_chart(out, groups, "measured", "predicted");
  write_time_grid(out, scale);
  for (const Seconds tick : scale.ticks()) {
    out << line(scale.x(tick), top, scale.x(tick), top + height)
        << text_at(scale.x(tick), top + height + 12, "middle", show_time(tick));
  }
  out << line(left, top + height, left + width, top, "#59636e");
  for (const auto& [group, label, measured, predicted] : points) {
    if (measured.value <= 0 || predicted.value <= 0) continue;
    out << dot(
        scale.x(measured), scale.y(predicted), std::ranges::find(groups, group) - groups.begin(),
        fmt::format("{}: predicted {}, measured {}", label, show_time(predicted), show_time(measured)));
  }
  out << "</svg>\n";
}

}  // namespace clmodel
