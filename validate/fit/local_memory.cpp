// Finds whether local memory is real, and its banks.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "validate/fit/levels.h"
#include "validate/fit/survey.h"

namespace clmodel::fitting {
namespace {

double nearest_power_of_two(double number) { return std::exp2(std::round(std::log2(number))); }

// How many times faster local memory is than global, in each way that a scratchpad could be.
std::vector<double> advantages_of_local(const Survey& survey) {
  const std::pair<Pick, Pick> contests[] = {
      {{"latency", "local"}, {"latency", "global"}},
      {{"local_read", "", "STRIDE == 17"}, {"cached_read", "global", "STRIDE == 17"}},
      {{"local_read", "", "STRIDE == 33"}, {"cached_read", "global", "STRIDE == 33"}},
      {{"cached_write", "local", "STRIDE == 1"}, {"cached_write", "global", "STRIDE == 1"}},
      {{"cached_write", "local", "STRIDE == 17"}, {"cached_write", "global", "STRIDE == 17"}}};
  std::vector<double> advantages;
  for (const auto& [local, global] : contests) {
    const auto own = survey.cycles(local, "TRIPS"), other = survey.cycles(global, "TRIPS");
    if (own && other) advantages.push_back(*other / *own);
  }
  std::ranges::sort(advantages, std::greater{});
  return advantages;
}

// It takes little to confirm a driver that reports real local memory, and much to refute one that does not.
std::optional<bool> local_is_real(const Survey& survey) {
  constexpr std::uint64_t cl_local = 1;
  const std::vector<double> advantages = advantages_of_local(survey);
  if (advantages.size() < 2) return std::nullopt;
  if (survey.probes.device().number("CL_DEVICE_LOCAL_MEM_TYPE") == cl_local) return advantages[1] > 1.2;
  return lower_median(advantages) > 2;
}

// Doubling the stride doubles the time until every lane meets one bank. One word more than that stride
// spreads the lanes again, but less widely the wider a bank is.
void find_banks(const Survey& survey, const std::string& level) {
  const Curve curve = rising(
      survey.curve({"local_read", "", "STRIDE == 1 || STRIDE > 0 && STRIDE % 2 == 0"}, "STRIDE", "TRIPS"));
  if (curve.size() < 4 || curve.back().y < 1.5 * curve.front().y) return;
  const double worst = curve.back().y;
  const auto period = std::ranges::find_if(curve, [&](const Point& point) { return point.y > 0.75 * worst; });
  const auto odd = survey.cycles({"local_read", "", fmt::format("STRIDE == {}", period->x + 1)}, "TRIPS");
  const double words = odd ? std::clamp(nearest_power_of_two(*odd / curve.front().y), 1.0, period->x) : 1;
  survey.found(level + ".bank_width", 4 * words, "local_read");
  survey.found(level + ".banks", period->x / words, "local_read");
}

}  // namespace

void find_local_memory(const Survey& survey) {
  Device& device = survey.device;
  const std::optional<bool> real = local_is_real(survey);
  if (!real) return;
  Path path = *real ? device.paths[AccessKind::Local] : device.paths[AccessKind::Global];
  if (*real && device.local_is_emulated()) {
    path = {add_level(device, {.name = "local",
                               .kind = LevelKind::Scratchpad,
                               .size = std::max(device.limits.local_per_group, Bytes{1024}),
                               .latency = {Cycles{30}},
                               .bandwidth = {64}})};
  }
  set_path(device, AccessKind::Local, path, "latency, local_read, cached_read, cached_write");
  if (*real) find_banks(survey, device.levels[path.front()].name);
  drop_unused_levels(device);
}

}  // namespace clmodel::fitting
