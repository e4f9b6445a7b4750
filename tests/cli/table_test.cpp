#include "cli/table.h"

#include <gtest/gtest.h>

#include <sstream>

namespace clmodel {
namespace {

std::string written(Format format) {
  std::ostringstream out;
  TableWriter table(out, format, {"name", "time"});
  table.add({"=a,\"<b>\"", Seconds{1.5e-6}});
  table.add({"c", Seconds{0.25}});
  table.add({"none"});
  table.finish();
  return out.str();
}

TEST(Table, TextStaysTextInEveryFormat) {
  EXPECT_EQ(written(Format::Table), "name         time\n=a,\"<b>\"  1.50 µs\nc          250 ms\nnone\n");
  EXPECT_EQ(written(Format::Csv), "name,time\n\"'=a,\"\"<b>\"\"\",1.5e-06\nc,0.25\nnone,\n");
  EXPECT_EQ(written(Format::Json), R"([
 {"name": "=a,\"<b>\"", "time": 1.5e-06},
 {"name": "c", "time": 0.25},
 {"name": "none", "time": null}
]
)");
  EXPECT_EQ(written(Format::Html).find("<b>"), std::string::npos);
}

}  // namespace
}  // namespace clmodel
