#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "model/device/consistency.h"
#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "model/device/peaks.h"
#include "model/device/setting.h"
#include "model/error.h"
#include "tests/support/scratch.h"

namespace clmodel {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string smallest = R"(compute: {units: 2, clock: 1 GHz}
pipes: {float: {rate: 32/cycle, latency: 4 cycles}}
limits: {items: 256, groups: 8, group_size: 256, constant_buffer: 64 KB}
levels:
  dram: {kind: dram, bandwidth: 10 GB/s}
paths: {global: [dram]}
)";

Device with(const std::string& name, const std::vector<DeviceSetting>& settings) {
  Device device = load_device(name);
  for (const DeviceSetting& setting : settings) apply_setting(device, setting);
  check_settings(device);
  return device;
}

std::string text_of(const Device& device, const std::string& key) {
  return DeviceKey(device, key).text(device);
}

TEST(Amount, SizesAreBinaryAndRatesDecimalInAnyLetterCase) {
  for (const char* size : {"48 KB", "48kB", "48 KiB", "48k", "49152 b", "0.046875 MB"}) {
    EXPECT_EQ(parse_amount(size, Unit::Size), Amount{49152}) << size;
  }
  EXPECT_EQ(parse_amount("72 gb/s", Unit::Bandwidth), (Amount{0, 72e9}));
  EXPECT_EQ(parse_amount("1 GiB/s", Unit::Bandwidth), (Amount{0, 1 << 30}));
  EXPECT_EQ(parse_amount("64 B / cycle", Unit::Bandwidth), Amount{64});
  EXPECT_EQ(parse_amount("30 cycles + 5 µs", Unit::Delay), (Amount{30, 5e-6}));
  for (const char* wrong : {"72", "72 GB", "72 Gb/s", "-1 GB/s", "fast", "", "nan GB/s", "1e999 GB/s"}) {
    EXPECT_THROW(parse_amount(wrong, Unit::Bandwidth), InputError) << wrong;
  }
}

TEST(Amount, AnyValueSurvivesBeingWrittenAndRoundedOnesAreShort) {
  std::mt19937 random(1);
  const auto number = [&] { return std::pow(10, std::uniform_real_distribution(-9.0, 12.0)(random)); };
  for (int i = 0; i < 1000; ++i) {
    for (const Unit unit : {Unit::Delay, Unit::Bandwidth, Unit::Rate}) {
      const Amount amount{i % 3 != 0 ? number() : 0, i % 2 != 0 ? number() : 0};
      ASSERT_EQ(parse_amount(format_amount(amount, unit), unit), amount);
    }
  }
  EXPECT_EQ(format_amount(rounded({0, 4.81234e-6}, Unit::Delay), Unit::Delay), "4.812 us");
  EXPECT_EQ(format_amount({5.5 * (1 << 20)}, Unit::Size), "5.5 MB");
}

TEST(DeviceFile, OmittedPathsAndPipesGetDefaultsMarkedAsGuesses) {
  const Device device = parse_device(smallest, "tiny.yaml");
  EXPECT_EQ(device.name, "tiny");
  EXPECT_TRUE(device.local_is_emulated());
  EXPECT_EQ(text_of(device, "paths.image"), "dram");
  EXPECT_EQ(text_of(device, "pipes.special.rate"), "8/cycle");
  EXPECT_EQ(device.provenance.at("pipes.special.rate").basis, Basis::Guessed);
  EXPECT_EQ(text_of(device, "texture.fetch_rate"), "2/cycle");
  EXPECT_EQ(device.provenance.at("texture.fetch_rate").basis, Basis::Guessed);
}

TEST(DeviceFile, FaultsNameFileLineAndCause) {
  const std::pair<std::string, std::string> faults[] = {
      {"levels:\n  dram:\n    bandwith: 1 GB/s",
       "d.yaml:4: unknown key 'bandwith' in dram; did you mean 'bandwidth'?"},
      {"levels:\n  dram:\n    bandwidth: 1 MHz", "d.yaml:4: dram.bandwidth: '1 MHz' has the wrong unit"},
      {"levels:\n  dram: {bandwidth: 0}", "d.yaml:3: dram.bandwidth must be above 0"},
      {"levels:\n  l1: {size: 0}", "d.yaml:3: l1.size must hold at least one set"},
      {"levels:\n  l1: {size: -4 KB}", "is negative"},
      {"levels:\n  l1: {line: 48 B}", "must be a power of two"},
      {"levels:\n  l1: {sector: 128 B}", "l1.sector is larger than the line"},
      {"levels:\n  l9: {size: 1 MB}", "d.yaml:3: l9.kind is missing"},
      {"levels:\n  texture: {kind: cache}", "names a section"},
      {"levels:\n  local: {kind: scratchpad, size: 1 KB, part_of: l7}", "must name a cache"},
      {"compute: {warp: 256}", "d.yaml:2: compute.warp is 256"},
      {"compute: {units: 2.5}", "has a fraction"},
      {"compute: {units: {guessed: 4}}", "needs `range"},
      {"compute: {units: {guessed: 4, range: [5, 8]}}", "outside its range"},
      {"compute: {units: {guessed: 4, measured: 4}}", "exactly one of"},
      {"paths: {global: [l1]}", "d.yaml:2: paths.global must end in"},
      {"paths: {global: [dram, l1, dram]}", "goes on after dram"},
      {"paths: {local: [l3]}", "no memory level 'l3'"},
      {"features: {images: perhaps}", "not one of: false, true"},
      {"format: 2", "reads format 1"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { parse_device("extends: imx6q\n" + fault.first, "d.yaml"); },
                ThrowsMessage<InputError>(HasSubstr(fault.second)));
  }
  EXPECT_THAT([] { parse_device("description: nothing else", "d.yaml"); },
              ThrowsMessage<InputError>(HasSubstr("compute.clock is missing")));
  EXPECT_THAT([] { load_device("imx6"); }, ThrowsMessage<InputError>(HasSubstr("did you mean 'imx6q'")));
}

TEST(DeviceFile, ExtendsChangesOnlyWhatItNames) {
  const Scratch scratch;
  Device device =
      load_device(scratch.write("imx6q.yaml", "extends: imx6q.yaml\nlevels: {dram: {bandwidth: 4 GB/s}}"));
  EXPECT_EQ(device, with("imx6q", {{"dram.bandwidth", "4GB/s"}}));

  scratch.write("a.yaml", "extends: b");
  scratch.write("b.yaml", "extends: a.yaml");
  scratch.write("self.yaml", "extends: self");
  for (const char* name : {"a.yaml", "self.yaml"}) {
    EXPECT_THAT([&] { load_device(scratch.path(name)); },
                ThrowsMessage<InputError>(HasSubstr(".yaml:1: extends forms a cycle")));
  }
}

TEST(DeviceFile, ShippedDevicesSurviveBeingWrittenAndCiteTheirSources) {
  ASSERT_GE(shipped_device_names().size(), 13);
  for (const std::string& name : shipped_device_names()) {
    const Device device = load_device(name);
    EXPECT_EQ(parse_device(device_to_yaml(device), name + ".yaml"), device) << name;
    for (const auto& [key, provenance] : device.provenance) {
      EXPECT_TRUE(provenance.basis == Basis::Guessed || !provenance.source.empty()) << name << ' ' << key;
    }
  }
}

TEST(DeviceFile, RandomChangesSurviveBeingWrittenWholeOrAsAnExtension) {
  std::mt19937 random(2);
  for (const std::string name : {"imx6q", "cape-verde"}) {
    Device device = with(name, {{"local.type", "real"}});
    for (const DeviceKey& key : DeviceKey::all(device)) {
      if (!key.unit() || random() % 3 != 0) continue;
      const Amount amount =
          rounded(key.amount(device) * std::uniform_real_distribution(1.0, 2.0)(random), *key.unit(), 17);
      if (!key.allows(amount)) continue;
      key.set(device, amount);
      key.mark(device, Basis::Measured, "a probe, \"quoted\"", std::pair(amount, amount));
    }
    ASSERT_FALSE(find_inconsistency(device));
    EXPECT_EQ(parse_device(device_to_yaml(device), name + ".yaml"), device);
    EXPECT_EQ(parse_device(device_to_yaml(device, name), name + ".yaml"), device);
  }
}

TEST(Setting, IsAbsoluteOrAFactorAndAFactorOfAGuessStaysOne) {
  const Device device =
      with("imx6q", {{"dram.bandwidth", "4GB/s"}, {"L1.size", "1.5x"}, {"features.atomics", "TRUE"}});
  EXPECT_EQ(text_of(device, "dram.bandwidth"), "4 GB/s");
  EXPECT_FALSE(device.provenance.contains("dram.bandwidth"));
  EXPECT_EQ(text_of(device, "l1.size"), "6 KB");
  EXPECT_EQ(device.provenance.at("l1.size").range->second, "24 KB");
  EXPECT_TRUE(device.features.atomics);
  for (const DeviceSetting& wrong : std::vector<DeviceSetting>{{"l2.size", "1MB"},
                                                               {"l1.size", "0x"},
                                                               {"l1.line", "1.5x"},
                                                               {"l1.size", "8 B"},
                                                               {"local.type", "fast"}}) {
    EXPECT_THROW(with("imx6q", {wrong}), InputError) << wrong.key << '=' << wrong.value;
  }
}

TEST(Setting, AFarLevelsOtherRatesFollowItsBandwidthUnlessTheyAreGiven) {
  const Device doubled = with("h100", {{"dram.bandwidth", "2x"}});
  EXPECT_EQ(text_of(doubled, "dram.line_rate"),
            text_of(with("h100", {{"dram.line_rate", "2x"}}), "dram.line_rate"));
  EXPECT_EQ(
      text_of(with("h100", {{"dram.line_rate", "9/cycle"}, {"dram.bandwidth", "2x"}}), "dram.line_rate"),
      "9/cycle");

  const Scratch scratch;
  const Device extended = load_device(scratch.write(
      "h100.yaml", "extends: h100\nlevels: {dram: {line_rate: 9/cycle, bandwidth: 6000 GB/s}}"));
  EXPECT_EQ(extended, with("h100", {{"dram.bandwidth", "6000GB/s"}, {"dram.line_rate", "9/cycle"}}));
}

TEST(Setting, SwitchesLocalMemoryBetweenEmulatedAndReal) {
  const Device real = with("imx6q", {{"local.type", "real"}, {"local.size", "16KB"}});
  EXPECT_FALSE(real.local_is_emulated());
  EXPECT_TRUE(real.limits.local_enforced);
  EXPECT_EQ(text_of(real, "local.size"), "16 KB");
  EXPECT_EQ(text_of(real, "limits.local_per_group"), "16 KB");
  EXPECT_EQ(text_of(with("cypress", {{"local.type", "emulated"}}), "paths.local"), "dram");
  EXPECT_EQ(text_of(with("cape-verde", {{"local.size", "128KB"}}), "limits.local_per_group"), "32 KB");
}

// The figures of Table 2.5 in AMD's OpenCL optimisation guide.
TEST(Peaks, OfCapeVerdeFollowFromItsFile) {
  const std::vector<Peak> peaks = peak_rates(load_device("cape-verde"));
  const std::pair<std::string, double> expected[] = {{"dram", 72},        {"constant", 102}, {"local", 819},
                                                     {"registers", 4915}, {"l1", 410},       {"l2", 205}};
  for (const auto& [name, rate] : expected)
    EXPECT_NEAR(std::ranges::find(peaks, name, &Peak::name)->per_second / 1e9, rate, 0.5) << name;
}

}  // namespace
}  // namespace clmodel
