#include "validate/job/includes.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace clmodel {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_text = 64 << 20;

bool consume(std::string_view& text, std::string_view word) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  if (!text.starts_with(word)) return false;
  text.remove_prefix(word.size());
  return true;
}

// Whether a block comment is open after the line.
bool in_comment_after(std::string_view line, bool open) {
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    const std::string_view pair = line.substr(i, 2);
    if (!open && pair == "//") break;
    if (!open && pair[0] == '"') i = std::min(line.find('"', i + 1), line.size());
    if (pair != (open ? "*/" : "/*")) continue;
    open = !open;
    ++i;
  }
  return open;
}

class Inliner {
 public:
  std::vector<fs::path> folders;
  std::string text;

  void append(const fs::path& path, std::string source) {
    if (source.starts_with("\xEF\xBB\xBF")) source.erase(0, 3);
    if (text.size() > largest_text)
      throw InputError({path.string()}, "the included files come to over 64 MB");
    open_.push_back(path);
    bool commented = false;
    bool once = false;
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);) {
      std::string_view rest = line;
      const bool directive = !commented && consume(rest, "#");
      commented = in_comment_after(line, commented);
      if (directive && consume(rest, "include") && append_included(rest, path)) {
        if (commented) text += "/*\n";
      } else if (directive && !once && consume(rest, "pragma") && consume(rest, "once")) {
        const std::string guard = "INCLUDED_" + std::to_string(hash_of(path.filename().string() + source));
        text.append("#ifndef ").append(guard).append("\n#define ").append(guard) += '\n';
        once = true;
      } else {
        (text += line) += '\n';
      }
    }
    if (once) text += "#endif\n";
    open_.pop_back();
  }

 private:
  bool append_included(std::string_view rest, const fs::path& from) {
    if (!consume(rest, "\"") && !consume(rest, "<")) return false;
    const fs::path name = rest.substr(0, rest.find_first_of("\">"));
    std::vector<fs::path> places = folders;
    places.insert(places.begin(), from.parent_path());
    for (const fs::path& folder : places) {
      std::error_code error;
      const fs::path path = fs::canonical(folder / name, error);
      if (error || !fs::is_regular_file(path, error)) continue;
      // A file that includes itself has a guard, or would never compile.
      if (std::find(open_.begin(), open_.end(), path) != open_.end()) return true;
      std::ostringstream contents;
      contents << std::ifstream(path).rdbuf();
      append(path, contents.str());
      return true;
    }
    return false;
  }

  std::vector<fs::path> open_;
};

}  // namespace

KernelSource self_contained(const KernelSource& source) {
  KernelSource whole{.kernel = source.kernel};
  Inliner inliner;
  for (const std::string& option : source.options) {
    if (option.starts_with("-I")) {
      inliner.folders.emplace_back(option.substr(2));
    } else if (option.starts_with("-D") && option.find(' ') != std::string::npos) {
      // Drivers disagree on quoting, so a macro with spaces moves into the text.
      std::string definition = option.substr(2);
      if (const std::size_t equals = definition.find('='); equals != std::string::npos)
        definition[equals] = ' ';
      inliner.text += "#define " + definition + '\n';
    } else {
      whole.options.push_back(option);
    }
  }
  for (const SourceFile& file : source.files) inliner.append(file.path, file.text);
  whole.files.push_back({source.files.empty() ? "" : source.files[0].path, std::move(inliner.text)});
  return whole;
}

}  // namespace clmodel
