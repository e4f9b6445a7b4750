#include <gmock/gmock.h>

#include "model/text.h"
#include "model/workload/keys.h"
#include "tests/support/scratch.h"

namespace clmodel {
namespace {

TEST(WorkloadSchema, HasTheKeysOfTheLoader) {
  const std::pair<std::string, std::vector<std::string>> levels[] = {
      {"", workload_keys()},
      {".definitions.strategy", strategy_keys()},
      {".definitions.step", step_keys()},
      {".definitions.argument", argument_keys()}};
  for (const auto& [level, keys] : levels) {
    const std::string listed =
        Scratch()
            .run("jq -r '" + level + ".properties | keys[]' \"$SOURCE/schemas/workload.schema.json\"")
            .out;
    EXPECT_THAT(split(trim(listed), '\n'), testing::UnorderedElementsAreArray(keys));
  }
}

TEST(WorkloadSchema, AcceptsTheShippedFilesAndNoMisspeltKey) {
  const Scratch scratch;
  scratch.write("misspelt.yaml", "strategies: {a: {args: {src: {cuont: 1}}}}");
  const std::string check = "jsonschema \"$SOURCE/schemas/workload.schema.json\"";
  const Finished shipped = scratch.run(
      "find \"$SOURCE/kernels\" \"$SOURCE/tests/data/reference\" -name '*.yaml' -exec yq -c . {} + | split "
      "-l 1 - w- && " +
      check + " $(printf -- '-i %s ' w-*)");
  EXPECT_EQ(shipped.status, 0) << shipped.err;
  EXPECT_THAT(scratch.run("yq . misspelt.yaml | " + check).err, testing::HasSubstr("cuont"));
}

}  // namespace
}  // namespace clmodel
