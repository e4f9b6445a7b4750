#include "model/device/device_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "model/device/consistency.h"
#include "model/device/device_key.h"
#include "model/device/setting.h"
#include "model/shipped.h"
#include "model/text.h"
#include "model/yaml.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_levels = 16;
constexpr std::size_t longest_chain = 32;

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
}

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

// The files that `name` may mean, best first.
std::vector<fs::path> files_named(const std::string& name, const fs::path& folder) {
  std::vector<fs::path> files{folder / name};
  if (!name.starts_with('.') && !name.starts_with('/')) {
    const fs::path shipped = fs::path(shipped_folder("devices")) / lower_case(name);
    files.insert(files.end(), {shipped, shipped.string() + ".yaml"});
  }
  files.push_back(folder / (name + ".yaml"));
  std::erase_if(files, [](const fs::path& file) { return !is_file(file); });
  return files;
}

std::string no_such_device(const std::string& name) {
  return fmt::format("'{}' is neither a file nor a shipped device{}", name,
                     did_you_mean(fs::path(name).stem().string(), shipped_device_names()));
}

std::vector<std::string> member_names(Scope scope, std::string_view section = {}) {
  std::vector<std::string> names;
  for (const Field& field : device_fields()) {
    if (field.scope == scope && field.name.starts_with(section))
      names.emplace_back(field.name.substr(section.size()));
  }
  return names;
}

std::vector<std::string> section_names() {
  std::vector<std::string> names;
  for (const std::string& key : member_names(Scope::Device)) {
    const std::string section = key.substr(0, key.find('.'));
    if (names.empty() || names.back() != section) names.push_back(section);
  }
  return names;
}

// Applies a file, after the files that it extends, to one device.
class DeviceReader {
 public:
  Device read(const Yaml& root) {
    apply(root);
    device_.name = fs::path(root.where().file).stem();
    complete_device(device_);
    for (const DeviceKey& key : DeviceKey::all(device_)) {
      if (key.unit() && !key.allows(key.amount(device_))) fail(root, {key.name(), "is missing"});
    }
    if (const auto fault = find_inconsistency(device_)) fail(root, *fault);
    return std::move(device_);
  }

 private:
  [[noreturn]] void fail(const Yaml& root, const Inconsistency& fault) const {
    auto place = places_.find(fault.key);
    if (place == places_.end()) place = places_.find(fault.key.substr(0, fault.key.rfind('.')));
    throw InputError(place != places_.end() ? place->second : Location{root.where().file, 1},
                     fault.key + " " + fault.cause);
  }

  void apply(const Yaml& root) {
    if (const Yaml* format = root.find("format");
        format != nullptr && format->text() != std::to_string(device_format)) {
      format->fail(
          fmt::format("format '{}' is unknown; this release reads format {}", format->text(), device_format));
    }
    if (root.entries().empty()) throw InputError({root.where().file}, "the device file is empty");
    const std::vector<std::string> sections = section_names();
    std::vector<std::string> known{"format", "extends", "description", "sources", "pipes", "levels"};
    known.insert(known.end(), sections.begin(), sections.end());
    root.allow_keys(known);

    if (const Yaml* parent = root.find("extends")) extend(*parent);
    sources_ = root.find("sources");
    if (const Yaml* description = root.find("description")) device_.description = description->text();
    if (const Yaml* levels = root.find("levels")) {
      for (const Yaml& level : levels->entries()) read_level(level);
    }
    if (const Yaml* pipes = root.find("pipes")) {
      pipes->allow_keys({names_of(OpClass{}).begin(), names_of(OpClass{}).end()});
      for (const Yaml& pipe : pipes->entries())
        read_members(pipe, "pipes." + pipe.key(), member_names(Scope::Pipe));
    }
    for (const std::string& name : sections) {
      if (const Yaml* section = root.find(name))
        read_members(*section, name, member_names(Scope::Device, name + "."));
    }
  }

  void extend(const Yaml& parent) {
    const fs::path self = parent.where().file;
    chain_.push_back(self);
    std::vector<fs::path> files = files_named(parent.text(), self.parent_path());
    if (files.empty()) parent.fail("extends: " + no_such_device(parent.text()));
    // A user's imx6q.yaml may extend the shipped file of the same name.
    const fs::path& file = files.size() > 1 && same_file(files[0], self) ? files[1] : files[0];
    if (std::ranges::any_of(chain_, [&](const fs::path& seen) { return same_file(seen, file); })) {
      parent.fail(fmt::format("extends forms a cycle: {} -> {}", fmt::join(chain_, " -> "), file.string()));
    }
    if (chain_.size() > longest_chain)
      parent.fail(fmt::format("extends goes over {} files deep", longest_chain));
    apply(Yaml::load(file));
  }

  void read_level(const Yaml& level) {
    const std::string name = lower_case(level.key());
    const std::vector<std::string> sections = section_names();
    if (name.empty() ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
      level.fail(fmt::format("a level's name holds letters, digits and _ only, unlike '{}'", level.key()));
    }
    if (name == "pipes" || std::ranges::count(sections, name) != 0) {
      level.fail(fmt::format("'{}' names a section, so it cannot name a level; try '{}_cache'", name, name));
    }
    const bool fresh = !find_level(device_, name);
    if (fresh && device_.levels.size() == most_levels)
      level.fail(fmt::format("there are over {} levels", most_levels));
    if (fresh) device_.levels.push_back({.name = name});
    const std::size_t index = *find_level(device_, name);
    const Bandwidth inherited = device_.levels[index].bandwidth;
    read_members(level, name, member_names(Scope::Level));
    const auto is_stated = [&](const std::string& key) {
      const auto place = places_.find(key);
      return place != places_.end() && place->second.file == level.where().file;
    };
    at(level, [&] { follow_bandwidth(device_, index, inherited, is_stated); });
    MemoryLevel& read = device_.levels[index];
    if (fresh && level.find("kind") == nullptr) level.fail(name + ".kind is missing");
    if (read.kind == LevelKind::Dram && level.find("shared_by") == nullptr) read.shared_by = 0;
  }

  void read_members(const Yaml& owner, const std::string& prefix, const std::vector<std::string>& known) {
    owner.allow_keys(known);
    places_[prefix] = owner.where();
    for (const Yaml& member : owner.entries()) {
      const DeviceKey key(device_, prefix + "." + member.key());
      places_[key.name()] = member.where();
      device_.provenance.erase(key.name());
      if (member.is_map()) {
        read_marked(key, member);
      } else {
        read_value(key, member);
      }
    }
  }

  // Gives the errors of DeviceKey the place where the value is written.
  template <class Action>
  static void at(const Yaml& value, const Action& action) {
    try {
      action();
    } catch (const InputError& error) {
      value.fail(error.what());
    }
  }

  void read_value(const DeviceKey& key, const Yaml& value) {
    if (!key.is_list()) return at(value, [&, text = value.text()] { key.set_text(device_, text); });
    std::vector<std::string> items;
    for (const Yaml& item : value.one_or_more()) items.push_back(item.text());
    at(value, [&] { key.set_list(device_, items); });
  }

  void read_marked(const DeviceKey& key, const Yaml& marked) {
    marked.allow_keys({"measured", "documented", "guessed", "given", "range", "source", "note"});
    std::vector<Basis> bases;
    for (const Basis basis : {Basis::Measured, Basis::Documented, Basis::Guessed, Basis::Given}) {
      if (marked.find(word_for(basis)) != nullptr) bases.push_back(basis);
    }
    if (bases.size() != 1) marked.fail(key.name() + " needs exactly one of measured, documented and guessed");
    read_value(key, marked.at(word_for(bases[0])));
    const Yaml* range = marked.find("range");
    if (range == nullptr && bases[0] == Basis::Guessed && key.unit()) {
      marked.fail(key.name() + " is a guess, so it needs `range: [LOW, HIGH]`");
    }
    key.mark(device_, bases[0], source_of(marked));
    if (range != nullptr) device_.provenance[key.name()].range = read_range(key, *range);
  }

  // Two ends for a number; for a word or a path, the value and its alternative.
  std::pair<std::string, std::string> read_range(const DeviceKey& key, const Yaml& range) {
    if (range.items().size() != 2) range.fail(key.name() + ": a range is [LOW, HIGH]");
    std::vector<std::string> ends;
    const std::string value = key.text(device_);
    for (const Yaml& end : range.items()) {
      read_value(key, end);
      ends.push_back(key.text(device_));
    }
    key.set_text(device_, value);
    if (key.unit()) {
      const Hertz clock = device_.compute.clock.value > 0 ? device_.compute.clock : Hertz{1e9};
      const auto number = [&](const std::string& text) {
        return at_clock(key.parse(text), *key.unit(), clock);
      };
      if (number(ends[0]) > number(value) || number(value) > number(ends[1])) {
        range.fail(
            fmt::format("{} is {}, outside its range of {} to {}", key.name(), value, ends[0], ends[1]));
      }
    }
    return {ends[0], ends[1]};
  }

  [[nodiscard]] std::string source_of(const Yaml& marked) const {
    std::vector<std::string> parts;
    if (const Yaml* note = marked.find("note")) parts.push_back(note->text());
    if (const Yaml* source = marked.find("source")) {
      const Yaml* cited = sources_ != nullptr ? sources_->find(source->text()) : nullptr;
      parts.push_back((cited != nullptr ? cited : source)->text());
    }
    return fmt::format("{}", fmt::join(parts, "; "));
  }

  Device device_;
  std::map<std::string, Location> places_;
  std::vector<std::string> chain_;
  const Yaml* sources_ = nullptr;  // of the file being applied
};

}  // namespace

Device load_device(const std::string& name_or_path) {
  const std::vector<fs::path> files = files_named(name_or_path, "");
  if (files.empty()) throw InputError(no_such_device(name_or_path));
  return DeviceReader().read(Yaml::load(files.front()));
}

Device parse_device(const std::string& text, const std::string& file_name) {
  return DeviceReader().read(Yaml::parse(text, file_name));
}

bool names_device(const std::string& name_or_path) {
  const std::vector<fs::path> files = files_named(name_or_path, "");
  std::error_code ignored;
  if (files.empty() || files.front().extension() != ".yaml" || fs::is_directory(name_or_path, ignored))
    return false;
  const Yaml root = Yaml::load(files.front());
  return root.is_map() && (root.find("extends") != nullptr || root.find("compute") != nullptr);
}

std::vector<std::string> shipped_device_names() {
  std::vector<std::string> names = yaml_files_in(shipped_folder("devices"));
  for (std::string& name : names) name = fs::path(name).stem();
  return names;
}

}  // namespace clmodel
