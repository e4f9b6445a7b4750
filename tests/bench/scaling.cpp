#include <clmodel/clmodel.h>
#include <fmt/format.h>

#include <chrono>

#include "tests/bench/benchmarks.h"

namespace clmodel {
namespace {

struct Scaling {
  const char* name;
  unsigned small;
  unsigned large;
  // Writes the input of that size, and returns the arguments of `clmodel`.
  std::string (*prepare)(const Scratch& folder, unsigned size);
};

constexpr const char* add_kernel =
    "kernel void add(global float* data, float amount) { data[get_global_id(0)] += amount; }\n";

std::string convolve(const std::string& command, const std::string& params) {
  return fmt::format("{} '{}convolve.yaml' --device h100 --strategy local --param R=2 {}", command,
                     reference_folder, params);
}

std::string loop(const Scratch& folder, const std::string& body, unsigned iterations) {
  folder.write("loop.cl",
               "kernel void loop(global const float* in, global float* out, int n) {\n"
               "  int id = get_global_id(0); float sum = 0;\n" +
                   body + "\n  out[id] = sum; }");
  return fmt::format(
      "predict loop.cl --device h100 --global 65536 --local 256 --arg in={0} --arg out=65536 --arg n={0}",
      iterations);
}

// Every line takes part in the kernel, in functions of ten.
std::string long_source(const Scratch& folder, unsigned lines) {
  std::string text;
  std::string calls;
  for (unsigned function = 0; function < lines / 11; ++function) {
    text += fmt::format("float stage{}(global const float* in, int id, float x) {{\n", function);
    for (unsigned line = 0; line < 7; ++line)
      text += fmt::format("  x = x * {}.5f + in[id + {}];\n", line, function * 7 + line);
    text += "  if (x > 100.0f) x = sqrt(x) + in[id];\n  return x; }\n";
    calls += fmt::format("  x = stage{}(in, id, x);\n", function);
  }
  folder.write("long.cl", text +
                              "kernel void stages(global const float* in, global float* out) {\n"
                              "  int id = get_global_id(0); float x = 0;\n" +
                              calls + "  out[id] = x; }\n");
  return "long.cl";
}

std::string many_workloads(const Scratch& folder, unsigned launches) {
  folder.write("captured/add.cl", add_kernel);
  for (unsigned i = 1; i <= launches; ++i)
    folder.write(fmt::format("captured/{}-add.yaml", i),
                 fmt::format("{{source: add.cl, kernel: add, global: [{0}], local: [64], args: {{data: "
                             "{{count: {0}}}, amount: 1}}}}",
                             i * 1024));
  return "captured";
}

std::string many_measurements(const Scratch& folder, unsigned rows) {
  folder.write("add.cl", add_kernel);
  folder.write("add.yaml",
               "{source: add.cl, kernel: add, params: {SIZE: 64}, global: [SIZE], local: [64], args: {data: "
               "{count: SIZE}, amount: 1}}");
  std::string table = "workload,params,strategy,time_s\n";
  for (unsigned i = 1; i <= rows; ++i) table += fmt::format("add,SIZE={},add,1e-5\n", (1'000'000 + i) * 64);
  folder.write("measured.csv", table);
  return "validate add.yaml --device h100 --measured measured.csv";
}

const Scaling scalings[] = {
    {"predict/megapixels", 10, 100,
     [](const Scratch&, unsigned size) {
       return convolve("predict",
                       fmt::format("--param W=10000 --param H={} --param BX=16 --param BY=4", size * 100));
     }},
    {"predict/group_size", 128, 1024,
     [](const Scratch&, unsigned size) {
       return convolve("predict",
                       fmt::format("--param W=4096 --param H=4096 --param BX=32 --param BY={}", size / 32));
     }},
    {"predict/iterations", 100'000, 1'000'000,
     [](const Scratch& folder, unsigned size) {
       return loop(folder, "for (int i = 0; i < n; ++i) sum += in[i] * id;", size);
     }},
    {"predict/uncounted_iterations", 100'000, 1'000'000,
     [](const Scratch& folder, unsigned size) {
       return loop(folder, "for (float t = 0; t < n; t += 1) sum += in[id] * t;", size);
     }},
    {"predict/source_lines", 500, 5000,
     [](const Scratch& folder, unsigned size) {
       return "predict --device h100 --global 1048576 --local 256 --arg in=2097152 --arg out=1048576 " +
              long_source(folder, size);
     }},
    {"predict/captured_launches", 100, 1000,
     [](const Scratch& folder, unsigned size) {
       return "predict --device h100 " + many_workloads(folder, size);
     }},
    {"predict/sweep_points", 100, 1000,
     [](const Scratch&, unsigned size) {
       return convolve("predict", fmt::format("--param W=1024 --param H=1024 --param BX=16 --param BY=16 "
                                              "--engine analytic --set compute.units=1..{}",
                                              size));
     }},
    {"advise/megapixels", 10, 100,
     [](const Scratch&, unsigned size) {
       return convolve("advise",
                       fmt::format("--param W=10000 --param H={} --param BX=16 --param BY=4", size * 100));
     }},
    {"validate/measured_rows", 10'000, 100'000, many_measurements},
    {"measure/launches", 10, 100,
     [](const Scratch& folder, unsigned size) {
       return "measure --seconds 0.001 " + many_workloads(folder, size);
     }},
    {"init/source_lines", 500, 5000,
     [](const Scratch& folder, unsigned size) { return "init -o long.yaml " + long_source(folder, size); }},
};

double compare_sizes(const Scaling& scaling, benchmark::State& state, const Scratch& folder) {
  const auto cost = [&](unsigned size, const Scratch& place) {
    return cost_of("clmodel " + scaling.prepare(place, size), place, 1);
  };
  cost(scaling.small, Scratch());  // warms the caches of the system and of the driver
  const ProcessCost small = cost(scaling.small, Scratch());
  const ProcessCost large = cost(scaling.large, folder);
  state.counters = {{"small_cpu_ms", small.cpu_seconds * 1000},
                    {"cpu_ms", large.cpu_seconds * 1000},
                    {"cpu_growth", large.cpu_seconds / small.cpu_seconds},
                    {"MB", large.megabytes},
                    {"MB_growth", large.megabytes / small.megabytes}};
  return large.seconds;
}

// Commands whose input has no size to vary.
constexpr std::pair<const char*, const char*> single_commands[] = {
    {"predict/families", "predict --device imx6q"},
    {"devices/list", "devices"},
    {"capture/host_program", "capture -o captured -- host_program threads"},
    {"fit/probe_results",
     "fit --from h100 -o fitted.yaml --results '" CLMODEL_SOURCE_DIR "/tests/data/probes/h100.results'"}};

double run_once(const std::string& arguments, benchmark::State& state, const Scratch& folder) {
  folder.write("include/factor.h", "#define FACTOR 2\n");  // for the host program
  const ProcessCost cost = cost_of("clmodel " + arguments, folder, 1);
  state.counters = {{"cpu_ms", cost.cpu_seconds * 1000}, {"MB", cost.megabytes}};
  return cost.seconds;
}

// The first prediction compiles and executes; the others only price again, for another device value.
double through_api(api::Engine engine, benchmark::State& state, const Scratch&) {
  constexpr int repeats = 100;
  const api::Device device("h100");
  const api::Workload workload(reference_folder + "convolve.yaml");
  const api::Query query{
      {{"W", "4096"}, {"H", "4096"}, {"R", "2"}, {"BX", "16"}, {"BY", "16"}}, "local", engine};
  const auto seconds_for = [&](int units) {
    const api::Device changed = device.with("compute.units", std::to_string(units));
    const auto start = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(workload.predict(changed, query));
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const double first = seconds_for(132);
  double again = 0;
  for (int units = 1; units <= repeats; ++units) again += seconds_for(units);
  state.counters = {{"again_us", again / repeats * 1e6}};
  return first;
}

}  // namespace

void add_scaling_benchmarks() {
  for (const Scaling& scaling : scalings)
    add_benchmark(fmt::format("Scaling/{}:{}..{}", scaling.name, scaling.small, scaling.large),
                  std::bind_front(compare_sizes, scaling));
  for (const auto& [name, arguments] : single_commands)
    add_benchmark(std::string("Command/") + name, std::bind_front(run_once, arguments));
  add_benchmark("Api/trace", std::bind_front(through_api, api::Engine::Trace));
  add_benchmark("Api/analytic", std::bind_front(through_api, api::Engine::Analytic));
}

}  // namespace clmodel
