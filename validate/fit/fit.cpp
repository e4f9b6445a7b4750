#include "validate/fit/fit.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>

#include "model/device/consistency.h"
#include "model/text.h"
#include "validate/fit/reported.h"
#include "validate/fit/survey.h"

namespace clmodel::fitting {

Device starting_device(const DeviceInfo& info, const std::optional<Device>& from) {
  Device device = from ? *from : unknown_device(info);
  // What an earlier fit found may be of another device, so it counts only if this fit finds it again.
  for (auto& [key, provenance] : device.provenance) {
    if (is_probe_source(provenance.source))
      provenance.basis = Basis::Guessed, provenance.source = "an earlier fit";
  }
  apply_report(device, info);
  device.description =
      fmt::format("{}, driver {}", trim(info.text("CL_DEVICE_NAME")), trim(info.text("CL_DRIVER_VERSION")));
  return device;
}

Device survey_device(const ProbeSet& probes, Device start) {
  const Survey survey(probes, start);
  for (const auto find :
       {find_warp, find_issue_rate, find_caches, find_local_memory, find_occupancy_limits, find_host_link}) {
    find(survey);
  }
  if (const auto fault = find_inconsistency(start)) {
    throw InputError(
        fmt::format("the probes contradict the starting device: {} {}", fault->key, fault->cause));
  }
  return start;
}

Fit fit_device(const ProbeSet& probes, const Device& start, Compiler& compiler, const FitOptions& options) {
  Fit fit{survey_device(probes, start)};
  ProbeModel model(probes, compiler);
  const Probes used = fit_rates(probes, model, fit.device, options.progress);
  for (const Probe& probe : probes.all()) {
    const bool fitted = std::ranges::binary_search(used, &probe);
    if (fitted || options.check_all) fit.checks.push_back({.probe = &probe, .fitted = fitted});
  }
  tbb::parallel_for(std::size_t{0}, fit.checks.size(), [&](std::size_t i) {
    fit.checks[i].predicted = model.predict(*fit.checks[i].probe, fit.device, Engine::Trace);
  });
  std::erase_if(fit.checks, [](const ProbeCheck& check) { return check.predicted.value == 0; });
  return fit;
}

}  // namespace clmodel::fitting
