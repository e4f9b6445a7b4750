#include <algorithm>
#include <map>

#include "cli/views/view.h"

namespace clmodel {
namespace {

// Keeps the fastest rows of each case and device over a whole sweep, and ranks them against each other.
class BestView : public View {
 public:
  BestView(std::ostream& out, ViewOptions options) : count_(options.best), options_(options) {
    options.best = 0;
    options.sweep = false;
    inner_ = make_view(out, options);
  }

  void add(const Comparison& comparison) override {
    const auto [entry, fresh] = index_.emplace(comparison.series_title(), groups_.size());
    if (fresh) groups_.emplace_back();
    std::vector<Comparison>& kept = groups_[entry->second];
    for (const Outcome& outcome : comparison.outcomes) {
      const auto place = std::ranges::upper_bound(
          kept, order_of(outcome), {}, [](const Comparison& row) { return order_of(row.outcomes[0]); });
      if (place - kept.begin() >= count_) continue;
      kept.insert(place, {comparison.workload,
                          comparison.description,
                          comparison.params,
                          comparison.point,
                          comparison.target,
                          {outcome}});
      if (kept.size() > count_) kept.pop_back();
    }
  }

  void finish() override {
    for (std::vector<Comparison>& kept : groups_) {
      Comparison together{.target = kept.front().target};
      for (const Comparison& row : kept) together.outcomes.push_back(row.outcomes[0]);
      rank(together, options_.transfers);
      for (std::size_t i = 0; i < kept.size(); ++i) {
        kept[i].outcomes[0] = together.outcomes[i];
        inner_->add(kept[i]);
      }
    }
    inner_->finish();
  }

 private:
  static std::pair<bool, double> order_of(const Outcome& outcome) {
    return {!outcome.prediction.runs(), outcome.ranked_time.value};
  }

  unsigned count_;
  ViewOptions options_;
  std::unique_ptr<View> inner_;
  std::map<std::string, std::size_t> index_;
  std::vector<std::vector<Comparison>> groups_;
};

}  // namespace

std::unique_ptr<View> make_best_view(std::ostream& out, const ViewOptions& options) {
  return std::make_unique<BestView>(out, options);
}

}  // namespace clmodel
