#pragma once

#include <iosfwd>
#include <memory>

#include "cli/comparison.h"
#include "cli/table.h"

namespace clmodel {

// Receives ranked comparisons in order, and writes them in one format.
class View {
 public:
  virtual ~View() = default;

  virtual void add(const Comparison& comparison) = 0;
  virtual void finish() = 0;
  [[nodiscard]] virtual bool streams() const { return false; }  // writes before finish()
};

struct ViewOptions {
  std::string format = "table";
  bool explain = false;
  bool transfers = false;  // count in the ranking
  bool sweep = false;
  bool shares = false;  // the workloads are the launches of one program
  bool advice = false;  // the outcomes are changes to the first one
  unsigned best = 0;    // 0 for all rows
  std::string title = "Predicted memory strategies";

  [[nodiscard]] Options options();  // --format, --explain and --transfers
};

std::unique_ptr<View> make_view(std::ostream& out, const ViewOptions& options);

}  // namespace clmodel
