#include "cli/comparison.h"

#include <algorithm>

#include "model/analytic/interval.h"
#include "model/text.h"

namespace clmodel {
namespace {

// Leaves out of `NAME=VALUE ...` the coordinates on axes with several values.
std::string without_swept(std::string text, const Coordinates& point) {
  text = " " + text + " ";
  for (const Coordinate& coordinate : point) {
    const auto start = text.find(" " + coordinate.name + "=");
    if (coordinate.size == 1 || start == std::string::npos) continue;
    const std::string whole = " " + to_string({coordinate}) + " ";
    const auto end =
        text.compare(start, whole.size(), whole) == 0 ? start + whole.size() - 1 : text.find(' ', start + 1);
    text.erase(start, end - start);
  }
  return std::string(trim(text));
}

std::string joined(const std::string& name, std::string_view link, const std::string& rest) {
  return rest.empty() ? name : name + std::string(link) + rest;
}

}  // namespace

std::optional<Interval> Outcome::ranked_interval() const {
  if (!prediction.interval) return std::nullopt;
  const Seconds added = ranked_time - prediction.time;
  return Interval{prediction.interval->low + added, prediction.interval->high + added};
}

std::string Comparison::title() const { return joined(workload, " ", params); }

std::string Comparison::device_title() const {
  return joined(device().name, " with ", to_string(target.settings));
}

Coordinates Comparison::swept() const {
  Coordinates swept = point;
  swept.insert(swept.end(), target.settings.begin(), target.settings.end());
  std::erase_if(swept, [](const Coordinate& coordinate) { return coordinate.size == 1; });
  return swept;
}

std::string Comparison::series_title(const Coordinates& held) const {
  const std::string title =
      joined(workload, " ", without_swept(params, point)) + " on " +
      joined(device().name, " with ", without_swept(to_string(target.settings), target.settings));
  return joined(title, " at ", to_string(held));
}

std::vector<const Outcome*> Comparison::ranked() const {
  std::vector<const Outcome*> order;
  order.reserve(outcomes.size());
  for (const Outcome& outcome : outcomes) order.push_back(&outcome);
  std::ranges::sort(order, {}, [this](const Outcome* outcome) {
    return std::tuple(!outcome->prediction.runs(), outcome->ranked_time.value, outcome - outcomes.data());
  });
  return order;
}

const Outcome* Comparison::best() const {
  const auto first = std::ranges::find(outcomes, 1U, &Outcome::rank);
  return first == outcomes.end() ? nullptr : &*first;
}

void rank(Comparison& comparison, bool with_transfers) {
  for (Outcome& outcome : comparison.outcomes) outcome.ranked_time = outcome.time(with_transfers);
  const std::vector<const Outcome*> order = comparison.ranked();
  for (Outcome& outcome : comparison.outcomes) {
    if (!outcome.prediction.runs()) continue;
    const Outcome& best = *order.front();
    outcome.rank = 1 + std::ranges::find(order, &outcome) - order.begin();
    outcome.ratio = best.ranked_time.value > 0 ? outcome.ranked_time / best.ranked_time : 1;
    const Seconds handicap = with_transfers ? outcome.transfers.total() - best.transfers.total() : Seconds{};
    outcome.too_close = &outcome != &best && too_close_to_call(best.prediction, outcome.prediction,
                                                               comparison.device().accuracy, handicap);
  }
}

}  // namespace clmodel
