#include <fmt/format.h>

#include <numeric>

#include "tests/sim/toy.h"

// Each scenario prices one part of the memory system, so that its time has a closed form.
namespace clmodel::toy {
namespace {

constexpr double million = 1 << 20;

Kernel copy(const std::string& params = "") {
  return {R"(kernel void k(global const float* src, global float* dst) {
               const int i = get_global_id(0);
               dst[i * SCATTER] = src[i * GATHER];
             })",
          "params: {N: 1048576, GATHER: 1, SCATTER: 1}, global: [N], local: [256],"
          "args: {src: {count: N * GATHER}, dst: {count: N * SCATTER}}",
          params};
}

TEST_P(EachEngine, AStreamTakesItsBytesOverTheBandwidth) {
  const Prediction prediction = predict(copy(), "dram.bandwidth=50GB/s dram.latency=200cycles");
  EXPECT_TRUE(about(prediction.time.value, 8 * million / 50e9));
  EXPECT_TRUE(about(bytes_at(prediction, "dram"), 8 * million));
  EXPECT_EQ(main_cause(prediction), Cause::DramBandwidth);
}

TEST_P(EachEngine, ReadsAndWritesAddUpUnlessALevelIsDuplex) {
  const Kernel kernel = copy();
  const std::string rates = "l2.bandwidth=64B/cycle l2.write_bandwidth=16B/cycle";
  EXPECT_TRUE(about(cycles(kernel, rates), 4 * million / 64 + 4 * million / 16));
  EXPECT_TRUE(about(cycles(kernel, rates + " l2.duplex=true"), 4 * million / 16));
  EXPECT_TRUE(about(cycles(kernel, "dram.bandwidth=64B/cycle dram.turnaround=0.5"), 1.5 * 8 * million / 64));
}

TEST_P(EachEngine, AUnitDrawsNoMoreThanItsPortCarries) {
  EXPECT_TRUE(about(cycles(copy(), "l2.port_bandwidth=8B/cycle"), 8 * million / 8 / units));
}

TEST_P(EachEngine, WhatFitsTheSharedCacheStaysThereBetweenLaunches) {
  const Prediction prediction =
      predict(copy(), "l2.size=16MB l2.bandwidth=128B/cycle dram.bandwidth=1B/cycle");
  EXPECT_EQ(bytes_at(prediction, "dram"), 0);
  EXPECT_TRUE(about(cycles_of(prediction), 8 * million / 128));
  EXPECT_EQ(main_cause(prediction), Cause::CacheBandwidth);
}

TEST_P(EachEngine, AStridedReadMovesWholeSectors) {
  for (const int stride : {2, 8, 64}) {
    const Prediction prediction = predict(copy(fmt::format("GATHER={}", stride)), "dram.bandwidth=64B/cycle");
    EXPECT_TRUE(about(cycles_of(prediction), (std::min(4 * stride, 32) + 4) * million / 64)) << stride;
    EXPECT_EQ(main_cause(prediction), stride > 2 ? Cause::Uncoalesced : Cause::DramBandwidth) << stride;
  }
}

TEST_P(EachEngine, APartlyWrittenSectorIsReadAsWell) {
  EXPECT_TRUE(about(bytes_at(predict(copy("SCATTER=8")), "dram"), (4 + 32 + 32) * million));
}

TEST_P(EachEngine, OnlyWritesThatLeaveSectorsUnfinishedWaitForFills) {
  EXPECT_TRUE(about(cycles(copy("SCATTER=32"), "l2.fill_rate=0.1/cycle"), 10 * million));
  EXPECT_LT(cycles(copy(), "l2.fill_rate=0.1/cycle"), million / 100);
}

TEST_P(EachEngine, AWriteJoinsTheOneBeforeItInTheWriteBuffer) {
  const Kernel pairs(
      "kernel void k(global float* dst) { const int i = get_global_id(0);"
      "  dst[2 * i] = i; dst[2 * i + 1] = -i; }",
      "global: [1048576], local: [256], args: {dst: {count: 2097152}}");
  const std::string unmerged = "driver.merges_global=false ";
  EXPECT_TRUE(about(bytes_at(predict(pairs, unmerged), "l2"), 16 * million));
  EXPECT_TRUE(about(bytes_at(predict(pairs, unmerged + "l1.write_buffer=4"), "l2"), 8 * million));
}

TEST_P(EachEngine, ScatteredReadsAreBoundByTheLinesThatDramOpens) {
  EXPECT_TRUE(about(cycles(copy("GATHER=32"), "dram.line_rate=0.1/cycle"), 10 * (million + million / warp)));
}

TEST_P(EachEngine, AStrideOfAllTheChannelsUsesOnlyOne) {
  const Kernel column(
      R"(kernel void k(global const float* src, global float* dst) {
                           const int i = get_global_id(0);
                           dst[i] = src[i * 512];
                         })",
      "global: [65536], local: [256], args: {src: {count: 65536 * 512}, dst: {count: 65536}}");
  const std::string dram = "dram.bandwidth=64B/cycle dram.interleave=256B ";
  EXPECT_TRUE(about(cycles(column, dram + "dram.channels=8"), 65536.0 * (8 * 32 + 4) / 64));
  EXPECT_TRUE(about(cycles(column, dram + "dram.channels=7"), 65536.0 * (32 + 4) / 64));
  EXPECT_TRUE(about(cycles(copy(), dram + "dram.channels=8"), 8 * million / 64));
}

TEST_P(EachEngine, AChaseTakesTheLatencyOfTheLevelThatHoldsIt) {
  for (const auto& [kilobytes, latency] : {std::pair(4, 30), {128, 200}, {2048, 500}}) {
    const Kernel chase(
        R"(kernel void k(global const uint* next, global uint* out, int steps) {
                            uint at = 0;
                            for (int i = 0; i < steps; ++i) at = next[at];
                            *out = at;
                          })",
        "params: {KB: 1}, global: [1], local: [1],"
        "args: {next: {count: KB * 256, fill: cycle, stride: 32}, out: {count: 1}, steps: 16384}",
        fmt::format("KB={}", kilobytes));
    const Prediction prediction =
        predict(chase, "l1.latency=30cycles l2.latency=200cycles dram.latency=500cycles");
    EXPECT_TRUE(about(cycles_of(prediction), 16384.0 * latency)) << kilobytes << " KB";
    EXPECT_EQ(main_cause(prediction), Cause::Latency);
  }
}

TEST_P(EachEngine, ResidentWarpsWaitTogether) {
  const Kernel kernel = copy();
  for (const int resident : {1, 2, 4}) {
    EXPECT_TRUE(about(cycles(kernel, fmt::format("dram.latency=500cycles limits.groups={}", resident)),
                      500 * million / 256 / units / resident))
        << resident;
  }
}

// Each of 512 warps reads a table 256 times; `at` is a lane's first place in it.
constexpr double table_requests = 512 * 256;
Kernel table_reads(const std::string& space, const std::string& at) {
  return {fmt::format(R"(kernel void k({} float* table, global float* out, int reads) {{
                           const int lane = get_local_id(0) % 32;
                           float sum = 0;
                           for (int i = 0; i < reads; ++i) sum += table[({} + i) % 1024u];
                           out[get_global_id(0)] = sum;
                         }})",
                      space, at),
          "global: [16384], local: [256], args: {table: {count: 1024}, out: {count: 16384}, reads: 256}"};
}

TEST_P(EachEngine, LocalReadsTakeAPassForEachConflict) {
  for (const int stride : {1, 2, 12, 31, 32}) {
    const Prediction prediction =
        predict(table_reads("local", fmt::format("lane * {}", stride)), "local.bandwidth=128B/cycle");
    const int passes = std::gcd(stride, 32);
    EXPECT_TRUE(about(cycles_of(prediction), table_requests * passes / units)) << stride;
    EXPECT_EQ(reads_of(prediction, "table").requests, table_requests);
    EXPECT_EQ(reads_of(prediction, "table").conflict_passes, table_requests * (passes - 1));
    if (passes > 2) EXPECT_EQ(prediction.explanation, "bank conflicts on table");
  }
}

TEST_P(EachEngine, ALevelWithoutALimitHidesNoOther) {
  const std::string rates = "l1.bandwidth=0 l2.bandwidth=0 local.bandwidth=0 dram.bandwidth=64B/cycle";
  const Prediction prediction = predict(copy(), rates);
  EXPECT_TRUE(about(cycles_of(prediction), 8 * million / 64));
  EXPECT_TRUE(about(prediction.causes[Cause::DramBandwidth].value, prediction.time.value));
}

TEST_P(EachEngine, EmulatedLocalMemoryCostsWhatCachedGlobalMemoryDoes) {
  const std::string rates = "local.bandwidth=128B/cycle l1.bandwidth=16B/cycle l1.size=64KB";
  const Kernel local = table_reads("local", "lane");
  const double global = cycles(table_reads("global", "lane"), rates);
  EXPECT_TRUE(about(global, table_requests * 128 / 16 / units));
  EXPECT_TRUE(about(cycles(local, rates + " local.type=emulated"), global));
  EXPECT_TRUE(about(cycles(local, rates), global / 8));
}

TEST_P(EachEngine, ConstantReadsSerialiseByDistinctAddress) {
  for (const int addresses : {1, 4, 32}) {
    const Prediction prediction =
        predict(table_reads("constant", fmt::format("lane % {}", addresses)), "constant.bandwidth=4B/cycle");
    EXPECT_TRUE(about(cycles_of(prediction), table_requests * addresses / units)) << addresses;
    EXPECT_EQ(main_cause(prediction) == Cause::ConstantSerialisation, addresses > 1);
  }
}

TEST_P(EachEngine, DivergentConstantReadsTakeTheirOwnPathIfThereIsOne) {
  const std::string path = "paths.constant_divergent=l1,l2,dram";
  EXPECT_EQ(reads_of(predict(table_reads("constant", "0"), path), "table").kind,
            AccessKind::ConstantArgument);
  EXPECT_EQ(reads_of(predict(table_reads("constant", "lane"), path), "table").kind,
            AccessKind::ConstantDivergent);
}

Kernel neighbour_sums(const std::string& qualifier, const std::string& target, const std::string& dst) {
  return {fmt::format(R"(kernel void k(global float* {} src, global float* dst) {{
                           const int i = get_global_id(0);
                           {}[i] = src[i] + src[i + 1];
                         }})",
                      qualifier, target),
          "global: [1048576], local: [256], args: {src: {count: 1048577}, dst: " + dst + "}"};
}

TEST_P(EachEngine, WritingOrAliasingForfeitsTheReadOnlyPath) {
  const std::string own = "{count: 1048576}";
  const auto cached = [](const Kernel& kernel, const std::string& settings = "") {
    const Prediction prediction =
        predict(kernel, "paths.global=l2,dram paths.read_only=l1,l2,dram " + settings);
    EXPECT_EQ(bytes_at(prediction, "l1") > 0, reads_of(prediction, "src").kind == AccessKind::ReadOnly);
    return bytes_at(prediction, "l1") > 0;
  };
  EXPECT_TRUE(cached(neighbour_sums("const restrict", "dst", own)));
  EXPECT_FALSE(cached(neighbour_sums("restrict", "src", own)));
  EXPECT_FALSE(cached(neighbour_sums("const", "dst", own)));
  const std::string trusting = "driver.read_only_needs_restrict=false";
  EXPECT_TRUE(cached(neighbour_sums("const", "dst", own), trusting));
  EXPECT_FALSE(cached(neighbour_sums("const", "dst", "{alias: src}"), trusting));
}

Kernel fetches(const std::string& filter, const std::string& order) {
  return {fmt::format(R"(constant sampler_t s = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_{};
                         kernel void k(read_only image2d_t src, global float* dst) {{
                           const int x = get_global_id(0), y = get_global_id(1);
                           dst[y * 1024 + x] = read_imagef(src, s, (float2)(x, y) + 0.25f).x;
                         }})",
                      filter),
          fmt::format("global: [1024, 1024], local: [16, 16],"
                      "args: {{src: {{image: [1024, 1024], format: {} float}}, dst: {{count: 1048576}}}}",
                      order)};
}

TEST_P(EachEngine, ImageReadsGoAtTheRateOfTheirFilterAndWidth) {
  const std::string rates = "texture.fetch_rate=4/cycle texture.filter_rate=2/cycle texture.texel_width=4B";
  const Prediction nearest = predict(fetches("NEAREST", "R"), rates);
  EXPECT_TRUE(about(cycles_of(nearest), million / 4 / units));
  EXPECT_EQ(main_cause(nearest), Cause::TextureRate);
  EXPECT_TRUE(about(cycles(fetches("LINEAR", "R"), rates), million / 2 / units));
  EXPECT_TRUE(about(cycles(fetches("NEAREST", "RGBA"), rates), 4 * million / 4 / units));
}

TEST_P(EachEngine, UnfilteredReadsAtFloatCoordinatesMayCountForSeveral) {
  EXPECT_TRUE(about(cycles(fetches("NEAREST", "R"), "texture.fetch_rate=4/cycle texture.float_coordinates=2"),
                    2 * million / 4 / units));
}

Kernel increments(const std::string& space, const std::string& at) {
  return {fmt::format("kernel void k({} int* counts) {{ atomic_inc(counts + {}); }}", space, at),
          fmt::format("global: [1048576], local: [256], args: {{counts: {{count: {}}}}}",
                      space == "local" ? 256 : 1048576)};
}

TEST_P(EachEngine, GlobalAtomicsOnOneAddressQueueAcrossTheChip) {
  const std::string rates = "l2.atomic_rate=1/cycle l2.atomic_interval=10cycles";
  const Kernel contended = increments("global", "0");
  const Prediction prediction = predict(contended, rates);
  EXPECT_TRUE(about(cycles_of(prediction), 10 * million));
  EXPECT_EQ(main_cause(prediction), Cause::Atomics);
  EXPECT_TRUE(about(cycles(contended, rates + " driver.aggregates_atomics=true"), 10 * million / warp));
  EXPECT_TRUE(about(cycles(increments("global", "get_global_id(0)"), rates), million / 8));
}

TEST_P(EachEngine, ACompareAndSwapTakesTwiceAsLongAsAnIncrement) {
  const Kernel swaps("kernel void k(global int* at) { atomic_cmpxchg(at + get_global_id(0), 1, 2); }",
                     "global: [1048576], local: [256], args: {at: {count: 1048576}}");
  EXPECT_TRUE(about(cycles(swaps, "l2.atomic_rate=1/cycle"), 2 * million / 8));
}

TEST_P(EachEngine, VolatileReadsPassTheNearCacheBy) {
  const auto polls = [](const std::string& qualifier) {
    const Kernel kernel(fmt::format("kernel void k(global {} const float* src, global float* dst) {{"
                                    "  dst[get_global_id(0)] = src[get_local_id(0)]; }}",
                                    qualifier),
                        "global: [1048576], local: [256], args: {src: {count: 256}, dst: {count: 1048576}}");
    return bytes_at(predict(kernel, "l2.atomic_rate=1/cycle"), "l2");
  };
  EXPECT_TRUE(about(polls(""), 4 * million));
  EXPECT_TRUE(about(polls("volatile"), 8 * million));
}

TEST_P(EachEngine, LocalAtomicsQueueOnlyWithinAUnit) {
  const std::string rates = "local.atomic_rate=2/cycle local.atomic_interval=10cycles";
  EXPECT_TRUE(about(cycles(increments("local", "0"), rates), 10 * million / units));
  EXPECT_TRUE(about(cycles(increments("local", "get_local_id(0)"), rates), million / 2 / units));
}

// Keeps 64 sums in a private array, which `index` addresses.
Kernel private_sums(const std::string& index) {
  return {fmt::format(R"(kernel void k(global float* data, int trips) {{
                           const int id = get_global_id(0);
                           float sums[64];
                           #pragma unroll
                           for (int j = 0; j < 64; ++j) sums[j] = data[j * 4096 + id];
                           for (int i = 0; i < trips; ++i) {{
                             #pragma unroll
                             for (int j = 0; j < 64; ++j) sums[j] = fma(sums[j], sums[{}], 1.0f);
                           }}
                           #pragma unroll
                           for (int j = 0; j < 64; ++j) data[j * 4096 + id] = sums[j];
                         }})",
                      index),
          "global: [4096], local: [128], args: {data: {count: 64 * 4096}, trips: 32}"};
}

double private_bytes(const Prediction& prediction) {
  double bytes = 0;
  for (const AccessReport& access : prediction.steps.at(0).accesses)
    bytes += access.kind == AccessKind::Private ? access.useful_bytes : 0;
  return bytes;
}

TEST_P(EachEngine, RegistersBeyondTheLimitSpillToPrivateMemory) {
  const Kernel kernel = private_sums("j");
  const std::string rates = "l1.bandwidth=64B/cycle limits.registers_per_item=";
  const Prediction roomy = predict(kernel, rates + "255"), tight = predict(kernel, rates + "32");
  EXPECT_GE(roomy.steps.at(0).occupancy.registers, 64U);
  EXPECT_EQ(private_bytes(roomy), 0);
  EXPECT_EQ(tight.steps.at(0).occupancy.registers, 32U);
  EXPECT_GE(tight.steps.at(0).occupancy.spilled_registers, 32U);
  // In each trip, the sums that have no register are loaded and stored.
  EXPECT_GE(private_bytes(tight), 4096.0 * 32 * 32 * 2 * 4);
  EXPECT_TRUE(about(cycles_of(tight) - cycles_of(roomy), private_bytes(tight) / 64 / units));
}

TEST_P(EachEngine, ALoopOverAPrivateArrayUnrollsFurtherToKeepItInRegisters) {
  const Kernel sums(R"(kernel void k(global float* data, int trips) {
                         float sums[64];
                         for (int j = 0; j < 64; ++j) sums[j] = data[j];
                         for (int i = 0; i < trips; ++i)
                           for (int j = 0; j < 64; ++j) sums[j] = sums[j] * sums[63 - j] + i;
                         data[get_global_id(0)] = sums[7];
                       })",
                    "global: [4096], local: [64], args: {data: {count: 4096}, trips: 8}");
  EXPECT_EQ(private_bytes(predict(sums, "compiler.unroll_threshold=200")), 0);
  EXPECT_GT(private_bytes(predict(sums, "compiler.unroll_threshold=10")), 0);
}

TEST_P(EachEngine, APrivateArrayWithARunTimeIndexLivesInMemory) {
  const Prediction prediction = predict(private_sums("(i + j) & 63"));
  EXPECT_EQ(reads_of(prediction, "sums").kind, AccessKind::Private);
  EXPECT_GE(private_bytes(prediction), 4096.0 * 32 * 64 * 2 * 4);
  EXPECT_EQ(reads_of(prediction, "sums").conflict_passes, 0) << "lanes keep their words side by side";
}

}  // namespace
}  // namespace clmodel::toy
