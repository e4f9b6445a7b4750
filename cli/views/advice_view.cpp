#include <fmt/format.h>

#include <ostream>
#include <utility>

#include "cli/views/details.h"
#include "cli/views/notes.h"
#include "cli/views/view.h"
#include "cli/views/wording.h"

namespace clmodel {
namespace {

// The table of `advise`: the changes from best to worst, what to do, and what cannot be done.
class AdviceView : public View {
 public:
  AdviceView(std::ostream& out, const ViewOptions& options) : out_(out), explain_(options.explain) {}

  void add(const Comparison& comparison) override {
    out_ << (first_ ? "" : "\n") << comparison.title() << " on " << describe_device(comparison) << "\n\n";
    first_ = false;
    if (comparison.best() != nullptr) write_ranking(comparison);
    for (const std::string& line : describe_advice(comparison))
      out_ << (line.starts_with(' ') ? line + "\n" : wrapped(line));
    write_refusals(comparison);
    write_details(out_, comparison, explain_);
    notes_.add(comparison);
  }

  void finish() override { notes_.write(out_, true); }

  [[nodiscard]] bool streams() const override { return true; }

 private:
  void write_ranking(const Comparison& comparison) {
    const Outcome& written = comparison.outcomes.front();
    TableWriter table(out_, Format::Table, {"change", "estimate", "speed-up", "main cost"});
    for (const Outcome* outcome : comparison.ranked()) {
      if (!outcome->prediction.runs()) break;
      const double gain = written.prediction.runs() ? written.ranked_time / outcome->ranked_time : 0;
      table.add({outcome->strategy, outcome->ranked_time,
                 gain > 0 ? Cell(gain, fmt::format("{:.2f}x", gain)) : Cell(), main_cause(*outcome)});
    }
    table.finish();
    out_ << '\n';
  }

  void write_refusals(const Comparison& comparison) {
    std::string heading = "\nNot possible:\n";
    for (const Outcome& outcome : comparison.outcomes) {
      if (outcome.prediction.runs()) continue;
      out_ << std::exchange(heading, "")
           << wrapped(outcome.strategy + ": " + outcome.prediction.refusal, "  ");
    }
  }

  std::ostream& out_;
  bool explain_;
  bool first_ = true;
  Notes notes_;
};

}  // namespace

std::unique_ptr<View> make_advice_view(std::ostream& out, const ViewOptions& options) {
  return std::make_unique<AdviceView>(out, options);
}

}  // namespace clmodel
