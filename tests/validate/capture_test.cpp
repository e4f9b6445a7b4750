#include <gmock/gmock.h>

#include <cstring>
#include <numeric>

#include "tests/support/scratch.h"
#include "tests/validate/own_cache.h"
#include "validate/measure/measure.h"
#include "validate/score/measured.h"

namespace clmodel {
namespace {

using testing::HasSubstr;

class Capturing : public testing::Test {
 protected:
  Capturing() { scratch.write("include/factor.h", "#define FACTOR 2\n"); }

  Finished shell(const std::string& command) { return scratch.run(own_cache + command); }

  // Expects the program to print the same with and without the layer, and gives that.
  std::string capture(const std::string& mode, const std::string& options = "") {
    const Finished captured = shell("clmodel capture -o out " + options + " -- host_program " + mode);
    EXPECT_EQ(captured.status, 0) << captured.err;
    EXPECT_EQ(captured.out, shell("host_program " + mode).out);
    return captured.out;
  }

  Job captured_job() {
    return make_job(rows_of(load_workloads(scratch.path("out"), nullptr)), compiler,
                    {.launches = 0, .outputs = true});
  }

  Scratch scratch;
  Compiler compiler;
};

TEST_F(Capturing, AReplayComputesWhatTheProgramDid) {
  const std::string printed = capture("mix");
  std::filesystem::remove_all(scratch.path("include"));
  const Results results = run_job(captured_job(), {.platform = "pocl"});
  ASSERT_EQ(results.measurements.at(0).status(), "ok");
  std::vector<int> out(4096);
  std::memcpy(out.data(), results.measurements[0].outputs.at("out").data(), out.size() * 4);
  EXPECT_EQ(std::to_string(std::accumulate(out.begin(), out.end(), 0L)) + '\n', printed);

  const std::string text = read_text_file(scratch.path("out/1-mix_all.yaml"));
  for (const char* line : {"offset: [4]", "part: {alias: part_parent, offset: 256, count: 256}",
                           "none: {absent: true}", "tile: {count: 8}", "pose: [-7, 0.1, 2.5]",
                           "image: [10, 3], format: RGBA unsigned_int8", "CLK_ADDRESS_CLAMP_TO_EDGE"}) {
    EXPECT_THAT(text, HasSubstr(line));
  }
  EXPECT_EQ(load_measured(scratch.path("out/measured.csv")).at(0).workload, "1-mix_all");
}

TEST_F(Capturing, CallsFromManyThreadsFoldIntoOne) {
  capture("threads");
  const Job job = captured_job();
  ASSERT_EQ(job.tasks.size(), 1);
  EXPECT_EQ(job.tasks[0].candidate.calls, 800);
}

TEST_F(Capturing, ALoopCounterAndTheCapsBoundTheOutput) {
  capture("counter", "--max-buffer 4KiB");
  const Job job = captured_job();
  ASSERT_EQ(job.tasks.size(), 16);
  const Candidate& last = job.tasks.back().candidate;
  EXPECT_EQ(last.calls, 85);
  EXPECT_EQ(last.steps[0].allocations[0].contents.data->size(), 4096);
  EXPECT_THAT(last.assumptions, testing::UnorderedElementsAre(HasSubstr("repeat their first part"),
                                                              HasSubstr("84 of its calls")));
  EXPECT_THAT(shell("clmodel capture -o few --max-launches 2 -- host_program counter").err,
              HasSubstr("--max-launches"));
  EXPECT_THAT(shell("clmodel capture -o none --kernel 'mix*' -- host_program").err,
              HasSubstr("no kernel that --kernel matches"));
}

TEST_F(Capturing, AProgramWithABinaryCacheIsCapturedOnItsSecondRun) {
  EXPECT_EQ(shell("clmodel capture -o first -- host_program cached && clmodel capture -o second -- "
                  "host_program cached")
                .status,
            0);
  const Finished unknown = shell("rm -r cache/clmodel; clmodel capture -o third -- host_program cached");
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("add: the program has it only as a binary"));
  capture("cached", "--refuse-binaries");
}

TEST_F(Capturing, WhatWasLaunchedSurvivesCtrlC) {
  EXPECT_EQ(shell("clmodel capture -o out -- sh -c 'host_program; kill -INT $PPID $$'").status, 0);
  EXPECT_EQ(shell("ls -A out").out, "1-add.yaml\ndata\nmeasured.csv\nsources\n");
}

TEST_F(Capturing, GroupsTooLargeForAGpuArePointedOut) {
  scratch.write("k.cl", "kernel void ones(global int* out) { out[get_global_id(0)] = 1; }");
  const std::string measure = " -- clmodel measure k.cl --platform pocl --global 2048 --local ";
  EXPECT_THAT(shell("clmodel capture -o large" + measure + "2048").err,
              HasSubstr("groups of 2048 work-items"));
  EXPECT_THAT(shell("clmodel capture -o small" + measure + "256").err,
              testing::AllOf(HasSubstr("Captured"), testing::Not(HasSubstr("groups of"))));
  EXPECT_THAT(shell("ls small/sources").out, testing::StartsWith("ones-"));
}

TEST_F(Capturing, FailuresAreExplained) {
  EXPECT_THAT(shell("clmodel capture -o out -- true").err, HasSubstr("never loaded the capture layer"));
  EXPECT_THAT(shell("clmodel capture -o out -- ./missing").err, HasSubstr("cannot run ./missing"));
  EXPECT_THAT(shell("clmodel capture -o include -- true").err, HasSubstr("already holds something"));
}

}  // namespace
}  // namespace clmodel
