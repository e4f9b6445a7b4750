#include <fmt/format.h>

#include <ostream>
#include <sstream>

#include "cli/views/break_even.h"
#include "cli/views/html_figures.h"
#include "cli/views/html_page.h"
#include "cli/views/notes.h"
#include "cli/views/sweep_charts.h"
#include "cli/views/view.h"
#include "cli/views/wording.h"

namespace clmodel {
namespace {

std::string preformatted(const std::vector<std::string>& lines) {
  return element("pre", fmt::format("{}", fmt::join(lines, "\n")));
}

void write_outcome(std::ostream& out, const Comparison& comparison, const Outcome& outcome, bool open) {
  const Device& device = comparison.device();
  out << (open ? "<details open>" : "<details>")
      << element("summary", fmt::format("{}: {}", outcome.strategy, describe_causes(outcome.prediction)));
  if (!outcome.instructions.empty()) out << preformatted(outcome.instructions);
  for (const LaunchReport& launch : outcome.prediction.steps) {
    out << element("h3", fmt::format("{}, {}", launch.kernel, show_time(launch.time)))
        << element("p class=note", fmt::format("{}.", fmt::join(describe_launch(launch), "; ")));
    write_hierarchy(out, launch, device);
    write_accesses(out, Format::Html, launch, device);
    write_source(out, launch, *outcome.candidate);
    constexpr std::size_t most_bank_figures = 4;
    std::size_t figures = 0;
    for (const AccessReport& access : launch.accesses) {
      if (!access.lane_banks.empty() && figures++ < most_bank_figures) write_banks(out, access, device);
    }
  }
  out << element("p class=note", "Not in the kernel's time: " + describe_transfers(outcome, device) + ".")
      << "</details>\n";
}

class HtmlView : public View {
 public:
  HtmlView(std::ostream& out, const ViewOptions& options) : out_(out), options_(options) {}

  void add(const Comparison& comparison) override {
    break_evens_.add(comparison);
    charts_.add(comparison);
    notes_.add(comparison);
    if (++comparisons_ > most_in_a_sweep && options_.sweep) return;

    sections_ << "<section>"
              << element("h2", comparison.title() +
                                   (comparison.description.empty() ? "" : ": " + comparison.description))
              << element("p class=note", describe_device(comparison));
    write_bars(sections_, comparison);
    if (options_.advice) sections_ << preformatted(describe_advice(comparison));
    for (const std::string& sentence : describe_sensitivity(comparison)) sections_ << element("p", sentence);
    for (const Outcome* outcome : comparison.ranked()) {
      if (outcome->prediction.runs()) write_outcome(sections_, comparison, *outcome, options_.explain);
    }
    sections_ << "</section>\n";
  }

  // Written whole at the end, so that an error leaves no half page.
  void finish() override {
    begin_page(out_, options_.title);
    for (const std::string& sentence : notes_.sentences(options_.advice))
      out_ << element("p class=note", sentence);
    if (options_.sweep) {
      for (const std::string& sentence : break_evens_.sentences()) out_ << element("p", sentence);
      charts_.write(out_);
    }
    out_ << sections_.str();
    if (options_.sweep && comparisons_ > most_in_a_sweep) {
      out_ << element("p class=note", fmt::format("Details are given for the first {} of {} points.",
                                                  most_in_a_sweep, comparisons_));
    }
    end_page(out_);
  }

 private:
  static constexpr std::size_t most_in_a_sweep = 16;

  std::ostream& out_;
  ViewOptions options_;
  std::ostringstream sections_;
  std::size_t comparisons_ = 0;
  BreakEvens break_evens_;
  SweepCharts charts_;
  Notes notes_;
};

}  // namespace

std::unique_ptr<View> make_html_view(std::ostream& out, const ViewOptions& options) {
  return std::make_unique<HtmlView>(out, options);
}

}  // namespace clmodel
