#include "cli/quantities.h"

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <string_view>

namespace clmodel {
namespace {

std::string scaled(double number, double step, std::span<const std::string_view> units) {
  std::size_t unit = 0;
  for (; std::abs(number) >= 999.5 && unit + 1 < units.size(); ++unit) number /= step;
  return show_number(number).append(units[unit]);
}

}  // namespace

std::string show_number(double number) {
  const double size = std::abs(number);
  if (size != 0 && size < 0.9995) return fmt::format("{:.3g}", number);
  return fmt::format("{:.{}f}", number,
                     size >= 99.95 || number == std::round(number) ? 0
                     : size >= 9.995                               ? 1
                                                                   : 2);
}

std::string show_count(double count) {
  constexpr std::string_view units[] = {"", " k", " M", " G", " T"};
  return scaled(count, 1000, units);
}

std::string show_time(Seconds time) {
  constexpr std::string_view units[] = {" ns", " µs", " ms", " s"};
  return scaled(time.value * 1e9, 1000, units);
}

std::string show_bytes(double bytes) {
  constexpr std::string_view units[] = {" B", " KB", " MB", " GB", " TB"};
  return scaled(bytes, 1024, units);
}

std::string show_percent(double fraction) {
  if (std::abs(fraction) < 0.0005) return "0%";
  return fmt::format("{:.{}f}%", 100 * fraction, std::abs(fraction) < 0.0995 ? 1 : 0);
}

}  // namespace clmodel
