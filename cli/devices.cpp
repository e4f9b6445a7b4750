#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "cli/command.h"
#include "cli/table.h"
#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "model/device/peaks.h"
#include "model/error.h"

namespace clmodel {
namespace {

std::size_t count_marked(const Device& device, Basis basis) {
  return std::ranges::count_if(device.provenance, [&](const auto& entry) { return entry.second.basis == basis; });
}

void list_devices(Format format) {
  TableWriter table(std::cout, format, {"device", "local", "measured", "documented", "guessed", "description"});
  for (const std::string& name : shipped_device_names()) {
    const Device device = load_device(name);
    const auto count = [&](Basis basis) { return Cell(double(count_marked(device, basis))); };
    table.add({name, device.local_is_emulated() ? "emulated" : "real", count(Basis::Measured),
               count(Basis::Documented), count(Basis::Guessed), device.description});
  }
  table.finish();
}

std::string peak_text(const Peak& peak) { return fmt::format("{} {}", show_number(peak.per_second / 1e9), peak.unit); }

void show_device(const Device& device, Format format) {
  const std::vector<Peak> peaks = peak_rates(device);
  if (format == Format::Table) {
    std::cout << fmt::format("{}: {}\nLocal memory is {}.\n\nPeak rates of the whole chip\n", device.name,
                             device.description, device.local_is_emulated() ? "emulated in global memory" : "real");
    TableWriter table(std::cout, format, {"", "", ""}, "  ");
    for (const Peak& peak : peaks) table.add({peak.name, {peak.per_second, peak_text(peak)}, peak.derivation});
    table.finish();
    std::cout << '\n';
  }
  TableWriter table(std::cout, format, {"key", "value", "basis", "range", "source"});
  Device blank;
  for (const MemoryLevel& level : device.levels) blank.levels.push_back({.name = level.name});
  for (const DeviceKey& key : DeviceKey::all(device)) {
    const auto marked = device.provenance.find(key.name());
    if (marked != device.provenance.end()) {
      const auto& [basis, source, range] = marked->second;
      table.add({key.name(), key.text(device), word_for(basis), range ? range->first + " to " + range->second : "", source});
    } else if (format != Format::Table || key.text(device) != key.text(blank)) {
      table.add({key.name(), key.text(device), word_for(Basis::Given)});
    }
  }
  if (format != Format::Table) {
    for (const Peak& peak : peaks) table.add({"peak." + peak.name, peak_text(peak), "derived", {}, peak.derivation});
  }
  table.finish();
}

class DevicesCommand : public Command {
 public:
  Options options() override {
    return {{"NAME", &words_, "", "A device to show; all are listed without one"}, format_option(format_)};
  }

  [[nodiscard]] std::vector<std::string> examples() const override {
    return {"clmodel devices", "clmodel devices cape-verde"};
  }

  ExitStatus run() override {
    if (!words_.empty() && (words_[0] == "show" || words_[0] == "list")) words_.erase(words_.begin());
    if (words_.size() > 1) throw InputError("devices shows one device at a time");
    if (words_.empty()) {
      list_devices(format_named(format_));
    } else {
      show_device(load_device(words_[0]), format_named(format_));
    }
    return ExitStatus::Success;
  }

 private:
  std::vector<std::string> words_;
  std::string format_;
};

}  // namespace

std::unique_ptr<Command> make_devices_command() { return std::make_unique<DevicesCommand>(); }

}  // namespace clmodel
