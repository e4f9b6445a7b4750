// Reads Oclgrind's .sim format: a source file, a kernel, three global and three local sizes, and then for
// each parameter a header such as `<size=4096 float fill=1>`, followed by its values unless the header gives
// them.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <map>

#include "model/files.h"
#include "model/text.h"
#include "model/workload/arguments.h"
#include "model/workload/names.h"
#include "model/workload/transfers.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t largest_range = 1 << 28;  // bytes, since all but a count from 0 are written out

class Tokens {
 public:
  Tokens(std::string_view text, const std::string& file) : rest_(text), where_{file, 1} {}

  bool ended() {
    while (!rest_.empty() && std::strchr(" \t\r\n#", rest_[0]) != nullptr) {
      if (rest_[0] == '\n') ++where_.line;
      rest_.remove_prefix(rest_[0] == '#' ? std::min(rest_.find('\n'), rest_.size()) : 1);
    }
    return rest_.empty();
  }

  // A word, `<` or `>`.
  Text next(std::string_view wanted) {
    if (ended()) throw InputError(where_, fmt::format("the file ends before {}", wanted));
    const std::string_view word =
        rest_.substr(0, std::max<std::size_t>(rest_.find_first_of(" \t\r\n#<>"), 1));
    rest_.remove_prefix(word.size());
    return {std::string(word), where_};
  }

 private:
  std::string_view rest_;
  Location where_;
};

struct Header {
  Location where;
  std::map<std::string, Text> options;
  std::optional<Element> element;

  [[nodiscard]] bool has(const std::string& option) const { return options.contains(option); }

  template <class T>
  [[nodiscard]] T number(const Text& word, bool hex) const {
    std::string_view text = word.text;
    if (text.starts_with('+')) text.remove_prefix(1);
    if (hex && equal_ignoring_case(text.substr(0, 2), "0x")) text.remove_prefix(2);
    const char* begin = text.data();
    const char* end = begin + text.size();
    std::conditional_t<std::is_integral_v<T>, T, double> value{};
    std::from_chars_result read{};
    if constexpr (std::is_integral_v<T>)
      read = std::from_chars(begin, end, value, hex ? 16 : 10);
    else
      read = std::from_chars(begin, end, value);
    if (read.ptr != end || read.ec != std::errc{}) {
      throw InputError(word.where,
                       fmt::format("expected a number that its type can hold, not '{}'", word.text));
    }
    return static_cast<T>(value);
  }
};

Header read_header(Tokens& tokens, const std::string& wanted) {
  const Text opening = tokens.next(wanted);
  if (opening.text != "<")
    throw InputError(opening.where,
                     fmt::format("expected <size=...> for {}, not '{}'", wanted, opening.text));
  const std::vector<std::string> known{"size=", "fill=",  "range=", "dump", "hex",
                                       "null",  "noinit", "ro",     "wo"};
  Header header{opening.where};
  for (Text word; (word = tokens.next("the header's '>'")).text != ">";) {
    const std::size_t equals = word.text.find('=');
    const std::string name = word.text.substr(0, equals == std::string::npos ? equals : equals + 1);
    if (const auto element = find_element(name))
      header.element = element;
    else if (std::ranges::count(known, name) != 0)
      header.options[name] = {word.text.substr(name.size()), word.where};
    else
      throw InputError(word.where,
                       fmt::format("unknown word '{}' in a header{}", name, did_you_mean(name, known)));
  }
  return header;
}

template <class T>
void append(std::vector<std::byte>& bytes, T value) {
  bytes.resize(bytes.size() + sizeof value);
  std::memcpy(&bytes[bytes.size() - sizeof value], &value, sizeof value);
}

// Gives no bytes for 0, 1, 2... in a buffer, which `fill: iota` describes at any size.
template <class T>
std::vector<std::byte> range_bytes(const Header& header, std::uint64_t count, bool is_buffer) {
  const Text& range = header.options.at("range=");
  const auto parts = split(range.text, ':');
  if (parts.size() != 3) throw InputError(range.where, "a range is START:STEP:END");
  const auto part = [&](std::size_t i) {
    using Wide = std::conditional_t<std::is_integral_v<T>, std::int64_t, double>;
    return header.number<Wide>({std::string(parts[i]), range.where}, header.has("hex"));
  };
  const auto first = part(0);
  const auto step = part(1);
  const double length =
      (static_cast<double>(part(2)) - static_cast<double>(first)) / static_cast<double>(step) + 1;
  if (!(std::abs(length - static_cast<double>(count)) < 1e-3)) {
    throw InputError(range.where,
                     fmt::format("this range has {:g} values, but the size holds {}", length, count));
  }
  std::vector<std::byte> bytes;
  if (is_buffer && first == 0 && step == 1) return bytes;
  if (count * sizeof(T) > largest_range)
    throw InputError(range.where, "a range of over 256 MB must count up from 0");
  for (std::uint64_t i = 0; i < count; ++i)
    append(
        bytes,
        static_cast<T>(
            first + step * static_cast<std::conditional_t<std::is_integral_v<T>, std::uint64_t, double>>(i)));
  return bytes;
}

ArgumentEntry read_argument(Tokens& tokens, const Parameter& parameter, std::vector<Text>& dumped) {
  const std::string wanted = fmt::format("argument '{}'", parameter.name);
  const Header header = read_header(tokens, wanted);
  const auto fail = [&](std::string_view cause) {
    return InputError(header.where, fmt::format("{} {}", wanted, cause));
  };
  ArgumentEntry entry{.name = parameter.name, .where = header.where, .absent = header.has("null")};
  const bool is_value = parameter.kind == ParameterKind::Value;
  if (!is_value && parameter.kind != ParameterKind::Pointer)
    throw fail("is an image or a sampler, which .sim files cannot describe");
  if (entry.absent) return entry;
  if (!header.has("size=")) throw fail("needs size=BYTES");
  if (header.has("dump") && takes_allocation(parameter)) dumped.push_back({parameter.name, header.where});

  const auto size = header.number<std::uint64_t>(header.options.at("size="), false);
  const Element element = header.element.value_or(element_of(parameter).value_or(Element::U8));
  if (size == 0 || size % size_of(element) != 0)
    throw fail(fmt::format("has a size that is no whole number of {}s", name_of(element)));
  if (is_value && size != parameter.size)
    throw fail(fmt::format("has {} bytes, not {}", parameter.size, size));
  const std::uint64_t count = size / size_of(element);
  entry.count = {std::to_string(count), header.where};
  entry.type = {name_of(element), header.where};
  if (!is_value && (parameter.space == AddressSpace::Local || header.has("noinit"))) return entry;

  std::vector<std::byte> bytes;
  with_type(element, [&]<class T>(T) {
    if (header.has("fill=")) {
      const T value = header.number<T>(header.options.at("fill="), header.has("hex"));
      for (std::uint64_t i = 0; i < std::min<std::uint64_t>(count, is_value ? count : 1024); ++i)
        append(bytes, value);
    } else if (header.has("range=")) {
      bytes = range_bytes<T>(header, count, !is_value);
    } else {
      for (std::uint64_t i = 0; i < count; ++i)
        append(bytes, header.number<T>(tokens.next("the last value of " + wanted), header.has("hex")));
    }
  });
  if (bytes.empty())
    entry.fill = {"iota", header.where};
  else
    entry.bytes = std::make_shared<const std::vector<std::byte>>(std::move(bytes));
  entry.repeat = true;
  return entry;
}

// Oclgrind looks in the working directory; a file beside the .sim file comes first here.
std::shared_ptr<const Source> read_source(const Text& name, const fs::path& file) {
  std::error_code absent;
  const fs::path beside = file.parent_path() / name.text;
  const std::string path =
      !fs::exists(beside, absent) && fs::exists(name.text, absent) ? name.text : beside.string();
  try {
    return std::make_shared<const Source>(SourceFile{path, read_text_file(path)});
  } catch (const InputError& error) {
    throw InputError(name.where, error.what());
  }
}

}  // namespace

WorkloadPtr parse_simulation(const std::string& text, const fs::path& file, const SignatureOf& signature_of) {
  Tokens tokens(text, file.string());
  Step step{.where = {file.string()},
            .sources = {read_source(tokens.next("the source file"), file)},
            .kernel = tokens.next("the kernel's name")};
  for (int i = 0; i < 3; ++i) step.global.push_back(tokens.next("the three global sizes"));
  for (int i = 0; i < 3; ++i) step.local.push_back(tokens.next("the three local sizes"));
  Strategy strategy{step.kernel->text};
  const Signature signature = signature_of({.files = {step.sources[0]->file}, .kernel = strategy.name});
  for (const Parameter& parameter : signature.parameters)
    step.args.push_back(read_argument(tokens, parameter, strategy.outputs));
  if (!tokens.ended()) {
    const Text extra = tokens.next("");
    throw InputError(extra.where,
                     fmt::format("'{}' follows the last argument of {}", extra.text, strategy.name));
  }
  strategy.shared = step;
  strategy.steps = {step};
  return std::make_shared<const Workload>(
      Workload{.name = file.stem().string(), .where = step.where, .strategies = {strategy}, .cases = {{}}});
}

}  // namespace clmodel
