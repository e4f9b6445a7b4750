#include "validate/score/measured.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <sstream>
#include <unordered_map>

#include "model/files.h"
#include "model/text.h"
#include "validate/job/statistics.h"

namespace clmodel {
namespace {

using Fields = std::vector<std::string>;

// RFC 4180, with the separator that spreadsheets use in the user's locale.
class CsvReader {
 public:
  CsvReader(std::string_view text, const std::string& file) : rest_(text), where_{file} {
    if (rest_.starts_with("sep=")) skip_line();
    while (!rest_.empty() && (rest_[0] == '#' || rest_[0] == '\n')) skip_line();
    if (const std::size_t first = rest_.find_first_of(",;\t"); first != std::string_view::npos)
      separator_ = rest_[first];
  }

  [[nodiscard]] const Location& where() const { return where_; }
  [[nodiscard]] bool allows_decimal_comma() const { return separator_ != ','; }

  // The next row that is not blank; empty at the end.
  Fields next() {
    while (!rest_.empty()) {
      where_.line = line_;
      Fields fields;
      for (bool more = true; more;) more = read_field(fields.emplace_back());
      if (!std::ranges::all_of(fields, &std::string::empty)) return fields;
    }
    return {};
  }

 private:
  void skip_line() {
    rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size() - 1) + 1);
    ++line_;
  }

  // Says whether the row goes on.
  bool read_field(std::string& field) {
    bool quoted = false;
    char c = '\n';
    for (; !rest_.empty(); c = '\n') {
      c = rest_[0];
      rest_.remove_prefix(1);
      if (c == '\n') ++line_;
      if (!quoted && (c == separator_ || c == '\n')) break;
      if (c == '"' && quoted && rest_.starts_with('"')) {
        field += c;
        rest_.remove_prefix(1);
      } else if (c == '"' && (quoted || trim(field).empty())) {
        quoted = !quoted;
      } else {
        field += c;
      }
    }
    if (quoted) throw InputError(where_, "a quotation mark is never closed");
    field = std::string(trim(field));
    // Our own CSV guards text that a spreadsheet would take for a formula.
    if (field.starts_with('\'') && field.find_first_of("=+-@") == 1) field.erase(0, 1);
    return c == separator_;
  }

  std::string_view rest_;
  Location where_;
  unsigned line_ = 1;
  char separator_ = ',';
};

std::vector<MeasuredTime> from_csv(const std::string& text, const std::string& file) {
  CsvReader reader(text, file);
  Fields header = reader.next();
  for (std::string& name : header) name = lower_case(name);
  const auto column = [&](const std::string& name, bool required) -> std::size_t {
    const auto count = std::ranges::count(header, name);
    if (count > 1) throw InputError(reader.where(), fmt::format("there are two columns '{}'", name));
    if (count == 0 && required) {
      throw InputError(reader.where(),
                       fmt::format("there is no column '{}'; a table of measurements needs workload, "
                                   "params, strategy and time_s",
                                   name));
    }
    return std::ranges::find(header, name) - header.begin();
  };
  const std::size_t workload = column("workload", true);
  const std::size_t params = column("params", true);
  const std::size_t strategy = column("strategy", true);
  const std::size_t time = column("time_s", true);
  const std::size_t status = column("status", false);

  std::vector<MeasuredTime> rows;
  for (Fields fields; !(fields = reader.next()).empty();) {
    if (fields.size() < header.size() ||
        !std::all_of(fields.begin() + std::ssize(header), fields.end(), std::mem_fn(&std::string::empty))) {
      throw InputError(reader.where(), fmt::format("this row has {} fields, but the heading has {}",
                                                   fields.size(), header.size()));
    }
    fields.emplace_back();  // stands for an absent column
    if (fields[time].empty() || (!fields[status].empty() && !equal_ignoring_case(fields[status], "ok")))
      continue;
    if (reader.allows_decimal_comma()) std::ranges::replace(fields[time], ',', '.');
    const auto seconds = parse_number(fields[time]);
    if (!seconds || *seconds <= 0) {
      throw InputError(reader.where(),
                       fmt::format("time_s must be a positive number of seconds, not '{}'", fields[time]));
    }
    rows.push_back({fields[workload], fields[params], fields[strategy], {*seconds}, reader.where()});
  }
  return rows;
}

std::vector<MeasuredTime> from_results(const std::string& text, const std::string& file) {
  std::istringstream lines(text);
  std::vector<MeasuredTime> rows;
  for (const Measurement& result : read_results(lines, file).measurements) {
    if (result.ok() && result.time.value > 0)
      rows.push_back({result.workload, result.params, result.strategy, result.time, {file}});
  }
  return rows;
}

}  // namespace

std::string canonical_params(const std::string& params) {
  std::vector<std::string_view> words = split(params, ' ');
  std::erase(words, "");
  std::ranges::sort(words);
  return fmt::to_string(fmt::join(words, " "));
}

std::vector<MeasuredTime> parse_measured(const std::string& text, const std::string& file) {
  const bool is_results =
      text.starts_with("device format=") || text.find("\ndevice format=") != std::string::npos;
  std::vector<MeasuredTime> distinct;
  std::vector<std::vector<double>> times;
  std::unordered_map<std::string, std::size_t> places;
  for (MeasuredTime& row : is_results ? from_results(text, file) : from_csv(text, file)) {
    const auto [place, is_new] = places.try_emplace(
        row.workload + '\n' + canonical_params(row.params) + '\n' + row.strategy, distinct.size());
    (is_new ? times.emplace_back() : times[place->second]).push_back(row.time.value);
    if (is_new) distinct.push_back(std::move(row));
  }
  if (distinct.empty()) throw InputError({file}, "this holds no measured time");
  for (std::size_t i = 0; i < distinct.size(); ++i) distinct[i].time = {median(times[i])};
  return distinct;
}

std::vector<MeasuredTime> load_measured(const std::string& path) {
  return parse_measured(read_text_file(path), path);
}

}  // namespace clmodel
