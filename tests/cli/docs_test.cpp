#include <gtest/gtest.h>

#include <cstdlib>
#include <sstream>

#include "tests/support/scratch.h"

// The manual's `console` blocks are run, and must show what the commands print today.
// CLMODEL_UPDATE_DOCS=1 in the environment rewrites them instead.
namespace clmodel {
namespace {

void expect_current(const std::string& name, const std::string& current) {
  const std::string path = CLMODEL_SOURCE_DIR "/" + name;
  if (std::getenv("CLMODEL_UPDATE_DOCS") != nullptr) write_file(path, current, Existing::Replace);
  EXPECT_EQ(read_text_file(path), current)
      << "to update " << name << ", run this test with CLMODEL_UPDATE_DOCS=1";
}

class Manual : public testing::TestWithParam<const char*> {};

TEST_P(Manual, ShowsWhatItsCommandsPrint) {
  const std::string page_name = GetParam();
  const std::string name = (page_name == "README" ? "" : "docs/") + page_name + ".md";
  std::istringstream page(read_text_file(CLMODEL_SOURCE_DIR "/" + name));
  const Scratch scratch;
  std::string current;
  bool in_block = false;
  int commands = 0;
  for (std::string line; std::getline(page, line);) {
    const bool is_output = in_block && !line.starts_with("$ ") && !line.starts_with("```");
    if (!is_output) current += line + '\n';
    if (line.starts_with("```")) in_block = line == "```console";
    if (!in_block || !line.starts_with("$ ")) continue;
    const Finished finished = scratch.run(line.substr(2));
    ASSERT_EQ(finished.status, 0) << line << '\n' << finished.err;
    current += finished.out;
    ++commands;
  }
  EXPECT_GT(commands, 0);
  expect_current(name, current);
}

INSTANTIATE_TEST_SUITE_P(Docs, Manual,
                         testing::Values("README", "advise", "devices", "predict", "questions", "sweeps"),
                         [](const auto& page) { return std::string(page.param); });

TEST(DeviceSchema, IsWhatTheTableOfFieldsGives) {
  expect_current("schemas/device.schema.json", Scratch().run("clmodel devices schema").out);
}

TEST(DeviceSchema, AcceptsTheShippedFilesAndNoMisspeltKey) {
  const Scratch scratch;
  scratch.write("misspelt.yaml", "levels: {dram: {bandwith: 1 GB/s}}");
  const std::string check = "jsonschema \"$SOURCE/schemas/device.schema.json\"";
  const Finished shipped = scratch.run(
      "yq -c . \"$SOURCE\"/devices/*.yaml \"$SOURCE\"/devices/*/*.yaml | split -l 1 - device- && " + check +
      " $(printf -- '-i %s ' device-*)");
  EXPECT_EQ(shipped.status, 0) << shipped.err;
  EXPECT_NE(scratch.run("yq . misspelt.yaml | " + check).err.find("bandwith"), std::string::npos);
}

}  // namespace
}  // namespace clmodel
