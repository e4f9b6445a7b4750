#include "cli/fit_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <ostream>

#include "cli/table.h"
#include "model/device/device_key.h"
#include "validate/fit/survey.h"

namespace clmodel {
namespace {

using namespace fitting;

constexpr double poorly_reproduced = 0.15;

double error_of(const ProbeCheck& check) { return check.predicted / check.probe->measured.time - 1; }

void write_values(std::ostream& out, const Device& device) {
  TableWriter table(out, Format::Table, {"key", "measured", "95% interval"});
  std::vector<std::string> guesses;
  for (const DeviceKey& key : DeviceKey::all(device)) {
    const auto entry = device.provenance.find(key.name());
    if (entry == device.provenance.end()) continue;
    const auto& [basis, source, range] = entry->second;
    if (basis == Basis::Guessed) guesses.push_back(key.name());
    if (basis != Basis::Measured || !is_probe_source(source)) continue;
    const bool spans = range && range->first != range->second;
    table.add(
        {key.name(), key.text(device), spans ? fmt::format("{} to {}", range->first, range->second) : ""});
  }
  table.finish();
  out << fmt::format("\nLocal memory is {}.\n",
                     device.local_is_emulated() ? "emulated in global memory" : "real");
  if (!guesses.empty())
    out << fmt::format("{} values remain guesses; the file marks them.\n", guesses.size());
}

void write_agreement(std::ostream& out, const Fit& fit) {
  std::vector<double> errors;
  std::map<std::string, std::vector<double>> by_workload;
  for (const ProbeCheck& check : fit.checks) {
    if (!check.fitted) continue;
    errors.push_back(std::abs(error_of(check)));
    by_workload[check.probe->measured.workload].push_back(errors.back());
  }
  if (errors.empty()) return;
  out << fmt::format("The model reproduces the {} fitted probes with a median error of {}.\n", errors.size(),
                     show_percent(lower_median(errors)));
  std::vector<std::string> poor;
  for (const auto& [workload, own] : by_workload) {
    const double error = lower_median(own);
    if (error > poorly_reproduced) poor.push_back(fmt::format("{} ({})", workload, show_percent(error)));
  }
  if (!poor.empty()) out << fmt::format("It does poorly on {}.\n", fmt::join(poor, ", "));
}

void write_omissions(std::ostream& out, const Results& results) {
  std::map<TaskOutcome, std::vector<const Measurement*>> by_outcome;
  for (const Measurement& measured : results.measurements) by_outcome[measured.outcome].push_back(&measured);
  for (const auto& [outcome, all] : by_outcome) {
    if (outcome == TaskOutcome::Ok) continue;
    out << fmt::format("{} probes {}, such as {}: {}\n", all.size(),
                       outcome == TaskOutcome::Refused ? "do not suit the device" : "failed",
                       all.front()->workload, all.front()->reason);
  }
  if (results.measurements.size() < results.tasks) {
    out << fmt::format("The results end after {} of {} probes.\n", results.measurements.size(),
                       results.tasks);
  }
}

}  // namespace

void write_fit_summary(std::ostream& out, const fitting::Fit& fit, const Results& results) {
  out << fit.device.description << "\n\n";
  write_values(out, fit.device);
  write_agreement(out, fit);
  write_omissions(out, results);
}

void write_probe_checks(std::ostream& out, const fitting::Fit& fit) {
  TableWriter table(out, Format::Csv,
                    {"workload", "params", "strategy", "fitted", "measured_s", "predicted_s", "error"});
  for (const ProbeCheck& check : fit.checks) {
    const Measurement& measured = check.probe->measured;
    table.add({measured.workload, measured.params, measured.strategy, word_for(check.fitted), measured.time,
               check.predicted, error_of(check)});
  }
  table.finish();
}

}  // namespace clmodel
