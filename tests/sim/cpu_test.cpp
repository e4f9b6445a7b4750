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

TEST(Cpu, MispredictsTheRarerWayOfABranchOnData) {
  const auto filter = [](const std::string& test) {
    return Kernel(
        "kernel void k(global const float* data, global float* out) {"
        "  size_t i = get_global_id(0); if (" +
            test + ") out[i] = 1; }",
        "global: [65536], local: [256], args: {data: {count: 65536, fill: random}, out: {count: 65536}}");
  };
  const std::string priced = "compute.divergence_latency=1000cycles";
  EXPECT_TRUE(within(0.1, cycles(filter("data[i] < 0.25f"), priced), 250 * items_per_core));
  EXPECT_LT(cycles(filter("i % 4 == 0"), priced), items_per_core);
}

TEST(Cpu, ColumnsWithAPowerOfTwoPitchLoseTheirLinesToOneSet) {
  const auto columns = [](int pitch) {
    return cycles(
        {"kernel void k(global const float* data, global float* out) { size_t i = get_global_id(0);"
         "  float sum = 0; for (int j = 0; j < 32; ++j) sum += data[j * PITCH + i]; out[i] = sum; }",
         "params: {PITCH: " + std::to_string(pitch) +
             "}, global: [1024], local: [256],"
             "args: {data: {count: 32 * PITCH}, out: {count: 1024}}"},
        "l1.conflict_latency=100cycles");
  };
  // Of the 16 reads of a line, all but the first find it gone.
  EXPECT_TRUE(about(columns(16384), 100.0 * 256 * 32 * 15 / 16));
  EXPECT_LT(columns(16384 + 16), 100.0 * 256);
}

}  // namespace
}  // namespace clmodel::toy
