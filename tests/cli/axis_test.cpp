#include "cli/axis.h"

#include <gtest/gtest.h>

#include "model/error.h"

namespace clmodel {
namespace {

std::string values_of(const std::string& text) {
  const Axis axis("--set", "A=" + text);
  std::string values;
  for (std::uint64_t i = 0; i < axis.size(); ++i) values += (i == 0 ? "" : " ") + axis.value(i);
  return values;
}

TEST(Axis, ExpandsListsAndRanges) {
  EXPECT_EQ(values_of("1, 2,min(3,4)"), "1 2 min(3,4)");
  EXPECT_EQ(values_of("-1..2,8"), "-1 0 1 2 8");
  EXPECT_EQ(values_of("0..20:8"), "0 8 16");
  EXPECT_EQ(values_of("0.1..0.3:0.1"), "0.1 0.2 0.3");
  EXPECT_EQ(values_of("256KB..1MB:x2"), "256KB 512KB 1024KB");
  EXPECT_EQ(values_of("1..3GB/s"), "1GB/s 2GB/s 3GB/s");
  EXPECT_EQ(values_of("0.25x..4x"), "0.25x 0.3536x 0.5x 0.7071x 1x 1.414x 2x 2.828x 4x");
  EXPECT_EQ(values_of("1048576..67108864:x8"), "1048576 8388608 67108864");
}

TEST(Axis, RefusesWhatHasNoEnd) {
  for (const char* wrong :
       {"", "1,,2", "7..1", "1..", "a..b", "1..8:0", "1..8:x1", "0..8:x2", "1KB..2GB/s", "1..1e300"}) {
    EXPECT_THROW(values_of(wrong), InputError) << wrong;
  }
  EXPECT_THROW(parse_axes("--param", {"R=1", "R=2"}), InputError);
  EXPECT_THROW(count_points(parse_axes("--param", {"A=1..100000", "B=1..100000"})), InputError);
}

TEST(Axis, TheLastVariesFastest) {
  const std::vector<Axis> axes = parse_axes("--param", {"A=1,2", "B=5..7"});
  EXPECT_EQ(count_points(axes), 6);
  EXPECT_EQ(to_string(point_at(axes, 4)), "A=2 B=6");
}

}  // namespace
}  // namespace clmodel
