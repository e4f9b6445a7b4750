#include "cli/axis.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "model/device/amount.h"
#include "model/error.h"
#include "model/text.h"

namespace clmodel {
namespace {

constexpr std::uint64_t most_points = 100'000'000;
constexpr std::uint64_t points_without_step = 9;

InputError too_many_points() { return InputError(fmt::format("a sweep has at most {} points", most_points)); }

// Commas inside parentheses belong to a value, as in `min(W, H)`.
std::vector<std::string_view> split_list(std::string_view text) {
  std::vector<std::string_view> items;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || (text[i] == ',' && depth == 0)) {
      items.push_back(trim(text.substr(start, i - start)));
      start = i + 1;
    } else {
      depth += int(text[i] == '(') - int(text[i] == ')');
    }
  }
  return items;
}

struct End {
  double number = 0;
  std::string unit;
};

End parse_end(std::string_view text) {
  End end;
  const auto [rest, error] = std::from_chars(text.begin(), text.end(), end.number);
  if (error != std::errc{} || !std::isfinite(end.number)) {
    throw InputError(fmt::format(
        "a range is LOW..HIGH, LOW..HIGH:STEP or LOW..HIGH:xFACTOR, and '{}' is no number", text));
  }
  end.unit = trim({rest, text.end()});
  return end;
}

// How many of `unit` an end is, as 2048 for 2MB in KB.
double in_unit(const End& end, const std::string& unit) {
  if (end.unit.empty() || equal_ignoring_case(end.unit, unit)) return end.number;
  for (const Unit kind : {Unit::Size, Unit::Frequency, Unit::Delay, Unit::Bandwidth, Unit::Rate}) {
    Amount from;
    Amount to;
    try {
      from = parse_amount("1" + end.unit, kind);
      to = parse_amount("1" + unit, kind);
    } catch (const InputError&) {
      continue;
    }
    if ((from.plain == 0) == (to.plain == 0))
      return end.number * (from.plain + from.timed) / (to.plain + to.timed);
  }
  throw InputError(fmt::format("a range cannot mix '{}' and '{}'", unit, end.unit));
}

Axis::Run parse_run(std::string_view text) {
  if (text.empty()) throw InputError("a value is missing");
  const auto dots = text.find("..");
  if (dots == std::string_view::npos) return {std::string(text)};
  const auto colon = std::min(text.find(':', dots), text.size());
  const End low = parse_end(trim(text.substr(0, dots)));
  const End high = parse_end(trim(text.substr(dots + 2, colon - dots - 2)));
  Axis::Run run{.text = low.unit.empty() ? high.unit : low.unit, .is_range = true, .first = low.number};
  const double last = in_unit(high, run.text);
  if (last < run.first) throw InputError("a range must rise");

  if (colon < text.size()) {
    const std::string_view step = trim(text.substr(colon + 1));
    run.multiplies = step.starts_with('x') || step.starts_with('*');
    run.step = in_unit(parse_end(step.substr(run.multiplies ? 1 : 0)), run.text);
  } else if (last > run.first && (run.first != std::round(run.first) || last != std::round(last) ||
                                  !equal_ignoring_case(high.unit, run.text))) {
    run.multiplies = run.first > 0;
    constexpr double steps = points_without_step - 1;
    run.step = run.multiplies ? std::pow(last / run.first, 1 / steps) : (last - run.first) / steps;
  }
  if (run.multiplies ? run.step <= 1 || run.first <= 0 : run.step <= 0) {
    throw InputError("the step never reaches the end of the range");
  }
  const double steps =
      run.multiplies ? std::log(last / run.first) / std::log(run.step) : (last - run.first) / run.step;
  if (!(steps < most_points)) throw too_many_points();
  run.count = static_cast<std::uint64_t>(steps + 1e-7) + 1;
  return run;
}

}  // namespace

Axis::Axis(std::string_view option, std::string_view assignment) {
  try {
    const auto equals = assignment.find('=');
    name_ = trim(assignment.substr(0, equals));
    if (equals == std::string_view::npos || name_.empty()) throw InputError("expected NAME=VALUE");
    for (const std::string_view item : split_list(assignment.substr(equals + 1))) {
      size_ += runs_.emplace_back(parse_run(item)).count;
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} {}: {}", option, assignment, error.what()));
  }
}

std::string Axis::value(std::uint64_t index) const {
  auto run = runs_.begin();
  for (; index >= run->count; ++run) index -= run->count;
  if (!run->is_range) return run->text;
  const double number =
      run->multiplies ? run->first * std::pow(run->step, index) : run->first + run->step * double(index);
  if (number == std::round(number) && std::abs(number) < 0x1p63)
    return std::to_string(std::llround(number)) + run->text;
  return fmt::format("{:.{}g}{}", number, run->multiplies && run->step > 1.01 ? 4 : 10, run->text);
}

std::vector<Axis> parse_axes(std::string_view option, const std::vector<std::string>& assignments) {
  std::vector<Axis> axes;
  for (const std::string& assignment : assignments) {
    Axis axis(option, assignment);
    if (std::ranges::count(axes, axis.name(), &Axis::name) != 0) {
      throw InputError(fmt::format("{} {} is given twice; for several values write {}=A,B", option,
                                   axis.name(), axis.name()));
    }
    axes.push_back(std::move(axis));
  }
  return axes;
}

std::uint64_t count_points(const std::vector<Axis>& axes) {
  std::uint64_t points = 1;
  for (const Axis& axis : axes) {
    if (axis.size() > most_points / points) throw too_many_points();
    points *= axis.size();
  }
  return points;
}

Coordinates point_at(const std::vector<Axis>& axes, std::uint64_t index) {
  Coordinates point(axes.size());
  for (std::size_t i = axes.size(); i-- > 0; index /= axes[i].size()) {
    point[i] = {axes[i].name(), axes[i].value(index % axes[i].size()), index % axes[i].size(),
                axes[i].size()};
  }
  return point;
}

std::string to_string(const Coordinates& point) {
  std::string text;
  for (const Coordinate& coordinate : point)
    text += (text.empty() ? "" : " ") + coordinate.name + "=" + coordinate.value;
  return text;
}

}  // namespace clmodel
