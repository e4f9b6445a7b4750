#include "cli/cases.h"

#include <algorithm>
#include <set>

#include "model/text.h"
#include "model/workload/built_in.h"
#include "model/workload/description.h"

namespace clmodel {
namespace {

std::vector<WorkloadPtr> load_named(const WorkloadOptions& options, const SignatureOf& signature_of) {
  std::vector<WorkloadPtr> workloads;
  for (const std::string& name : options.names.empty() ? default_families() : options.names) {
    const bool is_kernel = lower_case(name).ends_with(".cl");
    if (!is_kernel && !options.launch.empty()) {
      throw InputError(
          "--kernel, --global, --local, --arg and --options go with a .cl file, not with a workload");
    }
    const std::vector<WorkloadPtr> loaded =
        is_kernel ? std::vector{assumed_workload(name, options.launch, options.params)}
                  : load_workloads(workload_path(name), signature_of);
    workloads.insert(workloads.end(), loaded.begin(), loaded.end());
  }
  return workloads;
}

}  // namespace

Options WorkloadOptions::options() {
  const Options all{
      {"WORKLOAD", &names, "",
       "Workload, .sim or .cl files, folders, or names of built-in families; default: the main families"},
      {"--param", &params, "NAME=VALUE",
       "Override a parameter; a list (1,2,4) or a range (1..7, 8..64:8, 1..64:x2) sweeps it"},
      {"--strategy", &strategies, "NAME", "Keep only this strategy, or those of a list"},
      {"--where", &constraints, "EXPR",
       "Keep only the points whose parameters satisfy this, as in 'BX * BY <= 256'"}};
  return all + launch.options();
}

bool WorkloadOptions::names_a_folder() const {
  return std::ranges::any_of(names, [](const auto& name) { return std::filesystem::is_directory(name); });
}

CaseStream::CaseStream(const WorkloadOptions& options, const SignatureOf& signature_of)
    : options_(options), axes_(parse_axes("--param", options.params)) {
  options_.strategies.clear();
  for (const std::string& list : options.strategies) {
    for (const std::string_view name : split(list, ',')) options_.strategies.emplace_back(name);
  }
  // The first point shows which workloads take part, and which of the parameters each has.
  const std::vector<Row> rows = rows_at(load_named(options, signature_of), point_at(axes_, 0));
  for (auto row = rows.begin(); row != rows.end();) {
    Source source{row->workload};
    for (const Axis& axis : axes_) {
      if (std::ranges::count(row->settings, axis.name(), &Setting::name) != 0) source.axes.push_back(axis);
    }
    std::set<std::string> cases;
    for (; row != rows.end() && row->workload == source.workload; ++row) cases.insert(row->params());
    size_ += cases.size() * count_points(source.axes);
    sources_.push_back(std::move(source));
  }
  fill();
  if (ready_.empty()) throw InputError("no point satisfies --where");
}

std::vector<Row> CaseStream::rows_at(const std::vector<WorkloadPtr>& workloads,
                                     const Coordinates& point) const {
  Selection selection;
  for (const Coordinate& coordinate : point)
    selection.overrides.push_back({coordinate.name, coordinate.value});
  const std::vector<std::string>& kept = options_.strategies;
  if (kept.size() == 1) selection.strategy = kept.front();
  std::vector<Row> rows = rows_of(workloads, selection);
  if (kept.size() > 1) {
    // Selecting each alone refuses a name that no workload has.
    if (sources_.empty())
      std::ranges::for_each(kept, [&](const std::string& name) { rows_of(workloads, {{}, name}); });
    std::erase_if(rows, [&](const Row& row) { return std::ranges::count(kept, row.strategy) == 0; });
  }
  return rows;
}

void CaseStream::fill() {
  while (ready_.empty() && !sources_.empty()) {
    const Source& source = sources_.front();
    const Coordinates point = point_at(source.axes, point_);
    for (Row& row : rows_at({source.workload}, point)) {
      const auto holds = [&](const std::string& test) {
        return to_double(evaluate({test, {"--where"}}, row)) != 0;
      };
      if (!std::ranges::all_of(options_.constraints, holds)) continue;
      if (ready_.empty() || ready_.back().rows.front().params() != row.params())
        ready_.push_back({{}, point});
      ready_.back().rows.push_back(std::move(row));
    }
    if (++point_ == count_points(source.axes)) {
      sources_.pop_front();
      point_ = 0;
    }
  }
}

std::optional<Case> CaseStream::next() {
  fill();
  if (ready_.empty()) return std::nullopt;
  Case next = std::move(ready_.front());
  ready_.pop_front();
  return next;
}

InputError in_context(const InputError& fault, const Row& row) {
  std::string text = fault.what();
  if (!row.settings.empty())
    text += "\n  in " + name_of(*row.workload) + " " + row.params() + ", " + row.strategy;
  for (const std::string& assumption : row.workload->assumptions) text += "\n  assuming " + assumption;
  return InputError(text);
}

std::vector<Row> selected_rows(const WorkloadOptions& options, const SignatureOf& signature_of) {
  std::vector<Row> rows;
  CaseStream cases(options, signature_of);
  while (const auto next = cases.next()) rows.insert(rows.end(), next->rows.begin(), next->rows.end());
  return rows;
}

}  // namespace clmodel
