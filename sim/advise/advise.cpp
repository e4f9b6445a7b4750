#include "sim/advise/advise.h"

#include <tbb/parallel_for_each.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <deque>
#include <limits>
#include <map>

#include "model/rules/occupancy.h"
#include "sim/advise/changes.h"

namespace clmodel {
namespace {

using namespace advice;

constexpr std::size_t most_priced = 24;  // a trial needs no front end, so it costs less than a prediction
constexpr double noticeable = 0.01;      // a smaller change of time is none

// A placement at a shape. Null stands for what is written.
struct Trial {
  const Placement* placement = nullptr;
  const Shape* shape = nullptr;
  Advice advice;

  [[nodiscard]] double time() const {
    return advice.prediction.runs() ? advice.prediction.time.value : std::numeric_limits<double>::infinity();
  }
};

class Advisor {
 public:
  Advisor(const Context& context, const Row& row, PredictOptions options)
      : context_(context), row_(row), options_(options), candidate_(context.bind(row)) {}

  std::vector<Advice> run() {
    const Prediction written = Predictor(context_.compiler, candidate_).predict(context_.device, options_);
    trials_.push_back({.advice = {"as written", {}, std::make_shared<Candidate>(candidate_), written}});
    step_ = std::ranges::max_element(written.steps, {},
                                     [](const LaunchReport& step) { return step.time.value; }) -
            written.steps.begin();
    const Variant variant = variant_of(candidate_);
    placements_ = placements_for(variant, written.runs() ? written.steps[step_] : LaunchReport{}, context_);
    std::string fixed_shape;
    try {
      shapes_ = shapes_for(row_, candidate_, step_, variant, context_);
    } catch (const Illegal& reason) {
      fixed_shape = reason.what();
    }

    for (const Placement& placement : placements_) trials_.push_back({&placement});
    for (const Shape& shape : shapes_) trials_.push_back({nullptr, &shape});
    price_from(1);
    combine();
    reshape();
    std::vector<Advice> advice = worth_showing();
    if (!fixed_shape.empty())
      advice.push_back({.change = "other groups", .prediction = {.refusal = fixed_shape}});
    return advice;
  }

 private:
  [[nodiscard]] std::shared_ptr<const Program> program_of(const Launch& launch) const {
    const std::shared_ptr<const CompiledKernel> kernel =
        context_.compiler.compile(launch.source, context_.device.compiler);
    return {kernel, &kernel->optimised};
  }

  [[nodiscard]] Variant variant_of(const Candidate& candidate) const {
    Variant variant{candidate.steps[step_], *program_of(candidate.steps[step_])};
    variant.launch.range.local = group_size_of(context_.device, variant.launch);
    return variant;
  }

  // Other steps would read an image as the buffer that it was.
  void require_same_kinds(const Candidate& candidate) const {
    for (const Allocation& changed : candidate.steps[step_].allocations) {
      for (const Launch& step : candidate.steps) {
        const auto same = std::ranges::find(step.allocations, changed.name, &Allocation::name);
        if (same != step.allocations.end() && same->image.has_value() != changed.image.has_value())
          throw Illegal("another step uses " + changed.name + " as a buffer");
      }
    }
  }

  void price_placement(const Placement& placement, Candidate candidate, Advice& advice) const {
    Variant variant = variant_of(candidate);
    placement.apply(variant);
    std::vector<std::shared_ptr<const Program>> programs(candidate.steps.size());
    std::ranges::transform(candidate.steps, programs.begin(),
                           [&](const Launch& launch) { return program_of(launch); });
    programs[step_] = std::make_shared<Program>(std::move(variant.program));
    candidate.steps[step_] = std::move(variant.launch);
    require_same_kinds(candidate);
    advice.instructions = std::move(variant.instructions);
    advice.candidate = std::make_shared<Candidate>(candidate);
    advice.prediction = Predictor(std::move(candidate), programs).predict(context_.device, options_);
  }

  void price(Trial& trial) const {
    Advice& advice = trial.advice;
    const Candidate& candidate = trial.shape != nullptr ? trial.shape->candidate : candidate_;
    try {
      if (trial.placement != nullptr) {
        advice.change = trial.placement->name;
        price_placement(*trial.placement, candidate, advice);
      } else {
        advice.candidate = std::make_shared<Candidate>(candidate);
        advice.prediction = Predictor(context_.compiler, candidate).predict(context_.device, options_);
      }
    } catch (const Illegal& reason) {
      advice.prediction = {.refusal = reason.what()};
    } catch (const InputError& fault) {
      // A rewrite is worked out from a few groups, and others may prove it wrong.
      advice.prediction = {.refusal = trial.placement != nullptr ? "no one rewrite suits all the work-groups"
                                                                 : fault.what()};
    }
    if (trial.shape != nullptr) {
      advice.change += (advice.change.empty() ? "" : ", ") + trial.shape->name;
      advice.instructions.push_back(trial.shape->instruction);
    }
    if (candidate.steps.size() > 1)
      advice.change = candidate.steps[step_].signature.kernel + ": " + advice.change;
  }

  void price_from(std::size_t first) {
    tbb::parallel_for_each(trials_.begin() + first, trials_.end(),
                           [&](Trial& trial) { tbb::this_task_arena::isolate([&] { price(trial); }); });
  }

  // The trials that run and satisfy `wanted`, the fastest first.
  template <class Wanted>
  [[nodiscard]] std::vector<const Trial*> ranked(Wanted wanted) const {
    std::vector<const Trial*> found;
    for (const Trial& trial : trials_) {
      if (trial.advice.prediction.runs() && wanted(trial)) found.push_back(&trial);
    }
    std::ranges::sort(found, {},
                      [](const Trial* trial) { return std::pair(trial->time(), trial->advice.change); });
    return found;
  }

  // Tries together the best placement of each array that has one that helps.
  void combine() {
    const double written = trials_[0].time();
    Placement all;
    std::vector<const Placement*> parts;
    for (const Trial* trial : ranked([&](const Trial& each) {
           return each.placement != nullptr && each.time() < written * (1 - noticeable);
         })) {
      const Placement& part = *trial->placement;
      if (std::ranges::find_first_of(all.arrays, part.arrays) != all.arrays.end()) continue;
      all.name += (parts.empty() ? "" : ", ") + part.name;
      all.arrays.insert(all.arrays.end(), part.arrays.begin(), part.arrays.end());
      parts.push_back(&part);
    }
    if (parts.size() < 2) return;
    all.apply = [parts](Variant& variant) {
      for (const Placement* part : parts) part->apply(variant);
    };
    combination_ = std::move(all);
    trials_.push_back({&combination_});
    price_from(trials_.size() - 1);
  }

  // Tries the most promising placements at the other shapes. One that changed nothing will not do so there.
  void reshape() {
    const double written = trials_[0].time();
    const auto shapes = ranked([](const Trial& each) { return each.shape != nullptr; });
    const auto placements = ranked([&](const Trial& each) {
      return each.placement != nullptr && std::abs(each.time() / written - 1) > noticeable;
    });
    std::multimap<std::size_t, Trial> pairs;  // by the product of the two ranks
    for (std::size_t i = 0; i < placements.size(); ++i) {
      for (std::size_t j = 0; j < shapes.size(); ++j)
        pairs.emplace((i + 1) * (j + 1), Trial{placements[i]->placement, shapes[j]->shape});
    }
    const std::size_t first = trials_.size();
    const std::size_t priced = ranked([](const Trial&) { return true; }).size();
    for (const auto& [rank, trial] : pairs) {
      if (priced + trials_.size() - first < most_priced) trials_.push_back(trial);
    }
    price_from(first);
  }

  // A refusal is no news if the written kernel has it too, or if two changes that work alone clash.
  [[nodiscard]] bool is_news(const Trial& trial) const {
    const Prediction& prediction = trial.advice.prediction;
    return prediction.runs() || trial.placement == nullptr ||
           (trial.placement != &combination_ && prediction.refusal != trials_[0].advice.prediction.refusal);
  }

  // Each placement at the written shape, and at its own best shape if that is another.
  [[nodiscard]] std::vector<Advice> worth_showing() const {
    std::vector<Advice> advice;
    for (const Trial& trial : trials_) {
      if (trial.shape != nullptr) continue;
      if (is_news(trial)) advice.push_back(trial.advice);
      const auto reshaped = ranked(
          [&](const Trial& each) { return each.placement == trial.placement && each.shape != nullptr; });
      if (!reshaped.empty() &&
          (trial.placement == nullptr || reshaped[0]->time() < trial.time() * (1 - noticeable)))
        advice.push_back(reshaped[0]->advice);
    }
    return advice;
  }

  Context context_;
  const Row& row_;
  PredictOptions options_;
  Candidate candidate_;
  std::size_t step_ = 0;
  std::vector<Placement> placements_;
  Placement combination_;
  std::vector<Shape> shapes_;
  std::deque<Trial> trials_;  // adding to it moves none
};

}  // namespace

std::vector<Advice> advise(Compiler& compiler, const Row& row, const Device& device, PredictOptions options) {
  return Advisor({compiler, device}, row, options).run();
}

}  // namespace clmodel
