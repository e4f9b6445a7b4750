#include "tests/differential/harness.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "sim/execute/executor.h"
#include "validate/measure/measure.h"

namespace clmodel::testing {

void expect_close(const Allocation& allocation, std::span<const std::byte> ours,
                  std::span<const std::byte> theirs, double tolerance) {
  ASSERT_EQ(ours.size(), theirs.size()) << allocation.name;
  if (std::ranges::equal(ours, theirs)) return;
  const Element element = allocation.contents.element;
  const std::size_t count = ours.size() / size_of(element);
  long double allowed = 0;
  for (std::size_t i = 0; i < count && element >= Element::F16; ++i) {
    const long double magnitude = std::fabs(element_at(theirs, element, i));
    if (std::isfinite(magnitude)) allowed = std::max(allowed, tolerance * magnitude);
  }
  for (std::size_t i = 0; i < count; ++i) {
    const long double got = element_at(ours, element, i);
    const long double wanted = element_at(theirs, element, i);
    ASSERT_TRUE(got == wanted || std::fabs(got - wanted) <= allowed ||
                (std::isnan(got) && std::isnan(wanted)))
        << allocation.name << "[" << i << "] is " << got << ", not " << wanted;
  }
}

Compiler& compiler() {
  static Compiler shared;
  return shared;
}

Signature signature_of(const KernelSource& source) { return compiler().signature(source, {}); }

Candidate launch_of(const std::string& source, std::uint64_t items, std::vector<Allocation> allocations,
                    std::uint32_t sampler) {
  Launch launch{.source = {.files = {{"test.cl", source}}, .kernel = "test"},
                .range = {.global = {items, 1, 1}, .local = Size3{std::gcd(items, 64), 1, 1}},
                .allocations = std::move(allocations)};
  launch.signature = signature_of(launch.source);
  std::size_t next = 0;
  for (const Parameter& parameter : launch.signature.parameters) {
    if (parameter.kind == ParameterKind::Sampler) {
      launch.arguments.push_back({.value = *contents_of(std::vector{sampler}, Element::U32).data});
    } else {
      launch.arguments.push_back({.allocation = next, .bytes = launch.allocations.at(next).contents.bytes()});
      ++next;
    }
  }
  return {.workload = "test", .steps = {launch}};
}

Outputs execute(const Program& program, const Launch& launch) {
  const Size3 group_size = launch.range.local.value_or(Size3{1, 1, 1});
  const Executor executor(program, launch, group_size, Writes::Shared);
  for (std::uint64_t group = 0; group < volume(launch.range.global) / volume(group_size); ++group) {
    std::ignore = executor.run(group);
  }
  Outputs outputs;
  for (std::size_t i = 0; i < launch.allocations.size(); ++i)
    outputs[launch.allocations[i].name] = executor.contents(i);
  return outputs;
}

Outputs execute(const Candidate& candidate, Form form) {
  Outputs outputs;
  for (Launch launch : candidate.steps) {
    for (Allocation& allocation : launch.allocations) {
      if (outputs.contains(allocation.name))
        allocation.contents = contents_of(outputs[allocation.name], allocation.contents.element);
    }
    const auto kernel = compiler().compile(launch.source, {});
    for (auto& [name, bytes] : execute(form == Form::Optimised ? kernel->optimised : kernel->literal, launch))
      outputs[name] = std::move(bytes);
  }
  return outputs;
}

std::vector<Outputs> run_on(const std::string& platform, const std::string& wrapper,
                            const std::vector<Candidate>& candidates) {
  Job job{.options = {.launches = 0, .timeout = 600, .outputs = true}};
  for (const Candidate& candidate : candidates) {
    Task& task = job.tasks.emplace_back(Task{.candidate = candidate});
    task.candidate.outputs.clear();  // strategies are not compared with each other here
  }
  assign_keys(job.tasks);
  std::vector<Outputs> outputs;
  for (Measurement& result :
       run_job(job, {.runner = wrapper + " '" CLMODEL_BIN_DIR "/clmodel-run'", .platform = platform})
           .measurements) {
    EXPECT_TRUE(result.ok()) << result.params << ": " << result.reason << "\n" << result.log;
    outputs.push_back(std::move(result.outputs));
  }
  return outputs;
}

void expect_same_as_pocl(const std::vector<Candidate>& candidates, double tolerance) {
  ASSERT_FALSE(candidates.empty());
  std::vector<Outputs> theirs = run_on_pocl(candidates);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Candidate& candidate = candidates[i];
    for (const Form form : {Form::Optimised, Form::Literal}) {
      SCOPED_TRACE(candidate.workload + " " + candidate.params + " " + candidate.strategy +
                   (form == Form::Literal ? ", unoptimised" : ""));
      Outputs ours = execute(candidate, form);
      for (const Launch& step : candidate.steps) {
        for (const Allocation& allocation : step.allocations) {
          expect_close(allocation, ours[allocation.name], theirs[i][allocation.name], tolerance);
        }
      }
    }
  }
}

long double element_at(std::span<const std::byte> bytes, Element element, std::size_t index) {
  return with_type_of(element, [&](auto value) {
    std::memcpy(&value, &bytes[index * sizeof value], sizeof value);
    return static_cast<long double>(value);
  });
}

}  // namespace clmodel::testing
