#include "validate/fit/stage_fit.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "model/device/consistency.h"
#include "validate/fit/reported.h"
#include "validate/fit/survey.h"

namespace clmodel::fitting {
namespace {

constexpr std::size_t most_probes = 12;  // of one pick; more take time and add little
constexpr std::size_t most_asked = 5;    // for a first estimate
constexpr double significant = 6;        // a rise in loss, in variances of a residual
constexpr double decisive = 10;     // likewise, to change a choice; of several options one may fit by chance
constexpr double confidence = 2.2;  // standard errors in half of a 95% interval, for a dozen probes
constexpr double widest_interval = 0.4;  // half of it, as a logarithm, for a value to count as measured

void add_new(Probes& probes, const Probes& more) {
  for (const Probe* probe : more) {
    if (std::ranges::count(probes, probe) == 0) probes.push_back(probe);
  }
}

Probes thinned(const Probes& probes, std::size_t most) {
  Probes kept(std::min(probes.size(), most));
  for (std::size_t i = 0; i < kept.size(); ++i)
    kept[i] = probes[(2 * i + 1) * probes.size() / (2 * kept.size())];
  return kept;
}

Probes picked(const ProbeSet& probes, const std::vector<Pick>& picks) {
  Probes all;
  for (const Pick& pick : picks) add_new(all, thinned(probes.pick(pick), most_probes));
  return all;
}

std::string source_of(const Probes& probes) {
  std::set<std::string> workloads;
  for (const Probe* probe : probes) workloads.insert(probe->measured.workload);
  return probe_source(fmt::to_string(fmt::join(workloads, ", ")));
}

}  // namespace

StageFit::StageFit(const Stage& stage, const ProbeSet& probes, ProbeModel& model, Device& device)
    : model_(model), device_(device) {
  for (const Unknown& unknown : stage.unknowns) {
    const Probes own = picked(probes, unknown.probes);
    if (own.empty()) continue;
    values_.push_back({Dial(device, unknown), own, source_of(own)});
    add_new(all_, own);
  }
  add_new(all_, picked(probes, stage.guards));
  for (const Choice& choice : stage.choices) {
    // Where a document and a choice disagree, the model is likelier at fault than the document.
    if (basis_of(device, choice.key) == Basis::Documented) continue;
    if (Probes own = picked(probes, choice.probes); !own.empty())
      choices_.push_back({choice, std::move(own)});
  }
}

void StageFit::clear(unsigned with_traits) {
  for (const Value& value : values_) {
    // A size has no value that costs nothing.
    if (value.dial.key().unit() != Unit::Size && value.dial.has(with_traits))
      value.dial.set(device_, value.dial.cheapest());
  }
}

// Time is about linear in the cycles that the value costs, once those are what bounds it. So the line is
// found from the dear side, and followed to the measured time.
std::optional<double> StageFit::explain(const Dial& dial, const Probe& probe, Engine engine) const {
  Device trial = device_;
  const auto relative_time = [&](double cost) {
    dial.set(trial, cost);
    return model_.predict(probe, trial, engine) / probe.measured.time;
  };
  const double at_dearest = relative_time(dial.dearest());
  if (at_dearest < 4) return std::nullopt;
  const double dear = std::max(dial.dearest() - std::log(at_dearest), dial.cheapest());
  const double once = relative_time(dear), twice = relative_time(dear + std::log(2));
  if (twice <= once) return std::nullopt;
  const double share = 1 - (once - 1) / (twice - once);
  return std::clamp(dear + std::log(std::max(share, 0.01)), dial.cheapest(), dial.dearest());
}

void StageFit::estimate(Engine engine) {
  clear();
  for (Value& value : values_) {
    if (const auto start = value.dial.start()) {
      value.dial.set(device_, *start);
      continue;
    }
    const Probes asked = thinned(value.probes, most_asked);
    std::vector<std::optional<double>> opinions(asked.size());
    tbb::parallel_for(std::size_t{0}, opinions.size(),
                      [&](std::size_t i) { opinions[i] = explain(value.dial, *asked[i], engine); });
    std::vector<double> costs;
    for (const auto& opinion : opinions) {
      if (opinion) costs.push_back(*opinion);
    }
    if (costs.empty()) continue;
    value.estimate = lower_median(costs);
    const auto unexplained = [&] {
      return -lower_median(model_.residuals(value.probes, device_, Engine::Trace));
    };
    if (!value.dial.has(Secondary) || unexplained() > outlier_scale) value.dial.set(device_, *value.estimate);
  }
}

void StageFit::choose() {
  for (const Alternatives& alternatives : choices_) choose(alternatives);
}

void StageFit::choose(const Alternatives& alternatives) {
  struct Trial {
    Device device;
    std::vector<double> residuals;
    double loss;
  };
  const DeviceKey key(device_, alternatives.choice.key);
  Probes probes = all_;
  add_new(probes, alternatives.probes);
  const Device given = device_;
  std::vector<Trial> trials;
  const auto try_option = [&](const std::string& option) {
    device_ = given;
    key.set_text(device_, option);
    const auto same = [&](const Trial& trial) { return key.text(trial.device) == key.text(device_); };
    if (std::ranges::any_of(trials, same) || (!trials.empty() && find_inconsistency(device_))) return;
    estimate(Engine::Analytic);
    refine(alternatives.choice.engine);
    const std::vector<double> residuals = model_.residuals(probes, device_, alternatives.choice.engine);
    trials.push_back({device_, residuals, robust_loss(residuals)});
  };
  try_option(key.text(given));
  for (const std::string& option : alternatives.choice.options) try_option(option);

  const Trial& best = *std::ranges::min_element(trials, {}, &Trial::loss);
  const double deviation = std::clamp(robust_deviation(best.residuals), outlier_scale / 3, outlier_scale / 2);
  std::vector<const Trial*> plausible;
  for (const Trial& trial : trials) {
    if (trial.loss <= best.loss + significant * deviation * deviation) plausible.push_back(&trial);
  }
  const bool changes = plausible.front() != &trials.front();
  // The engines differ a little, so a change has to hold on the one that predicts by default.
  const auto traced_loss = [&](const Trial& trial) {
    device_ = trial.device;
    refine();
    return robust_loss(model_.residuals(probes, device_, Engine::Trace));
  };
  const bool refuted =
      changes && traced_loss(trials.front()) <= traced_loss(best) + decisive * deviation * deviation;
  device_ = changes && !refuted ? best.device : trials.front().device;
  if (refuted) return;
  std::optional<std::pair<Amount, Amount>> range;
  bool decided = trials.size() > 1 && plausible.size() == 1;
  if (key.unit()) {
    const auto value_of = [&](const Trial* trial) {
      return at_clock(key.amount(trial->device), *key.unit(), given.compute.clock);
    };
    const auto [low, high] = std::ranges::minmax(plausible, {}, value_of);
    range = {key.amount(low->device), key.amount(high->device)};
    decided |= trials.size() > 1 && value_of(high) < 1.6 * value_of(low);
  }
  if (decided || changes) {
    key.mark(device_, decided ? Basis::Measured : Basis::Guessed, source_of(alternatives.probes), range);
  }
}

void StageFit::refine(Engine engine) {
  if (values_.empty()) return;
  const auto set_all = [&](const std::vector<double>& costs) {
    for (std::size_t i = 0; i < costs.size(); ++i) values_[i].dial.set(device_, costs[i]);
  };
  std::vector<Bounded> start;
  start.reserve(values_.size());
  for (const Value& value : values_)
    start.push_back({value.dial.cost(device_), value.dial.cheapest(), value.dial.dearest()});
  solution_ = solve_least_squares(
      [&](const std::vector<double>& costs) {
        set_all(costs);
        return model_.residuals(all_, device_, engine);
      },
      start);
  set_all(solution_.values);
}

double StageFit::loss(const Device& device) const {
  return robust_loss(model_.residuals(all_, device, Engine::Trace), solution_.scale);
}

void StageFit::judge(const Device& start, double noise) {
  if (values_.empty()) return;
  const double deviation = std::max(noise, robust_deviation(solution_.residuals));
  for (std::size_t i = 0; i < values_.size(); ++i) judge(values_[i], solution_.errors[i], start, deviation);
}

void StageFit::judge(const Value& value, double error, const Device& start, double deviation) {
  const Dial& dial = value.dial;
  const DeviceKey& key = dial.key();
  const double tolerance = std::min(deviation, outlier_scale / 2);
  const double tolerated =
      robust_loss(solution_.residuals, solution_.scale) + significant * tolerance * tolerance;
  const auto fits_with = [&](Amount amount) {
    Device trial = device_;
    key.set(trial, amount);
    return loss(trial) <= tolerated;
  };
  double cost = dial.cost(device_), half_width = confidence * deviation * error;
  if (dial.has(Peak) && half_width >= widest_interval && value.estimate &&
      fits_with(dial.amount_at(*value.estimate - deviation))) {
    dial.set(device_, cost = *value.estimate - deviation);
    half_width = confidence * deviation;
  }
  double chosen = cost;
  if (const double round = dial.rounded_cost(cost);
      dial.has(Round) && std::abs(round - cost) < 0.15 && fits_with(dial.amount_at(round))) {
    dial.set(device_, chosen = round);
  }
  // Slopes see only the dear side. A limit that some other limit hides could be any cheaper.
  const bool bounded =
      half_width < widest_interval &&
      (dial.has(Peak) || !fits_with(dial.amount_at(std::max(cost - widest_interval, dial.cheapest()))));
  if (bounded) {
    const auto range = dial.range(std::min(chosen, cost - half_width), std::max(chosen, cost + half_width));
    return key.mark(device_, Basis::Measured, value.source, range);
  }
  if (fits_with(key.amount(start)) || (!value.estimate && !dial.start())) {
    device_.provenance.erase(key.name());
    if (const auto mark = start.provenance.find(key.name()); mark != start.provenance.end())
      device_.provenance.insert(*mark);
    return key.set(device_, key.amount(start));
  }
  // The probes refute the guess, but only say how dear the value is at most.
  double bound = value.estimate ? std::max(chosen, *value.estimate - outlier_scale) : chosen;
  if (!fits_with(dial.amount_at(bound))) bound = chosen;
  dial.set(device_, bound);
  key.mark(device_, Basis::Guessed, value.source + ", which only bound it",
           dial.range(bound - std::log(2), bound + outlier_scale));
}

}  // namespace clmodel::fitting
