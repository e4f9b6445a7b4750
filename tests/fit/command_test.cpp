#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/scratch.h"

namespace clmodel {
namespace {

using testing::HasSubstr;

TEST(FitCommand, OverwritesNothingUnasked) {
  const Scratch scratch;
  scratch.write("my.yaml", "mine");
  const Finished refused = scratch.run("clmodel fit --runner false -o my.yaml");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("--force"));
  EXPECT_EQ(scratch.run("clmodel fit --runner false -o my.yaml --force").status, 3);
  EXPECT_EQ(scratch.run("clmodel fit --results my.yaml -o ./my.yaml --force").status, 2);
  EXPECT_EQ(read_binary_file(scratch.path("my.yaml")), "mine");
}

TEST(FitCommand, RefusesResultsOfOtherLaunches) {
  const Scratch scratch;
  const Finished finished = scratch.run(
      "grep -v workload=launch $SOURCE/tests/data/probes/h100.results >r; clmodel fit --results r");
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("r: holds no times of the probes"));
}

TEST(FitCommand, KeepsGuessesWhereResultsAreMissing) {
  const Scratch scratch;
  const Finished finished = scratch.run(
      "grep -E '^device|workload=(launch|divergence) ' $SOURCE/tests/data/probes/h100.results | head -c -20 "
      ">r\n"
      "clmodel fit --from imx6q --results r -o my.yaml && clmodel predict scale --device my.yaml >/dev/null "
      "&& cat my.yaml");
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.out, HasSubstr("The results end after"));
  EXPECT_THAT(finished.out, HasSubstr("warp: {measured: 32"));
  EXPECT_THAT(finished.out, HasSubstr("bandwidth: {guessed: 1.5 GB/s"));
}

// Of the job, only the probes that compare local with global memory run, to keep this short.
TEST(FitCommand, FindsPoclsLocalMemoryEmulated) {
  const Scratch scratch;
  const Finished finished = scratch.run(
      "P=$SOURCE/kernels/probes\n"
      "clmodel measure $P/{launch,latency,local_read,cached_read,cached_write}.yaml --param UNITS=1 "
      "--seconds 0.002 --write-job j &&\n"
      "clmodel-run --platform Portable <j >r && clmodel fit --results r -o my.yaml && clmodel predict "
      "convolve --device my.yaml");
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.out, HasSubstr("Local memory is emulated"));
  EXPECT_THAT(read_binary_file(scratch.path("my.yaml")), testing::ContainsRegex("local: .measured: "));
}

}  // namespace
}  // namespace clmodel
