#include <algorithm>
#include <map>
#include <ostream>
#include <set>
#include <sstream>
#include <utility>

#include "cli/views/break_even.h"
#include "cli/views/details.h"
#include "cli/views/notes.h"
#include "cli/views/view.h"
#include "cli/views/wording.h"

namespace clmodel {
namespace {

// A row for each point and a column for each strategy, then the break-even points in words.
class SweepView : public View {
 public:
  SweepView(std::ostream& out, const ViewOptions& options) : out_(out), options_(options) {}

  void add(const Comparison& comparison) override {
    std::vector<std::string> columns{"workload", "device"};
    Cells row{comparison.title(), comparison.device().name};
    for (const Coordinate& setting : comparison.target.settings) {
      columns.push_back(setting.name);
      row.emplace_back(setting.value);
    }
    for (const Outcome& outcome : comparison.outcomes) {
      columns.push_back(outcome.strategy);
      row.push_back(outcome.prediction.runs() ? Cell(outcome.ranked_time) : Cell("-"));
      if (!outcome.prediction.runs() && refusals_.size() < most_refusals) {
        refusals_.insert("- " + outcome.strategy + " " + main_cause(outcome) + ".");
      }
    }
    columns.insert(columns.end(), {"best", "its main cost"});
    if (const Outcome* best = comparison.best())
      row.insert(row.end(), {winners(comparison), main_cause(*best)});

    if (columns != columns_ || rows_ == rows_in_a_block) end_block();
    columns_ = std::move(columns);
    by_device_[comparison.target.file].push_back(std::move(row));
    ++rows_;
    write_details(details_, comparison, options_.explain);
    break_evens_.add(comparison);
    notes_.add(comparison);
  }

  void finish() override {
    end_block();
    if (options_.transfers) out_ << "Times include host copies and image tiling.\n";
    for (const std::string& sentence : break_evens_.sentences()) out_ << wrapped(sentence);
    for (const std::string& sentence : refusals_) out_ << wrapped(sentence);
    for (const std::string& sentence : notes_.sentences()) out_ << wrapped(sentence);
  }

  [[nodiscard]] bool streams() const override { return true; }

 private:
  static constexpr std::size_t rows_in_a_block = 100;
  static constexpr std::size_t most_refusals = 8;

  static std::string winners(const Comparison& comparison) {
    std::string names = comparison.best()->strategy;
    for (const Outcome* outcome : comparison.ranked()) {
      if (outcome->too_close) names += " ~" + outcome->strategy;
    }
    return names;
  }

  void end_block() {
    if (rows_ == 0) return;
    TableWriter table(out_, Format::Table, columns_);
    for (auto& [file, rows] : std::exchange(by_device_, {})) {
      for (Cells& row : rows) table.add(std::move(row));
    }
    table.finish();
    rows_ = 0;
    out_ << details_.str() << '\n';
    details_.str("");
  }

  std::ostream& out_;
  ViewOptions options_;
  std::vector<std::string> columns_;
  std::map<std::size_t, std::vector<Cells>> by_device_;
  std::size_t rows_ = 0;
  std::ostringstream details_;
  std::set<std::string> refusals_;
  BreakEvens break_evens_;
  Notes notes_;
};

}  // namespace

std::unique_ptr<View> make_sweep_view(std::ostream& out, const ViewOptions& options) {
  return std::make_unique<SweepView>(out, options);
}

}  // namespace clmodel
