#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ostream>
#include <sstream>
#include <utility>

#include "cli/views/details.h"
#include "cli/views/notes.h"
#include "cli/views/view.h"
#include "cli/views/wording.h"

namespace clmodel {
namespace {

// A workload's part in a program, at its best strategy.
struct Share {
  std::string title;
  std::uint64_t calls = 0;
  Seconds time;
};

struct DeviceSection {
  std::string heading;
  std::vector<Cells> rows;
  std::vector<Share> shares;
};

// The default table: for each device, each case's strategies from best to worst.
class RankingView : public View {
 public:
  RankingView(std::ostream& out, const ViewOptions& options) : out_(out), options_(options) {}

  void add(const Comparison& comparison) override {
    DeviceSection& section = sections_[comparison.target.file];
    section.heading = describe_device(comparison);
    std::string title = comparison.title();
    // With --best, the rows of one device may differ in their settings.
    if (std::ranges::any_of(comparison.target.settings,
                            [](const Coordinate& setting) { return setting.size > 1; })) {
      section.heading = comparison.device().name;
      title += " " + to_string(comparison.target.settings);
    }
    for (const Outcome* outcome : comparison.ranked())
      section.rows.push_back(row_of(std::exchange(title, ""), *outcome));
    if (const Outcome* best = comparison.best()) {
      const std::uint64_t calls = best->candidate->calls;
      section.shares.push_back({comparison.title(), calls, best->ranked_time * double(calls)});
    }
    write_details(details_, comparison, options_.explain);
    notes_.add(comparison);
  }

  void finish() override {
    for (auto& [file, section] : sections_) {
      out_ << (file == sections_.begin()->first ? "" : "\n") << section.heading << "\n\n";
      std::vector<std::string> columns{"workload", "strategy", "time",  "",         "",
                                       "",         "range",    "ratio", "main cost"};
      if (options_.transfers)
        std::ranges::copy(std::array{"total", "kernel", "copies", "tiling"}, columns.begin() + 2);
      TableWriter table(out_, Format::Table, columns);
      for (Cells& row : section.rows) table.add(std::move(row));
      table.finish();
      if (options_.shares) write_shares(section.shares);
    }
    out_ << details_.str();
    notes_.write(out_);
  }

 private:
  [[nodiscard]] Cells row_of(const std::string& title, const Outcome& outcome) const {
    if (!outcome.prediction.runs())
      return {title, outcome.strategy, "-", {}, {}, {}, {}, {}, main_cause(outcome)};
    const auto part = [&](Seconds time) {
      return options_.transfers && time.value > 0 ? Cell(time) : Cell();
    };
    return {title,
            outcome.strategy,
            outcome.ranked_time,
            part(outcome.prediction.time),
            part(outcome.transfers.copies),
            part(outcome.transfers.tiling),
            show_interval(outcome),
            {outcome.ratio, show_ratio(outcome)},
            main_cause(outcome)};
  }

  void write_shares(std::vector<Share>& shares) {
    constexpr std::size_t most_shown = 20;
    Seconds total;
    for (const Share& share : shares) total += share.time;
    std::ranges::sort(shares, std::greater{}, [](const Share& share) { return share.time.value; });
    out_ << fmt::format(
        "\nShare of the total of {}, with each at its best strategy{}\n\n", show_time(total),
        shares.size() > most_shown ? fmt::format(" (the largest {} of {})", most_shown, shares.size()) : "");
    shares.resize(std::min(shares.size(), most_shown));
    TableWriter table(out_, Format::Table, {"workload", "calls", "time", "share"});
    for (const auto& [title, calls, time] : shares)
      table.add({title, double(calls), time, {time / total, show_percent(time / total)}});
    table.finish();
  }

  std::ostream& out_;
  ViewOptions options_;
  std::map<std::size_t, DeviceSection> sections_;
  std::ostringstream details_;
  Notes notes_;
};

}  // namespace

std::unique_ptr<View> make_ranking_view(std::ostream& out, const ViewOptions& options) {
  return std::make_unique<RankingView>(out, options);
}

}  // namespace clmodel
