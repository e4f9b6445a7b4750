#include "cli/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

namespace clmodel {
namespace {

constexpr std::array<std::string_view, 4> format_names{"table", "csv", "json", "html"};

std::size_t width_of(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string exact(double number) {
  constexpr int digits = 9;
  std::array<char, 32> text;
  if (!std::isfinite(number)) return "";
  // Counts keep all their digits.
  const bool whole = std::abs(number) < 0x1p53 && number == std::trunc(number);
  return {text.data(),
          whole ? std::to_chars(text.begin(), text.end(), static_cast<long long>(number)).ptr
                : std::to_chars(text.begin(), text.end(), number, std::chars_format::general, digits).ptr};
}

std::string csv_field(const Cell& cell) {
  if (const auto* number = std::get_if<double>(&cell.value)) return exact(*number);
  // A spreadsheet would run text that starts like a formula.
  const bool is_formula = std::string_view("=+-@\t").find(cell.shown[0]) != std::string_view::npos;
  std::string text = is_formula ? "'" + cell.shown : cell.shown;
  const auto is_special = [](char letter) {
    return letter == ',' || letter == '"' || letter == '\r' || letter == '\n';
  };
  if (std::ranges::none_of(text, is_special)) return text;
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"') quoted += letter;
    quoted += letter;
  }
  return quoted + '"';
}

std::string json_field(const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell.value)) {
    return nlohmann::json(*text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
  const auto* number = std::get_if<double>(&cell.value);
  return number != nullptr && std::isfinite(*number) ? exact(*number) : "null";
}

bool is_number(const Cell& cell) { return std::holds_alternative<double>(cell.value); }

void write_csv_row(std::ostream& out, const Cells& row) {
  std::string line;
  for (const Cell& cell : row) line.append(csv_field(cell)) += ',';
  line.back() = '\n';
  out << line;
}

}  // namespace

Option format_option(std::string& name, bool with_html) {
  if (name.empty()) name = format_names.front();
  return {"--format",
          &name,
          "",
          "How to write the results",
          {format_names.begin(), format_names.end() - (with_html ? 0 : 1)}};
}

Format format_named(std::string_view name) {
  return static_cast<Format>(std::ranges::find(format_names, name) - format_names.begin());
}

std::string html_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("&<>\"'").find(letter) == std::string_view::npos) {
      escaped += letter;
    } else {
      escaped += fmt::format("&#{};", int(letter));
    }
  }
  return escaped;
}

TableWriter::TableWriter(std::ostream& out, Format format, std::vector<std::string> columns,
                         std::string indent)
    : out_(out), format_(format), columns_(std::move(columns)), indent_(std::move(indent)) {
  if (format_ == Format::Csv) write_csv_row(out_, {columns_.begin(), columns_.end()});
  if (format_ == Format::Json) out_ << '[';
  if (format_ == Format::Html) {
    out_ << "<table><tr>";
    for (const std::string& column : columns_) out_ << "<th>" << html_escaped(column);
    out_ << '\n';
  }
}

void TableWriter::add(Cells row) {
  row.resize(columns_.size());
  switch (format_) {
    case Format::Table: held_.push_back(std::move(row)); break;
    case Format::Csv: write_csv_row(out_, row); break;
    case Format::Json:
      out_ << (rows_ == 0 ? "\n" : ",\n");
      for (std::size_t i = 0; i < row.size(); ++i) {
        out_ << (i == 0 ? " {" : ", ") << json_field(columns_[i]) << ": " << json_field(row[i]);
      }
      out_ << '}';
      break;
    case Format::Html:
      out_ << "<tr>";
      for (const Cell& cell : row)
        out_ << (is_number(cell) ? "<td class=number>" : "<td>") << html_escaped(cell.shown);
      out_ << '\n';
  }
  ++rows_;
}

void TableWriter::finish() {
  if (format_ == Format::Table) write_aligned();
  if (format_ == Format::Json) out_ << "\n]\n";
  if (format_ == Format::Html) out_ << "</table>\n";
}

void TableWriter::write_aligned() {
  if (std::ranges::any_of(columns_, [](const std::string& name) { return !name.empty(); })) {
    held_.emplace(held_.begin(), columns_.begin(), columns_.end());
  }
  std::vector<std::size_t> widths(columns_.size());
  std::vector<bool> numeric(columns_.size());
  for (const Cells& row : held_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], width_of(row[i].shown));
      if (is_number(row[i])) numeric[i] = true;
    }
  }
  for (const Cells& row : held_) {
    std::string line = indent_;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (widths[i] == 0) continue;
      const std::string padding(widths[i] - width_of(row[i].shown), ' ');
      line += (numeric[i] ? padding + row[i].shown : row[i].shown + padding) + "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    out_ << line << '\n';
  }
  held_.clear();
}

}  // namespace clmodel
