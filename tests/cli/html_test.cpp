#include <gmock/gmock.h>

#include "tests/support/scratch.h"

namespace clmodel {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// Opens a report in Chromium, and returns the value of a script that looks at the laid-out page.
std::string inspect(const Scratch& scratch, const std::string& command, const std::string& expression) {
  const Finished report = scratch.run("clmodel " + command + " --format html");
  EXPECT_EQ(report.status, 0) << report.err;
  EXPECT_THAT(report.out, Not(ContainsRegex("<script|<link|<img|url\\(|href=")));
  scratch.write("report.html", report.out +
                                   "<script>const all = s => [...document.querySelectorAll(s)];"
                                   "const width = e => e.getBoundingClientRect().width;"
                                   "document.documentElement.textContent = " +
                                   expression + "</script>");
  return scratch
      .run(
          "HOME=$PWD chromium --headless --no-sandbox --disable-gpu --disable-background-networking "
          "--host-resolver-rules='MAP * ~NOTFOUND' --window-size=1200,900 --dump-dom report.html")
      .out;
}

TEST(Html, BarsFollowTheTimesAndEveryFigureIsDrawn) {
  const std::string page = inspect(Scratch(), "predict transpose -d cape-verde --explain", R"(
    ['rising=' + all('.bar').map(bar => [...bar.querySelectorAll('i')].reduce((sum, i) => sum + width(i), 0))
                            .every((w, i, ws) => w > 0 && (i == 0 || w >= ws[i - 1] - 2)),
     'bars=' + all('.bar').length,
     'drawn=' + ['.bar b', '.hierarchy', '.source', '.banks rect'].every(s => all(s).length > 0 && all(s).every(e => width(e) > 0)),
     'fits=' + (document.documentElement.scrollWidth <= innerWidth)].join(' '))");
  EXPECT_THAT(page, HasSubstr(">rising=true bars=3 drawn=true fits=true<"));
}

TEST(Html, SweepsGetCurvesAndHeatMaps) {
  const std::string sweep = "predict reuse -d cape-verde --engine analytic --param READS=1,4,16";
  const std::string counts = "all('.curve').length + ' curves, ' + all('.cell').length + ' cells'";
  EXPECT_THAT(inspect(Scratch(), sweep, counts), HasSubstr(">3 curves, 0 cells<"));
  EXPECT_THAT(inspect(Scratch(), sweep + " --set dram.bandwidth=1x,2x", counts),
              HasSubstr(">0 curves, 6 cells<"));
}

TEST(Html, AdviceGetsBarsAndValidationAPointForEachLaunch) {
  EXPECT_THAT(inspect(Scratch(), "advise transpose --strategy local -d gtx480",
                      "all('.bar').length > 1 && all('.best').length"),
              HasSubstr(">1<"));
  const Scratch scratch;
  scratch.write("times.csv",
                "workload,params,strategy,time_s\nscale,N=4096,copy,5e-6\nscale,N=4194304,copy,1e-5\n");
  EXPECT_THAT(inspect(scratch, "validate scale -d h100 --measured times.csv",
                      "all('.chart circle').filter(width).length"),
              HasSubstr(">2<"));
}

TEST(Html, NamesAndSourceStayText) {
  const Scratch scratch;
  scratch.write("k.cl",
                "kernel void k(global int* a) { a[get_global_id(0)] = 1; } // </td><em>source</em>\n");
  scratch.write("<em>w.yaml",
                "description: <em>words\nsource: k.cl\nglobal: [64]\nargs: {a: {count: 64}}\nstrategies: "
                "{\"'><em>s\": {kernel: k}}\n");
  scratch.write("<em>d.yaml", "extends: imx6q\ndescription: <em>board\n");
  EXPECT_THAT(inspect(scratch, "predict '<em>w.yaml' -d '<em>d.yaml' --set l1.size=1x,2x",
                      "all('em').length + ' elements; ' + document.body.textContent"),
              AllOf(HasSubstr(">0 elements;"), HasSubstr("&lt;em&gt;source"), HasSubstr("&lt;em&gt;board"),
                    HasSubstr("&lt;em&gt;s")));
}

}  // namespace
}  // namespace clmodel
