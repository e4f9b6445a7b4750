#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "cli/axis.h"
#include "cli/command.h"
#include "cli/skeleton/skeleton.h"
#include "model/workload/workload.h"

namespace clmodel {

// WORKLOAD..., --param, --strategy and --where, as every command that takes workloads has them.
struct WorkloadOptions {
  std::vector<std::string> names;
  std::vector<std::string> params;
  std::vector<std::string> strategies;
  std::vector<std::string> constraints;
  LaunchOptions launch;

  [[nodiscard]] Options options();
  [[nodiscard]] bool names_a_folder() const;  // whose workloads are the launches of one program
};

// The strategies of one case, at one point of the --param sweep.
struct Case {
  std::vector<Row> rows;
  Coordinates point;
};

// Loads the workloads that the options name, or the default families, and yields their cases in order.
class CaseStream {
 public:
  CaseStream(const WorkloadOptions& options, const SignatureOf& signature_of);

  std::optional<Case> next();
  [[nodiscard]] std::uint64_t size() const { return size_; }  // before --where
  [[nodiscard]] bool sweeps() const { return count_points(axes_) > 1; }

 private:
  struct Source {
    WorkloadPtr workload;
    std::vector<Axis> axes;  // those that it has as parameters
  };

  [[nodiscard]] std::vector<Row> rows_at(const std::vector<WorkloadPtr>& workloads,
                                         const Coordinates& point) const;
  void fill();

  WorkloadOptions options_;
  std::vector<Axis> axes_;
  std::deque<Source> sources_;
  std::uint64_t point_ = 0;  // the next of the first source
  std::deque<Case> ready_;
  std::uint64_t size_ = 0;
};

// A fault of the row's kernel, with the case and the assumptions that may have led to it.
InputError in_context(const InputError& fault, const Row& row);

// Every row of every case.
std::vector<Row> selected_rows(const WorkloadOptions& options, const SignatureOf& signature_of);

}  // namespace clmodel
