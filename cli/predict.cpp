#include <iostream>

#include "cli/cases.h"
#include "cli/command.h"
#include "cli/device_grid.h"
#include "cli/sweep.h"
#include "cli/views/view.h"

namespace clmodel {
namespace {

class PredictCommand : public Command {
 public:
  Options options() override {
    return workloads_.options() + devices_.options() + view_.options() +
           Options{{"--sensitivity", &sensitivity_, "",
                    "Show which device values move the time, and whether the winner survives the guesses"},
                   {"--best", &view_.best, "N",
                    "Keep only the N fastest rows of each case and device, over a whole sweep"},
                   {"--shard", &shard_, "I/N", "Do one of N parts of a sweep"}};
  }

  [[nodiscard]] std::vector<std::string> examples() const override {
    return {"clmodel predict --device imx6q", "clmodel predict my.yaml --device h100 --explain",
            "clmodel predict convolve --device cape-verde --param R=1..7",
            "clmodel predict convolve --device imx6q --set local.type=real --set local.size=1KB,16KB",
            "clmodel predict convolve --device h100 --format html > report.html"};
  }

  ExitStatus run() override {
    SweepOptions sweep{devices_.predict_options(), view_.transfers, sensitivity_, parse_shard(shard_)};
    devices_.claim_devices_among(workloads_.names);
    const DeviceGrid devices(devices_);
    // An interval costs dozens of analytic points.
    constexpr std::uint64_t most_analytic_intervals = 100;
    sweep.predict.interval =
        sweep.predict.engine == Engine::Trace || devices.size() <= most_analytic_intervals;
    Compiler compiler;
    CaseStream cases(workloads_, [&](const KernelSource& source) {
      return compiler.signature(source, devices.files().front()->compiler);
    });
    view_.sweep = cases.sweeps() || devices.sweeps();
    view_.shares = workloads_.names_a_folder();
    run_sweep(cases, devices, compiler, sweep, *make_view(std::cout, view_));
    return ExitStatus::Success;
  }

 private:
  WorkloadOptions workloads_;
  DeviceOptions devices_;
  ViewOptions view_;
  std::string shard_ = "1/1";
  bool sensitivity_ = false;
};

}  // namespace

std::unique_ptr<Command> make_predict_command() { return std::make_unique<PredictCommand>(); }

}  // namespace clmodel
