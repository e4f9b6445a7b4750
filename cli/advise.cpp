#include "sim/advise/advise.h"

#include <fmt/format.h>

#include <iostream>
#include <utility>

#include "cli/cases.h"
#include "cli/command.h"
#include "cli/device_grid.h"
#include "cli/progress.h"
#include "cli/views/view.h"

namespace clmodel {
namespace {

Comparison compare(const Case& source, const DevicePoint& target, Compiler& compiler, PredictOptions options,
                   bool transfers) {
  const Row& row = source.rows.front();
  Comparison comparison{name_of(*row.workload), description_of(*row.workload), row.params(), source.point,
                        target};
  std::vector<Advice> all;
  try {
    all = advise(compiler, row, *target.device, options);
  } catch (const InputError& fault) {
    throw in_context(fault, row);
  }
  for (Advice& advice : all) {
    Outcome& outcome = comparison.outcomes.emplace_back(
        Outcome{advice.change, advice.candidate, std::move(advice.prediction)});
    outcome.instructions = std::move(advice.instructions);
    if (outcome.prediction.runs()) outcome.transfers = transfer_cost(*outcome.candidate, *target.device);
  }
  rank(comparison, transfers);
  return comparison;
}

class AdviseCommand : public Command {
 public:
  Options options() override {
    Options all = workloads_.options();
    all.front().required = true;
    all.front().help = "A workload, .sim or .cl file, a folder, or the name of a built-in family";
    return all + devices_.options() + view_.options();
  }

  [[nodiscard]] std::vector<std::string> examples() const override {
    return {"clmodel advise my.yaml --device h100",
            "clmodel advise transpose --strategy local --device cape-verde"};
  }

  ExitStatus run() override {
    devices_.claim_devices_among(workloads_.names);
    const DeviceGrid devices(devices_);
    Compiler compiler;
    CaseStream cases(workloads_, [&](const KernelSource& source) {
      return compiler.signature(source, devices.files().front()->compiler);
    });
    const std::unique_ptr<View> view = make_view(std::cout, view_);
    Progress progress("Advising", cases.size() * devices.size());
    std::uint64_t done = 0;
    WorkloadPtr last;
    while (const std::optional<Case> next = cases.next()) {
      const Row& row = next->rows.front();
      if (next->rows.size() > 1 && std::exchange(last, row.workload) != row.workload) {
        std::cerr << fmt::format("{}: starting from the strategy '{}'; --strategy names another\n",
                                 name_of(*row.workload), row.strategy);
      }
      for (std::uint64_t device = 0; device < devices.size(); ++device) {
        const Comparison comparison =
            compare(*next, devices.at(device), compiler, devices_.predict_options(), view_.transfers);
        progress.clear();
        view->add(comparison);
        progress.update(++done);
      }
    }
    progress.clear();
    view->finish();
    return ExitStatus::Success;
  }

 private:
  WorkloadOptions workloads_;
  DeviceOptions devices_;
  ViewOptions view_{.advice = true, .title = "Advice"};
};

}  // namespace

std::unique_ptr<Command> make_advise_command() { return std::make_unique<AdviseCommand>(); }

}  // namespace clmodel
