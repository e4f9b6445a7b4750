#include "model/workload/expression.h"

#include <gmock/gmock.h>

namespace clmodel {
namespace {

Number value(const std::string& text) {
  return evaluate({text, {"w.yaml", 3}}, [](const Text&) { return Number{std::int64_t{10}}; });
}

// The C++ compiler is the independent truth.
#define EXPECT_AS_IN_C(expression) EXPECT_EQ(to_double(value(#expression)), (expression))

TEST(Expression, FollowsC) {
  constexpr int N = 10;
  EXPECT_AS_IN_C(1 + 2 * N - 7 / 2 % 2);
  EXPECT_AS_IN_C(N - 3 - 2);
  EXPECT_AS_IN_C(-7 / 2);
  EXPECT_AS_IN_C(-7 % 3);
  EXPECT_AS_IN_C(N / 4.0 + 1e-2 + .5f);
  EXPECT_AS_IN_C((1 << N) * 0x1Fu >> 2);
  EXPECT_AS_IN_C(N * N <= 100 && N != 3 && !(N < 10));
  EXPECT_AS_IN_C(N > 10 || N >= 11 || N == 2);
}

TEST(Expression, HasFunctions) {
  EXPECT_EQ(to_string(value("round_up(1080, 16) + round_up(32, 16)")), "1120");
  EXPECT_EQ(to_string(value("max(min(N, 4), 2)")), "4");
}

TEST(Expression, RefusesWithPlaceAndCause) {
  const std::pair<std::string, const char*> faults[] = {{"1 / (N - 10)", "division by zero"},
                                                        {"1.5 % 0", "division by zero"},
                                                        {"9223372036854775807 + 1", "overflow"},
                                                        {"(-9223372036854775807 - 1) / -1", "overflow"},
                                                        {"4294967296 * 4294967296", "overflow"},
                                                        {"1 << 63", "overflow"},
                                                        {"99999999999999999999", "overflow"},
                                                        {"1e308 * 10", "overflow"},
                                                        {"2 +", "expected a number"},
                                                        {"(2", "expected ')'"},
                                                        {"2 N", "expected an operator"},
                                                        {"sqrt(2)", "unknown function"},
                                                        {std::string(100000, '('), "too many levels"}};
  for (const auto& [text, cause] : faults) {
    EXPECT_THAT([&] { value(text); },
                testing::ThrowsMessage<InputError>(testing::StartsWith(std::string("w.yaml:3: ") + cause)));
  }
}

}  // namespace
}  // namespace clmodel
