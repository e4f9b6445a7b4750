#include <gmock/gmock.h>

#include "tests/cli/records.h"

// The answers of docs/questions.md, from the shipped families and devices.
namespace clmodel {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

double ratio(const std::string& arguments, const std::string& strategy, const std::string& to) {
  const Times times = times_of(arguments + " --strategy " + strategy + "," + to);
  return times.at(strategy) / times.at(to);
}

std::string table_of(const std::string& arguments) {
  return Scratch().run("clmodel predict " + arguments).out;
}

TEST(LocalMemoryOnImx6q, TiledConvolutionLosesAlthoughTheLimitIsNotEnforced) {
  // The tiles take 1.3 to 2.3 KB.
  for (const std::string radius : {"1", "2", "4"}) {
    EXPECT_GT(ratio("convolve -d imx6q --param R=" + radius, "local", "global"), 1.02) << radius;
  }
  EXPECT_GT(ratio("matmul -d imx6q", "local", "global"), 1);
  EXPECT_GT(ratio("matmul -d imx6q", "local_private", "private"), 1);
}

TEST(LocalMemoryOnImx6q, TheVerdictOnThreeByThreeSurvivesEveryGuess) {
  EXPECT_THAT(table_of("convolve -d imx6q --param R=1 --strategy global,local --sensitivity"),
              HasSubstr("No strategy beats global"));
}

TEST(LocalMemoryOnImx6q, ARealKilobyteHoldsOnlySmallTilesAndSixteenWouldPay) {
  const std::string real = "convolve -d imx6q --set local.type=real --param R=3";
  EXPECT_FALSE(times_of(real + " --strategy local").contains("local"));
  EXPECT_TRUE(times_of(real + " --strategy local --param BX=8 --param BY=8").contains("local"));
  EXPECT_LT(ratio(real + " --set local.size=16KB", "local", "global"), 0.95);
}

TEST(ImagesOnAmd, TheWinnerDependsOnRadiusAndTile) {
  const std::string convolve = "convolve -d cypress --param R=";
  EXPECT_LT(ratio(convolve + "1", "image", "local"), 0.95);
  EXPECT_GT(ratio(convolve + "4", "image", "local"), 1.5);
  EXPECT_LT(ratio(convolve + "4", "image", "global"), 0.5);
  EXPECT_GT(ratio(convolve + "2 --param BX=4 --param BY=64", "local", "image"),
            1.2 * ratio(convolve + "2", "local", "image"));
}

TEST(ImagesOnAmd, TilingEachFrameErasesTheGain) {
  const std::vector<OutputRow> rows =
      records_of("predict convolve -d cypress --param R=1 --strategy local,image --transfers");
  const OutputRow& image = rows.at(1);
  EXPECT_LT(image.number("time_s"), rows.at(0).number("time_s"));
  EXPECT_EQ(image.at("rank"), "2");
}

TEST(CopyingToLocalMemory, NeverPaysForOneUseLittleForThreeByThreeAndClearlyForProducts) {
  for (const std::string device : {"cypress", "cape-verde", "gtx480", "gtx680", "h100"}) {
    EXPECT_GT(ratio("reuse --param READS=1 -d " + device, "local", "global"), 0.98) << device;
    EXPECT_LT(ratio("matmul --param N=1024 -d " + device, "local_private", "global"), 0.5) << device;
    EXPECT_LT(ratio("matmul --param N=1024 -d " + device, "local", "global"), 0.9) << device;
  }
  for (const std::string device : {"cape-verde", "gtx480", "h100"}) {
    EXPECT_GT(ratio("convolve --param R=1 -d " + device, "local", "constant"), 0.7) << device;
  }
}

TEST(CopyingToLocalMemory, HasABreakEvenReuseWhereItIsReal) {
  const std::string table =
      table_of("reuse -d cypress -d rv770 --strategy global,local --param READS=1..64:x2");
  EXPECT_THAT(table, ContainsRegex("cypress: global [^\n]*; local wins from READS=(4|8|16|32)\\."));
  EXPECT_THAT(table, HasSubstr("rv770: global wins at every READS"));
}

TEST(CopyingToLocalMemory, OnRv770HelpsOnlyByRepairingAPattern) {
  EXPECT_GT(ratio("convolve -d rv770 --param R=2", "local", "global"), 1);
  EXPECT_GT(ratio("matmul -d rv770 --param N=528", "local", "global"), 1);
  EXPECT_LT(ratio("transpose -d rv770", "local", "global"), 0.7);
}

TEST(CopyingToLocalMemory, APrivateArrayLivesInRegistersUnlessDataIndexesIt) {
  const std::vector<OutputRow> rows =
      records_of("predict tally -d cypress --strategy private,registers --explain");
  EXPECT_THAT(rows.at(0).at("steps"), HasSubstr(R"("path":"private")"));
  EXPECT_THAT(rows.at(1).at("steps"), testing::Not(HasSubstr(R"("path":"private")")));
  EXPECT_GT(rows.at(0).number("time_s"), 2 * rows.at(1).number("time_s"));
}

TEST(UpdatingInPlace, IsAboutEqualWithoutReuseAndForfeitsAReadOnlyCache) {
  for (const std::string device : {"cypress", "cape-verde"}) {
    EXPECT_NEAR(ratio("scale --param N=16777216 -d " + device, "in_place", "copy"), 1, 0.1) << device;
  }
  EXPECT_GT(ratio("reuse --param READS=16 -d cypress", "in_place", "global"), 3);
  EXPECT_NEAR(ratio("reuse --param READS=16 -d cape-verde", "in_place", "global"), 1, 0.1);
}

const std::string large_table = "broadcast -d h100 --param N=1048576 --param SIZE=4096 ";

TEST(TableOnNvidia, UniformReadsBroadcastAndDivergentOnesSerialise) {
  EXPECT_LT(
      ratio("broadcast -d gtx480 --param SIZE=4096 --param READS=16 --param SPREAD=1", "constant", "local"),
      1);
  EXPECT_LT(ratio(large_table + "--param READS=16 --param SPREAD=2", "constant", "local"), 1);
  EXPECT_GT(ratio(large_table + "--param READS=256 --param SPREAD=32", "constant", "local"), 8);
}

TEST(TableOnNvidia, EveryGroupPaysForALocalCopySoThereIsABreakEven) {
  EXPECT_THAT(table_of(large_table + "--strategy constant,local --param SPREAD=4 --param READS=1..256:x4"),
              ContainsRegex("constant wins up to READS=(4|16); local wins from"));
  EXPECT_THAT(table_of("lookup -d h100 --strategy local --param N=1048576 --param SIZE=12000 --explain"),
              HasSubstr("limited by local memory"));
}

TEST(TableOnNvidia, AConstantArgumentIsReadAsGlobalMemory) {
  EXPECT_NEAR(ratio("lookup -d h100 --param N=1048576", "constant", "global"), 1, 0.02);
}

}  // namespace
}  // namespace clmodel
