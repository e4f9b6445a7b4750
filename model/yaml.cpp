#include "model/yaml.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include "model/files.h"
#include "model/text.h"

namespace clmodel {

// Builds the tree from the parser's events. Aliases are copied, which could go on without end, hence the
// limits.
class YamlBuilder : public YAML::EventHandler {
 public:
  explicit YamlBuilder(const std::string& file) { root.where_ = {file}; }

  [[nodiscard]] Location locate(const YAML::Mark& mark) const {
    return {root.where_.file, static_cast<unsigned>(mark.line + 1)};
  }

  Yaml root;

 private:
  using Mark = const YAML::Mark&;
  using Text = const std::string&;
  using Anchor = YAML::anchor_t;
  using Style = YAML::EmitterStyle::value;

  static constexpr unsigned deepest = 64;
  static constexpr std::size_t most_values = 1'000'000;

  // A list or a map that has not ended yet.
  struct Open {
    Yaml value;
    Anchor anchor = YAML::NullAnchor;
    std::optional<Yaml> key;  // that awaits its value
    std::map<std::string, unsigned> key_lines;
  };

  void OnDocumentStart(Mark mark) override {
    if (std::exchange(started_, true))
      throw InputError(locate(mark), "unexpected text after the end of the YAML document");
  }
  void OnDocumentEnd() override {}
  void OnNull(Mark mark, Anchor anchor) override { add(make(Yaml::Kind::Null, mark), anchor); }
  void OnScalar(Mark mark, Text, Anchor anchor, Text text) override {
    add(make(Yaml::Kind::Scalar, mark, text), anchor);
  }
  void OnSequenceStart(Mark mark, Text, Anchor anchor, Style) override {
    open(Yaml::Kind::List, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(Mark mark, Text, Anchor anchor, Style) override { open(Yaml::Kind::Map, mark, anchor); }
  void OnMapEnd() override { close(); }

  void OnAlias(Mark mark, Anchor anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end())
      throw InputError(locate(mark), "an alias stands inside the value that it names");
    count(found->second, open_.size());
    add(found->second, YAML::NullAnchor);
  }

  void count(const Yaml& value, std::size_t depth) {
    if (depth > deepest) value.fail(fmt::format("values nest more than {} deep", deepest));
    if (++values_ > most_values) value.fail(fmt::format("the file holds over {} values", most_values));
    for (const Yaml& child : value.children_) count(child, depth + 1);
  }

  Yaml make(Yaml::Kind kind, Mark mark, Text text = "") {
    Yaml value;
    value.kind_ = kind;
    value.where_ = locate(mark);
    value.text_ = text;
    count(value, open_.size());
    return value;
  }

  void open(Yaml::Kind kind, Mark mark, Anchor anchor) { open_.push_back({make(kind, mark), anchor}); }

  void close() {
    Open ended = std::move(open_.back());
    open_.pop_back();
    add(std::move(ended.value), ended.anchor);
  }

  void add(Yaml value, Anchor anchor) {
    if (anchor != YAML::NullAnchor) anchored_[anchor] = value;
    if (open_.empty()) {
      root = std::move(value);
      return;
    }
    Open& parent = open_.back();
    if (parent.value.is_map() && !parent.key) {
      if (!value.is_scalar()) value.fail("a key must be a plain name");
      if (const auto [first, fresh] = parent.key_lines.emplace(value.text_, value.where_.line); !fresh) {
        value.fail(fmt::format("'{}' is given twice, first on line {}", value.text_, first->second));
      }
      parent.key = std::move(value);
      return;
    }
    if (auto key = std::exchange(parent.key, std::nullopt)) {
      value.key_ = std::move(key->text_);
      value.where_.line = key->where_.line;
    }
    parent.value.children_.push_back(std::move(value));
  }

  bool started_ = false;
  std::size_t values_ = 0;
  std::vector<Open> open_;
  std::map<Anchor, Yaml> anchored_;
};

Yaml Yaml::load(const std::string& path) { return parse(read_text_file(path), path); }

Yaml Yaml::parse(const std::string& text, const std::string& file_name) {
  YamlBuilder builder(file_name);
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    // The builder refuses a second document.
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
    return std::move(builder.root);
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
