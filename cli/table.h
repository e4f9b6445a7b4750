#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cli/command.h"
#include "cli/quantities.h"

namespace clmodel {

enum class Format { Table, Csv, Json, Html };

// `--format`, which fills `name`, and the format that a name stands for.
Option format_option(std::string& name, bool with_html = false);
Format format_named(std::string_view name);

// A value for programs, and how it reads for people. An empty cell is null in JSON.
struct Cell {
  Cell() = default;
  Cell(std::string text) : value(text), shown(std::move(text)) {}
  Cell(std::string_view text) : Cell(std::string(text)) {}
  Cell(const char* text) : Cell(std::string(text)) {}
  Cell(double number) : value(number), shown(show_number(number)) {}
  Cell(double number, std::string shown) : value(number), shown(std::move(shown)) {}
  Cell(Seconds time) : value(time.value), shown(show_time(time)) {}

  std::variant<std::monostate, std::string, double> value;
  std::string shown;
};

using Cells = std::vector<Cell>;

// Writes rows as aligned text, CSV, a JSON array of objects, or an HTML table element.
// All but aligned text stream; that needs every row first.
class TableWriter {
 public:
  // Aligned text has no heading if all the names are empty, and starts each line with `indent`.
  TableWriter(std::ostream& out, Format format, std::vector<std::string> columns, std::string indent = "");

  void add(Cells row);
  void finish();

 private:
  void write_aligned();

  std::ostream& out_;
  Format format_;
  std::vector<std::string> columns_;
  std::string indent_;
  std::vector<Cells> held_;
  std::size_t rows_ = 0;
};

std::string html_escaped(std::string_view text);

}  // namespace clmodel
