#include <algorithm>
#include <numeric>
#include <set>

#include "model/workload/workload.h"
#include "sim/compile/compiler.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/oclgrind.h"
#include "validate/job/statistics.h"
#include "validate/measure/measure.h"

namespace clmodel {
namespace {

Launch launch_of(const Row& row) {
  return candidate_of(row, [](const KernelSource& source) { return Compiler().signature(source, {}); })
      .steps.front();
}

// The two sizes do the same for each work-item, and each is large enough that start-up does not count.
struct Exhaustive {
  const char* workload;
  const char* strategy;
  const char* for_oclgrind;
  const char* for_clmodel;
};

constexpr Exhaustive exhaustive_cases[] = {{"convolve", "local", "W=512 H=512 R=2", "W=8192 H=8192 R=2"},
                                           {"reduce", "local", "N=262144", "N=67108864"},
                                           {"scale", "copy", "N=524288", "N=67108864"},
                                           {"transpose", "local", "N=512", "N=8192"},
                                           {"lookup", "global", "N=16384 SPREAD=32", "N=4194304 SPREAD=32"},
                                           {"gather", "global", "N=131072 SIDE=512", "N=4194304 SIDE=512"}};

double against_oclgrind(const Exhaustive& sizes, unsigned threads, benchmark::State& state,
                        const Scratch& folder) {
  const std::string file = reference_folder + sizes.workload + ".yaml";
  const Launch small = launch_of(row_named(load_workload(file), sizes.for_oclgrind, sizes.strategy, {}));
  const Row large = row_named(load_workload(file), sizes.for_clmodel, sizes.strategy, {});
  const auto oclgrind = [&](const std::string& flags) {
    return cost_of(oclgrind_command(small, "launch.sim", fmt::format("--num-threads {} {}", threads, flags)),
                   folder, 1, threads);
  };
  folder.write("launch.sim", oclgrind_simulation(small));
  const ProcessCost theirs = oclgrind("");
  const ProcessCost their_start = oclgrind("--quick");  // compiles, reads the buffers and runs two groups
  const ProcessCost cost = cost_of(command_for("predict", file, large) + " --exhaustive", folder, 1, threads);
  const auto items = static_cast<double>(volume(launch_of(large).range.global));
  const double times_as_many = items / static_cast<double>(volume(small.range.global));
  const auto speed_up = [&](double ProcessCost::* time) {
    return times_as_many * (theirs.*time - their_start.*time) / cost.*time;
  };
  state.counters = {{"items_per_s", items / cost.seconds},
                    {"times_oclgrind", speed_up(&ProcessCost::seconds)},
                    {"cpu_times_oclgrind", speed_up(&ProcessCost::cpu_seconds)},
                    {"MB", cost.megabytes}};
  return cost.seconds;
}

double against_clang(const std::vector<std::string>& files, benchmark::State& state, const Scratch& folder) {
  std::vector<double> seconds, clang_seconds, ratios, cpu_ratios;
  double worst = 0;
  double megabytes = 0;
  for (const std::string& file : files) {
    for (const Row& row : rows_of({load_workload(file)})) {
      const KernelSource source = launch_of(row).source;
      std::string compile = "clang-19 -O2 -x cl -cl-std=CL1.2 -target spir64 -emit-llvm -c -o /dev/null";
      for (const std::string& option : source.options) compile += fmt::format(" '{}'", option);
      const ProcessCost clang = cost_of(fmt::format("{} '{}'", compile, source.files.front().path), folder);
      const ProcessCost ours = cost_of(command_for("predict", file, row), folder);
      seconds.push_back(ours.seconds);
      clang_seconds.push_back(clang.seconds);
      ratios.push_back(ours.seconds / clang.seconds);
      cpu_ratios.push_back(ours.cpu_seconds / clang.cpu_seconds);
      megabytes = std::max(megabytes, ours.megabytes);
      if (ratios.back() <= worst) continue;
      worst = ratios.back();
      state.SetLabel(fmt::format("worst: {} {} {}", name_of(*row.workload), row.params(), row.strategy));
    }
  }
  state.counters = {{"launches", static_cast<double>(ratios.size())},
                    {"clang_ms", median(clang_seconds) * 1000},
                    {"median_ratio", median(ratios)},
                    {"worst_ratio", worst},
                    {"median_cpu_ratio", median(cpu_ratios)},
                    {"worst_cpu_ratio", quantile(cpu_ratios, 1)},
                    {"MB", megabytes}};
  return median(seconds);
}

// The launch with its first `groups` groups alone, or as many of them as fill whole rows.
Launch first_groups(Launch launch, std::uint64_t groups) {
  Size3& global = launch.range.global;
  // Left to itself, Oclgrind would make groups of one.
  const Size3 local = launch.range.local.value_or(Size3{std::gcd(global[0], 16), std::gcd(global[1], 8), 1});
  launch.range.local = local;
  for (std::size_t axis = 0; axis < global.size(); ++axis) {
    const std::uint64_t kept = std::clamp<std::uint64_t>(groups, 1, global[axis] / local[axis]);
    global[axis] = kept * local[axis];
    groups /= kept;
  }
  return launch;
}

// Work-items in a second of processor time. A .sim file takes no images, so Oclgrind serves as the driver.
double oclgrind_rate(const Launch& whole, const Scratch& folder) {
  Compiler compiler;
  const auto seconds_of = [&](const Launch& launch) {
    save_job(folder.path("job"),
             make_job({Candidate{.steps = {launch}}}, compiler, {.launches = 0, .timeout = 600}),
             Existing::Replace);
    const ProcessCost cost =
        cost_of("sh -c 'oclgrind --num-threads 1 clmodel-run <job >results'", folder, 1, 1);
    if (const Measurement result = load_results(folder.path("results")).measurements.at(0); !result.ok())
      throw std::runtime_error("Oclgrind failed: " + result.reason);
    return cost.cpu_seconds;
  };
  const Launch least = first_groups(whole, 1);
  const double start_up = seconds_of(least);
  for (std::uint64_t groups = 2;; groups *= 4) {
    const Launch part = first_groups(whole, groups);
    const double seconds = seconds_of(part) - start_up;
    if (seconds > 1 || part.range.global == whole.range.global)
      return static_cast<double>(volume(part.range.global) - volume(least.range.global)) / seconds;
  }
}

struct Representative {
  std::string kernel;
  std::string params;
};

// Other people's kernels, with workloads for them. Each set is fetched once, when it is first needed.
struct ThirdParty {
  const char* name;
  const char* fetch;
  const char* for_oclgrind;  // parameters that keep its buffers small
  std::vector<Representative> representatives;

  [[nodiscard]] std::vector<std::string> workloads() const {
    static const Scratch kept;
    if (!std::filesystem::exists(kept.path(name))) {
      const Finished fetched =
          kept.run(fmt::format("rm -rf new && mkdir new && (cd new && {}) && mv new {}", fetch, name));
      if (fetched.status != 0) throw std::runtime_error(fetched.err);
    }
    return workloads_in(kept.path(name));
  }
};

const ThirdParty third_parties[] = {
    {"darktable",
     R"(kernels=$("$SOURCE/scripts/fetch-darktable") && cp "$kernels"/* "$SOURCE"/tests/data/darktable/* .)",
     "HEIGHT=160",
     {{"exposure"}, {"eaw_decompose"}, {"ppg_demosaic_green"}, {"sharpen_hblur"}, {"splat", "HEIGHT=320"}}},
    {"libraries",
     R"("$SOURCE/scripts/capture-libraries" large .)",
     "",
     {{"RGB2HSV"},
      {"boxFilter"},
      {"bilateral"},
      {"warpAffine"},
      {"Xgemm"},
      {"XgemvFast"},
      {"TransposeMatrixFast"}}}};

double third_party_against_oclgrind(const ThirdParty& party, const Representative& chosen,
                                    benchmark::State& state, const Scratch& folder) {
  const std::vector<std::string> files = party.workloads();
  const auto file = std::ranges::find_if(
      files, [&](const std::string& path) { return path.ends_with(chosen.kernel + ".yaml"); });
  if (file == files.end()) throw std::runtime_error("no workload has the kernel " + chosen.kernel);
  const WorkloadPtr workload = load_workload(*file);
  const Row row = row_named(workload, chosen.params, rows_of({workload}).front().strategy, {});
  const double theirs =
      oclgrind_rate(launch_of(row_named(workload, party.for_oclgrind, row.strategy, {})), folder);
  const std::string predict = command_for("predict", *file, row);
  const ProcessCost cost = cost_of(predict + " --exhaustive", folder, 1, 1);
  const double ours = static_cast<double>(volume(launch_of(row).range.global)) / cost.cpu_seconds;
  state.counters = {{"items_per_cpu_s", ours},
                    {"cpu_times_oclgrind", ours / theirs},
                    {"start_up_share", cost_of(predict, folder, 1, 1).cpu_seconds / cost.cpu_seconds},
                    {"MB", cost.megabytes}};
  return cost.seconds;
}

}  // namespace

std::string command_for(const std::string& verb, const std::string& file, const Row& row) {
  std::set<std::string> varied;
  for (const Row& other : rows_of({row.workload}))
    for (const Setting& setting : other.settings) varied.insert(setting.name);
  for (const Setting& setting : row.settings) varied.insert(setting.name);
  std::string command = fmt::format("clmodel {} '{}' --device h100 --strategy {}", verb, file, row.strategy);
  for (const std::string& name : varied)
    command += fmt::format(" --param {}={}", name, to_string(evaluate(Text{name}, row)));
  return command;
}

std::vector<std::string> workloads_in(const std::string& folder) {
  std::vector<std::string> files;
  for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(folder))
    if (path.extension() == ".yaml") files.push_back(path);
  std::ranges::sort(files);
  return files;
}

void add_baseline_benchmarks() {
  for (const Exhaustive& sizes : exhaustive_cases)
    for (const unsigned threads : std::set{1U, processors()})
      add_benchmark(fmt::format("Oclgrind/{}/threads:{}", sizes.workload, threads),
                    std::bind_front(against_oclgrind, sizes, threads));
  add_benchmark("Clang/reference", std::bind_front(against_clang, workloads_in(reference_folder)));
  for (const ThirdParty& party : third_parties) {
    add_benchmark(fmt::format("Clang/{}", party.name), [&](benchmark::State& state, const Scratch& folder) {
      return against_clang(party.workloads(), state, folder);
    });
    for (const Representative& chosen : party.representatives)
      add_benchmark(fmt::format("Oclgrind/{}/{}", party.name, chosen.kernel),
                    std::bind_front(third_party_against_oclgrind, party, chosen));
  }
}

}  // namespace clmodel
