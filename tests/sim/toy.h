#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

#include "model/workload/workload.h"
#include "sim/predictor.h"

// Small devices and kernels for scenarios whose time can be worked out by hand.
namespace clmodel::toy {

inline constexpr int units = 4;
inline constexpr int warp = 32;

// A GPU on which everything is all but free, apart from what `settings` price, as in
// `dram.latency=500cycles`. A unit holds 1024 work-items, 32 KB of local memory, and a 16 KB l1; the l2 has
// 256 KB.
Device device(const std::string& settings = "");
Device with(Device device, const std::string& settings);

Candidate candidate(const Row& row);
// Every strategy of a workload's cases; `params` is as in `W=64 H=64`.
std::vector<Row> rows(const WorkloadPtr& workload, const std::string& params = "");
std::unique_ptr<Predictor> predictor(const Row& row);

// The kernel `k`, with a launch written as the keys of a workload.
class Kernel {
 public:
  Kernel(const std::string& source, const std::string& keys, const std::string& params = "");

  [[nodiscard]] Prediction on(const Device& device, PredictOptions options = {}) const {
    return predictor_->predict(device, options);
  }

 private:
  std::unique_ptr<Predictor> predictor_;
};

double cycles_of(const Prediction& prediction);
Cause main_cause(const Prediction& prediction);
const AccessReport& reads_of(const Prediction& prediction, const std::string& object);
// The bytes that the launch moves to and from a level.
double bytes_at(const Prediction& prediction, const std::string& level);

// Its tests hold for the trace engine and for the analytic one.
class EachEngine : public testing::TestWithParam<Engine> {
 protected:
  static Prediction predict(const Kernel& kernel, const std::string& settings = "") {
    return kernel.on(device(settings), {GetParam()});
  }
  static double cycles(const Kernel& kernel, const std::string& settings) {
    return cycles_of(predict(kernel, settings));
  }
};

testing::AssertionResult within(double share, double value, double expected);
inline testing::AssertionResult about(double value, double expected) { return within(0.03, value, expected); }

}  // namespace clmodel::toy
