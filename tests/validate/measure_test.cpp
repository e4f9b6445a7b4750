// Runs clmodel-run on PoCL.
#include "validate/measure/measure.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "tests/support/scratch.h"
#include "tests/validate/own_cache.h"

namespace clmodel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Measure : public testing::Test {
 protected:
  Measure() {
    scratch.write("k.cl", R"(
      #define ARGUMENTS global const float* src, global float* dst
      kernel void twice(ARGUMENTS) { dst[get_global_id(0)] += 2 * src[get_global_id(0)]; }
      kernel void sum(ARGUMENTS) { dst[get_global_id(0)] += src[get_global_id(0)] + src[get_global_id(0)]; }
      kernel void wrong(ARGUMENTS) { dst[get_global_id(0)] = get_global_id(0) == 5 ? 9 : 2 * src[get_global_id(0)]; }
      kernel void crash(ARGUMENTS) { dst[(size_t)1 << 45] = 1; }
      kernel void hang(ARGUMENTS) { while (((volatile global float*)dst)[0] == 0) {} }
      kernel void chatter(ARGUMENTS) { printf("result key=1\n"); }
      kernel void once(ARGUMENTS) { if (dst[get_global_id(0)]++ > 0) dst[(size_t)1 << 45] = 1; })");
  }

  // A strategy for each kernel.
  std::string workload(std::initializer_list<const char*> kernels, const std::string& more = "") {
    std::string text =
        "source: k.cl\nglobal: [8]\nlocal: [8]\nargs: {src: {count: 8, fill: iota}, dst: {count: 8}}\n" +
        more + "\nstrategies:\n";
    for (const std::string kernel : kernels)
      text.append("  ").append(kernel).append(": {kernel: ").append(kernel).append("}\n");
    return scratch.write("w.yaml", text);
  }

  Results run(const std::string& file, const JobOptions& options = {.seconds = 0.001}) {
    return run_job(make_job(rows_of({load_workload(file)}), compiler, options), {.platform = "pocl"});
  }

  static std::vector<std::string> statuses(const Results& results) {
    std::vector<std::string> all;
    all.reserve(results.measurements.size());
    for (const Measurement& result : results.measurements) all.push_back(result.status());
    return all;
  }

  Finished shell(const std::string& command) { return scratch.run(own_cache + command); }

  Scratch scratch;
  Compiler compiler;
};

TEST_F(Measure, RecordsTimesDeviceAndLimits) {
  const Results results = run(workload({"twice"}), {.seconds = 0.001, .transfers = true});
  const Measurement& result = results.measurements.at(0);
  EXPECT_GE(result.launches, 3);
  EXPECT_GT(result.fastest.value, 0);
  EXPECT_LE(result.fastest, result.time);
  EXPECT_GT(result.upload.value, 0);
  EXPECT_GT(result.download.value, 0);
  EXPECT_GE(result.steps.at(0).max_group_size, 8);
  EXPECT_EQ(results.device.number("CL_DEVICE_LOCAL_MEM_TYPE"), 2);
}

TEST_F(Measure, EachStrategyStartsFromFreshBuffersAndMustAgree) {
  EXPECT_THAT(statuses(run(workload({"twice", "wrong", "sum"}, "outputs: [dst]"))),
              ElementsAre("ok", "disagrees with twice: dst[5] is 9, not 10", "ok"));
}

TEST_F(Measure, ACrashCostsOneLaunchAndNotTheComparison) {
  EXPECT_THAT(statuses(run(workload({"twice", "crash", "wrong", "sum"}, "outputs: [dst]"))),
              ElementsAre("ok", "crashed: Segmentation fault", HasSubstr("disagrees with twice"), "ok"));
}

TEST_F(Measure, AHangCostsOneLaunch) {
  run(workload({"twice", "sum"}));  // fills the driver's cache, so that only the hang is slow
  EXPECT_THAT(statuses(run(workload({"twice", "hang", "sum"}), {.seconds = 0.001, .timeout = 4})),
              ElementsAre("ok", "no answer within 4 s", "ok"));
}

TEST_F(Measure, ABuildFailureComesWithTheLog) {
  Job job = make_job(rows_of({load_workload(workload({"sum", "chatter"}))}), compiler, {.launches = 3});
  job.tasks[0].candidate.steps[0].source.files[0].text += "\n#error no such luck";
  const Results results = run_job(job, {.platform = "pocl"});
  EXPECT_THAT(statuses(results), ElementsAre("the driver cannot build this kernel", "ok"));
  EXPECT_THAT(results.measurements[0].log, HasSubstr("no such luck"));
}

TEST_F(Measure, OnlyABufferThatSteersIsRestored) {
  const Job job = make_job(rows_of({load_workload(workload({"twice", "once"}))}), compiler);
  EXPECT_FALSE(job.tasks[0].candidate.steps[0].allocations[1].restore);
  EXPECT_THAT(statuses(run_job(job, {.platform = "pocl"})), ElementsAre("ok", "ok"));
}

TEST_F(Measure, APipelineRunsOnSharedBuffersFilledByTheGenerator) {
  const Results results = run(scratch.write("w.yaml", R"(source: k.cl
kernel: twice
global: [8]
local: [8]
args: {src: {count: 600000, fill: random}, between: {count: 8}, dst: {count: 600000, fill: 1}}
steps: [{args: {dst: between}}, {args: {src: between}}])"),
                              {.launches = 0, .outputs = true});
  std::vector<float> expected(600000, 1);
  generate({.fill = Fill::Random, .element = Element::F32, .count = 8, .seed = hash_of("src")}, 0,
           std::as_writable_bytes(std::span(expected).first(8)));
  for (float& value : std::span(expected).first(8)) value = 4 * value + 1;
  const Measurement& result = results.measurements.at(0);
  EXPECT_TRUE(std::ranges::equal(result.outputs.at("dst"), std::as_bytes(std::span(expected))));
  EXPECT_DOUBLE_EQ(result.time.value, (result.steps.at(0).time + result.steps.at(1).time).value);
}

TEST_F(Measure, AKilledRunnerLosesNoResultAndTheRunResumes) {
  workload({"twice", "sum", "wrong"}, "outputs: [dst]");
  // The first time, the runner is killed once it has written one result and part of the next.
  scratch.write("flaky.sh", R"(
    [[ -e killed ]] && { clmodel-run | tee second; exit; }
    touch killed
    exec 3< <(exec clmodel-run)
    runner=$!
    for _ in 1 2 3; do IFS= read -r line <&3; echo "$line"; done
    read -r line <&3; printf %s "${line::90}"
    kill -KILL $runner)");
  const std::string command = "clmodel measure w.yaml --platform pocl --format csv --runner 'bash flaky.sh'";
  const Finished first = shell(command);
  EXPECT_EQ(first.status, 3);
  EXPECT_THAT(first.err, HasSubstr("after 1 of 3 launches; repeat the command to resume"));
  const Finished second = shell(command);
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(first.out, HasSubstr("w,,twice,"));
  EXPECT_THAT(second.out, testing::StartsWith(first.out));
  EXPECT_THAT(second.out, HasSubstr("disagrees with twice"));
  EXPECT_EQ(shell("grep -c ^result second; ls cache/clmodel").out, "2\n");
}

TEST_F(Measure, ASilentRunnerIsGivenUp) {
  workload({"twice", "sum"});
  const Finished finished = shell(
      "clmodel measure w.yaml --platform pocl --write-job job && clmodel-run <job >all\n"
      "clmodel measure w.yaml --timeout 0.1 --runner 'head -3 all; exec sleep 60'");
  EXPECT_EQ(finished.status, 3);
  EXPECT_THAT(finished.out, HasSubstr("twice"));
  EXPECT_THAT(finished.err, HasSubstr("fell silent for 3 s after 1 of 2 launches"));
}

TEST_F(Measure, AJobTravelsAsAFileAndACutResultFileIsCompleted) {
  workload({"twice", "sum"});
  const Finished cut = shell(
      "clmodel measure w.yaml --platform pocl --write-job job\n"
      "sed 's/$/\\r/' job | clmodel-run --binaries bin | head -c -20 >results\nclmodel measure --results "
      "results");
  EXPECT_EQ(cut.status, 3);
  EXPECT_THAT(cut.err, HasSubstr("holds 1 of 2 results"));
  EXPECT_EQ(shell("ls bin").out, "w.sum.bin\nw.twice.bin\n");
  const Finished whole = shell(
      "clmodel-run --resume results <job >>results && clmodel measure --results results --format csv | grep "
      "-c ,ok,");
  EXPECT_EQ(whole.out, "2\n");
  EXPECT_EQ(shell("grep -c strategy=twice results").out, "1\n");
  EXPECT_EQ(shell("clmodel measure w.yaml --write-job job").status, 2);
  EXPECT_EQ(shell("clmodel-run <job >/dev/full").status, 3);
}

TEST_F(Measure, SeveralDevicesAreListedAndNoneIsGuessed) {
  workload({"twice"});
  const Finished open = shell("POCL_DEVICES='basic pthread' clmodel measure w.yaml");
  EXPECT_EQ(open.status, 2);
  EXPECT_THAT(open.err, testing::AllOf(HasSubstr("several"), HasSubstr("basic"), HasSubstr("pthread")));
  EXPECT_THAT(shell("POCL_DEVICES='basic pthread' clmodel measure w.yaml --platform PTHREAD").out,
              HasSubstr("ok"));
  EXPECT_EQ(shell("mkdir none; OCL_ICD_VENDORS=$PWD/none clmodel measure w.yaml").status, 3);
}

}  // namespace
}  // namespace clmodel
