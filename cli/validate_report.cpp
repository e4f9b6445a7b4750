#include "cli/validate_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "cli/views/charts.h"
#include "cli/views/html_page.h"

namespace clmodel {
namespace {

Cell percent(std::optional<double> fraction) {
  return fraction ? Cell(*fraction, fmt::format("{:.1f}%", 100 * *fraction)) : Cell();
}

Cell signed_percent(double fraction) { return {fraction, fmt::format("{:+.1f}%", 100 * fraction)}; }

// Programs get `time_s` and `mean_error`; people get `time` and `mean error`.
TableWriter table_of(std::ostream& out, Format format, std::vector<std::string> columns) {
  for (std::string& name : columns) {
    if (format == Format::Csv || format == Format::Json) break;
    if (name.ends_with("_s")) name.resize(name.size() - 2);
    std::ranges::replace(name, '_', ' ');
  }
  return {out, format, std::move(columns)};
}

void write_launches(std::ostream& out, Format format, const std::vector<Pairing>& pairings) {
  const bool for_programs = format == Format::Csv || format == Format::Json;
  std::vector<std::string> columns{"workload",    "params", "strategy", "measured_s",
                                   "predicted_s", "error",  "cause"};
  if (for_programs) columns.insert(columns.end(), {"roofline_s", "calls"});
  TableWriter table = table_of(out, format, columns);
  for (const Pairing& pairing : pairings) {
    const auto unless_refused = [&](Cell cell) { return pairing.refused ? Cell() : std::move(cell); };
    Cells row{pairing.workload,
              pairing.params,
              pairing.strategy,
              pairing.measured,
              unless_refused(pairing.predicted),
              unless_refused(signed_percent(pairing.error())),
              pairing.explanation};
    if (for_programs)
      row.insert(row.end(), {unless_refused(pairing.roofline), static_cast<double>(pairing.calls)});
    table.add(std::move(row));
  }
  table.finish();
}

void write_scores(std::ostream& out, Format format, const std::vector<Score>& scores) {
  TableWriter table =
      table_of(out, format,
               {"method", "mean_error", "median_error", "rank_correlation", "mean_regret", "worst_regret"});
  for (const Score& score : scores) {
    if (!score.mean_error && !score.mean_regret) continue;
    const auto& correlation = score.rank_correlation;
    table.add({score.method, percent(score.mean_error), percent(score.median_error),
               correlation ? Cell(*correlation, fmt::format("{:.3f}", *correlation)) : Cell(),
               percent(score.mean_regret), percent(score.worst_regret)});
  }
  table.finish();
}

void write_shares(std::ostream& out, Format format, const std::vector<Pairing>& pairings) {
  std::map<std::string, Pairing> by_kernel;
  Seconds total;
  for (const Pairing& pairing : pairings) {
    Pairing& sum =
        by_kernel.try_emplace(pairing.kernel, Pairing{.kernel = pairing.kernel, .calls = 0}).first->second;
    const auto calls = static_cast<double>(pairing.calls);
    sum.calls += pairing.calls;
    sum.measured += pairing.measured * calls;
    sum.predicted += pairing.predicted * calls;
    sum.refused |= pairing.refused;
    total += pairing.measured * calls;
  }
  std::vector<Pairing> sums;
  sums.reserve(by_kernel.size());
  for (const auto& [kernel, sum] : by_kernel) sums.push_back(sum);
  std::ranges::sort(sums, std::greater{}, &Pairing::measured);
  TableWriter table =
      table_of(out, format, {"kernel", "calls", "share", "measured_s", "predicted_s", "error"});
  for (const Pairing& sum : sums) {
    table.add({sum.kernel, Cell(static_cast<double>(sum.calls), std::to_string(sum.calls)),
               percent(sum.measured / total), sum.measured, sum.refused ? Cell() : Cell(sum.predicted),
               sum.refused ? Cell() : signed_percent(sum.error())});
  }
  table.finish();
}

// By ratio, so that half the time counts as much as twice the time.
std::vector<Pairing> worst_misses(std::vector<Pairing> pairings) {
  constexpr std::size_t shown = 5;
  std::erase_if(pairings, [](const Pairing& pairing) { return pairing.refused; });
  if (pairings.size() <= shown) return {};
  std::ranges::partial_sort(pairings, pairings.begin() + shown, std::greater{},
                            [](const Pairing& pairing) { return std::abs(std::log1p(pairing.error())); });
  pairings.resize(shown);
  return pairings;
}

std::string describe_coverage(const std::vector<Pairing>& pairings) {
  const auto inside = std::ranges::count_if(pairings, [](const Pairing& pairing) {
    return pairing.interval && pairing.interval->low <= pairing.measured &&
           pairing.measured <= pairing.interval->high;
  });
  return fmt::format("{} of {} measured times lie inside the predicted interval.", inside,
                     std::ranges::count(pairings, false, &Pairing::refused));
}

void write_text(const Validation& validation, bool shares) {
  std::cout << fmt::format("{} against {}\n\n", validation.device, validation.measured_on);
  write_launches(std::cout, Format::Table, validation.pairings);
  if (const auto misses = worst_misses(validation.pairings); !misses.empty()) {
    write_launches(std::cout << "\nWorst misses\n", Format::Table, misses);
  }
  if (shares)
    write_shares(std::cout << "\nKernels by share of the measured time\n", Format::Table,
                 validation.pairings);
  std::cout << '\n' << describe_coverage(validation.pairings) << '\n';
  std::cout << fmt::format("\nScores over {} launches\n",
                           std::ranges::count(validation.pairings, false, &Pairing::refused));
  write_scores(std::cout, Format::Table, validation.scores);
}

void write_html(const Validation& validation, bool shares) {
  begin_page(std::cout, fmt::format("{} against {}", validation.device, validation.measured_on));
  write_scores(std::cout << element("h2", "Scores"), Format::Html, validation.scores);
  std::cout << element("p", describe_coverage(validation.pairings));
  std::vector<ScatterPoint> points;
  for (const Pairing& pairing : validation.pairings) {
    if (pairing.refused) continue;
    points.push_back({pairing.workload,
                      fmt::format("{} {} {}", pairing.workload, pairing.params, pairing.strategy),
                      pairing.measured, pairing.predicted});
  }
  if (!points.empty()) write_scatter_plot(std::cout << element("h2", "Predicted against measured"), points);
  if (const auto misses = worst_misses(validation.pairings); !misses.empty()) {
    write_launches(std::cout << element("h2", "Worst misses"), Format::Html, misses);
  }
  if (shares)
    write_shares(std::cout << element("h2", "Kernels by share of the measured time"), Format::Html,
                 validation.pairings);
  write_launches(std::cout << element("h2", "Launches"), Format::Html, validation.pairings);
  end_page(std::cout);
}

}  // namespace

void show_validation(const Validation& validation, Format format, bool shares) {
  if (format == Format::Csv) {
    write_launches(std::cout, format, validation.pairings);
    write_scores(std::cerr, Format::Table, validation.scores);
  } else if (format == Format::Json) {
    write_scores(std::cout << "{\"scores\": ", format, validation.scores);
    if (shares) write_shares(std::cout << ", \"kernels\": ", format, validation.pairings);
    write_launches(std::cout << ", \"launches\": ", format, validation.pairings);
    std::cout << "}\n";
  } else if (format == Format::Html) {
    write_html(validation, shares);
  } else {
    write_text(validation, shares);
  }
}

}  // namespace clmodel
