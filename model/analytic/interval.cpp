#include "model/analytic/interval.h"

#include <algorithm>
#include <cmath>

#include "model/analytic/analytic.h"
#include "model/device/consistency.h"
#include "model/device/device_key.h"

namespace clmodel {
namespace {

bool is_speed_or_capacity(const DeviceKey& key) {
  if (key.name().starts_with("transfer.") || key.name() == "dispatch.queue") return false;
  if (key.field().scope == Scope::Pipe && key.unit() == Unit::Delay) return false;
  if (key.unit() == Unit::Size) return key.field().scope == Scope::Level && key.field().name == "size";
  return key.unit() && key.unit() != Unit::Count && key.unit() != Unit::Number;
}

// The summary counts arithmetic in cycles of the device that it was made for.
std::optional<Summary> rescaled(const Scenario& scenario, const Device& device) {
  const Device& before = scenario.device;
  const double issue = device.compute.issue_interval / before.compute.issue_interval;
  if (issue == 1 && device.pipes == before.pipes) return std::nullopt;
  Summary summary = scenario.summary;
  const Hertz clock = device.compute.clock;
  for (LineWork& line : summary.lines) {
    line.issue_cycles *= issue;
    for (const OpClass op : all_of<OpClass>()) {
      if (before.pipes[op].rate.limited())
        line.pipe_cycles[op] *= device.pipes[op].rate.each(clock) / before.pipes[op].rate.each(clock);
    }
  }
  return summary;
}

Seconds analytic_time(const Device& device, const Scenario& like) {
  const std::optional<Summary> summary = rescaled(like, device);
  const Cycles busy = solve(Scenario(device, summary ? *summary : like.summary, like.intervening_bytes)).busy;
  return (launch_cost(device, busy) + busy) / device.compute.clock;
}

}  // namespace

std::vector<Seconds> times_under_guesses(const Scenario& scenario, Seconds time) {
  const Device& device = scenario.device;
  const Seconds as_guessed = analytic_time(device, scenario);
  Device changed = device;
  std::vector<Seconds> times;
  for (const auto& [name, provenance] : device.provenance) {
    if (provenance.basis != Basis::Guessed || !provenance.range) continue;
    const DeviceKey key(device, name);
    if (!is_speed_or_capacity(key)) continue;
    const Amount guess = key.amount(device);
    const auto [low, high] = *key.range(device);
    for (const Amount end : {low, high}) {
      const bool differs = end != guess && key.allows(end) && as_guessed.value > 0;
      if (differs) key.set(changed, end);
      times.push_back(differs && !find_inconsistency(changed)
                          ? time * (analytic_time(changed, scenario) / as_guessed)
                          : time);
      key.set(changed, guess);
    }
  }
  return times;
}

Interval interval_of(const Prediction& prediction, const Accuracy& accuracy) {
  const std::vector<Seconds>& times = prediction.under_guesses;
  double down = std::log(accuracy.low);
  double up = std::log(accuracy.high);
  for (std::size_t i = 0; i < times.size() && prediction.time.value > 0; i += 2) {
    const auto [least, most] = std::minmax({times[i], times[i + 1], prediction.time});
    down = std::hypot(down, std::log(least / prediction.time));
    up = std::hypot(up, std::log(most / prediction.time));
  }
  return {prediction.time * std::exp(-std::abs(down)), prediction.time * std::exp(up)};
}

bool too_close_to_call(const Prediction& best, const Prediction& rival, const Accuracy& accuracy,
                       Seconds handicap) {
  if (rival.time + handicap < best.time * (1 + accuracy.tie)) return true;
  for (std::size_t i = 0; i < std::min(best.under_guesses.size(), rival.under_guesses.size()); ++i) {
    if ((rival.under_guesses[i] + handicap) * (1 + accuracy.tie) < best.under_guesses[i]) return true;
  }
  return false;
}

}  // namespace clmodel
