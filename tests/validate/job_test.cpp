#include "validate/job/job.h"

#include <gmock/gmock.h>

#include <cmath>
#include <sstream>

#include "tests/support/scratch.h"
#include "validate/job/agreement.h"
#include "validate/job/includes.h"
#include "validate/job/limits.h"
#include "validate/job/record.h"

namespace clmodel {
namespace {

using testing::HasSubstr;

Task sample_task() {
  std::vector<std::byte> bytes(100000);
  generate({Fill::Random, Element::U8, bytes.size()}, 0, bytes);
  const Contents data{.fill = Fill::Data,
                      .count = bytes.size(),
                      .data = std::make_shared<const std::vector<std::byte>>(bytes)};
  const Launch launch{
      .source = {{{"", "kernel % #\n\tµ"}}, {"-DA=1", "-DB"}, "k"},
      .signature =
          {.parameters = {{.name = "a", .kind = ParameterKind::Pointer, .space = AddressSpace::Constant},
                          {.name = "n"}}},
      .range = {2, {8, 4, 1}, {1, 2, 0}, Size3{4, 2, 1}},
      .allocations = {{"a", data}, {"b", {Fill::Random, Element::F32, 4, 0.1, 1e30, ~0ULL}, ImageShape{}}},
      .arguments = {{.bytes = 100000}, {.value = {std::byte{0}, std::byte{255}}}}};
  return {{"w", "A=1 B=x y", "s", {launch}, {"a"}}};
}

std::string text_of(const Job& job) {
  std::ostringstream out;
  write_job(out, job);
  return out.str();
}

Job job_in(const std::string& text) {
  std::istringstream in(text);
  return read_job(in, "job");
}

TEST(Job, SurvivesBeingWrittenAndHoldsSharedBytesOnce) {
  const Job job{.options = {.seconds = 0.3}, .tasks = {sample_task(), sample_task()}, .platform = "a b"};
  const std::string text = text_of(job);
  EXPECT_LT(text.size(), 140000);
  const Job back = job_in(text);
  EXPECT_EQ(text_of(back), text);
  const Launch& launch = back.tasks.at(1).candidate.steps.at(0);
  const Launch& original = job.tasks[1].candidate.steps[0];
  EXPECT_EQ(launch.source, original.source);
  EXPECT_EQ(launch.range.local, original.range.local);
  EXPECT_EQ(*launch.allocations[0].contents.data, *original.allocations[0].contents.data);
  EXPECT_EQ(launch.allocations[1].contents, original.allocations[1].contents);
  EXPECT_EQ(launch.arguments[1].value, original.arguments[1].value);
}

TEST(Job, DamageIsRefused) {
  const std::string text = text_of({.tasks = {sample_task()}});
  for (std::size_t at = 0; at + 2 < text.size(); at += at < 300 || at > text.size() - 2000 ? 97 : 9973) {
    std::string changed = text;
    changed[at] ^= 1;
    EXPECT_THROW(job_in(changed), InputError) << at;
    EXPECT_THROW(job_in(text.substr(0, at)), InputError) << at;
  }
}

TEST(Results, ACutFileKeepsEveryWholeLine) {
  const DeviceInfo device{{{"CL_DEVICE_NAME", "a board"}}};
  const std::string head = "Welcome!\r\n" + device_line(device, 2);
  const std::string first = result_line({.key = 1, .log = "two\nlines", .time = {1.25e-6}, .steps = {{64}}});
  const std::string second = result_line({.key = 2, .time = {123456}});
  for (std::size_t kept = 0; kept <= second.size(); ++kept) {
    std::istringstream in(head + first + second.substr(0, kept));
    const Results results = read_results(in, "results");
    ASSERT_EQ(results.measurements.size(), kept + 1 >= second.size() ? 2 : 1);
    EXPECT_EQ(result_line(*results.find(1)), first);
  }
  std::istringstream mixed(head + first + device_line({{{"CL_DEVICE_NAME", "another"}}}, 2));
  EXPECT_THROW(read_results(mixed, "results"), InputError);
}

TEST(Includes, AreCopiedInAsThePreprocessorWouldFindThem) {
  const Scratch scratch;
  scratch.write("lib/a.h", "#pragma once\n#include \"b.h\"\nint a;");
  scratch.write("lib/b.h", "#ifndef B\n#define B\n#include <a.h>\nint b;\n#endif");
  const std::string source =
      " # include <a.h>\n#include \"lib/a.h\"\n/*\n#include <b.h>\n*/\n#if 0\n#include <none.h>\n#endif\nT c "
      "= N;";
  const KernelSource whole = self_contained(
      {{{scratch.path("k.cl"), source}}, {"-I" + scratch.path("lib"), "-DT=long int", "-DN=1"}});
  EXPECT_THAT(whole.options, testing::ElementsAre("-DN=1"));
  scratch.write("elsewhere/whole.c", whole.files.at(0).text);
  EXPECT_EQ(scratch.run("clang-19 -E -P -DN=1 elsewhere/whole.c | tr -d '\\n'").out,
            "int b;int a;long int c = 1;");
}

TEST(Agreement, FloatsAreJudgedByTheLargestMagnitude) {
  const auto difference = [](std::vector<float> a, std::vector<float> b, Element element = Element::F32) {
    return find_difference(std::as_bytes(std::span(a)), std::as_bytes(std::span(b)), element, 1e-4);
  };
  EXPECT_EQ(difference({1000, 0, NAN, INFINITY}, {1000, 0.09F, -NAN, INFINITY}), "");
  EXPECT_EQ(difference({1000, 0, INFINITY}, {1000, 0.11F, INFINITY}), "[1] is 0.11, not 0");
  EXPECT_NE(difference({1000, 0}, {1000, NAN}), "");
  EXPECT_NE(difference({1000, 0}, {1000, 1e-45F}, Element::I32), "");
  EXPECT_NE(difference({1}, {1, 2}), "");
}

TEST(Limits, AnEmbeddedBoardGetsOnlyWhatItReports) {
  DeviceInfo board{{{"CL_DEVICE_PROFILE", "EMBEDDED_PROFILE"},
                    {"CL_DEVICE_IMAGE_SUPPORT", "1"},
                    {"CL_DEVICE_TYPE", "4"},
                    {"CL_DEVICE_LOCAL_MEM_TYPE", "2"},
                    {"CL_DEVICE_LOCAL_MEM_SIZE", "1024"}}};
  Task task = sample_task();
  EXPECT_EQ(find_lack(board, task), "");
  EXPECT_EQ(find_lack(board, KernelInfo{.local_memory = {4096}}), "");
  const std::tuple<const char*, const char*, const char*> limits[] = {
      {"CL_DEVICE_IMAGE_SUPPORT", "0", "no images"},
      {"CL_DEVICE_MAX_WORK_GROUP_SIZE", "4", "8 work-items"},
      {"CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", "4096", "constant memory"},
      {"CL_DEVICE_GLOBAL_MEM_SIZE", "100001", "100016 bytes"}};
  for (const auto& [name, value, reason] : limits) {
    DeviceInfo lesser = board;
    lesser.values[name] = value;
    EXPECT_THAT(find_lack(lesser, task), HasSubstr(reason));
  }
  task.needs = {.int64 = true, .atomics = true};
  EXPECT_THAT(find_lack(board, task), HasSubstr("64-bit"));
  board.values["CL_DEVICE_EXTENSIONS"] = "cl_khr_icd cles_khr_int64";
  EXPECT_THAT(find_lack(board, task), HasSubstr("atomics"));
  board.values["CL_DEVICE_LOCAL_MEM_TYPE"] = "1";
  EXPECT_THAT(find_lack(board, KernelInfo{.local_memory = {4096}}), HasSubstr("local memory"));
}

}  // namespace
}  // namespace clmodel
