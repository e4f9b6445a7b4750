#include "cli/views/notes.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "cli/views/wording.h"

namespace clmodel {
namespace {

// As in `a, b, c and 4 more`.
std::string first_few(const std::vector<std::string>& items, std::size_t few) {
  if (items.size() <= few + 1) return fmt::format("{}", fmt::join(items, ", "));
  return fmt::format("{} and {} more", fmt::join(items.begin(), items.begin() + long(few), ", "),
                     items.size() - few);
}

}  // namespace

void Notes::add(const Comparison& comparison) {
  constexpr std::size_t most_assumptions = 40;
  suggest_sensitivity_ |= !comparison.sensitivity && comparison.outcomes.size() > 1;
  for (const Outcome& outcome : comparison.outcomes) {
    if (!outcome.prediction.runs()) continue;
    devices_[comparison.workload].insert(comparison.device().name);
    too_close_ |= outcome.too_close;
    for (const std::string& key : outcome.prediction.guesses) ++guesses_[comparison.device().name][key];
    for (const std::string& assumption : outcome.prediction.assumptions) {
      if (assumptions_.size() < most_assumptions || assumptions_.contains(assumption)) {
        assumptions_[assumption].workloads.insert(comparison.workload);
        assumptions_[assumption].devices.insert(comparison.device().name);
      }
    }
  }
}

// Names the devices only if they differ, as in the group size that their drivers pick.
std::string Notes::describe(const Scope& scope) const {
  const auto list = [](const Names& names) { return first_few({names.begin(), names.end()}, 3); };
  const bool everywhere = std::ranges::all_of(scope.workloads, [&](const std::string& workload) {
    return std::ranges::includes(scope.devices, devices_.at(workload));
  });
  return list(scope.workloads) + (everywhere ? "" : " on " + list(scope.devices));
}

std::vector<std::string> Notes::sentences(bool for_advice) const {
  std::vector<std::string> sentences;
  if (for_advice)
    sentences.emplace_back("The times of changes are estimates, made by rewriting the compiled kernel.");
  if (too_close_ && !for_advice)
    sentences.emplace_back("~ marks a strategy that is too close to call against the best.");
  for (const auto& [assumption, scope] : assumptions_)
    sentences.push_back(fmt::format("Assumed for {}: {}.", describe(scope), assumption));
  for (const auto& [device, rows] : guesses_) {
    std::vector<std::string> keys;
    for (const auto& entry : rows) keys.push_back(entry.first);
    std::ranges::sort(
        keys, {}, [&uses = rows](const std::string& key) { return std::pair(-double(uses.at(key)), key); });
    sentences.push_back(fmt::format("Times on {} rest on guessed values: {}.", device, first_few(keys, 3)));
  }
  if (!guesses_.empty() && suggest_sensitivity_ && !for_advice)
    sentences.back() += " --sensitivity shows whether they decide the winner.";
  return sentences;
}

void Notes::write(std::ostream& out, bool for_advice) const {
  const std::vector<std::string> notes = sentences(for_advice);
  if (!notes.empty()) out << '\n';
  for (const std::string& note : notes) out << wrapped(note);
}

}  // namespace clmodel
