#include "cli/skeleton/plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/yaml.h"

namespace clmodel {
namespace {

std::vector<std::string> lines_of(const Plan& plan) {
  const auto range_line = [](const char* key, const Expressions& sizes, bool guessed) {
    return fmt::format("{}: {}{}", key, yaml_list(sizes), guessed ? "  # a guess" : "");
  };
  std::vector<std::string> lines{
      "kernel: " + yaml_scalar(plan.kernel), range_line("global", plan.global, plan.guesses_global),
      plan.local.empty() ? "# Without `local: [...]`, the driver picks the group size."
                         : range_line("local", plan.local, plan.guesses_local),
      "args:"};
  for (const auto& [name, type_name, entry, origin] : plan.arguments) {
    lines.push_back(fmt::format(
        "  {}: {}  # {}{}{}", yaml_scalar(name), entry, type_name, origin == Origin::Given ? "" : "; a guess",
        origin == Origin::GuessedBlindly ? " that decides branches or addresses" : ""));
  }
  return lines;
}

}  // namespace

std::string launches_text(const std::vector<Plan>& plans) {
  if (plans.size() == 1) {
    std::vector<std::string> lines = lines_of(plans[0]);
    if (!plans[0].outputs.empty())
      lines.push_back(
          fmt::format("outputs: {}  # on which strategies must agree", yaml_list(plans[0].outputs)));
    return fmt::format("{}\n", fmt::join(lines, "\n"));
  }
  std::string text = "strategies:\n";
  for (const Plan& plan : plans)
    text += fmt::format("  {}:\n    {}\n", yaml_scalar(plan.kernel), fmt::join(lines_of(plan), "\n    "));
  return text;
}

std::vector<std::string> assumptions_of(const std::vector<Plan>& plans, std::vector<std::string> earlier) {
  std::vector<std::string> guesses = std::move(earlier);
  std::vector<std::string> blind;
  const auto note = [](std::vector<std::string>& list, const std::string& key, const std::string& value) {
    const std::string text = key + ": " + value;
    if (std::ranges::count(list, text) == 0) list.push_back(text);
  };
  for (const Plan& plan : plans) {
    if (plan.guesses_global) note(guesses, "global", yaml_list(plan.global));
    if (plan.guesses_local) note(guesses, "local", yaml_list(plan.local));
    for (const auto& [name, type_name, entry, origin] : plan.arguments) {
      if (origin != Origin::Given) note(origin == Origin::Guessed ? guesses : blind, name, entry);
    }
  }
  std::vector<std::string> assumptions;
  if (!guesses.empty()) assumptions.push_back(fmt::to_string(fmt::join(guesses, "; ")));
  if (!blind.empty()) {
    assumptions.push_back(fmt::format("{}. Branches or addresses depend on {}", fmt::join(blind, "; "),
                                      blind.size() == 1 ? "this; --arg sets it" : "these; --arg sets them"));
  }
  return assumptions;
}

}  // namespace clmodel
