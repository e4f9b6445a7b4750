#include "cli/views/sweep_charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "cli/views/break_even.h"
#include "cli/views/charts.h"
#include "cli/views/html_page.h"

namespace clmodel {
namespace {

constexpr std::size_t most_charts = 32;
constexpr std::uint64_t most_steps = 64;

}  // namespace

void SweepCharts::add(const Comparison& comparison) {
  Coordinates others = comparison.swept();
  Coordinates axes;
  while (!others.empty() && axes.size() < 2) {
    const auto longest = longest_axis(others);
    if (longest->index % ((longest->size - 1) / most_steps + 1) != 0) return;
    axes.push_back(*longest);
    others.erase(longest);
  }
  if (axes.empty()) return;
  const std::string title = comparison.series_title(others);
  auto chart = std::ranges::find(charts_, title, &Chart::title);
  if (chart == charts_.end()) {
    overflowed_ = charts_.size() == most_charts;
    if (overflowed_) return;
    chart = charts_.insert(chart, {title, std::vector<Scale>(axes.size())});
  }

  std::vector<std::uint64_t> place;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    chart->scales[i].name = axes[i].name;
    chart->scales[i].steps[axes[i].index] = axes[i].value;
    place.push_back(axes[i].index);
  }
  std::vector<std::string>& strategies = chart->strategies;
  for (const Outcome& outcome : comparison.outcomes) {
    const std::size_t strategy = std::ranges::find(strategies, outcome.strategy) - strategies.begin();
    if (strategy == strategies.size()) strategies.push_back(outcome.strategy);
    if (outcome.prediction.runs()) chart->times[place][strategy] = outcome.ranked_time;
  }
}

void SweepCharts::write_chart(std::ostream& out, const Chart& chart) {
  const auto labels = [&](std::size_t axis) {
    std::vector<std::string> values;
    for (const auto& [index, value] : chart.scales[axis].steps) values.push_back(value);
    return values;
  };
  const auto position = [&](const std::vector<std::uint64_t>& place, std::size_t axis) {
    const auto& steps = chart.scales[axis].steps;
    return std::size_t(std::distance(steps.begin(), steps.find(place[axis])));
  };
  out << element("h2", chart.title);
  if (chart.scales.size() == 1) {
    std::vector<Curve> curves;
    curves.reserve(chart.strategies.size());
    for (const std::string& name : chart.strategies)
      curves.push_back({name, std::vector<Seconds>(chart.scales[0].steps.size())});
    for (const auto& [place, times] : chart.times) {
      for (const auto& [strategy, time] : times) curves[strategy].times[position(place, 0)] = time;
    }
    return write_curves(out, chart.scales[0].name, labels(0), curves);
  }
  HeatMap map{chart.scales[0].name, chart.scales[1].name, labels(0), labels(1), chart.strategies};
  for (const auto& [place, times] : chart.times) {
    const auto best =
        std::ranges::min_element(times, {}, [](const auto& entry) { return entry.second.value; });
    map.cells.push_back({position(place, 0), position(place, 1), best->first, best->second});
  }
  write_heat_map(out, map);
}

void SweepCharts::write(std::ostream& out) const {
  for (const Chart& chart : charts_) write_chart(out, chart);
  if (overflowed_)
    out << element("p class=note", fmt::format("Only the first {} charts are drawn.", most_charts));
}

}  // namespace clmodel
