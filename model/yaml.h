#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/error.h"

namespace clmodel {

// A YAML value that knows where it was written. Asking it for the wrong shape throws InputError.
class Yaml {
 public:
  // Syntax errors, duplicate keys and several documents in one file throw InputError.
  static Yaml load(const std::string& path);
  static Yaml parse(const std::string& text, const std::string& file_name);

  [[nodiscard]] const Location& where() const { return where_; }
  [[nodiscard]] const std::string& key() const { return key_; }  // in the map that holds this value

  [[nodiscard]] bool is_null() const { return kind_ == Kind::Null; }
  [[nodiscard]] bool is_scalar() const { return kind_ == Kind::Scalar; }
  [[nodiscard]] bool is_list() const { return kind_ == Kind::List; }
  [[nodiscard]] bool is_map() const { return kind_ == Kind::Map; }

  [[nodiscard]] const std::string& text() const;
  // In the file's order. An empty value counts as an empty list or map.
  [[nodiscard]] const std::vector<Yaml>& items() const;
  [[nodiscard]] const std::vector<Yaml>& entries() const;
  // A list's items, or a lone value as a list of one.
  [[nodiscard]] std::vector<Yaml> one_or_more() const;

  [[nodiscard]] const Yaml* find(std::string_view key) const;
  [[nodiscard]] const Yaml& at(std::string_view key) const;
  void allow_keys(const std::vector<std::string>& known) const;

  [[noreturn]] void fail(const std::string& cause) const { throw InputError(where_, cause); }

 private:
  enum class Kind { Null, Scalar, List, Map };
  friend class YamlBuilder;

  void expect(Kind kind) const;

  Kind kind_ = Kind::Null;
  Location where_;
  std::string key_;
  std::string text_;
  std::vector<Yaml> children_;
};

// `text` as a scalar that reads back unchanged, also inside [] and {}; quoted only if it must be.
std::string yaml_scalar(const std::string& text);

}  // namespace clmodel
