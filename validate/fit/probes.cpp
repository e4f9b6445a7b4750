#include "validate/fit/probes.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "model/shipped.h"
#include "model/text.h"
#include "validate/fit/reported.h"
#include "validate/measure/measure.h"

namespace clmodel::fitting {
namespace {

constexpr std::uint64_t megabyte = 1 << 20;

std::vector<WorkloadPtr> probe_workloads() {
  std::vector<WorkloadPtr> workloads;
  for (const std::string& file : yaml_files_in(shipped_folder("kernels/probes"))) {
    workloads.push_back(load_workload(file));
  }
  return workloads;
}

// Several times the last cache, which grows with the number of compute units.
std::uint64_t largest_footprint(const Device& device) {
  const std::uint64_t wanted = std::clamp<std::uint64_t>(8 * device.compute.units, 128, 512) * megabyte;
  const std::uint64_t memory = device.limits.memory.value;
  return std::bit_floor(std::max(memory == 0 ? wanted : std::min(wanted, memory / 3), megabyte));
}

std::uint64_t footprint(const Candidate& candidate) {
  std::uint64_t bytes = 0;
  for (const Allocation& allocation : candidate.steps.front().allocations)
    bytes += allocation.contents.bytes();
  return bytes;
}

// These look for what a CPU does not have, or are defeated by its prefetchers.
const std::set<std::string> for_gpus_only{"adjacent",      "atomic_latency",
                                          "fork",          "long_code",
                                          "pipe_mix",      "read_back",
                                          "rows",          "texture_offset",
                                          "triples",       "capacity",
                                          "carve",         "constant_far",
                                          "constant_read", "constant_uniform",
                                          "divergence",    "issue",
                                          "local_wide",    "occupancy",
                                          "port",          "residency",
                                          "short",         "stream_cached",
                                          "texture_mixed", "texture_spread",
                                          "turnover",      "walk",
                                          "walk_apart",    "walk_constant",
                                          "walk_image"};

bool pointless(const Row& row, const Device& device) {
  if (row.strategy == "half") return !device.features.fp16;
  const std::string& name = name_of(*row.workload);
  return device.compute.style == ExecutionStyle::Loops ? for_gpus_only.contains(name)
                                                       : name == "walk_random" || name == "core";
}

}  // namespace

Candidate candidate_of_probe(const Row& row, Compiler& compiler) {
  return candidate_of(row, [&](const KernelSource& source) { return compiler.signature(source, {}); });
}

std::vector<Row> probe_rows(const Device& like, Compiler& compiler) {
  const std::uint64_t largest = largest_footprint(like);
  const unsigned group = std::clamp(std::bit_floor(like.limits.group_size / 4), 16U, 256U);
  const Settings sizes{{"UNITS", std::to_string(like.compute.units)},
                       {"GROUP", std::to_string(group)},
                       {"LARGEST_MB", std::to_string(largest / megabyte)}};
  std::vector<Row> rows = rows_of(probe_workloads(), {.overrides = sizes});
  std::erase_if(rows, [&](const Row& row) { return pointless(row, like); });

  std::vector<std::uint64_t> footprints(rows.size());
  tbb::parallel_for(std::size_t{0}, rows.size(),
                    [&](std::size_t i) { footprints[i] = footprint(candidate_of_probe(rows[i], compiler)); });
  std::vector<Row> fitting;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (footprints[i] < largest + megabyte) fitting.push_back(std::move(rows[i]));
  }
  return fitting;
}

Job probe_job(const Device& like, Compiler& compiler, const JobOptions& options) {
  Job job = make_job(probe_rows(like, compiler), compiler, options);
  for (Task& task : job.tasks) task.transfers = task.candidate.workload == "transfer";
  assign_keys(job.tasks);
  return job;
}

Job greeting_job(Compiler& compiler) {
  const std::vector<Row> rows = rows_of({load_workload(shipped_folder("kernels/probes") + "/launch.yaml")},
                                        {.overrides = {{"GROUP", "1"}, {"EACH", "0"}}, .strategy = "store"});
  return make_job(rows, compiler, {.launches = 0});
}

double Probe::value(const std::string& expression) const { return to_double(evaluate({expression}, row)); }

ProbeSet::ProbeSet(const Results& results, const std::string& name) : device_(results.device) {
  std::map<std::string, WorkloadPtr> workloads;
  for (const WorkloadPtr& workload : probe_workloads()) workloads[name_of(*workload)] = workload;
  for (const Measurement& measured : results.measurements) {
    const auto workload = workloads.find(measured.workload);
    if (!measured.ok() || measured.time.value <= 0) continue;
    try {
      if (workload == workloads.end()) throw InputError("no probe");
      probes_.push_back({row_named(workload->second, measured.params, measured.strategy, {name}), measured});
    } catch (const InputError&) {
      ++foreign_;
    }
  }
  // Whatever else runs on a CPU slows most launches down, but seldom all.
  if (is_cpu(device_)) {
    for (Probe& probe : probes_) probe.measured.time = probe.measured.fastest;
  }
  if (pick({"launch"}).empty()) {
    throw InputError({name}, "holds no times of the probes; write their job with `clmodel fit --write-job`");
  }
}

Probes ProbeSet::pick(const Pick& pick) const {
  const std::vector<std::string_view> strategies = split(pick.strategies, ' ');
  Probes picked;
  for (const Probe& probe : probes_) {
    if (probe.measured.workload != pick.workload) continue;
    if (!pick.strategies.empty() && std::ranges::count(strategies, probe.row.strategy) == 0) continue;
    if (pick.condition.empty() || probe.value(pick.condition) != 0) picked.push_back(&probe);
  }
  return picked;
}

}  // namespace clmodel::fitting
