// Reads a workload's YAML into its description.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "model/files.h"
#include "model/text.h"
#include "model/workload/description.h"
#include "model/workload/keys.h"
#include "model/workload/options.h"
#include "model/yaml.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;

Text text_of(const Yaml& node) { return {node.text(), node.where()}; }

std::vector<Text> texts_of(const Yaml& node) {
  std::vector<Text> texts;
  if (node.is_null()) return texts;
  for (const Yaml& item : node.one_or_more()) texts.push_back(text_of(item));
  return texts;
}

// YAML cuts `[max(A, B)]` at the comma; this puts it together again.
std::vector<Text> expressions_of(const Yaml& node) {
  std::vector<Text> expressions;
  std::ptrdiff_t open = 0;
  for (const Text& piece : texts_of(node)) {
    if (open > 0)
      expressions.back().text += ", " + piece.text;
    else
      expressions.push_back(piece);
    open += std::ranges::count(piece.text, '(') - std::ranges::count(piece.text, ')');
  }
  return expressions;
}

std::vector<Text> sizes_of(const Yaml& node) {
  std::vector<Text> sizes = expressions_of(node);
  if (sizes.size() > 3)
    node.fail(fmt::format("'{}' takes one to three sizes, not {}", node.key(), sizes.size()));
  return sizes;
}

bool flag_of(const Yaml& node) {
  const std::string word = lower_case(node.text());
  if (word != "true" && word != "false") node.fail(fmt::format("'{}' must be true or false", node.key()));
  return word == "true";
}

double number_of(const Yaml& node, double least, double most = 1e18) {
  const auto number = parse_number(node.text());
  if (!number || *number < least || *number > most) {
    node.fail(fmt::format("'{}' must be a number from {} to {:g}", node.key(), least, most));
  }
  return *number;
}

SharedBytes bytes_of(const Yaml& node) {
  std::string digits = lower_case(node.text());
  std::erase(digits, ' ');
  if (digits.empty() || digits.size() % 2 != 0 ||
      digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    node.fail("'bytes' must be pairs of hexadecimal digits");
  }
  std::vector<std::byte> bytes;
  for (std::size_t i = 0; i < digits.size(); i += 2) {
    bytes.push_back(static_cast<std::byte>(std::stoi(digits.substr(i, 2), nullptr, 16)));
  }
  return std::make_shared<const std::vector<std::byte>>(std::move(bytes));
}

Settings settings_of(const Yaml& node) {
  Settings settings;
  for (const Yaml& entry : node.entries()) {
    if (names_in(entry.key()) != std::vector<std::string_view>{entry.key()}) {
      entry.fail(fmt::format("'{}' cannot be a parameter, because it cannot name a macro", entry.key()));
    }
    settings.push_back({entry.key(), entry.text(), entry.where()});
  }
  return settings;
}

void check_combination(const Yaml& node) {
  const auto has = [&](const char* key) { return node.find(key) != nullptr; };
  constexpr std::pair<const char*, const char*> needs[] = {
      {"image", "format"}, {"format", "image"}, {"range", "fill"}, {"stride", "fill"}, {"offset", "alias"}};
  for (const auto& [key, other] : needs) {
    if (has(key) && !has(other)) node.at(key).fail(fmt::format("'{}' needs '{}' beside it", key, other));
  }
  const std::vector<const char*> exclusive[] = {
      {"fill", "file", "values", "bytes", "alias"}, {"image", "count"}, {"image", "type", "alias"}};
  for (const auto& keys : exclusive) {
    std::vector<const char*> given;
    std::ranges::copy_if(keys, std::back_inserter(given), has);
    if (given.size() > 1)
      node.fail(fmt::format("'{}' has both '{}' and '{}'", node.key(), given[0], given[1]));
  }
}

class Reader {
 public:
  explicit Reader(const fs::path& file) : file_(file), folder_(file.parent_path()) {}

  WorkloadPtr read(const Yaml& root) {
    if (const Yaml* format = root.is_map() ? root.find("format") : nullptr;
        format != nullptr && format->text() != "1") {
      format->fail(fmt::format("this release reads workload format 1, not {}", format->text()));
    }
    root.allow_keys(workload_keys());
    Workload workload{.name = file_.stem().string(), .where = {file_.string()}};
    if (const Yaml* node = root.find("description")) workload.description = trim(node->text());
    if (const Yaml* node = root.find("calls")) workload.calls = std::llround(number_of(*node, 1));
    if (const Yaml* node = root.find("padding")) workload.padding = std::llround(number_of(*node, 0, 1e9));
    if (const Yaml* node = root.find("assumptions")) {
      for (const Text& text : texts_of(*node)) workload.assumptions.push_back(text.text);
    }

    const Strategy base = overridden({}, root);
    if (const Yaml* strategies = root.find("strategies")) {
      for (const Yaml& node : strategies->entries()) {
        node.allow_keys(strategy_keys());
        const bool inherits_steps = node.find("steps") == nullptr && node.find("kernel") == nullptr;
        workload.strategies.push_back(
            completed(overridden(base, node), (inherits_steps ? root : node).find("steps")));
        workload.strategies.back().name = node.key();
      }
    }
    if (workload.strategies.empty()) {
      Strategy& only = workload.strategies.emplace_back(completed(base, root.find("steps")));
      only.name = only.steps.size() == 1 ? only.steps[0].kernel->text : "pipeline";
    }

    if (const Yaml* cases = root.find("cases")) {
      for (const Yaml& node : cases->items()) workload.cases.push_back(settings_of(node));
    }
    if (workload.cases.empty()) workload.cases.emplace_back();
    check_cases(workload);
    return std::make_shared<const Workload>(std::move(workload));
  }

 private:
  // A name that every case sets needs no default.
  static void check_cases(const Workload& workload) {
    std::map<std::string, std::size_t> uses;
    for (const Settings& settings : workload.cases) {
      for (const Setting& setting : settings) ++uses[setting.name];
    }
    for (const Settings& settings : workload.cases) {
      for (const Setting& setting : settings) {
        if (uses[setting.name] < workload.cases.size() || workload.cases.size() == 1)
          check_known(workload, setting);
      }
    }
  }

  [[nodiscard]] std::string path_of(const Yaml& node) const { return (folder_ / node.text()).string(); }

  std::shared_ptr<const Source> source_of(const Yaml& node) {
    const std::string path = path_of(node);
    auto& source = sources_[path];
    try {
      if (!source) source = std::make_shared<const Source>(SourceFile{path, read_text_file(path)});
    } catch (const InputError& error) {
      node.fail(error.what());
    }
    return source;
  }

  [[nodiscard]] ArgumentEntry entry_of(const Yaml& node) const {
    ArgumentEntry entry{.name = node.key(), .where = node.where()};
    if (node.is_null()) node.fail(fmt::format("argument '{}' has no value", node.key()));
    if (!node.is_map()) {
      entry.value = expressions_of(node);
      return entry;
    }
    node.allow_keys(argument_keys());
    check_combination(node);
    using Entry = ArgumentEntry;
    constexpr std::pair<const char*, std::optional<Text> Entry::*> texts[] = {
        {"count", &Entry::count},   {"type", &Entry::type},     {"alias", &Entry::alias},
        {"offset", &Entry::offset}, {"format", &Entry::format}, {"fill", &Entry::fill},
        {"stride", &Entry::stride}};
    for (const auto& [key, member] : texts) {
      if (const Yaml* value = node.find(key)) entry.*member = text_of(*value);
    }
    constexpr std::pair<const char*, bool Entry::*> flags[] = {
        {"repeat", &Entry::repeat}, {"restore", &Entry::restore}, {"absent", &Entry::absent}};
    for (const auto& [key, member] : flags) {
      if (const Yaml* value = node.find(key)) entry.*member = flag_of(*value);
    }
    if (const Yaml* value = node.find("file")) entry.file = {path_of(*value), value->where()};
    if (const Yaml* value = node.find("image")) entry.image = sizes_of(*value);
    if (const Yaml* value = node.find("values")) entry.values = expressions_of(*value);
    if (const Yaml* value = node.find("bytes")) entry.bytes = bytes_of(*value);
    if (const Yaml* value = node.find("range")) {
      entry.range = expressions_of(*value);
      if (entry.range.size() != 2) value->fail("'range' must be [LOW, HIGH]");
    }
    return entry;
  }

  Step overridden_step(Step step, const Yaml& node) {
    step.where = node.where();
    if (const Yaml* value = node.find("source")) {
      step.sources.clear();
      for (const Yaml& item : value->one_or_more()) step.sources.push_back(source_of(item));
    }
    if (const Yaml* value = node.find("kernel")) step.kernel = text_of(*value);
    if (const Yaml* value = node.find("options")) {
      Text options{"", value->where()};
      for (const Text& part : texts_of(*value)) options.text += part.text + ' ';
      step.options = option_words(options, folder_);
    }
    if (const Yaml* value = node.find("params")) step.params = merged(step.params, settings_of(*value));
    if (const Yaml* value = node.find("global")) step.global = sizes_of(*value);
    if (const Yaml* value = node.find("local")) step.local = sizes_of(*value);
    if (const Yaml* value = node.find("offset")) step.offset = sizes_of(*value);
    if (const Yaml* value = node.find("args")) {
      ArgumentEntries entries;
      for (const Yaml& entry : value->entries()) entries.push_back(entry_of(entry));
      step.args = merged(step.args, entries);
    }
    return step;
  }

  Strategy overridden(Strategy strategy, const Yaml& node) {
    strategy.shared = overridden_step(strategy.shared, node);
    if (const Yaml* value = node.find("outputs")) strategy.outputs = texts_of(*value);
    if (const Yaml* value = node.find("inputs")) strategy.inputs = texts_of(*value);
    if (const Yaml* value = node.find("tolerance")) strategy.tolerance = number_of(*value, 0);
    return strategy;
  }

  Strategy completed(Strategy strategy, const Yaml* steps) {
    if (steps != nullptr) {
      for (const Yaml& node : steps->items()) {
        node.allow_keys(step_keys());
        strategy.steps.push_back(overridden_step(strategy.shared, node));
      }
    }
    if (strategy.steps.empty()) strategy.steps.push_back(strategy.shared);
    for (const Step& step : strategy.steps) {
      const char* missing = step.sources.empty()  ? "source"
                            : !step.kernel        ? "kernel"
                            : step.global.empty() ? "global"
                                                  : nullptr;
      if (missing != nullptr) throw InputError(step.where, fmt::format("missing key '{}'", missing));
    }
    return strategy;
  }

  fs::path file_;
  fs::path folder_;
  std::map<std::string, std::shared_ptr<const Source>> sources_;
};

}  // namespace

Source::Source(SourceFile source) : file(std::move(source)) {
  for (const std::string_view name : names_in(file.text)) names.emplace(name);
  hides_names_ = names.contains("include") || file.text.find("##") != std::string::npos;
}

WorkloadPtr load_workload(const fs::path& file) { return Reader(file).read(Yaml::load(file.string())); }

WorkloadPtr parse_workload(const std::string& text, const fs::path& file) {
  return Reader(file).read(Yaml::parse(text, file.string()));
}

const std::string& name_of(const Workload& workload) { return workload.name; }
const std::string& description_of(const Workload& workload) { return workload.description; }

}  // namespace clmodel
