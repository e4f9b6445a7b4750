#pragma once
// Defined inline, because the capture layer shares this and does not link the model.

#include <cctype>
#include <filesystem>
#include <string>
#include <vector>

#include "model/workload/expression.h"

namespace clmodel {

// Splits clBuildProgram options into words. `-D x` and `-I x` become one word, and folders are taken
// relative to `folder`.
inline std::vector<std::string> option_words(const Text& options, const std::filesystem::path& folder) {
  std::vector<std::string> words{""};
  bool quoted = false;
  for (const char c : options.text) {
    std::string& word = words.back();
    if (c == '"')
      quoted = !quoted;
    else if (quoted || std::isspace(static_cast<unsigned char>(c)) == 0)
      word += c;
    else if (!word.empty() && word != "-D" && word != "-I" && word != "-U")
      words.emplace_back();
  }
  if (quoted) throw InputError(options.where, "a quotation mark in the options is never closed");
  if (words.back().empty()) words.pop_back();
  for (std::string& word : words) {
    if (word.starts_with("-I")) word = "-I" + (folder / word.substr(2)).string();
  }
  return words;
}

}  // namespace clmodel
