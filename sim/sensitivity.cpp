#include "sim/sensitivity.h"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <cmath>

#include "model/device/consistency.h"
#include "model/device/device_key.h"

namespace clmodel {
namespace {

// Smaller leads are ties, and smaller elasticities noise.
constexpr double least_lead = 1.02;
constexpr double least_elasticity = 0.02;

// Of which a device can have a little more. The other numbers give its shape, and times follow them in steps.
bool is_amount(const DeviceKey& key) {
  if (key.unit() == Unit::Count) return key.name() == "compute.units";
  return key.unit() && !key.field().bounds.power_of_two;
}

// A device value moved to one end of its range.
struct Trial {
  DeviceKey key;
  std::string value;
  std::vector<double> times;  // empty if the device is then inconsistent
};

class Analysis {
 public:
  Analysis(const Device& device, std::size_t strategies, const StrategyTime& time_of)
      : device_(device), strategies_(strategies), time_of_(time_of), times_(times_on(device)) {
    best_ = std::ranges::min_element(times_) - times_.begin();
  }

  Sensitivity run() {
    Sensitivity result;
    if (std::isinf(times_[best_])) return result;
    result.influences = influences();
    result.guesses = try_guesses();
    for (const Trial& trial : trials_) {
      if (auto upset = upset_by({&trial}, trial.times)) result.upsets.push_back(*std::move(upset));
    }
    std::ranges::sort(result.upsets, std::greater{}, &Upset::ratio);
    for (std::size_t rival = 0; rival < strategies_ && result.upsets.empty(); ++rival) {
      const auto upset = rival == best_ ? std::nullopt : worst_case_against(rival);
      if (upset && (!result.joint_upset || upset->ratio > result.joint_upset->ratio))
        result.joint_upset = upset;
    }
    return result;
  }

 private:
  [[nodiscard]] std::vector<double> times_on(const Device& device) const {
    std::vector<double> times;
    if (find_inconsistency(device)) return times;
    for (std::size_t strategy = 0; strategy < strategies_; ++strategy)
      times.push_back(time_of_(strategy, device));
    return times;
  }

  [[nodiscard]] double elasticity(const DeviceKey& key) const {
    const Amount before = key.amount(device_);
    for (const double factor : {1.25, 2.0, 0.5}) {
      const Amount after = rounded(before * factor, *key.unit(), 12);
      if (after == before || !key.allows(after)) continue;
      Device changed = device_;
      key.set(changed, after);
      if (find_inconsistency(changed)) continue;
      const double time = time_of_(best_, changed);
      if (std::isinf(time)) continue;
      return std::log(time / times_[best_]) /
             std::log((after.plain + after.timed) / (before.plain + before.timed));
    }
    return 0;
  }

  [[nodiscard]] std::vector<Influence> influences() const {
    std::vector<Influence> influences;
    for (const DeviceKey& key : DeviceKey::all(device_)) {
      if (is_amount(key)) influences.push_back({key.name(), 0, guess_at(key) != nullptr});
    }
    tbb::parallel_for_each(influences,
                           [&](Influence& each) { each.elasticity = elasticity({device_, each.key}); });
    std::erase_if(influences,
                  [](const Influence& each) { return !(std::abs(each.elasticity) >= least_elasticity); });
    std::ranges::sort(influences, std::greater{},
                      [](const Influence& each) { return std::abs(each.elasticity); });
    return influences;
  }

  [[nodiscard]] const Provenance* guess_at(const DeviceKey& key) const {
    const auto entry = device_.provenance.find(key.name());
    return entry != device_.provenance.end() && entry->second.basis == Basis::Guessed ? &entry->second
                                                                                      : nullptr;
  }

  std::size_t try_guesses() {
    std::size_t guesses = 0;
    for (const DeviceKey& key : DeviceKey::all(device_)) {
      const Provenance* guess = guess_at(key);
      if (guess == nullptr || !guess->range) continue;
      ++guesses;
      for (const std::string& end : {guess->range->first, guess->range->second}) {
        if (end != key.text(device_)) trials_.push_back({key, end});
      }
    }
    tbb::parallel_for_each(trials_, [&](Trial& trial) { trial.times = times_on(with({&trial})); });
    std::erase_if(trials_, [](const Trial& trial) { return trial.times.empty(); });
    return guesses;
  }

  // A change that would contradict the earlier ones is kept only if it is the only one.
  [[nodiscard]] Device with(const std::vector<const Trial*>& changes) const {
    Device device = device_;
    for (const Trial* change : changes) {
      change->key.set_text(device, change->value);
      if (changes.size() > 1 && find_inconsistency(device))
        change->key.set_text(device, change->key.text(device_));
    }
    return device;
  }

  [[nodiscard]] std::optional<Upset> upset_by(const std::vector<const Trial*>& changes,
                                              const std::vector<double>& times) const {
    const auto winner = std::ranges::min_element(times);
    Upset upset{{}, std::size_t(winner - times.begin()), times[best_] / *winner};
    if (!(upset.ratio > least_lead)) return std::nullopt;
    for (const Trial* change : changes) upset.settings.push_back(change->key.name() + "=" + change->value);
    return upset;
  }

  // Moves, strongest first, the guesses that alone narrow the rival's gap, until it wins.
  [[nodiscard]] std::optional<Upset> worst_case_against(std::size_t rival) const {
    const auto gap = [&](const std::vector<double>& times) { return times[rival] / times[best_]; };
    std::vector<const Trial*> helpful;
    for (const Trial& trial : trials_) {
      if (gap(trial.times) < 0.999 * gap(times_)) helpful.push_back(&trial);
    }
    std::ranges::sort(helpful, {}, [&](const Trial* trial) { return gap(trial->times); });
    std::vector<const Trial*> changes;
    for (const Trial* trial : helpful) {
      if (std::ranges::any_of(changes,
                              [&](const Trial* made) { return made->key.name() == trial->key.name(); }))
        continue;
      changes.push_back(trial);
      if (auto upset = upset_by(changes, times_on(with(changes)))) return upset;
    }
    return std::nullopt;
  }

  const Device& device_;
  std::size_t strategies_;
  const StrategyTime& time_of_;
  std::vector<double> times_;
  std::size_t best_ = 0;
  std::vector<Trial> trials_;
};

}  // namespace

Sensitivity analyse_sensitivity(const Device& device, std::size_t strategies, const StrategyTime& time_of) {
  return Analysis(device, strategies, time_of).run();
}

}  // namespace clmodel
