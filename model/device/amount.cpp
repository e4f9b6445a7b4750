#include "model/device/amount.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

#include "model/error.h"
#include "model/text.h"

namespace clmodel {
namespace {

enum class Form { Plain, Timed };

struct Suffix {
  std::string_view name;
  double scale;
  Form form = Form::Plain;
  bool written = true;  // the others are only read

  // Dividing by a whole power of ten rounds correctly, where multiplying by its inverse does not.
  [[nodiscard]] double apply(double number) const {
    return scale < 1 ? number / std::round(1 / scale) : number * scale;
  }
};

constexpr Suffix also(std::string_view name, double scale, Form form = Form::Plain) {
  return {name, scale, form, false};
}

// Written suffixes are in rising order within each form.
constexpr Suffix bare[] = {{"", 1}};
constexpr Suffix sizes[] = {{"B", 1},          {"KB", 0x1p10},      {"MB", 0x1p20},      {"GB", 0x1p30},
                            also("bytes", 1),  also("KiB", 0x1p10), also("MiB", 0x1p20), also("GiB", 0x1p30),
                            also("K", 0x1p10), also("M", 0x1p20),   also("G", 0x1p30)};
constexpr Suffix frequencies[] = {{"Hz", 1}, {"MHz", 1e6}, also("kHz", 1e3), also("GHz", 1e9)};
constexpr Suffix cycles[] = {{"cycles", 1}, also("cycle", 1)};
constexpr Suffix delays[] = {{"cycles", 1},
                             also("cycle", 1),
                             {"ns", 1e-9, Form::Timed},
                             {"us", 1e-6, Form::Timed},
                             {"ms", 1e-3, Form::Timed},
                             {"s", 1, Form::Timed},
                             also("µs", 1e-6, Form::Timed),
                             also("μs", 1e-6, Form::Timed)};
constexpr Suffix bandwidths[] = {{"B/cycle", 1},
                                 also("bytes/cycle", 1),
                                 also("B/clock", 1),
                                 {"B/s", 1, Form::Timed},
                                 {"MB/s", 1e6, Form::Timed},
                                 {"GB/s", 1e9, Form::Timed},
                                 also("KB/s", 1e3, Form::Timed),
                                 also("TB/s", 1e12, Form::Timed),
                                 also("MiB/s", 0x1p20, Form::Timed),
                                 also("GiB/s", 0x1p30, Form::Timed),
                                 also("TiB/s", 0x1p40, Form::Timed)};
constexpr Suffix rates[] = {{"/cycle", 1},          also("percycle", 1),       also("/clock", 1),
                            {"/s", 1, Form::Timed}, {"M/s", 1e6, Form::Timed}, {"G/s", 1e9, Form::Timed}};

struct UnitSyntax {
  std::span<const Suffix> suffixes;
  std::string_view name;
  std::string_view example;
};

constexpr std::array<UnitSyntax, 8> syntaxes{{
    {bare, "count", "a whole number"},
    {bare, "number", "a number"},
    {sizes, "size", "a size, as in 64 B, 48 KB or 2 MB"},
    {frequencies, "frequency", "a frequency, as in 800 MHz or 1.2 GHz"},
    {cycles, "cycles", "cycles, as in 4 cycles"},
    {delays, "delay", "a delay, as in 38 cycles, 300 ns or 5 us"},
    {bandwidths, "bandwidth", "a bandwidth, as in 64 B/cycle or 72 GB/s"},
    {rates, "rate", "a rate, as in 64/cycle or 1.6 G/s"},
}};

const UnitSyntax& syntax_of(Unit unit) { return syntaxes[static_cast<std::size_t>(unit)]; }

[[noreturn]] void refuse(std::string_view text, Unit unit, std::string_view cause) {
  throw InputError(fmt::format("'{}' {}; expected {}", text, cause, unit_example(unit)));
}

Amount parse_term(std::string_view term, Unit unit) {
  double number = 0;
  const auto [end, error] = std::from_chars(term.data(), term.data() + term.size(), number);
  if (error != std::errc{} || !std::isfinite(number)) refuse(term, unit, "is not a number");
  if (number < 0) refuse(term, unit, "is negative");
  std::string name(end, term.data() + term.size());
  std::erase(name, ' ');
  if (number == 0 && name.empty()) return {};
  if (name == "Gb/s" || name == "Mb/s") refuse(term, unit, "is in bits");
  for (const Suffix& suffix : syntax_of(unit).suffixes) {
    if (!equal_ignoring_case(name, suffix.name)) continue;
    return suffix.form == Form::Plain ? Amount{suffix.apply(number), 0} : Amount{0, suffix.apply(number)};
  }
  refuse(term, unit, name.empty() ? "has no unit" : "has the wrong unit");
}

double to_digits(double number, int digits) {
  return parse_number(fmt::format("{:.{}g}", number, digits)).value_or(number);
}

std::string with_suffix(double number, const Suffix& suffix) {
  return fmt::format("{}{}{}", number, suffix.name.empty() || suffix.name[0] == '/' ? "" : " ", suffix.name);
}

// The largest suffix that leaves a number of at least one, unless the number is then long.
std::string format_term(double value, Unit unit, Form form) {
  std::string best;
  std::string exact;
  for (const Suffix& suffix : syntax_of(unit).suffixes) {
    if (!suffix.written || suffix.form != form) continue;
    if (suffix.scale == 1) exact = with_suffix(value, suffix);
    const double number = to_digits(value / suffix.scale, unit == Unit::Size ? 5 : 12);
    if (suffix.apply(number) == value && (number >= 1 || best.empty())) best = with_suffix(number, suffix);
  }
  return best.empty() ? exact : best;
}

double round_term(double value, Unit unit, Form form, int digits) {
  const Suffix* chosen = nullptr;
  for (const Suffix& suffix : syntax_of(unit).suffixes) {
    if (suffix.written && suffix.form == form && (chosen == nullptr || suffix.scale <= value))
      chosen = &suffix;
  }
  return chosen == nullptr ? value : chosen->apply(to_digits(value / chosen->scale, digits));
}

}  // namespace

std::string_view unit_name(Unit unit) { return syntax_of(unit).name; }
std::string_view unit_example(Unit unit) { return syntax_of(unit).example; }

Amount parse_amount(std::string_view text, Unit unit) {
  Amount sum;
  for (;;) {
    const auto plus = text.find(" + ");
    const Amount term = parse_term(trim(text.substr(0, plus)), unit);
    sum = {sum.plain + term.plain, sum.timed + term.timed};
    if (plus == std::string_view::npos) break;
    text.remove_prefix(plus + 3);
  }
  if (unit == Unit::Count && sum.plain != std::round(sum.plain)) refuse(text, unit, "has a fraction");
  if (unit == Unit::Size) sum.plain = std::round(sum.plain);
  return sum;
}

std::string format_amount(Amount amount, Unit unit) {
  if (amount.timed == 0) return format_term(amount.plain, unit, Form::Plain);
  const std::string timed = format_term(amount.timed, unit, Form::Timed);
  return amount.plain == 0 ? timed : format_term(amount.plain, unit, Form::Plain) + " + " + timed;
}

Amount rounded(Amount amount, Unit unit, int digits) {
  if (unit == Unit::Count || unit == Unit::Size) return {std::round(amount.plain)};
  return {round_term(amount.plain, unit, Form::Plain, digits),
          round_term(amount.timed, unit, Form::Timed, digits)};
}

}  // namespace clmodel
