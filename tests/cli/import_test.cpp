#include <gmock/gmock.h>

#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "tests/cli/records.h"

namespace clmodel {
namespace {

using testing::HasSubstr;

// One made-up board in clinfo's three forms.
const std::string plain = R"(Number of platforms                               1
  Platform Name                                   ARM Platform
Number of devices                                 1
  Device Name                                     Mali-G52 r1p0
  Device Vendor                                   ARM
  Device Vendor ID                                0x74021000
  Device Type                                     GPU
  Device Profile                                  FULL_PROFILE
  Max compute units                               2
  Max clock frequency                             800MHz
  Max work group size                             384
  Address bits                                    64, Little-Endian
  Global memory size                              2147483648 (2GiB)
  Image support                                   Yes
    Max 2D image size                             65536x65536 pixels
  Local memory type                               Global
  Local memory size                               32768 (32KiB)
  Max constant buffer size                        <printDeviceInfo:99: get size : error -30>
  Device Extensions                               cl_khr_fp16 cl_khr_icd
  Device Extensions with Version                  cl_khr_fp16                 0x400000 (1.0.0)

NULL platform behavior
    Device Name                                   Mali-G52 r1p0
)";

const std::string raw = R"(#PLATFORMS 1
[ARM/0]   CL_DEVICE_NAME                          Mali-G52 r1p0
[ARM/0]   CL_DEVICE_VENDOR                        ARM
[ARM/0]   CL_DEVICE_TYPE                          CL_DEVICE_TYPE_GPU
[ARM/0]   CL_DEVICE_PROFILE                       FULL_PROFILE
[ARM/0]   CL_DEVICE_MAX_COMPUTE_UNITS             2
[ARM/0]   CL_DEVICE_MAX_CLOCK_FREQUENCY           800
[ARM/0]   CL_DEVICE_MAX_WORK_GROUP_SIZE           384
[ARM/0]   CL_DEVICE_ADDRESS_BITS                  64
[ARM/0]   CL_DEVICE_GLOBAL_MEM_SIZE               2147483648
[ARM/0]   CL_DEVICE_IMAGE_SUPPORT                 CL_TRUE
[ARM/0]   CL_DEVICE_IMAGE2D_MAX_WIDTH             65536
[ARM/0]   CL_DEVICE_LOCAL_MEM_TYPE                CL_GLOBAL
[ARM/0]   CL_DEVICE_LOCAL_MEM_SIZE                32768
[ARM/0]   CL_DEVICE_EXTENSIONS                    cl_khr_fp16 cl_khr_icd
)";

const std::string json =
    R"({"devices": [{"online": [{"CL_DEVICE_NAME": "Mali-G52 r1p0", "CL_DEVICE_VENDOR": "ARM",
  "CL_DEVICE_TYPE": {"raw": 4, "type": ["CL_DEVICE_TYPE_GPU"]}, "CL_DEVICE_PROFILE": "FULL_PROFILE",
  "CL_DEVICE_MAX_COMPUTE_UNITS": 2, "CL_DEVICE_MAX_CLOCK_FREQUENCY": 800, "CL_DEVICE_MAX_WORK_GROUP_SIZE": 384,
  "CL_DEVICE_ADDRESS_BITS": 64, "CL_DEVICE_GLOBAL_MEM_SIZE": 2147483648, "CL_DEVICE_IMAGE_SUPPORT": true,
  "CL_DEVICE_IMAGE2D_MAX_WIDTH": 65536, "CL_DEVICE_LOCAL_MEM_TYPE": "CL_GLOBAL", "CL_DEVICE_LOCAL_MEM_SIZE": 32768,
  "CL_DEVICE_EXTENSIONS": "cl_khr_fp16 cl_khr_icd"}]}]})";

std::string dump_of(const std::string& name, const std::string& type, const std::string& more = "") {
  return "Device Name " + name + "\nDevice Type " + type +
         "\nMax compute units 48\nMax clock frequency 1000MHz\n" + more;
}

Finished import_text(const std::string& text, const std::string& options = "") {
  const Scratch scratch;
  scratch.write("dump", text);
  return scratch.run("clmodel devices import dump " + options);
}

TEST(Import, TheThreeFormsGiveOneFileWhoseInheritedValuesAreGuesses) {
  const std::string file = import_text(plain).out;
  EXPECT_EQ(import_text(raw).out, file);
  EXPECT_EQ(import_text(json).out, file);
  EXPECT_THAT(file, HasSubstr("extends: mali-g76"));

  const Device device = parse_device(file, "board.yaml");
  EXPECT_EQ(device.compute.units, 2);
  EXPECT_EQ(device.compute.clock.value, 800e6);
  EXPECT_EQ(device.limits.memory.value, 2147483648);
  EXPECT_TRUE(device.local_is_emulated());
  for (const auto& [key, provenance] : device.provenance) {
    EXPECT_TRUE(provenance.basis == Basis::Guessed || provenance.source == "the driver") << key;
  }
}

TEST(Import, FindsTheNearestShippedDevice) {
  const std::pair<std::string, std::string> dumps[] = {
      {dump_of("NVIDIA GeForce RTX 3050", "GPU", "Compute Capability (NV) 8.6\n"), "rtx2080ti"},
      {dump_of("Intel(R) Iris(R) Plus Graphics", "GPU", "Device Vendor Intel(R) Corporation\n"),
       "intel-gen9"},
      {dump_of("Intel(R) Core(TM) i5", "CPU"), "unknown/cpu"},
      {dump_of("Juniper", "GPU", "Device Vendor Advanced Micro Devices, Inc.\n"), "cypress"},
      {dump_of("Vivante OpenCL Device GC7000", "GPU", "Local memory type Local\nLocal memory size 8192\n"),
       "imx6q"},
      {dump_of("Something New", "GPU"), "unknown/gpu"}};
  for (const auto& [dump, relative] : dumps) {
    const std::string file = import_text(dump).out;
    EXPECT_THAT(file, HasSubstr("extends: " + relative + "\n"));
    EXPECT_EQ(parse_device(file, "d.yaml").compute.units, relative == "intel-gen9" ? 6 : 48);
  }
}

TEST(Import, ScalesTheClockIntoRatesPerSecondOnly) {
  const auto at = [](const std::string& megahertz) {
    std::string dump = plain;
    dump.replace(dump.find("800MHz"), 3, megahertz);
    return parse_device(import_text(dump).out, "d.yaml");
  };
  const Device slow = at("400");
  const Device fast = at("800");
  const auto amount = [](const Device& device, const char* key) {
    return DeviceKey(device, key).amount(device);
  };
  EXPECT_EQ(amount(fast, "l2.size"), amount(slow, "l2.size"));
  EXPECT_NEAR(amount(fast, "dram.bandwidth").timed / amount(slow, "dram.bandwidth").timed, 2, 0.01);
}

TEST(Import, ChoosesAmongDevicesOnlyWhenThereIsOneGpu) {
  EXPECT_THAT(import_text(dump_of("Xeon", "CPU") + plain).out, HasSubstr("Mali-G52"));
  const std::string two = dump_of("Adreno 730", "GPU") + plain;
  EXPECT_EQ(import_text(two).status, 2);
  EXPECT_THAT(import_text(two).err, HasSubstr("2: Mali-G52"));
  EXPECT_THAT(import_text(two, "--pick adreno").out, HasSubstr("extends: adreno640"));
}

TEST(Import, RefusesOtherTextAndOverwritesNothing) {
  EXPECT_THAT(import_text("Number of platforms 0\n").err, HasSubstr("dump: found no device"));
  EXPECT_THAT(import_text(json.substr(0, 200)).err, HasSubstr("not valid JSON"));
  EXPECT_THAT(import_text(plain, "-o dump").err, HasSubstr("already exists"));
}

}  // namespace
}  // namespace clmodel
