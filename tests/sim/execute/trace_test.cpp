#include <gmock/gmock.h>

#include <numeric>
#include <thread>

#include "tests/sim/execute/test_kernel.h"

namespace clmodel {
namespace {

using testing::ElementsAre;

const Pattern& pattern_of(const GroupTrace& trace, std::size_t access) {
  return *trace.patterns[trace.accesses[access].pattern];
}

TEST(Trace, GivesAddressesRelativeToTheFirstActiveItem) {
  const TestKernel kernel(
      "kernel void k(global int* out) { int id = get_global_id(0); if (id & 1) out[100 - 3 * id] = 1; }",
      "global: [8], local: [4], args: {out: {count: 100}}");
  const GroupTrace trace = kernel.trace(1);
  ASSERT_EQ(trace.accesses.size(), 1U);
  EXPECT_EQ(trace.accesses[0].base, 85 * 4);
  EXPECT_THAT(pattern_of(trace, 0).mask, ElementsAre(0b1010));
  EXPECT_THAT(pattern_of(trace, 0).offsets, ElementsAre(0, 0, 0, -24));
  EXPECT_EQ(pattern_of(trace, 0).hash, pattern_of(kernel.trace(0), 0).hash);
}

TEST(Trace, ReconvergesAfterBranchesAndLoops) {
  const TestKernel kernel(R"(kernel void k(global int* out) {
    int id = get_global_id(0);
    for (int i = 0; i < id; ++i) { if ((i ^ id) & 1) continue; atomic_inc(out); if (i > 50) break; }
    out[id] = 1; })",
                          "global: [100], local: [100], args: {out: {count: 100}}");
  const GroupTrace trace = kernel.trace();
  const BlockId last = trace.visits.back().block;
  EXPECT_EQ(std::ranges::count(trace.visits, last, &Visit::block), 1);
  EXPECT_THAT(trace.masks[trace.visits.back().mask], ElementsAre(~0ULL, (1ULL << 36) - 1));
}

TEST(Trace, ReachesAcrossGigabytesWithoutHoldingThem) {
  const TestKernel kernel(
      R"(kernel void k(global const uint* next, global uint* out) {
    uint at = get_global_id(0);
    for (int i = 0; i < 3; ++i) at = next[at];
    out[get_global_id(0)] = at; })",
      "global: [64], local: [64], args: {next: {count: 4294967296, fill: random}, out: {count: 64}}");
  const GroupTrace trace = kernel.trace();
  std::array<std::uint32_t, 2> next{};
  generate(kernel.launch().allocations[0].contents, 0, std::as_writable_bytes(std::span(next)));
  EXPECT_EQ(trace.accesses[1].base, 4LL * next[0]);
  const Pattern& pattern = pattern_of(trace, 1);
  EXPECT_GT(pattern.shift, 0);
  EXPECT_EQ(pattern.offsets[1], (4LL * next[1] - 4LL * next[0]) >> pattern.shift);
}

TEST(IsolatedWrites, AreSeenByTheirOwnGroupAlone) {
  const TestKernel kernel(
      R"(kernel void k(global int* at, global int* same, global int* out) {
    local int uninitialised[1];
    if (get_local_id(0) == 0) { at[1] += 5 + uninitialised[0]; uninitialised[0] = 9; }
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[same[1]] = 1; })",
      "global: [8], local: [4], args: {at: {count: 2, fill: 2}, same: {alias: at}, out: {count: 64}}");
  const Executor executor = kernel.executor(kernel.literal());
  for (const std::uint64_t group : {0, 1, 0}) EXPECT_EQ(executor.run(group).accesses.back().base, 7 * 4);
}

TEST(SharedWrites, KeepAtomicsWholeBetweenThreads) {
  const TestKernel kernel(R"(kernel void k(global int* count, global int* out) {
    int ticket = atomic_inc(count);
    out[ticket] += ticket; })",
                          "global: [65536], local: [16], args: {count: {count: 1}, out: {count: 65536}}");
  const Executor executor = kernel.executor(kernel.optimised(), Writes::Shared);
  {
    std::vector<std::jthread> threads(4);
    for (std::uint64_t first = 0; first < threads.size(); ++first)
      threads[first] = std::jthread([&, first] {
        for (std::uint64_t group = first; group < kernel.groups(); group += 4)
          std::ignore = executor.run(group);
      });
  }
  std::vector<int> tickets(65536);
  std::iota(tickets.begin(), tickets.end(), 0);
  EXPECT_TRUE(std::ranges::equal(executor.contents(1), std::as_bytes(std::span(tickets))));
}

}  // namespace
}  // namespace clmodel
