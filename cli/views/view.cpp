#include "cli/views/view.h"

namespace clmodel {

std::unique_ptr<View> make_view(std::ostream& out, const ViewOptions& options) {
  if (options.best != 0) return make_best_view(out, options);
  switch (options.format) {
    case Format::Csv: return make_csv_view(out, options);
    case Format::Json: return make_json_view(out, options);
    case Format::Html: return make_html_view(out, options);
    case Format::Table: break;
  }
  if (options.advice) return make_advice_view(out, options);
  return options.sweep ? make_sweep_view(out, options) : make_ranking_view(out, options);
}

}  // namespace clmodel
