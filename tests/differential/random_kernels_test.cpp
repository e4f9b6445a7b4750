#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "sim/compile/compiler.h"
#include "sim/execute/executor.h"
#include "tests/differential/harness.h"
#include "tests/differential/random_kernel.h"

namespace clmodel::testing {
namespace {

// PoCL takes long to start on a kernel, so it gets several functions in one.
constexpr std::uint32_t batch = 10;

std::uint32_t setting(const char* name, std::uint32_t otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoul(text) : otherwise;
}

Candidate kernel_of(std::uint32_t first_seed, std::uint32_t count) {
  std::string functions;
  std::string calls;
  for (std::uint32_t i = 0; i < count; ++i) {
    functions += random_function(first_seed + i);
    calls +=
        fmt::format("random{}(in, out + {}, shared, get_local_id(0), get_group_id(0), get_local_size(0));\n",
                    first_seed + i, i * random_outputs);
  }
  Candidate candidate = launch_of(
      fmt::format(
          "{}kernel void test(global const uint* in, global uint* out) {{\nlocal uint shared[{}];\n{}}}",
          functions, random_group_size, calls),
      random_items,
      {{"in", {.fill = Fill::Random, .element = Element::U32, .count = random_inputs}},
       {"out", {.element = Element::U32, .count = count * random_outputs}}});
  candidate.steps[0].range.local = Size3{random_group_size, 1, 1};
  return candidate;
}

// Neither leaving out the values that steer nothing nor skipping loops may change what a group is seen to do.
void expect_shortcuts_to_be_safe(const Launch& launch) {
  const auto kernel = Compiler().compile(launch.source, {.address_bits = 32, .partial_unroll = 4});
  const auto trace = [&](Writes writes, TraceBudget budget) {
    return Executor(kernel->optimised, launch, *launch.range.local, writes).run(1, budget);
  };
  const auto bases = [](const GroupTrace& of) {
    std::vector<std::int64_t> all(of.accesses.size());
    std::ranges::transform(of.accesses, all.begin(), &Access::base);
    return all;
  };
  const GroupTrace full = trace(Writes::Shared, {});
  const GroupTrace lean = trace(Writes::Isolated, {});
  EXPECT_EQ(lean.item_executions, full.item_executions);
  EXPECT_EQ(bases(lean), bases(full));
  EXPECT_EQ(trace(Writes::Isolated, {.instructions = 0}).item_executions.front(), random_group_size);
}

void expect_same_outputs(std::uint32_t first, std::uint32_t end) {
  for (std::uint32_t start = first; start < end; start += batch) {
    const std::uint32_t count = std::min(batch, end - start);
    const auto theirs = values_of<std::uint32_t>(run_on_pocl({kernel_of(start, count)}).front()["out"]);
    ASSERT_EQ(theirs.size(), count * random_outputs);
    for (std::uint32_t i = 0; i < count; ++i) {
      const std::vector expected(theirs.begin() + i * random_outputs,
                                 theirs.begin() + (i + 1) * random_outputs);
      const Candidate kernel = kernel_of(start + i, 1);
      SCOPED_TRACE(fmt::format("seed {}:{}", start + i, kernel.steps[0].source.files[0].text));
      try {
        const auto ours = values_of<std::uint32_t>(execute(kernel, Form::Optimised)["out"]);
        EXPECT_EQ(values_of<std::uint32_t>(execute(kernel, Form::Literal)["out"]), ours);
        if (ours != expected) {
          // PoCL miscompiles a few kernels, mostly with loops beside barriers. A third opinion decides.
          fmt::print("PoCL differs at seed {}\n", start + i);
          EXPECT_EQ(ours, values_of<std::uint32_t>(run_on("Oclgrind", "oclgrind", {kernel}).front()["out"]));
        }
        expect_shortcuts_to_be_safe(kernel.steps[0]);
      } catch (const InputError& error) {
        ADD_FAILURE() << error.what();
      }
    }
  }
}

// CLMODEL_RANDOM_KERNELS and CLMODEL_RANDOM_SEED set how many are tried, and from which on.
TEST(RandomKernels, GiveWhatPoclGives) {
  const std::uint32_t first = setting("CLMODEL_RANDOM_SEED", 0);
  expect_same_outputs(first, first + setting("CLMODEL_RANDOM_KERNELS", 30));
}

// From these the optimiser makes booleans packed in memory, and integers as wide as whole vectors.
TEST(RandomKernels, WithRareOptimiserOutputGiveWhatPoclGives) {
  for (const std::uint32_t seed : {38, 1250, 1528}) expect_same_outputs(seed, seed + 1);
}

}  // namespace
}  // namespace clmodel::testing
