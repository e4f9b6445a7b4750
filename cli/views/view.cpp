#include "cli/views/view.h"

#include <algorithm>

namespace clmodel {

// Each is defined in the file of its name.
using MakeView = std::unique_ptr<View>(std::ostream& out, const ViewOptions& options);
MakeView make_advice_view, make_sweep_view, make_ranking_view, make_csv_view, make_json_view, make_html_view,
    make_best_view;

namespace {

struct ViewEntry {
  const char* format;
  MakeView* make;
  bool ViewOptions::* only_if = nullptr;
};

// The first that fits is taken.
constexpr ViewEntry views[] = {
    {"table", make_advice_view, &ViewOptions::advice},
    {"table", make_sweep_view, &ViewOptions::sweep},
    {"table", make_ranking_view},
    {"csv", make_csv_view},
    {"json", make_json_view},
    {"html", make_html_view},
};

}  // namespace

Options ViewOptions::options() {
  Option choice = format_option(format);
  choice.choices.clear();
  for (const ViewEntry& view : views) {
    if (view.only_if == nullptr) choice.choices.emplace_back(view.format);
  }
  return {
      choice,
      {"--explain", &explain, "", "Add costs for each source line and argument, and what limits occupancy"},
      {"--transfers", &transfers, "", "Rank by kernel time plus host copies and image tiling"}};
}

std::unique_ptr<View> make_view(std::ostream& out, const ViewOptions& options) {
  if (options.best != 0) return make_best_view(out, options);
  const auto fits = [&](const ViewEntry& view) {
    return view.format == options.format && (view.only_if == nullptr || options.*view.only_if);
  };
  return std::ranges::find_if(views, fits)->make(out, options);
}

}  // namespace clmodel
