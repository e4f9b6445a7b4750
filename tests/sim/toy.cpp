#include "tests/sim/toy.h"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "model/device/setting.h"
#include "tests/support/scratch.h"

namespace clmodel::toy {
namespace {

constexpr const char* free_device = R"(
format: 1
compute: {units: 4, clock: 1 GHz, warp: 32, issue_interval: 0.01 cycles}
pipes: {float: {rate: 100000/cycle}}
limits: {items: 1024, groups: 16, group_size: 512, constant_buffer: 64 KB, local_per_group: 32 KB}
levels:
  local: {kind: scratchpad, size: 32 KB, banks: 32, bandwidth: 100000 B/cycle}
  constant: {kind: cache, size: 8 KB, single_address: true, bandwidth: 100000 B/cycle}
  l1: {kind: cache, size: 16 KB, line: 128 B, sector: 32 B, ways: 16, write_policy: through,
       bandwidth: 100000 B/cycle}
  l2: {kind: cache, size: 256 KB, line: 128 B, sector: 32 B, shared_by: 0, bandwidth: 100000 B/cycle}
  dram: {kind: dram, line: 128 B, sector: 32 B, bandwidth: 100000 B/cycle}
paths:
  global: [l1, l2, dram]
  constant_argument: [constant, l2, dram]
)";

template <class Assignment>
std::vector<Assignment> assignments(const std::string& text) {
  std::vector<Assignment> all;
  std::istringstream words(text);
  for (std::string word; words >> word;)
    all.push_back({word.substr(0, word.find('=')), word.substr(word.find('=') + 1)});
  return all;
}

Compiler& compiler() {
  static Compiler shared;
  return shared;
}

}  // namespace

Device device(const std::string& settings) { return with(parse_device(free_device, "toy.yaml"), settings); }

Device with(Device device, const std::string& settings) {
  for (DeviceSetting& setting : assignments<DeviceSetting>(settings)) {
    if (setting.key.starts_with("paths.")) std::ranges::replace(setting.value, ',', ' ');
    apply_setting(device, setting);
  }
  check_settings(device);
  return device;
}

Candidate candidate(const Row& row) {
  return candidate_of(row, [](const KernelSource& source) { return compiler().signature(source, {}); });
}

std::vector<Row> rows(const WorkloadPtr& workload, const std::string& params) {
  return rows_of({workload}, {assignments<Setting>(params)});
}

std::unique_ptr<Predictor> predictor(const Row& row) {
  return std::make_unique<Predictor>(compiler(), candidate(row));
}

Kernel::Kernel(const std::string& source, const std::string& keys, const std::string& params) {
  const Scratch folder;
  folder.write("k.cl", source);
  const WorkloadPtr workload =
      parse_workload("{source: k.cl, kernel: k, " + keys + "}", folder.path("k.yaml"));
  predictor_ = predictor(rows(workload, params).front());
}

double cycles_of(const Prediction& prediction) { return (prediction.time * device().compute.clock).value; }

Cause main_cause(const Prediction& prediction) {
  return static_cast<Cause>(std::ranges::max_element(prediction.causes) - prediction.causes.begin());
}

const AccessReport& reads_of(const Prediction& prediction, const std::string& object) {
  for (const AccessReport& access : prediction.steps.at(0).accesses) {
    if (access.object == object && !access.writes) return access;
  }
  throw std::out_of_range("nothing reads " + object);
}

double bytes_at(const Prediction& prediction, const std::string& level) {
  return prediction.steps.at(0).traffic.at(find_level(device(), level).value()).bytes;
}

testing::AssertionResult within(double share, double value, double expected) {
  if (std::abs(value - expected) <= share * expected) return testing::AssertionSuccess();
  return testing::AssertionFailure() << value << " is not within " << share * 100 << "% of " << expected;
}

INSTANTIATE_TEST_SUITE_P(Engines, EachEngine, testing::Values(Engine::Trace, Engine::Analytic),
                         [](const auto& engine) {
                           return engine.param == Engine::Trace ? "trace" : "analytic";
                         });

}  // namespace clmodel::toy
