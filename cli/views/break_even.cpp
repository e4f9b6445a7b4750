#include "cli/views/break_even.h"

#include <fmt/format.h>

#include <algorithm>

namespace clmodel {
namespace {

constexpr std::size_t most_series = 32;
constexpr std::size_t most_reigns = 12;

}  // namespace

Coordinates::const_iterator longest_axis(const Coordinates& swept) {
  return std::ranges::max_element(swept, {}, &Coordinate::size);
}

void BreakEvens::add(const Comparison& comparison) {
  Coordinates others = comparison.swept();
  if (others.empty() || comparison.outcomes.size() < 2) return;
  const Coordinate along = *longest_axis(others);
  others.erase(longest_axis(others));
  const std::string title = comparison.series_title(others);
  auto series = std::ranges::find(series_, title, &Series::title);
  if (series == series_.end()) {
    overflowed_ = series_.size() == most_series;
    if (overflowed_) return;
    series = series_.insert(series, {title, along.name});
  }

  // A winner reigns until another is clearly ahead, so that ties do not make a new break-even each.
  std::vector<Reign>& reigns = series->reigns;
  const Outcome* best = comparison.best();
  const auto leads = [&](const std::string& strategy) {
    const auto outcome = std::ranges::find(comparison.outcomes, strategy, &Outcome::strategy);
    return outcome == comparison.outcomes.end() ? best == nullptr : outcome->is_level_with_best();
  };
  if (reigns.empty() || !leads(reigns.back().strategy)) {
    if (reigns.size() > most_reigns) return;
    reigns.push_back({best != nullptr ? best->strategy : "", along.value});
    for (const Outcome& outcome : comparison.outcomes) {
      if (&outcome != best && outcome.is_level_with_best()) reigns.back().tied.push_back(outcome.strategy);
    }
  }
  reigns.back().last = along.value;
  std::erase_if(reigns.back().tied, [&](const std::string& strategy) { return !leads(strategy); });
}

std::string BreakEvens::describe(const Series& series) {
  std::vector<std::string> clauses;
  for (const Reign& reign : series.reigns) {
    if (clauses.size() == most_reigns) {
      clauses.emplace_back("the winner goes on changing");
      break;
    }
    const bool opens = &reign == &series.reigns.front();
    const bool closes = &reign == &series.reigns.back();
    std::string span = fmt::format("from {}={} to {}", series.axis, reign.first, reign.last);
    if (opens != closes)
      span = fmt::format("{} {}={}", opens ? "up to" : "from", series.axis, opens ? reign.last : reign.first);
    if (reign.first == reign.last) span = fmt::format("at {}={}", series.axis, reign.first);
    if (opens && closes) span = "at every " + series.axis;
    const std::string lead = reign.tied.empty() ? reign.strategy + " wins"
                                                : fmt::format("{} and {} tie for best", reign.strategy,
                                                              fmt::join(reign.tied, " and "));
    clauses.push_back(fmt::format("{} {}", reign.strategy.empty() ? "nothing runs" : lead, span));
  }
  return fmt::format("{}: {}.", series.title, fmt::join(clauses, "; "));
}

std::vector<std::string> BreakEvens::sentences() const {
  std::vector<std::string> sentences(series_.size());
  std::ranges::transform(series_, sentences.begin(), describe);
  if (overflowed_)
    sentences.push_back(
        fmt::format("Break-even points are given for the first {} series only.", most_series));
  return sentences;
}

}  // namespace clmodel
