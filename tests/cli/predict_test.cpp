#include <gmock/gmock.h>

#include <algorithm>

#include "model/device/device_file.h"
#include "tests/cli/records.h"

namespace clmodel {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string workload = R"(source: k.cl
kernel: k
global: [256]
local: [64]
args:
  data: {count: 256}
)";

std::string kernel_with(const std::string& body) {
  return "kernel void k(global int* data) {\n  const int i = get_global_id(0);\n  " + body + "\n}\n";
}

Finished predict_files(const std::string& yaml, const std::string& source,
                       const std::string& options = "--device imx6q") {
  const Scratch scratch;
  scratch.write("w.yaml", yaml);
  scratch.write("k.cl", source);
  scratch.write("unit.yaml", "extends: imx6q\nlevels:\n  dram: {bandwidth: 4 GHz}\n");
  return scratch.run("timeout 60 clmodel predict w.yaml " + options);
}

void expect_refused(const Finished& finished, const std::string& place, const std::string& cause) {
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, AllOf(ContainsRegex(place), ContainsRegex(cause)));
  EXPECT_EQ(finished.out, "");
}

TEST(Faults, AMisspeltKey) {
  expect_refused(predict_files(workload + "ouputs: [data]\n", kernel_with("data[i] = 1;")),
                 "w.yaml:7:", "did you mean 'outputs'");
}

TEST(Faults, AWrongUnit) {
  expect_refused(predict_files(workload, kernel_with("data[i] = 1;"), "--device unit.yaml"),
                 "unit.yaml:3:", "wrong unit");
  expect_refused(predict_files(workload, kernel_with("data[i] = 1;"), "-d imx6q --set l1.size=4GB/s"),
                 "--set on imx6q: l1.size", "wrong unit");
}

TEST(Faults, ACompileError) {
  expect_refused(predict_files(workload, kernel_with("data[i] = j;")),
                 "k.cl:3:", "undeclared identifier 'j'");
}

TEST(Faults, AMissingArgument) {
  expect_refused(predict_files(workload, "kernel void k(global int* data, int count) { data[0] = count; }"),
                 "w.yaml:[0-9]+:", "count");
}

TEST(Faults, AnAccessOutOfBounds) {
  expect_refused(predict_files(workload, kernel_with("data[i + 1] = 1;")), "k.cl:3:", "data");
}

TEST(Faults, ADivergentBarrier) {
  expect_refused(
      predict_files(workload, kernel_with("if (i % 2) barrier(CLK_GLOBAL_MEM_FENCE); data[i] = 1;")),
      "k.cl:3:", "barrier");
}

TEST(Faults, AnEndlessLoop) {
  expect_refused(predict_files(workload, kernel_with("while (data[i] == 0) {}")), "k.cl:3:", "loop");
}

TEST(Faults, OnTheCommandLine) {
  const std::pair<std::string, std::string> faults[] = {
      {"predikt", "did you mean 'predict'"},
      {"predict", "--device is required"},
      {"predict convolv -d imx6q", "did you mean 'convolve'"},
      {"predict convolve -d imx6q --param RADIUS=1", "RADIUS"},
      {"predict convolve -d imx6q --strategy local,imag", "imag"},
      {"predict convolve -d imx6q --format xml", "xml"},
      {"predict convolve -d imx6q --shard 3/2", "expected I/N"},
      {"predict convolve -d imx6q --where 'R > 9'", "no point satisfies"},
      {"predict convolve -d imx6q --param R=1 W=64", "its own --param"},
      {"devices > /dev/full", "cannot write"}};
  for (const auto& [arguments, cause] : faults)
    expect_refused(Scratch().run("clmodel " + arguments), ".", cause);
}

TEST(Predict, TheDefaultTableIsShortAndEveryFamilyFitsASmallBoard) {
  const Finished table = Scratch().run("clmodel predict --device imx6q.yaml");
  EXPECT_EQ(table.status, 0);
  EXPECT_LT(std::ranges::count(table.out, '\n'), 60);
  EXPECT_THAT(table.out, AllOf(HasSubstr("emulated"), HasSubstr("guessed"), Not(HasSubstr("work-items"))));
}

TEST(Predict, WhatADeviceCannotRunIsARowWithTheReason) {
  const Finished csv =
      Scratch().run("clmodel predict convolve --param R=1 --strategy image -d rv770 -d cypress --format csv");
  EXPECT_EQ(csv.status, 0);
  EXPECT_THAT(csv.out, StartsWith("workload,params,strategy,device,set,time_s,status,"));
  EXPECT_THAT(csv.out, ContainsRegex("\nconvolve,R=1,image,rv770,,,[^,]*image"));
  EXPECT_THAT(csv.out, ContainsRegex("\nconvolve,R=1,image,cypress,,[0-9.e-]+,ok,"));

  for (const char* body : {"atomic_inc(data);", "data[i] = (double)data[i] / 3;"}) {
    const Finished table = predict_files(workload, kernel_with(body), "-d imx6q -d h100");
    EXPECT_EQ(table.status, 0) << table.err;
    EXPECT_THAT(table.out, AllOf(HasSubstr("cannot run"), HasSubstr("best"))) << body;
  }
}

TEST(Predict, DevicesAndWorkloadsMayFollowOneDeviceOption) {
  const Scratch scratch;
  scratch.write("mine.yaml", "extends: imx6q");
  EXPECT_EQ(records_of("predict --device rv770 cypress.yaml mine.yaml scale", scratch),
            records_of("predict scale -d rv770 -d cypress -d mine.yaml", scratch));
}

TEST(Predict, EveryShippedDevicePredictsWithBothEngines) {
  std::string devices;
  for (const std::string& name : shipped_device_names()) devices += " -d " + name;
  const std::string command = "predict reuse --param READS=2" + devices + " --engine ";
  for (const std::string engine : {"trace", "analytic"}) {
    for (const OutputRow& row : records_of(command + engine)) {
      EXPECT_GT(row.number("time_s"), 1e-6) << row.at("device");
      EXPECT_NE(row.at("cause"), "") << row.at("device");
    }
  }
}

TEST(Predict, ExplainNamesLinesArgumentsAndTheOccupancyLimit) {
  const std::string command = "clmodel predict transpose --strategy local -d cape-verde --explain";
  EXPECT_THAT(Scratch().run(command).out, AllOf(ContainsRegex("transpose.cl:13 +tile +local read"),
                                                HasSubstr("limited by"), HasSubstr("tile[ly + j][lx]")));
  EXPECT_THAT(Scratch().run(command + " --format csv").out, HasSubstr("transpose.cl:13,tile,local,read"));
  EXPECT_THAT(Scratch().run(command + " --format json").out, HasSubstr(R"("line":13,"argument":"tile")"));
}

TEST(Predict, AFolderEndsWithEachWorkloadsShare) {
  const Scratch scratch;
  scratch.write("app/k.cl", kernel_with("data[i] = 1;"));
  scratch.write("app/once.yaml", workload);
  scratch.write("app/thrice.yaml", workload + "calls: 3\n");
  EXPECT_THAT(scratch.run("clmodel predict app -d imx6q").out,
              ContainsRegex("thrice +3 [^\n]* 75%\nonce +1 [^\n]* 25%"));
}

}  // namespace
}  // namespace clmodel
