#include "tests/sim/toy.h"

namespace clmodel::toy {
namespace {

constexpr double items_per_core = 65536.0 / units;
const std::string launch = "global: [65536], local: [256], args: {data: {count: 65536}, n: 200}";

Kernel kernel(const std::string& body) {
  return {"kernel void k(global float* data, int n) { size_t i = get_global_id(0); " + body + " }", launch};
}

double cycles(const Kernel& kernel, const std::string& settings) {
  return cycles_of(kernel.on(device("compute.style=loops compute.reorder_window=1 " + settings)));
}

TEST(Cpu, VectorisesOnlyStraightCodeWithLinearAddresses) {
  const std::string priced = "compute.request_rate=0.01/cycle";
  const double vectorised = 2 * 100 * items_per_core / warp;
  EXPECT_TRUE(about(cycles(kernel("data[i] *= 2;"), priced), vectorised));
  EXPECT_TRUE(about(cycles(kernel("data[i & 0xffff & (n * 400)] *= 2;"), priced), vectorised * warp));
  EXPECT_TRUE(about(
      cycles(kernel("float x = data[i]; for (int j = 0; j < n; ++j) x = x * x + 1; data[i] = x;"), priced),
      vectorised * warp));
}

TEST(Cpu, ALoopAroundABarrierLeavesItsRegionsVectorised) {
  const Kernel split = kernel(
      "data[i] *= 2; barrier(CLK_GLOBAL_MEM_FENCE); for (int j = 0; j < n; ++j) "
      "barrier(CLK_GLOBAL_MEM_FENCE);");
  EXPECT_TRUE(about(cycles(split, "compute.barrier_latency=100cycles"), 201 * 100 * items_per_core / warp));
}

TEST(Cpu, WaitsForAChainUnlessTheWindowHoldsSeveralWorkItems) {
  const Kernel chain = kernel("float x = data[i]; for (int j = 0; j < n; ++j) x = x * x + 1; data[i] = x;");
  const double alone = cycles(chain, "pipes.float.latency=100cycles");
  EXPECT_TRUE(about(alone, 200 * 100 * items_per_core));
  EXPECT_LT(cycles(chain, "pipes.float.latency=100cycles compute.reorder_window=4096"), alone / 4);
}

}  // namespace
}  // namespace clmodel::toy
