#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <mutex>
#include <set>

#include "cli/cases.h"
#include "cli/device_grid.h"
#include "cli/progress.h"
#include "cli/runner_options.h"
#include "cli/validate_report.h"
#include "model/text.h"
#include "model/workload/built_in.h"
#include "validate/score/budget.h"
#include "validate/score/measured.h"

namespace clmodel {
namespace {

// `10%` or `0.1`.
std::optional<double> threshold_of(std::string_view option, std::string_view text) {
  if (text.empty()) return std::nullopt;
  const bool is_percent = text.ends_with('%');
  const auto number = parse_number(trim(text.substr(0, text.size() - (is_percent ? 1 : 0))));
  if (!number || *number < 0)
    throw InputError(fmt::format("{} takes a share such as 10% or 0.1, not '{}'", option, text));
  if (!is_percent && *number > 1)
    throw InputError(fmt::format("{0} {1} is ambiguous; write {1}% or {2}%", option, text, *number * 100));
  return is_percent ? *number / 100 : *number;
}

bool misses(std::optional<double> value, std::optional<double> threshold, std::string_view what) {
  if (!value || !threshold || *value <= *threshold) return false;
  std::cerr << fmt::format("clmodel: the {} is {:.2f}%, above {:g}%\n", what, 100 * *value, 100 * *threshold);
  return true;
}

class ValidateCommand : public Command {
 public:
  Options options() override {
    return workloads_.options() + devices_.options() + runner_.options() +
           Options{
               format_option(format_, true),
               {"--measured", &measured_, "FILE",
                "Take the times from this CSV, or from clmodel-run's results, and run nothing"},
               {"--max-error", &max_error_, "SHARE",
                "Exit with 1 if the mean error is above this, as in 10%"},
               {"--max-regret", &max_regret_, "SHARE", "Exit with 1 if the mean regret is above this"},
               {"--budget", &budget_, "SECONDS",
                "Leave out long cases, to finish in about this time; default: 120 if no workload is named"}};
  }

  [[nodiscard]] std::vector<std::string> examples() const override {
    return {"clmodel validate --device my.yaml",
            "clmodel validate my.yaml --device h100 --measured h100.csv --max-error 10%",
            "clmodel validate captured/ --device board.yaml --runner 'ssh board clmodel-run'"};
  }

  ExitStatus run() override {
    const auto max_error = threshold_of("--max-error", max_error_);
    const auto max_regret = threshold_of("--max-regret", max_regret_);
    const DeviceGrid grid(devices_);
    if (grid.size() != 1) throw InputError("validate takes one device, with one value for each --set");
    device_ = grid.at(0).device;

    Validation validation{device_->name};
    const ExitStatus status = measured_.empty() ? run_live(validation) : read_measured(validation);
    if (validation.pairings.empty()) throw RunnerError("the device ran none of the launches");
    validation.scores = score(validation.pairings);
    show_validation(validation, format_named(format_), workloads_.names_a_folder());
    std::cout.flush();

    const auto refused = std::ranges::count(validation.pairings, true, &Pairing::refused);
    if (refused > 0)
      std::cerr << fmt::format("clmodel: {} refuses {} launches that the device ran; they are not scored\n",
                               device_->name, refused);
    bool missed = refused > 0 && (max_error || max_regret);
    missed |= misses(validation.scores[0].mean_error, max_error, "mean error");
    missed |= misses(validation.scores[0].mean_regret, max_regret, "mean regret");
    return std::max(status, missed ? ExitStatus::MissedThreshold : ExitStatus::Success);
  }

 private:
  SignatureOf signature_of() {
    return [this](const KernelSource& source) { return compiler_.signature(source, device_->compiler); };
  }

  std::vector<Pairing> predict(const std::vector<Row>& rows) {
    std::vector<Pairing> pairings(rows.size());
    Progress progress("predicting", rows.size());
    std::mutex mutex;
    std::size_t done = 0;
    tbb::parallel_for(std::size_t{0}, rows.size(), [&](std::size_t i) {
      const Candidate candidate = candidate_of(rows[i], signature_of());
      pairings[i] = pairing_of(
          candidate, Predictor(compiler_, candidate).predict(*device_, devices_.predict_options()), *device_);
      const std::scoped_lock lock(mutex);
      progress.update(++done);
    });
    return pairings;
  }

  ExitStatus run_live(Validation& validation) {
    const std::vector<Row> all = selected_rows(workloads_, signature_of());
    const std::vector<Pairing> predicted = predict(all);
    const Seconds budget{budget_.value_or(workloads_.names.empty() ? 120 : HUGE_VAL)};
    const std::vector<bool> kept = fit_in_budget(predicted, runner_.job, budget);
    std::vector<Row> rows;
    std::vector<Pairing> pairings;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (!kept[i]) continue;
      rows.push_back(all[i]);
      pairings.push_back(predicted[i]);
    }
    if (rows.size() < all.size()) {
      std::cerr << fmt::format("Measuring {} of {} launches, to take about {:g} s; --budget allows more.\n",
                               rows.size(), all.size(), budget.value);
    }
    const Results results = runner_.run(make_job(rows, compiler_, runner_.job));
    validation.measured_on = results.device.identity();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      pairings[i].measured = results.measurements[i].time;
      if (results.measurements[i].ok() && pairings[i].measured.value > 0)
        validation.pairings.push_back(pairings[i]);
    }
    return report_failures(results);
  }

  ExitStatus read_measured(Validation& validation) {
    const std::vector<MeasuredTime> times = load_measured(measured_);
    WorkloadOptions options = workloads_;
    if (options.names.empty()) options.names = families_in(times);
    // With --param or --where the options say which cases count; otherwise the file does.
    const bool whole_file = options.params.empty() && options.constraints.empty();
    std::map<std::string, WorkloadPtr> workloads;
    std::set<std::string> strategies;
    std::set<std::pair<std::string, std::string>> cases;
    for (const Row& row : selected_rows(options, signature_of())) {
      if (workloads.try_emplace(name_of(*row.workload), row.workload).first->second != row.workload) {
        throw InputError(
            fmt::format("two workloads are called '{}', so the measurements cannot tell them apart",
                        name_of(*row.workload)));
      }
      strategies.insert(row.strategy);
      cases.emplace(name_of(*row.workload), canonical_params(row.params()));
    }
    std::vector<Row> rows;
    std::vector<Seconds> measured;
    for (const MeasuredTime& time : times) {
      if (!workloads.contains(time.workload) ||
          (!options.strategies.empty() && !strategies.contains(time.strategy)))
        continue;
      if (!whole_file && !cases.contains({time.workload, canonical_params(time.params)})) continue;
      rows.push_back(row_named(workloads[time.workload], time.params, time.strategy, time.where));
      measured.push_back(time.time);
    }
    if (rows.empty()) throw InputError({measured_}, "no row belongs to the selected workloads and cases");
    if (rows.size() < times.size()) {
      std::cerr << fmt::format("{} of the {} launches in {} belong to other workloads or cases.\n",
                               times.size() - rows.size(), times.size(), measured_);
    }
    validation.measured_on = measured_;
    validation.pairings = predict(rows);
    for (std::size_t i = 0; i < rows.size(); ++i) validation.pairings[i].measured = measured[i];
    return ExitStatus::Success;
  }

  static std::vector<std::string> families_in(const std::vector<MeasuredTime>& times) {
    std::vector<std::string> names;
    for (const MeasuredTime& time : times) {
      if (std::ranges::count(names, time.workload) != 0) continue;
      try {
        workload_path(time.workload);
      } catch (const InputError&) {
        throw InputError(
            time.where,
            fmt::format("'{}' is no built-in family; name its workload file or folder too", time.workload));
      }
      names.push_back(time.workload);
    }
    return names;
  }

  WorkloadOptions workloads_;
  DeviceOptions devices_;
  RunnerOptions runner_;
  std::string format_;
  std::string measured_;
  std::string max_error_;
  std::string max_regret_;
  std::optional<double> budget_;
  Compiler compiler_;
  std::shared_ptr<const Device> device_;
};

}  // namespace

std::unique_ptr<Command> make_validate_command() { return std::make_unique<ValidateCommand>(); }

}  // namespace clmodel
