#include "cli/views/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/device/fields.h"
#include "model/text.h"

namespace clmodel {
namespace {

constexpr std::string_view cause_words[] = {
    "launch",      "dispatch",        "arithmetic",     "DRAM bandwidth",         "cache bandwidth",
    "uncoalesced", "local bandwidth", "bank conflicts", "constant serialisation", "texture rate",
    "atomics",     "latency",         "barriers"};
static_assert(std::size(cause_words) == count_of<Cause>);

constexpr std::string_view limit_words[] = {"work-items per unit", "groups per unit", "registers",
                                            "local memory", "the size of the launch"};

std::string describe_upset(const Comparison& comparison, const Upset& upset) {
  return fmt::format("with {}, {} wins {}", fmt::join(upset.settings, ", "),
                     comparison.outcomes[upset.winner].strategy,
                     std::isinf(upset.ratio) ? "by default" : fmt::format("by {:.2f}x", upset.ratio));
}

}  // namespace

std::string_view words_for(Cause cause) { return cause_words[static_cast<std::size_t>(cause)]; }
std::string_view words_for(OccupancyLimit limit) { return limit_words[static_cast<std::size_t>(limit)]; }

std::string identifier_for(Cause cause) {
  std::string name = lower_case(words_for(cause));
  std::ranges::replace(name, ' ', '_');
  return name;
}

std::string show_ratio(const Outcome& outcome) {
  if (outcome.rank == 1) return "best";
  return fmt::format("{}{:.{}f}x", outcome.too_close ? "~" : "", outcome.ratio,
                     outcome.ratio < 9.995 ? 2 : 1);
}

std::string show_interval(const Outcome& outcome) {
  const std::optional<Interval> interval = outcome.ranked_interval();
  if (!interval || !(outcome.ranked_time.value > 0)) return "";
  // In the unit of the time beside it, to two digits.
  const double shown = std::stod(show_time(outcome.ranked_time));
  const double unit =
      std::pow(1000, std::round(std::log(outcome.ranked_time.value / shown) / std::log(1000)));
  const auto brief = [&](Seconds end) { return std::stod(fmt::format("{:.2g}", end.value / unit)); };
  return fmt::format("{}-{}", brief(interval->low), brief(interval->high));
}

std::string file_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string show_place(const Location& where) {
  return fmt::format("{}:{}", file_name(where.file), where.line);
}

std::string main_cause(const Outcome& outcome) {
  const Prediction& prediction = outcome.prediction;
  return prediction.runs() ? prediction.explanation : "cannot run: " + prediction.refusal;
}

std::string describe_device(const Comparison& comparison) {
  const Device& device = comparison.device();
  const std::string unenforced =
      ", and its limit of " + show_bytes(double(device.limits.local_per_group.value)) + " is not enforced";
  return fmt::format("{}{}{}; local memory is {}{}", comparison.device_title(),
                     device.description.empty() ? "" : ": ", device.description,
                     device.local_is_emulated() ? "emulated" : "real",
                     device.limits.local_enforced ? "" : unenforced);
}

std::string describe_causes(const Prediction& prediction) {
  auto causes = all_of<Cause>();
  std::ranges::sort(causes, std::greater{}, [&](Cause cause) { return prediction.causes[cause].value; });
  std::vector<std::string> parts;
  for (const Cause cause : causes) {
    const double share = prediction.causes[cause] / prediction.time;
    if (share >= 0.005) parts.push_back(fmt::format("{} {:.0f}%", words_for(cause), 100 * share));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string describe_transfers(const Outcome& outcome, const Device& device) {
  const Hertz clock = device.compute.clock;
  const TransferCost& cost = outcome.transfers;
  return fmt::format("queueing {}, host copies {}{}", show_time(device.dispatch.queue.at(clock) / clock),
                     show_time(cost.copies),
                     cost.tiling.value > 0 ? ", image tiling " + show_time(cost.tiling) : "");
}

std::vector<std::string> describe_launch(const LaunchReport& launch) {
  const Occupancy& occupancy = launch.occupancy;
  std::vector<std::uint64_t> size(launch.group_size.begin(), launch.group_size.end());
  while (size.size() > 1 && size.back() == 1) size.pop_back();
  const std::string spills =
      occupancy.spilled_registers != 0 ? fmt::format(" and {} spilled", occupancy.spilled_registers) : "";
  return {fmt::format("{} groups of {}, {} executed; {} waves; {} of lanes active", launch.groups,
                      fmt::join(size, "x"), launch.executed_groups, show_number(occupancy.waves),
                      show_percent(launch.active_lanes)),
          fmt::format("occupancy {}, limited by {}: {} groups and {} warps on a unit",
                      show_percent(occupancy.fraction), words_for(occupancy.limit), occupancy.groups,
                      occupancy.warps),
          fmt::format("about {} registers{} for a work-item, {} of local memory for a group",
                      occupancy.registers, spills, show_bytes(double(occupancy.local_memory.value)))};
}

std::vector<std::string> describe_sensitivity(const Comparison& comparison) {
  const Outcome* best = comparison.best();
  if (!comparison.sensitivity || best == nullptr) return {};
  const Sensitivity& sensitivity = *comparison.sensitivity;
  constexpr std::size_t most_shown = 5;
  std::vector<std::string> influences;
  for (const auto& [key, elasticity, guessed] : sensitivity.influences) {
    if (influences.size() == most_shown) break;
    influences.push_back(fmt::format("{} {:+.1f}%{}", key, 100 * (std::pow(1.1, elasticity) - 1),
                                     guessed ? " (guessed)" : ""));
  }
  std::vector<std::string> sentences{fmt::format("10% more of a device value changes the time of {} by: {}.",
                                                 best->strategy, fmt::join(influences, ", "))};
  if (comparison.outcomes.size() == 1 || sensitivity.guesses == 0) return sentences;

  if (!sensitivity.upsets.empty()) {
    std::vector<std::string> upsets;
    for (const Upset& upset : sensitivity.upsets) {
      if (upsets.size() < most_shown) upsets.push_back(describe_upset(comparison, upset));
    }
    sentences.push_back(
        fmt::format("That {} wins depends on guessed values: {}.", best->strategy, fmt::join(upsets, "; ")));
  } else {
    sentences.push_back(fmt::format(
        "No strategy beats {} at either end of the range of any of the {} guessed values, {}.",
        best->strategy, sensitivity.guesses,
        sensitivity.joint_upset
            ? "taken alone. Together they can: " + describe_upset(comparison, *sensitivity.joint_upset)
            : "alone or together"));
  }
  return sentences;
}

std::vector<std::string> describe_advice(const Comparison& comparison) {
  constexpr double least_gain = 1.03;  // below it, the estimates cannot tell
  const Outcome& written = comparison.outcomes.front();
  const Outcome* best = comparison.best();
  if (best == nullptr) return {"None of the changes tried lets the device run this kernel."};
  if (written.prediction.runs() && written.ratio < least_gain) {
    return {fmt::format("Nothing tried helps: keep the kernel as it is. Its main cost: {}.",
                        main_cause(written))};
  }
  // Of the changes that are as good as the best, the one that takes the least work.
  for (const Outcome* other : comparison.ranked()) {
    if (other->is_level_with_best() && other != &written &&
        other->instructions.size() < best->instructions.size())
      best = other;
  }
  std::vector<std::string> lines{
      written.prediction.runs() ? fmt::format("Try {}: an estimated {:.2f} times as fast.", best->strategy,
                                              written.ranked_time / best->ranked_time)
                                : fmt::format("Try {}: the device can then run the kernel.", best->strategy)};
  for (const std::string& line : best->instructions) lines.push_back("  " + line);
  return lines;
}

std::string describe_hits(const AccessReport& access, const Device& device) {
  std::vector<std::string> hits;
  for (const LevelTraffic& traffic : access.traffic) {
    const MemoryLevel& level = device.levels[traffic.level];
    if (level.kind != LevelKind::Cache || traffic.transactions <= 0) continue;
    hits.push_back(level.name + " " + show_percent(traffic.hits / traffic.transactions));
  }
  return fmt::format("{}", fmt::join(hits, ", "));
}

double first_transactions(const AccessReport& access) {
  return access.traffic.empty() ? 0 : access.traffic.front().transactions;
}

void write_accesses(std::ostream& out, Format format, const LaunchReport& launch, const Device& device) {
  TableWriter table(out, format,
                    {"line", "argument", "access", "requests", "transactions", "passes", "conflict passes",
                     "share", "hit rates"},
                    "  ");
  const auto count = [](double number) { return Cell(number, show_count(number)); };
  for (const AccessReport& access : launch.accesses) {
    table.add({show_place(access.where),
               access.object,
               fmt::format("{} {}", word_for(access.kind), access.writes ? "write" : "read"),
               count(access.requests),
               count(first_transactions(access)),
               count(access.passes),
               count(access.conflict_passes),
               {access.share, show_percent(access.share)},
               describe_hits(access, device)});
  }
  table.finish();
}

std::string_view source_line(const Candidate& candidate, const Location& where) {
  for (const Launch& step : candidate.steps) {
    for (const SourceFile& file : step.source.files) {
      if (file.path != where.file || where.line == 0) continue;
      std::string_view rest = file.text;
      for (unsigned line = 1; line < where.line; ++line)
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
      return rest.substr(0, rest.find('\n'));
    }
  }
  return {};
}

std::string wrapped(std::string_view sentence, std::string_view indent) {
  constexpr std::size_t width = 100;
  std::string text;
  std::string line(indent);
  for (const std::string_view word : split(sentence, ' ')) {
    if (line.size() + word.size() > width && !trim(line).empty()) {
      line.back() = '\n';
      text += std::exchange(line, std::string(indent) + "  ");
    }
    line.append(word) += ' ';
  }
  line.back() = '\n';
  return text + line;
}

}  // namespace clmodel
