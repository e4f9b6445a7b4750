#include <fmt/format.h>

#include <ostream>

#include "cli/views/records.h"
#include "cli/views/view.h"
#include "cli/views/wording.h"
#include "model/device/fields.h"

namespace clmodel {
namespace {

std::vector<std::string> columns_for(const ViewOptions& options) {
  std::vector<std::string> columns = record_columns();
  columns.insert(columns.end(), {"guesses", "assumptions", "sensitivity"});
  if (options.advice) columns.insert(columns.end(), {"estimate", "advice"});
  if (options.explain) {
    columns.insert(columns.end(),
                   {"kernel", "occupancy", "occupancy_limit", "line", "argument", "path", "access",
                    "requests", "transactions", "hit_rates", "passes", "conflict_passes", "share"});
  }
  return columns;
}

// A row for each strategy; with --explain, for each of its accesses.
class CsvView : public View {
 public:
  CsvView(std::ostream& out, const ViewOptions& options)
      : explain_(options.explain), advice_(options.advice), table_(out, Format::Csv, columns_for(options)) {}

  void add(const Comparison& comparison) override {
    for (const Outcome& outcome : comparison.outcomes) {
      const Prediction& prediction = outcome.prediction;
      Cells row = record_of(comparison, outcome);
      row.emplace_back(fmt::format("{}", fmt::join(prediction.guesses, " ")));
      row.emplace_back(fmt::format("{}", fmt::join(prediction.assumptions, "; ")));
      row.emplace_back(outcome.rank == 1 ? fmt::format("{}", fmt::join(describe_sensitivity(comparison), " "))
                                         : "");
      if (advice_) {
        row.emplace_back(outcome.instructions.empty() ? 0.0 : 1.0);
        row.emplace_back(fmt::format("{}", fmt::join(outcome.instructions, " ")));
      }
      if (!explain_ || add_accesses(row, prediction, comparison.device()) == 0) table_.add(std::move(row));
    }
  }

  void finish() override { table_.finish(); }
  [[nodiscard]] bool streams() const override { return true; }

 private:
  std::size_t add_accesses(const Cells& start, const Prediction& prediction, const Device& device) {
    std::size_t rows = 0;
    for (const LaunchReport& launch : prediction.steps) {
      for (const AccessReport& access : launch.accesses) {
        Cells row = start;
        row.insert(row.end(),
                   {launch.kernel, launch.occupancy.fraction, words_for(launch.occupancy.limit),
                    show_place(access.where), access.object, word_for(access.kind),
                    access.writes ? "write" : "read", access.requests, first_transactions(access),
                    describe_hits(access, device), access.passes, access.conflict_passes, access.share});
        table_.add(std::move(row));
        ++rows;
      }
    }
    return rows;
  }

  bool explain_;
  bool advice_;
  TableWriter table_;
};

}  // namespace

std::unique_ptr<View> make_csv_view(std::ostream& out, const ViewOptions& options) {
  return std::make_unique<CsvView>(out, options);
}

}  // namespace clmodel
