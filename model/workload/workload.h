#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/workload/expression.h"
#include "model/workload/launch.h"

namespace clmodel {

// A parameter's value, as written in a file or given by --param.
struct Setting {
  std::string name;
  std::string value;
  Location where{"--param"};
};
using Settings = std::vector<Setting>;

struct Workload;  // as loaded, before any expression is evaluated; defined in description.h
using WorkloadPtr = std::shared_ptr<const Workload>;

// Compiles a kernel far enough to know its parameters.
using SignatureOf = std::function<Signature(const KernelSource&)>;

// Loads a workload file.
WorkloadPtr load_workload(const std::filesystem::path& file);
// The same from text. `file` gives the name, the folder of relative paths, and the place of errors.
WorkloadPtr parse_workload(const std::string& text, const std::filesystem::path& file);
// The text of an Oclgrind .sim file, whose arguments have places and no names.
WorkloadPtr parse_simulation(const std::string& text, const std::filesystem::path& file,
                             const SignatureOf& signature_of);
// Loads a workload file, an Oclgrind .sim file, or every such file in a folder.
std::vector<WorkloadPtr> load_workloads(const std::filesystem::path& path, const SignatureOf& signature_of);

const std::string& name_of(const Workload& workload);
const std::string& description_of(const Workload& workload);

// One strategy of one case, not yet compiled or evaluated.
struct Row {
  WorkloadPtr workload;
  std::string strategy;
  Settings settings;   // the case's own, and the overrides
  bool alone = false;  // its workload's other strategies are left out, so they need not be compiled

  [[nodiscard]] std::string params() const;  // as in `W=4096 R=2`
};

struct Selection {
  Settings overrides;    // each applies to the workloads that have that parameter
  std::string strategy;  // empty for all
};

// Workload by workload and case by case; cases that the overrides make equal are listed once.
// An override or a strategy that none of the workloads has throws InputError.
std::vector<Row> rows_of(const std::vector<WorkloadPtr>& workloads, const Selection& selection = {});
// The row that a table of results names. `where` is the place of that mention.
Row row_named(const WorkloadPtr& workload, const std::string& params, const std::string& strategy,
              const Location& where);

// Evaluates an expression over the row's parameters, such as the constraint `BX * BY <= 256`.
Number evaluate(const Text& expression, const Row& row);

// The group size does not suit the range or the kernel. A sweep may pass over such a point.
class InvalidGroupSize : public InputError {
 public:
  using InputError::InputError;
};

// Evaluates a row and types its arguments. May be called from several threads at once.
Candidate candidate_of(const Row& row, const SignatureOf& signature_of);

}  // namespace clmodel
