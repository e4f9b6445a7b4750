#include "validate/runner/timing.h"

#include <cmath>

#include "model/workload/transfers.h"
#include "validate/job/statistics.h"
#include "validate/job/stopwatch.h"

namespace clmodel {
namespace {

// Half widths of the median's 95% confidence interval, relative to it.
constexpr double stable = 0.002;
constexpr double noisy = 0.03;
constexpr double noisy_overtime = 4;
constexpr std::size_t least_for_stability = 20;

struct Samples {
  std::vector<double> runs;
  std::vector<std::vector<double>> steps;

  void add(const PreparedTask::Events& events) {
    steps.resize(events.size());
    runs.push_back(0);
    for (std::size_t i = 0; i < events.size(); ++i)
      runs.back() += steps[i].emplace_back(seconds_of(events[i].get()));
  }

  // Launches are enqueued back to back, so that the device does not idle between them.
  void add_batch(PreparedTask& task, std::size_t count) {
    std::vector<PreparedTask::Events> batch(count);
    for (auto& events : batch) events = task.enqueue();
    seconds_of(batch.back().back().get());
    for (const auto& events : batch) add(events);
  }

  [[nodiscard]] double uncertainty() const {
    return 1.58 * spread_of(runs) / std::sqrt(static_cast<double>(runs.size()));
  }
};

std::size_t runs_in(double seconds, double each, double least, double most) {
  return static_cast<std::size_t>(std::max(least, std::min(seconds / std::max(each, 1e-6), most)));
}

Samples repeat(PreparedTask& task, double first, const JobOptions& options) {
  Samples warm_up;
  if (first < options.seconds) warm_up.add_batch(task, runs_in(options.seconds / 8, first, 1, 20));
  const double each = warm_up.runs.empty() ? first : warm_up.runs.back();
  const double least = each < options.seconds ? 5 : each < 1 ? 3 : 1;

  Samples samples;
  const Stopwatch watch;
  while (samples.runs.size() < options.launches) {
    samples.add_batch(task, std::min(runs_in(options.seconds / 3, each, least, 50),
                                     options.launches - samples.runs.size()));
    const double uncertainty = samples.uncertainty();
    if (uncertainty < stable && samples.runs.size() >= least_for_stability) break;
    if (watch.seconds() > options.seconds * (uncertainty > noisy ? noisy_overtime : 1)) break;
  }
  return samples;
}

template <class Command>
Seconds median_time(Command command) {
  constexpr double budget = 0.05;
  const Stopwatch watch;
  std::vector<double> times;
  while (times.size() < 3 || (times.size() < 21 && watch.seconds() < budget))
    times.push_back(seconds_of(command().get()));
  return {median(times)};
}

}  // namespace

void time_kernels(PreparedTask& task, const PreparedTask::Events& first, const JobOptions& options,
                  Measurement& result) {
  Samples samples;
  samples.add(first);
  if (options.launches > 0) {
    samples = repeat(task, samples.runs[0], options);
    if (samples.runs[0] < options.seconds / 10) {
      const PreparedTask::Events alone = task.enqueue();
      result.queue_delay = {
          seconds_of(alone[0].get(), CL_PROFILING_COMMAND_QUEUED, CL_PROFILING_COMMAND_START)};
    }
  }
  result.time = {median(samples.runs)};
  result.fastest = {quantile(samples.runs, 0)};
  result.spread = spread_of(samples.runs);
  result.launches = samples.runs.size();
  for (std::size_t i = 0; i < result.steps.size(); ++i) result.steps[i].time = {median(samples.steps[i])};
}

void time_transfers(const Session& session, const PreparedTask& task, const Candidate& candidate,
                    Measurement& result) {
  for (const HostTransfer& transfer : host_transfers(candidate)) {
    const DeviceMemory& memory = *task.memory().at(transfer.allocation.name).device;
    std::vector<std::byte> host(memory.bytes());
    memory.read(host.data());
    if (transfer.to_device)
      result.upload += median_time([&] { return memory.write(host.data()); });
    else
      result.download += median_time([&] { return memory.read(host.data()); });
    if (!transfer.allocation.image) continue;
    const DeviceMemory linear(session, {.contents = transfer.allocation.contents}, true);
    linear.write(host.data());
    result.tiling +=
        median_time([&] { return transfer.to_device ? memory.copy_from(linear) : linear.copy_from(memory); });
  }
}

}  // namespace clmodel
