#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "model/workload/launch.h"

namespace clmodel {

// The text of a .sim file with which `oclgrind-kernel` runs the launch, which takes no images.
inline std::string oclgrind_simulation(const Launch& launch) {
  std::string text =
      fmt::format("{}\n{}\n{}\n{}\n", launch.source.files.front().path, launch.signature.kernel,
                  fmt::join(launch.range.global, " "), fmt::join(*launch.range.local, " "));
  for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
    const Argument& argument = launch.arguments[i];
    if (launch.signature.parameters[i].space == AddressSpace::Local) {
      text += fmt::format("<size={}>\n", argument.bytes);
      continue;
    }
    std::vector<std::byte> bytes = argument.value;
    if (bytes.empty()) {
      bytes.resize(argument.bytes);
      generate(launch.allocations[argument.allocation].contents, argument.offset, bytes);
    }
    const std::span words(reinterpret_cast<const std::uint32_t*>(bytes.data()), bytes.size() / 4);
    text += fmt::format("<size={} uint> {}\n", bytes.size(), fmt::join(words, " "));
  }
  return text;
}

// The command that runs such a file.
inline std::string oclgrind_command(const Launch& launch, const std::string& file, const std::string& flags,
                                    const std::string& build_options = "") {
  return fmt::format("oclgrind-kernel {} --build-options '{} {}' '{}'", flags,
                     fmt::join(launch.source.options, " "), build_options, file);
}

}  // namespace clmodel
