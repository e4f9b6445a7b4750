#include "validate/score/score.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include "validate/job/statistics.h"
#include "validate/score/measured.h"

namespace clmodel {
namespace {

using Case = std::vector<const Pairing*>;

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// The longer of the arithmetic at its peak rate and of moving each buffer through DRAM once.
Seconds roofline_time(const Launch& launch, const LaunchReport& report, const Device& device) {
  const Hertz clock = device.compute.clock;
  const Pipe& pipe = device.pipes[OpClass::Float];
  const double width = device.compute.units * pipe.vector_width * device.compute.vliw_slots;
  double bytes = 0;
  for (const Allocation& allocation : launch.allocations)
    bytes += static_cast<double>(allocation.contents.bytes());
  const MemoryLevel& dram = device.levels[device.paths[AccessKind::Global].back()];
  return std::max(pipe.rate.each(clock) * report.operations / width, dram.bandwidth.each(clock) * bytes) /
         clock;
}

std::vector<double> centred_ranks(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::ranges::sort(sorted);
  std::vector<double> ranks;
  ranks.reserve(values.size());
  for (const double value : values) {
    const auto [first, last] = std::ranges::equal_range(sorted, value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - last)));
  }
  return ranks;
}

// A method that cannot choose between several strategies gets the mean of their times.
void add_regret(Score& score, const std::vector<Case>& cases,
                const std::function<Case(const Case&)>& choose) {
  std::vector<double> regrets;
  for (const Case& strategies : cases) {
    const Seconds best = std::ranges::min(strategies, {}, &Pairing::measured)->measured;
    std::vector<double> chosen;
    for (const Pairing* pairing : choose(strategies)) chosen.push_back(pairing->measured / best - 1);
    regrets.push_back(mean(chosen));
  }
  if (regrets.empty()) return;
  score.mean_regret = mean(regrets);
  score.worst_regret = std::ranges::max(regrets);
}

Score score_times(const char* method, Seconds Pairing::* estimate, const Case& launches,
                  const std::vector<Case>& cases) {
  Score score{method};
  if (launches.empty()) return score;
  std::vector<double> errors;
  std::vector<double> estimated;
  std::vector<double> measured;
  for (const Pairing* pairing : launches) {
    errors.push_back(std::abs(pairing->*estimate / pairing->measured - 1));
    estimated.push_back((pairing->*estimate).value);
    measured.push_back(pairing->measured.value);
  }
  score.mean_error = mean(errors);
  score.median_error = median(errors);
  score.rank_correlation = rank_correlation(estimated, measured);
  add_regret(score, cases, [&](Case strategies) {
    const Seconds least = std::ranges::min(strategies, {}, estimate)->*estimate;
    std::erase_if(strategies, [&](const Pairing* pairing) { return pairing->*estimate > least; });
    return strategies;
  });
  return score;
}

// A rule takes the strategy of its own name, or else the first of its kind, or else what needs no choice.
Score score_rule(const std::string& name, bool Pairing::* kind, const std::vector<Case>& cases) {
  Score score{"always " + name};
  add_regret(score, cases, [&](const Case& strategies) {
    return Case{std::ranges::max(strategies, {}, [&](const Pairing* pairing) {
      return std::tuple(pairing->strategy == name, pairing->*kind, pairing->strategy == "global",
                        pairing->only_global);
    })};
  });
  return score;
}

}  // namespace

Pairing pairing_of(const Candidate& candidate, const Prediction& prediction, const Device& device) {
  Pairing pairing{.workload = candidate.workload,
                  .params = candidate.params,
                  .strategy = candidate.strategy,
                  .kernel = candidate.steps.front().source.kernel,
                  .calls = candidate.calls,
                  .predicted = prediction.time,
                  .interval = prediction.interval,
                  .explanation = prediction.runs() ? prediction.explanation : prediction.refusal,
                  .refused = !prediction.runs(),
                  .only_global = true};
  for (std::size_t i = 0; i < prediction.steps.size(); ++i) {
    pairing.roofline += roofline_time(candidate.steps[i], prediction.steps[i], device);
    for (const AccessReport& access : prediction.steps[i].accesses) {
      pairing.uses_local |= access.kind == AccessKind::Local;
      pairing.only_global &= access.kind == AccessKind::Global || access.kind == AccessKind::ReadOnly ||
                             access.kind == AccessKind::Private;
    }
  }
  return pairing;
}

std::optional<double> rank_correlation(const std::vector<double>& a, const std::vector<double>& b) {
  const std::vector<double> x = centred_ranks(a);
  const std::vector<double> y = centred_ranks(b);
  const auto dot = [](const auto& u, const auto& v) {
    return std::inner_product(u.begin(), u.end(), v.begin(), 0.0);
  };
  const double scale = std::sqrt(dot(x, x) * dot(y, y));
  return scale > 0 ? std::optional(dot(x, y) / scale) : std::nullopt;
}

std::vector<Score> score(const std::vector<Pairing>& pairings) {
  Case launches;
  std::map<std::pair<std::string, std::string>, Case> by_name;
  for (const Pairing& pairing : pairings) {
    if (pairing.refused) continue;
    launches.push_back(&pairing);
    by_name[{pairing.workload, canonical_params(pairing.params)}].push_back(&pairing);
  }
  std::vector<Case> cases;
  for (auto& [name, strategies] : by_name) {
    if (strategies.size() > 1) cases.push_back(std::move(strategies));
  }
  return {score_times("model", &Pairing::predicted, launches, cases),
          score_times("roofline", &Pairing::roofline, launches, cases),
          score_rule("global", &Pairing::only_global, cases),
          score_rule("local", &Pairing::uses_local, cases)};
}

}  // namespace clmodel
