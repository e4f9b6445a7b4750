#include <fmt/format.h>
#include <gmock/gmock.h>

#include "model/files.h"
#include "model/text.h"
#include "model/yaml.h"
#include "tests/support/scratch.h"

namespace clmodel {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using namespace std::string_literals;

TEST(Files, TextReadsTheSameHoweverItWasSaved) {
  const Scratch scratch;
  for (const std::string& saved : {"a\nµ\n"s, "a\r\nµ\r\n"s, "a\rµ\r"s,
                                   "\xEF\xBB\xBF"
                                   "a\r\nµ\n"s,
                                   "\xFF\xFE"
                                   "a\0\r\0\n\0\xB5\0\n\0"s}) {
    EXPECT_EQ(read_text_file(scratch.write("text", saved)), "a\nµ\n");
  }
}

TEST(Files, WhatCannotBeReadIsNamed) {
  const Scratch scratch;
  EXPECT_THAT([&] { read_text_file(scratch.path("none")); },
              ThrowsMessage<InputError>(HasSubstr("none: cannot read")));
  EXPECT_THAT([&] { read_text_file(scratch.path()); }, ThrowsMessage<InputError>(HasSubstr("directory")));
  EXPECT_THAT([&] { read_text_file(scratch.write("binary", "a\0b"s)); },
              ThrowsMessage<InputError>(HasSubstr("not UTF-8")));
}

TEST(Files, WritingReplacesOnlyWhenAskedAndKeepsLinks) {
  const Scratch scratch;
  write_file(scratch.path("file"), "first");
  EXPECT_THROW(write_file(scratch.path("file"), "second"), InputError);
  EXPECT_EQ(read_text_file(scratch.path("file")), "first");

  std::filesystem::create_symlink("file", scratch.path("link"));
  write_file(scratch.path("link"), "third", Existing::Replace);
  EXPECT_EQ(read_text_file(scratch.path("file")), "third");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
  EXPECT_THROW(write_file(scratch.path("no/folder"), ""), InputError);
}

TEST(Yaml, FaultsNameTheirLine) {
  const std::pair<std::string, std::string> faults[] = {
      {"a: 1\nb: 2\na: 3\n", "f:3: 'a' is given twice, first on line 1"},
      {"a: 1\nb: [2\n", "not valid YAML"},
      {"a: 1\n---\nb: 2\n", "f:2: unexpected text"},
      {"{a: 1},\n", "f:1: unexpected text"},
      {"a: &loop [*loop]\n", "inside the value that it names"},
      {"a: " + std::string(100, '[') + std::string(100, ']'), "nest more than"},
      {"a: 1\nglobl: 2\n", "f:2: unknown key 'globl'; did you mean 'global'?"},
      {"a: [1]\n", "f:1: a: expected a single value, found a list"},
      {"global: 1\n", "'a' is missing"}};
  for (const auto& fault : faults) {
    const auto read = [&] {
      const Yaml root = Yaml::parse(fault.first, "f");
      root.allow_keys({"a", "global"});
      return root.at("a").text();
    };
    EXPECT_THAT(read, ThrowsMessage<InputError>(HasSubstr(fault.second)));
  }
}

TEST(Yaml, AliasesAreCopiedUpToALimit) {
  std::string text = "n0: &n0 [x, y]\n";
  EXPECT_EQ(Yaml::parse(text + "copy: *n0", "f").at("copy").items().at(1).text(), "y");
  for (int i = 1; i < 40; ++i) text += fmt::format("n{0}: &n{0} [*n{1}, *n{1}]\n", i, i - 1);
  EXPECT_THAT([&] { Yaml::parse(text, "f"); }, ThrowsMessage<InputError>(HasSubstr("holds over")));
}

TEST(Yaml, AnyTextSurvivesBeingWritten) {
  for (const std::string text : {"plain", "", "a, b", "a: b", "#x", "null", "~", "[", "\"q\" 'r'",
                                 "two\nlines", " pad ", "µs", "why?"}) {
    EXPECT_EQ(Yaml::parse("{key: " + yaml_scalar(text) + "}", "f").at("key").text(), text);
  }
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  EXPECT_EQ(did_you_mean("bandwith", {"latency", "bandwidth"}), "; did you mean 'bandwidth'?");
  EXPECT_EQ(did_you_mean("colour", {"latency", "bandwidth"}), "; expected one of: latency, bandwidth");
}

}  // namespace
}  // namespace clmodel
