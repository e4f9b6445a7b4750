// Finds the costs that lie outside a kernel's time. Each is a median, with the quartiles as its interval.

#include <algorithm>
#include <functional>

#include "model/device/device_key.h"
#include "validate/fit/survey.h"

namespace clmodel::fitting {
namespace {

// Sets a value in seconds, or per second, from what each probe says of it; one that says 0 has no opinion.
void find_timed(const Survey& survey, const std::string& name, const Pick& pick,
                const std::function<double(const Probe&)>& opinion_of) {
  std::vector<double> opinions;
  for (const Probe* probe : survey.probes.pick(pick)) {
    if (const double opinion = opinion_of(*probe); opinion > 0) opinions.push_back(opinion);
  }
  if (opinions.empty()) return;
  std::ranges::sort(opinions);
  const DeviceKey key(survey.device, name);
  const auto amount = [&](double opinion) { return rounded({.timed = opinion}, *key.unit(), 3); };
  const std::size_t quarter = opinions.size() / 4;
  if (!key.allows(amount(opinions.front())) || !key.allows(amount(opinions.back()))) return;
  key.set(survey.device, amount(lower_median(opinions)));
  key.mark(survey.device, Basis::Measured, probe_source(pick.workload),
           std::pair(amount(opinions[quarter]), amount(opinions[opinions.size() - 1 - quarter])));
}

double bandwidth(const Probe& probe, Seconds time) {
  return time.value > 0 ? probe.value("KB * 1024") / time.value : 0;
}

}  // namespace

void find_host_link(const Survey& survey) {
  const auto one_way = [](const Probe& probe) {
    return (probe.measured.upload + probe.measured.download) / 2;
  };
  find_timed(survey, "dispatch.queue", {"launch"},
             [](const Probe& probe) { return probe.measured.queue_delay.value; });
  find_timed(survey, "transfer.latency", {"transfer", "buffer", "KB <= 16"},
             [&](const Probe& probe) { return one_way(probe).value; });
  const Seconds latency = survey.device.transfer.latency.seconds;
  find_timed(survey, "transfer.bandwidth", {"transfer", "buffer", "KB >= 1024"},
             [&](const Probe& probe) { return bandwidth(probe, one_way(probe) - latency); });
  find_timed(survey, "transfer.tiling_bandwidth", {"transfer", "image", "KB >= 4096"},
             [&](const Probe& probe) { return bandwidth(probe, probe.measured.tiling - survey.launch); });
}

}  // namespace clmodel::fitting
