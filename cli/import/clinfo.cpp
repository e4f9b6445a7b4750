#include "cli/import/clinfo.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "model/error.h"
#include "model/text.h"

namespace clmodel {
namespace {

enum class Kind { Text, Number };

struct Property {
  std::string_view name;
  std::string_view label;  // in plain output
  Kind kind = Kind::Number;
};

constexpr Property properties[] = {
    {"CL_DEVICE_NAME", "Device Name", Kind::Text},
    {"CL_DEVICE_VENDOR", "Device Vendor", Kind::Text},
    {"CL_DEVICE_VERSION", "Device Version", Kind::Text},
    {"CL_DRIVER_VERSION", "Driver Version", Kind::Text},
    {"CL_DEVICE_PROFILE", "Device Profile", Kind::Text},
    {"CL_DEVICE_EXTENSIONS", "Device Extensions", Kind::Text},
    {"CL_DEVICE_TYPE", "Device Type"},
    {"CL_DEVICE_MAX_COMPUTE_UNITS", "Max compute units"},
    {"CL_DEVICE_MAX_CLOCK_FREQUENCY", "Max clock frequency"},
    {"CL_DEVICE_MAX_WORK_GROUP_SIZE", "Max work group size"},
    {"CL_DEVICE_ADDRESS_BITS", "Address bits"},
    {"CL_DEVICE_GLOBAL_MEM_SIZE", "Global memory size"},
    {"CL_DEVICE_IMAGE_SUPPORT", "Image support"},
    {"CL_DEVICE_IMAGE2D_MAX_WIDTH", "Max 2D image size"},
    {"CL_DEVICE_LOCAL_MEM_TYPE", "Local memory type"},
    {"CL_DEVICE_LOCAL_MEM_SIZE", "Local memory size"},
    {"CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", "Max constant buffer size"},
    {"CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV", "Compute Capability (NV)"},
    {"CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT", "float"},
    {"CL_DEVICE_WAVEFRONT_WIDTH_AMD", "Wavefront width (AMD)"},
};

// OpenCL's numbers for the words of enumerations and booleans, as the three forms end them.
constexpr std::pair<std::string_view, unsigned> words[] = {
    {"yes", 1},  {"true", 1}, {"no", 0},  {"false", 0},       {"local", 1},   {"global", 2},
    {"none", 0}, {"cpu", 2},  {"gpu", 4}, {"accelerator", 8}, {"custom", 16}, {"default", 1}};

// The number that starts `1600MHz` or `8192x8192 pixels`, or that words such as `GPU, Default` stand for.
std::optional<std::uint64_t> number_in(std::string_view text) {
  // Vector widths read `preferred / native`.
  if (const auto slash = text.find(" / "); slash != std::string_view::npos)
    text = trim(text.substr(slash + 3));
  std::uint64_t number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc{}) return number;
  std::optional<std::uint64_t> bits;
  std::string plain = lower_case(text);
  std::ranges::replace_if(plain, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
  for (const std::string_view word : split(plain, ' ')) {
    const auto* known = std::ranges::find(words, word, [](const auto& entry) { return entry.first; });
    if (known != std::end(words)) bits = bits.value_or(0) | known->second;
  }
  return bits;
}

void record(std::vector<DeviceInfo>& devices, const Property& property, std::string_view value) {
  if (property.name == "CL_DEVICE_NAME") devices.emplace_back();
  // clinfo puts its errors in angle brackets.
  if (devices.empty() || value.starts_with('<')) return;
  auto& values = devices.back().values;
  if (property.kind != Kind::Number) {
    values.emplace(property.name, value);
  } else if (const auto number = number_in(value)) {
    values.emplace(property.name, std::to_string(*number));
  }
}

// What follows `label` and a blank in the line. Pasting may have squeezed the blanks between the two columns.
std::optional<std::string_view> value_after(std::string_view line, std::string_view label) {
  if (line.size() <= label.size() || !equal_ignoring_case(line.substr(0, label.size()), label))
    return std::nullopt;
  if (line[label.size()] != ' ' && line[label.size()] != '\t') return std::nullopt;
  return trim(line.substr(label.size()));
}

void read_lines(std::vector<DeviceInfo>& devices, std::string_view text) {
  for (std::string_view line : split(text, '\n')) {
    // Raw lines start with a tag such as [NV/0].
    if (line.starts_with('[')) line = trim(line.substr(line.find(']') + 1));
    for (const Property& property : properties) {
      for (const std::string_view label : {property.name, property.label}) {
        if (const auto value = value_after(line, label)) record(devices, property, *value);
      }
    }
  }
}

void read_json(std::vector<DeviceInfo>& devices, const nlohmann::json& node) {
  for (const Property& property : properties) {
    if (!node.contains("CL_DEVICE_NAME")) break;
    const auto entry = node.find(property.name);
    if (entry == node.end()) continue;
    const nlohmann::json& value = entry->contains("raw") ? entry->at("raw") : *entry;
    record(devices, property, value.is_string() ? value.get<std::string>() : value.dump());
  }
  for (const nlohmann::json& child : node) {
    if (child.is_structured()) read_json(devices, child);
  }
}

}  // namespace

std::vector<DeviceInfo> parse_clinfo(const std::string& text, const std::string& file_name) {
  std::vector<DeviceInfo> devices;
  if (trim(text).starts_with('{')) {
    const auto limit_depth = [&](int depth, auto&&...) {
      constexpr int deepest = 32;
      return depth < deepest;
    };
    try {
      read_json(devices, nlohmann::json::parse(text, limit_depth));
    } catch (const nlohmann::json::exception& error) {
      throw InputError({file_name}, fmt::format("not valid JSON: {}", error.what()));
    }
  } else {
    read_lines(devices, text);
  }
  // The closing section of plain output names devices again, without their properties.
  std::erase_if(devices,
                [](const DeviceInfo& device) { return device.number("CL_DEVICE_MAX_COMPUTE_UNITS") == 0; });
  if (devices.empty()) {
    throw InputError({file_name},
                     "found no device with a name and a number of compute units; expected the output of "
                     "clinfo, clinfo --raw or clinfo --json");
  }
  return devices;
}

}  // namespace clmodel
