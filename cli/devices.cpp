#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "cli/command.h"
#include "cli/import/clinfo.h"
#include "cli/import/starting_device.h"
#include "cli/table.h"
#include "cli/views/device_schema.h"
#include "model/device/device_file.h"
#include "model/device/device_key.h"
#include "model/device/peaks.h"
#include "model/error.h"
#include "model/files.h"
#include "model/text.h"

namespace clmodel {
namespace {

std::size_t count_marked(const Device& device, Basis basis) {
  return std::ranges::count_if(device.provenance,
                               [&](const auto& entry) { return entry.second.basis == basis; });
}

void list_devices(Format format) {
  TableWriter table(std::cout, format,
                    {"device", "local", "measured", "documented", "guessed", "description"});
  for (const std::string& name : shipped_device_names()) {
    const Device device = load_device(name);
    const auto count = [&](Basis basis) { return Cell(double(count_marked(device, basis))); };
    table.add({name, device.local_is_emulated() ? "emulated" : "real", count(Basis::Measured),
               count(Basis::Documented), count(Basis::Guessed), device.description});
  }
  table.finish();
}

std::string peak_text(const Peak& peak) {
  return fmt::format("{} {}", show_number(peak.per_second / 1e9), peak.unit);
}

void show_device(const Device& device, Format format) {
  const std::vector<Peak> peaks = peak_rates(device);
  if (format == Format::Table) {
    std::cout << fmt::format("{}: {}\nLocal memory is {}.\n\nPeak rates of the whole chip\n", device.name,
                             device.description,
                             device.local_is_emulated() ? "emulated in global memory" : "real");
    TableWriter table(std::cout, format, {"", "", ""}, "  ");
    for (const Peak& peak : peaks)
      table.add({peak.name, {peak.per_second, peak_text(peak)}, peak.derivation});
    table.finish();
    std::cout << '\n';
  }
  TableWriter table(std::cout, format, {"key", "value", "basis", "range", "source"});
  // A long list would widen every row.
  const auto value_of = [&](const DeviceKey& key) {
    constexpr std::size_t widest = 32;
    const std::string text = key.text(device);
    return format == Format::Table && text.size() > widest ? text.substr(0, widest - 3) + "..." : text;
  };
  Device blank;
  for (const MemoryLevel& level : device.levels) blank.levels.push_back({.name = level.name});
  for (const DeviceKey& key : DeviceKey::all(device)) {
    const auto marked = device.provenance.find(key.name());
    if (marked != device.provenance.end()) {
      const auto& [basis, source, range] = marked->second;
      table.add({key.name(), value_of(key), word_for(basis),
                 range ? range->first + " to " + range->second : "", source});
    } else if (format != Format::Table || key.text(device) != key.text(blank)) {
      table.add({key.name(), value_of(key), word_for(Basis::Given)});
    }
  }
  if (format != Format::Table) {
    for (const Peak& peak : peaks)
      table.add({"peak." + peak.name, peak_text(peak), "derived", {}, peak.derivation});
  }
  table.finish();
}

void list_keys(Format format) {
  TableWriter table(std::cout, format, {"key", "kind", "default", "meaning"});
  Device blank{.levels = {{.name = "LEVEL"}}};
  for (const DeviceKey& key : DeviceKey::all(blank)) {
    const bool of_pipe = key.field().scope == Scope::Pipe;
    if (of_pipe && !key.name().starts_with("pipes.float.")) continue;
    std::string kind = key.is_list() ? "list" : "name";
    if (key.unit()) kind = unit_name(*key.unit());
    if (!key.words().empty()) kind = fmt::format("{}", fmt::join(key.words(), "|"));
    const bool required = key.unit() && !key.allows(key.amount(blank));
    const std::string value = key.unit() && key.amount(blank) == Amount{} ? "0" : key.text(blank);
    table.add({of_pipe ? fmt::format("pipes.CLASS.{}", key.field().name) : key.name(), kind,
               required ? "required" : value, key.field().meaning});
  }
  table.finish();
}

// The device that the user names, or else the only one, or else the only GPU.
const DeviceInfo& choose(const std::vector<DeviceInfo>& devices, const std::string& pick) {
  constexpr std::uint64_t gpu_bit = 4;
  std::vector<const DeviceInfo*> matches;
  std::string listing;
  for (std::size_t i = 0; i < devices.size(); ++i) {
    const std::string name = devices[i].text("CL_DEVICE_NAME");
    listing += fmt::format("\n  {}: {}", i + 1, name);
    if (pick == std::to_string(i + 1)) return devices[i];
    const bool likely = devices.size() == 1 || (devices[i].number("CL_DEVICE_TYPE") & gpu_bit) != 0;
    if (pick.empty() ? likely : lower_case(name).find(lower_case(pick)) != std::string::npos)
      matches.push_back(&devices[i]);
  }
  if (matches.size() != 1)
    throw InputError("choose one device with --pick, by its number or a part of its name:" + listing);
  if (pick.empty() && devices.size() > 1)
    std::cerr << "Importing the only GPU; --pick chooses another of:" << listing << '\n';
  return *matches.front();
}

class DevicesCommand : public Command {
 public:
  Options options() override {
    return {
        {"WHAT", &words_, "",
         "A device to show, `keys`, `schema` or `import FILE`; without it, the shipped devices are listed"},
        format_option(format_),
        {"--pick", &pick_, "TEXT", "For import: which of several devices, by number or a part of its name"},
        {"-o,--output", &output_, "FILE", "For import: where to write; default: standard output"},
        {"--force", &force_, "", "For import: replace that file if it exists"}};
  }

  [[nodiscard]] std::vector<std::string> examples() const override {
    return {"clmodel devices", "clmodel devices cape-verde", "clmodel devices keys",
            "clinfo | clmodel devices import -o board.yaml"};
  }

  ExitStatus run() override {
    const Format format = format_named(format_);
    const std::string verb = words_.empty() ? "list" : words_.front();
    const bool takes_name = verb == "show" || verb == "import";
    if (words_.size() > (takes_name ? 2 : 1)) throw InputError("unexpected argument '" + words_.back() + "'");
    if (verb != "import" && !(pick_ + output_).empty())
      throw InputError("--pick and --output belong to `devices import`");
    if (verb == "list") {
      list_devices(format);
    } else if (verb == "keys") {
      list_keys(format);
    } else if (verb == "schema") {
      std::cout << device_schema();
    } else if (verb == "import") {
      import_from(words_.size() == 1 || words_[1] == "-" ? "/dev/stdin" : words_[1]);
    } else {
      show_device(load_device(words_.back()), format);
    }
    return ExitStatus::Success;
  }

 private:
  void import_from(const std::string& path) const {
    if (path == "/dev/stdin" && isatty(STDIN_FILENO) != 0)
      throw InputError("name a file, or pipe in the output of clinfo");
    const std::string file = starting_device_file(choose(parse_clinfo(read_text_file(path), path), pick_));
    if (output_.empty()) {
      std::cout << file;
    } else {
      write_file(output_, file, force_ ? Existing::Replace : Existing::Refuse);
      std::cerr << fmt::format("Wrote {}. Correct dram.bandwidth first: no driver reports it.\n", output_);
    }
  }

  std::vector<std::string> words_;
  std::string format_;
  std::string pick_;
  std::string output_;
  bool force_ = false;
};

}  // namespace

std::unique_ptr<Command> make_devices_command() { return std::make_unique<DevicesCommand>(); }

}  // namespace clmodel
