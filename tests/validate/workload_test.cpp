#include "model/workload/workload.h"

#include <gmock/gmock.h>

#include <cstring>
#include <set>

#include "model/device/device.h"
#include "model/workload/transfer_cost.h"
#include "sim/compile/compiler.h"
#include "tests/support/scratch.h"
#include "validate/score/measured.h"

namespace clmodel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

template <class T>
std::vector<T> values_of(const Contents& contents) {
  std::vector<T> values(contents.bytes() / sizeof(T));
  generate(contents, 0, std::as_writable_bytes(std::span(values)));
  return values;
}

class Workloads : public testing::Test {
 protected:
  Workloads() {
    scratch.write("k.cl", R"(
      typedef struct { char tag; float weight; } Item;
      kernel void copy(global const float4* src, global float4* dst, int n) { dst[0] = src[n * SCALE]; }
      kernel void other(global const float4* src, global float4* dst, local int* tile) {}
      kernel void mixed(Item item, float3 v, global const Item* items, read_only image2d_t picture, sampler_t s) {}
      __attribute__((reqd_work_group_size(4, 1, 1))) kernel void fixed() {})");
  }

  std::vector<Candidate> load(const std::string& text, const Selection& selection = {},
                              const char* name = "w.yaml") {
    std::vector<Candidate> candidates;
    for (const Row& row : rows_of(load_workloads(scratch.write(name, text), signature_of), selection)) {
      candidates.push_back(candidate_of(row, signature_of));
    }
    return candidates;
  }

  std::string error_of(const std::string& text, const Selection& selection = {},
                       const char* name = "w.yaml") {
    try {
      load(text, selection, name);
    } catch (const InputError& error) {
      return error.what();
    }
    return "no error";
  }

  Scratch scratch;
  Compiler compiler;
  std::set<std::string> compiled;
  const SignatureOf signature_of = [this](const KernelSource& source) {
    compiled.insert(source.kernel);
    return compiler.signature(source, {});
  };
  const std::string head = "source: k.cl\nparams: {N: 8, SCALE: 1}\nglobal: [N]\n";
  const std::string two = head +
                          "args: {src: {count: N}, dst: {count: N}, n: 1, tile: {count: 4}}\n"
                          "strategies: {a: {kernel: copy}, b: {kernel: other, params: {N: 16}}}\n";
};

TEST_F(Workloads, TheReferenceRowsAreThoseThatWereMeasured) {
  std::set<std::string> ours;
  std::set<std::string> measured;
  for (const Row& row : rows_of(load_workloads(CLMODEL_SOURCE_DIR "/tests/data/reference", signature_of))) {
    ours.insert(name_of(*row.workload) + ',' + row.params() + ',' + row.strategy);
  }
  for (const MeasuredTime& row : load_measured(CLMODEL_SOURCE_DIR "/tests/data/measured/h100.csv")) {
    measured.insert(row.workload + ',' + row.params + ',' + row.strategy);
  }
  EXPECT_EQ(ours.size(), 146);
  EXPECT_EQ(ours, measured);
}

TEST_F(Workloads, ParametersRiseFromWorkloadToCommandLine) {
  const auto sizes = [&](const Selection& selection) {
    std::vector<std::uint64_t> all;
    for (const Candidate& c : load(two + "cases: [{}, {N: 32}]", selection))
      all.push_back(c.steps[0].range.global[0]);
    return all;
  };
  EXPECT_THAT(sizes({}), ElementsAre(8, 16, 32, 32));
  EXPECT_THAT(sizes({{{"N", "64"}}}), ElementsAre(64, 64));
}

TEST_F(Workloads, OneStrategyCompilesOneKernel) {
  EXPECT_EQ(load(two, {.strategy = "a"}).size(), 1);
  EXPECT_THAT(compiled, ElementsAre("copy"));
}

TEST_F(Workloads, MacrosKeepTheirMeaning) {
  const auto options = [&](const char* scale) {
    return load(two, {{{"SCALE", scale}}, "a"})[0].steps[0].source.options;
  };
  EXPECT_THAT(options("N + 1"), ElementsAre("-DSCALE=9"));
  EXPECT_THAT(options("2u"), ElementsAre("-DSCALE=2u"));
  EXPECT_THAT(options("010"), ElementsAre("-DSCALE=10"));
  EXPECT_THAT(options("sizeof(char[N])"), ElementsAre("-DN=8", "-DSCALE=sizeof(char[N])"));
}

TEST_F(Workloads, ArgumentsTakeTheirTypesFromTheSignature) {
  const Launch launch = load(head + R"(kernel: mixed
args:
  item: [-2, 0.5]
  v: N / 4
  items: {count: 3, fill: iota}
  picture: {image: [N, 2], format: cl_rg UNORM_INT8, fill: 0.5}
  s: CLK_ADDRESS_REPEAT | clk_normalized_coords_true)")[0]
                            .steps[0];
  const auto words = [&](std::size_t index) {
    std::vector<std::uint32_t> all(launch.arguments[index].value.size() / 4);
    std::memcpy(all.data(), launch.arguments[index].value.data(), all.size() * 4);
    return all;
  };
  EXPECT_THAT(words(0), ElementsAre(0xFE, 0x3F000000));
  EXPECT_THAT(words(1), ElementsAre(0x40000000, 0x40000000, 0x40000000, 0));
  EXPECT_THAT(words(4), ElementsAre(1 | 6 | 16));
  EXPECT_THAT(values_of<std::uint32_t>(launch.allocations[0].contents),
              ElementsAre(0, 0, 1, 0x3F800000, 2, 0x40000000));
  EXPECT_EQ(values_of<std::uint8_t>(launch.allocations[1].contents), std::vector<std::uint8_t>(32, 128));
}

TEST_F(Workloads, AnAliasSharesAnAllocation) {
  const Launch launch =
      load(head + "kernel: copy\nargs: {src: {alias: dst, offset: 2, count: 3}, dst: {count: N}, n: 0}")[0]
          .steps[0];
  ASSERT_EQ(launch.allocations.size(), 1);
  EXPECT_EQ(launch.allocations[0].contents.bytes(), 128);
  EXPECT_EQ(launch.arguments[0].offset, 32);
  EXPECT_EQ(launch.arguments[0].bytes, 48);
}

TEST_F(Workloads, StepsShareBuffersByNameAndOnlyTheEndsCrossTheBus) {
  const Candidate candidate = load(head + R"(kernel: copy
args: {src: {count: N, fill: random}, between: {count: 2 * N}, dst: {count: N}, n: 0}
steps: [{args: {dst: between}}, {args: {src: between}}])")[0];
  const auto name = [&](int step, int argument) {
    return candidate.steps[step].allocations[candidate.steps[step].arguments[argument].allocation].name;
  };
  EXPECT_THAT((std::array{name(0, 0), name(0, 1), name(1, 0), name(1, 1)}),
              ElementsAre("src", "between", "between", "dst"));
  const Device device{.compute = {.clock = {1e9}},
                      .transfer = {.bandwidth = {.per_second = 128}, .latency = {.seconds = {0.5}}}};
  EXPECT_DOUBLE_EQ(transfer_cost(candidate, device).total().value, 3);
}

TEST_F(Workloads, AListNeedsNoQuotesAroundAFunction) {
  const std::string text =
      "source: k.cl\nparams: {SCALE: 1}\nkernel: fixed\nglobal: [round_up(max(5, 1), 4), min(2, 3)]";
  EXPECT_EQ(load(text + "\nlocal: [4, 1]")[0].steps[0].range.global, (Size3{8, 2, 1}));
}

TEST_F(Workloads, PaddingLetsAKernelReadPastItsBuffer) {
  const Launch launch = load(two + "padding: 32")[0].steps[0];
  EXPECT_EQ(launch.arguments[0].bytes, 8 * 16 + 32);
  EXPECT_EQ(launch.allocations[0].contents.bytes(), 8 * 16 + 32);
}

TEST_F(Workloads, ARequiredGroupSizeIsTheDefault) {
  EXPECT_EQ(load(head + "kernel: fixed")[0].steps[0].range.local, (Size3{4, 1, 1}));
  EXPECT_THROW(load(head + "kernel: fixed\nlocal: [2]"), InvalidGroupSize);
}

TEST_F(Workloads, ErrorsNameFileLineAndCause) {
  scratch.write("short.bin", "1234");
  const std::string copy = head + "kernel: copy\nargs:\n  dst: {count: N}\n  n: 1\n";
  const std::pair<std::string, const char*> faults[] = {
      {head + "kernle: copy", ":4: unknown key 'kernle'; did you mean 'kernel'?"},
      {"format: 2\nfuture: 1", ":1: this release reads workload format 1"},
      {"source: none.cl", "w.yaml:1: "},
      {copy, ":4: missing argument 'src'"},
      {copy + "  srcc: {count: 1}", ":8: missing argument 'src' (float4*) of copy, which takes no 'srcc'"},
      {copy + "  src: {count: 1}\n  spare: 1", ":9: no kernel takes an argument 'spare'"},
      {copy + "  src: {count: NN}", ":8: unknown parameter 'NN'"},
      {copy + "  src: {count: N - 8}", ":8: the count of 'src' must be at least 1, but N - 8 is 0"},
      {copy + "  src: {count: 1 << 50}", ":8: the count of 'src' must be at most"},
      {copy + "  src: {count: 2.5}", "must be a whole number"},
      {copy + "  src: 4", ":8: 'src' is a pointer"},
      {copy + "  src: {count: 1, fill: rnadom}", ":8: 'fill' must be"},
      {copy + "  src: {count: 1, fill: random, range: [2, 2]}", ":8: the range [2, 2) is empty"},
      {copy + "  src: {count: 1, file: short.bin}", ":8: 'src' needs 16 bytes, but its contents have 4"},
      {copy + "  src: {alias: src}", ":8: 'src' is an alias of itself"},
      {copy + "  src: {alias: dst, offset: 4, count: 5}", ":8: 'src' ends beyond 'dst'"},
      {copy + "  src: {count: 2^20}", "1 << N"},
      {copy + "  src: {count: 1}\nlocal: [1 + 2]", "of the local size 3 (1 + 2)"},
      {copy + "  src: {count: 1}\nlocal: [3]", ":9: the global size 8 is no multiple of the local size 3"},
      {copy + "  src: {count: 1}\noutputs: [dts]", ":9: 'dts' is no buffer or image; did you mean 'dst'?"},
      {copy + "  src: {count: 1}\ncases: [{N: 4}, {SCALEE: 2}]",
       ":9: unknown parameter 'SCALEE'; did you mean 'SCALE'?"},
      {copy + "  src: {count: 1}\ncases: [{N: N + 1}]", ":9: 'N' is defined by itself"}};
  for (const auto& [text, message] : faults) EXPECT_THAT(error_of(text), HasSubstr(message));
  EXPECT_THAT(error_of(two, {{{"SCAL", "2"}}}),
              HasSubstr("--param: unknown parameter 'SCAL'; did you mean 'SCALE'?"));
  EXPECT_THAT(error_of(two, {.strategy = "c"}), HasSubstr("unknown strategy 'c'"));
}

TEST_F(Workloads, OclgrindSimulationsLoad) {
  scratch.write("s.cl",
                "kernel void k(global float* a, global uchar* b, global int* c, global int* d, local int* e, "
                "int n) {}");
  const std::string start =
      "s.cl # source\r\nk\n4 2 1\n2 1 1\n<size=16 range=1:0.5:2.5 dump>\n<size=2 hex>\nff\n0x10\n";
  const Candidate candidate =
      load(start + "<size=12 range=0:1:2> <size=8 short fill=-1>\n<size=64>\n<size=4>7", {}, "w.sim")[0];
  const Launch& launch = candidate.steps[0];
  EXPECT_EQ(launch.range.global, (Size3{4, 2, 1}));
  EXPECT_THAT(values_of<float>(launch.allocations[0].contents), ElementsAre(1, 1.5, 2, 2.5));
  EXPECT_THAT(values_of<std::uint8_t>(launch.allocations[1].contents), ElementsAre(255, 16));
  EXPECT_THAT(values_of<int>(launch.allocations[2].contents), ElementsAre(0, 1, 2));
  EXPECT_THAT(values_of<int>(launch.allocations[3].contents), ElementsAre(-1, -1));
  EXPECT_EQ(launch.arguments[4].bytes, 64);
  EXPECT_EQ(launch.arguments[5].value[0], std::byte{7});
  EXPECT_THAT(candidate.outputs, ElementsAre("a"));
  EXPECT_THAT(error_of(start + "<size=12 range=0:1:3>", {}, "w.sim"),
              HasSubstr("w.sim:9: this range has 4 values, but the size holds 3"));
  EXPECT_THAT(error_of(start, {}, "w.sim"), HasSubstr("w.sim:9: the file ends before argument 'c'"));
}

}  // namespace
}  // namespace clmodel
