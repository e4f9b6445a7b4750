#include "model/yaml.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <map>
#include <sstream>

#include "model/files.h"
#include "model/text.h"

namespace clmodel {
namespace {

// Notes where the latest document starts.
struct DocumentStart : YAML::EventHandler {
  using Mark = const YAML::Mark&;
  using Text = const std::string&;

  void OnDocumentStart(Mark start) override { mark = start; }
  void OnDocumentEnd() override {}
  void OnNull(Mark, YAML::anchor_t) override {}
  void OnAlias(Mark, YAML::anchor_t) override {}
  void OnScalar(Mark, Text, YAML::anchor_t, Text) override {}
  void OnSequenceStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnSequenceEnd() override {}
  void OnMapStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnMapEnd() override {}

  YAML::Mark mark;
};

}  // namespace

// Copies yaml-cpp's graph into a tree. Aliases can make that tree endless, hence the limits.
class YamlBuilder {
 public:
  explicit YamlBuilder(std::string file) : file_(std::move(file)) {}

  [[nodiscard]] Location locate(const YAML::Mark& mark) const {
    return {file_, static_cast<unsigned>(mark.line + 1)};
  }

  Yaml build(const YAML::Node& node, unsigned depth = 0) {
    Yaml value;
    value.where_ = locate(node.Mark());
    if (depth > deepest) value.fail(fmt::format("values nest more than {} deep", deepest));
    if (++values_ > most_values) value.fail(fmt::format("the file holds over {} values", most_values));
    if (node.IsScalar()) {
      value.kind_ = Yaml::Kind::Scalar;
      value.text_ = node.Scalar();
    } else if (node.IsSequence()) {
      value.kind_ = Yaml::Kind::List;
      for (const auto& item : node) value.children_.push_back(build(item, depth + 1));
    } else if (node.IsMap()) {
      value.kind_ = Yaml::Kind::Map;
      add_entries(value, node, depth + 1);
    }
    return value;
  }

 private:
  static constexpr unsigned deepest = 64;
  static constexpr unsigned most_values = 1'000'000;

  void add_entries(Yaml& map, const YAML::Node& node, unsigned depth) {
    std::map<std::string, unsigned> lines;
    for (const auto& entry : node) {
      const Yaml key = build(entry.first, depth);
      if (!key.is_scalar()) key.fail("a key must be a plain name");
      if (const auto [first, fresh] = lines.emplace(key.text_, key.where_.line); !fresh) {
        key.fail(fmt::format("'{}' is given twice, first on line {}", key.text_, first->second));
      }
      Yaml& value = map.children_.emplace_back(build(entry.second, depth));
      value.key_ = key.text_;
      value.where_ = key.where_;
    }
  }

  std::string file_;
  unsigned values_ = 0;
};

Yaml Yaml::load(const std::string& path) { return parse(read_text_file(path), path); }

Yaml Yaml::parse(const std::string& text, const std::string& file_name) {
  YamlBuilder builder(file_name);
  try {
    // LoadAll never returns on a stray comma, so a second document is looked for by hand.
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    DocumentStart start;
    if (parser.HandleNextDocument(start) && parser.HandleNextDocument(start)) {
      throw InputError(builder.locate(start.mark), "unexpected text after the end of the YAML document");
    }
    return builder.build(YAML::Load(text));
  } catch (const YAML::Exception& error) {
    const bool tabs = text.find("\n\t") != std::string::npos;
    throw InputError(builder.locate(error.mark),
                     "not valid YAML: " + error.msg + (tabs ? " (indent with spaces, not tabs)" : ""));
  }
}

void Yaml::expect(Kind kind) const {
  if (kind_ == kind || (kind_ == Kind::Null && kind != Kind::Scalar)) return;
  constexpr std::array names{"nothing", "a single value", "a list", "a map of keys and values"};
  fail(fmt::format("{}expected {}, found {}", key_.empty() ? "" : key_ + ": ", names[std::size_t(kind)],
                   is_scalar() ? "'" + text_.substr(0, 60) + "'" : names[std::size_t(kind_)]));
}

const std::string& Yaml::text() const {
  expect(Kind::Scalar);
  return text_;
}

const std::vector<Yaml>& Yaml::items() const {
  expect(Kind::List);
  return children_;
}

const std::vector<Yaml>& Yaml::entries() const {
  expect(Kind::Map);
  return children_;
}

std::vector<Yaml> Yaml::one_or_more() const {
  return is_list() || is_null() ? children_ : std::vector{*this};
}

const Yaml* Yaml::find(std::string_view key) const {
  for (const Yaml& entry : entries()) {
    if (entry.key_ == key) return &entry;
  }
  return nullptr;
}

const Yaml& Yaml::at(std::string_view key) const {
  const Yaml* value = find(key);
  if (value == nullptr) fail(fmt::format("{}'{}' is missing", key_.empty() ? "" : key_ + ": ", key));
  return *value;
}

void Yaml::allow_keys(const std::vector<std::string>& known) const {
  for (const Yaml& entry : entries()) {
    if (std::find(known.begin(), known.end(), entry.key_) != known.end()) continue;
    entry.fail(fmt::format("unknown key '{}'{}{}", entry.key_, key_.empty() ? "" : " in " + key_,
                           did_you_mean(entry.key_, known)));
  }
}

std::string yaml_scalar(const std::string& text) {
  YAML::Emitter out;
  out << YAML::Flow << YAML::BeginSeq << text << YAML::EndSeq;
  return {out.c_str() + 1, out.size() - 2};
}

}  // namespace clmodel
