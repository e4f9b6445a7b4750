#include "validate/score/budget.h"

#include <algorithm>
#include <map>

namespace clmodel {

std::vector<bool> fit_in_budget(const std::vector<Pairing>& launches, const JobOptions& options,
                                Seconds budget) {
  constexpr Seconds preparation{0.6};  // building and filling, as on a CPU driver with a cold cache
  constexpr double least_runs = 4;
  struct Case {
    std::size_t turn = 0;
    Seconds cost;
    std::vector<std::size_t> launches;
  };
  std::map<std::string, std::map<std::string, Case>> workloads;
  for (std::size_t i = 0; i < launches.size(); ++i) {
    Case& own = workloads[launches[i].workload][launches[i].params];
    own.cost += preparation + std::max(launches[i].predicted * least_runs, Seconds{3 * options.seconds});
    own.launches.push_back(i);
  }
  std::vector<Case> cases;
  for (const auto& [name, by_params] : workloads) {
    const auto first = std::ssize(cases);
    for (const auto& [params, own] : by_params) cases.push_back(own);
    std::ranges::sort(cases.begin() + first, cases.end(), {}, &Case::cost);
    for (auto i = first; i < std::ssize(cases); ++i) cases[i].turn = i - first;
  }
  std::ranges::sort(cases, {}, [](const Case& own) { return std::pair(own.turn, own.cost.value); });

  std::vector<bool> kept(launches.size());
  Seconds spent;
  for (const Case& own : cases) {
    if (own.turn > 0 && spent + own.cost > budget) continue;
    spent += own.cost;
    for (const std::size_t launch : own.launches) kept[launch] = true;
  }
  return kept;
}

}  // namespace clmodel
