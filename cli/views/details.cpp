#include "cli/views/details.h"

#include <fmt/format.h>

#include <ostream>

#include "cli/views/wording.h"
#include "model/text.h"

namespace clmodel {
namespace {

void write_lines(std::ostream& out, const LaunchReport& launch, const Candidate& candidate) {
  constexpr double least_share = 0.005;
  constexpr std::size_t widest_source = 72;
  TableWriter table(out, Format::Table, {"line", "instructions", "share", "source"}, "  ");
  for (const LineReport& line : launch.lines) {
    if (line.share < least_share) continue;
    const std::string_view source = trim(source_line(candidate, line.where));
    table.add({show_place(line.where),
               {line.instructions, show_count(line.instructions)},
               {line.share, show_percent(line.share)},
               fmt::format("{:.{}}{}", source, widest_source, source.size() > widest_source ? "..." : "")});
  }
  table.finish();
}

void explain_outcome(std::ostream& out, const Comparison& comparison, const Outcome& outcome) {
  const Prediction& prediction = outcome.prediction;
  out << fmt::format("\n{}, {}, on {}: {}\n", comparison.title(), outcome.strategy, comparison.device_title(),
                     show_time(prediction.time))
      << wrapped("time: " + describe_causes(prediction), "  ")
      << wrapped("not in that time: " + describe_transfers(outcome, comparison.device()), "  ");
  for (const LaunchReport& launch : prediction.steps) {
    if (prediction.steps.size() > 1)
      out << fmt::format("\n  step {}: {}\n", launch.kernel, show_time(launch.time));
    for (const std::string& sentence : describe_launch(launch)) out << wrapped(sentence, "  ");
    out << '\n';
    write_accesses(out, Format::Table, launch, comparison.device());
    out << '\n';
    write_lines(out, launch, *outcome.candidate);
  }
}

}  // namespace

void write_details(std::ostream& out, const Comparison& comparison, bool explain) {
  if (const auto sentences = describe_sensitivity(comparison); !sentences.empty()) {
    out << fmt::format("\n{} on {}\n", comparison.title(), comparison.device_title());
    for (const std::string& sentence : sentences) out << wrapped(sentence, "  ");
  }
  if (!explain) return;
  for (const Outcome* outcome : comparison.ranked()) {
    if (outcome->prediction.runs()) explain_outcome(out, comparison, *outcome);
  }
}

}  // namespace clmodel
