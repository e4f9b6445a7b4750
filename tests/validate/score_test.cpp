#include "validate/score/score.h"

#include <gmock/gmock.h>

#include "validate/score/budget.h"
#include "validate/score/measured.h"

namespace clmodel {
namespace {

Pairing launch(const char* params, const char* strategy, double measured, double predicted,
               const char* workload = "w") {
  return {.workload = workload,
          .params = params,
          .strategy = strategy,
          .measured = {measured},
          .predicted = {predicted},
          .roofline = {1}};
}

TEST(Score, ErrorAndRegretFollowTheirDefinitions) {
  Pairing refused = launch("N=1 M=1", "image", 0.1, 0);
  refused.refused = true;
  const auto scores = score({launch("N=1 M=1", "global", 2, 1), launch("M=1 N=1", "local", 1, 1.1),
                             launch("N=2", "global", 4, 4), launch("N=2", "local", 8, 9.6),
                             launch("N=3", "global", 10, 10), refused});
  EXPECT_DOUBLE_EQ(*scores[0].mean_error, (0.5 + 0.1 + 0.2) / 5);
  EXPECT_NEAR(*scores[0].median_error, 0.1, 1e-12);
  EXPECT_DOUBLE_EQ(*scores[0].rank_correlation, 1 - 6.0 * 2 / (5 * 24));
  EXPECT_DOUBLE_EQ(*scores[0].mean_regret, 0.5);
  EXPECT_DOUBLE_EQ(*scores[0].worst_regret, 1);
  EXPECT_DOUBLE_EQ(*scores[1].worst_regret, 0.5);  // a tie is a coin toss
  EXPECT_FALSE(scores[1].rank_correlation);
}

TEST(Score, TiesShareTheirRank) {
  EXPECT_NEAR(*rank_correlation({1, 2, 2, 3}, {1, 2, 3, 4}), 4.5 / std::sqrt(4.5 * 5), 1e-12);
}

// The figures that came with the measurements, computed by another program.
TEST(Score, RulesOfThumbCostWhatWasPublished) {
  std::vector<Pairing> pairings;
  for (const MeasuredTime& row : load_measured(CLMODEL_SOURCE_DIR "/tests/data/measured/h100.csv")) {
    pairings.push_back(
        launch(row.params.c_str(), row.strategy.c_str(), row.time.value, 1, row.workload.c_str()));
  }
  const auto scores = score(pairings);
  EXPECT_NEAR(*scores[2].mean_regret, 0.89, 0.005);
  EXPECT_NEAR(*scores[3].mean_regret, 0.43, 0.005);
}

TEST(Budget, KeepsWholeCheapCasesAndOneOfEachWorkload) {
  const std::vector<Pairing> launches{launch("N=9", "a", 0, 100), launch("N=9", "b", 0, 1e-3),
                                      launch("N=1", "a", 0, 1e-3), launch("N=2", "a", 0, 1e-3),
                                      launch("", "a", 0, 10, "slow")};
  EXPECT_THAT(fit_in_budget(launches, {}, {60}), testing::ElementsAre(false, false, true, true, true));
  EXPECT_THAT(fit_in_budget(launches, {}, {HUGE_VAL}), testing::Each(true));
}

TEST(MeasuredTable, ReadsCsvAsPeopleSaveIt) {
  for (const char* text :
       {"workload,params,strategy,time_s\nw,A=1 B=2,s,1.5e-3",
        "# note\n\n\"Time_s\", Strategy ,x,PARAMS,workload\n,,,,\n.0015,s,\"a,\"\"\nc\",\"A=1 B=2\",w,\n",
        "sep=;\nworkload;params;strategy;time_s\nw;A=1 B=2;s;1,5E-03\n",
        "workload\tparams\tstrategy\ttime_s\tstatus\nw\tA=1 B=2\ts\t.0015\tOK\nw\t\tt\t\tno images\n",
        "workload,params,strategy,time_s\nw,A=1 B=2,s,1\nw,B=2 A=1,s,0.0015\nw,A=1  B=2,s,1e-9\n"}) {
    const auto rows = parse_measured(text, "m.csv");
    ASSERT_EQ(rows.size(), 1) << text;
    EXPECT_EQ(rows[0].workload + '/' + rows[0].params + '/' + rows[0].strategy, "w/A=1 B=2/s");
    EXPECT_DOUBLE_EQ(rows[0].time.value, 0.0015);
  }
}

TEST(MeasuredTable, ErrorsNameTheLine) {
  const std::string head = "workload,params,strategy,time_s\n\n";
  const std::pair<std::string, const char*> faults[] = {
      {"workload,params,strategy,time_ms\n", "m.csv:1: there is no column 'time_s'"},
      {head + "w,,s,3 ms", "m.csv:3: time_s must be"},
      {head + "w,,s,0", "m.csv:3: time_s must be"},
      {head + "w,,s,1,5", "m.csv:3: this row has 5 fields"},
      {head + "w,\"A,s,1\n", "m.csv:3: a quotation mark"},
      {head, "m.csv: this holds no measured time"}};
  for (const auto& [text, message] : faults) {
    EXPECT_THAT([&] { parse_measured(text, "m.csv"); },
                testing::ThrowsMessage<InputError>(testing::StartsWith(message)));
  }
}

}  // namespace
}  // namespace clmodel
