// Crosses a workload's cases with its strategies.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/text.h"
#include "model/workload/description.h"
#include "model/workload/scope.h"

namespace clmodel {
namespace {

void add_new(std::vector<std::string>& names, const std::vector<std::string>& more) {
  for (const std::string& name : more) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
}

bool mentions(const std::vector<Text>& texts, std::string_view name) {
  return std::ranges::any_of(
      texts, [&](const Text& text) { return std::ranges::count(names_in(text.text), name) > 0; });
}

bool uses(const Step& step, const std::string& name) {
  const auto in_source = [&](const auto& source) { return source->names.contains(name); };
  const auto in_entry = [&](const ArgumentEntry& entry) {
    return mentions(entry.value, name) || mentions(entry.image, name) ||
           (entry.count && mentions({*entry.count}, name));
  };
  return find_named(step.params, name) != nullptr || mentions(step.global, name) ||
         mentions(step.local, name) || std::ranges::any_of(step.sources, in_source) ||
         std::ranges::any_of(step.args, in_entry);
}

InputError unknown_parameter(const Setting& setting, const std::vector<std::string>& known) {
  return {setting.where,
          fmt::format("unknown parameter '{}'{}", setting.name, did_you_mean(setting.name, known))};
}

// What tells a case from the others: each parameter that it moves from some launch's default.
std::set<std::string> identity_of(const Workload& workload, const Settings& settings) {
  std::set<std::string> identity;
  for (const Setting& setting : settings) {
    for (const Strategy& strategy : workload.strategies) {
      for (const Step& step : strategy.steps) {
        const Setting* usual = find_named(step.params, setting.name);
        if (usual == nullptr || usual->value != setting.value)
          identity.insert(setting.name + '=' + setting.value);
      }
    }
  }
  return identity;
}

void check_selection(const std::vector<WorkloadPtr>& workloads, const Selection& selection) {
  if (!selection.overrides.empty()) {
    std::vector<std::string> known;
    for (const WorkloadPtr& workload : workloads) add_new(known, parameter_names(*workload));
    for (const Setting& setting : selection.overrides) {
      if (std::ranges::count(known, setting.name) == 0) throw unknown_parameter(setting, known);
    }
  }
  if (!selection.strategy.empty()) {
    std::vector<std::string> known;
    for (const WorkloadPtr& workload : workloads) add_new(known, names_of(workload->strategies));
    if (std::ranges::count(known, selection.strategy) == 0) {
      throw InputError(fmt::format("unknown strategy '{}'{}", selection.strategy,
                                   did_you_mean(selection.strategy, known)));
    }
  }
}

}  // namespace

std::vector<std::string> parameter_names(const Workload& workload) {
  std::vector<std::string> names;
  for (const Strategy& strategy : workload.strategies) {
    for (const Step& step : strategy.steps) add_new(names, names_of(step.params));
  }
  for (const Settings& settings : workload.cases) add_new(names, names_of(settings));
  return names;
}

void check_known(const Workload& workload, const Setting& setting) {
  for (const Strategy& strategy : workload.strategies) {
    if (std::ranges::any_of(strategy.steps, [&](const Step& step) { return uses(step, setting.name); }))
      return;
  }
  std::vector<std::string> known = parameter_names(workload);
  std::erase(known, setting.name);
  throw unknown_parameter(setting, known);
}

const Strategy& strategy_of(const Row& row) { return *find_named(row.workload->strategies, row.strategy); }

std::string Row::params() const {
  std::string text;
  for (const Setting& setting : settings)
    text += (text.empty() ? "" : " ") + setting.name + '=' + setting.value;
  return text;
}

std::vector<Row> rows_of(const std::vector<WorkloadPtr>& workloads, const Selection& selection) {
  check_selection(workloads, selection);
  std::vector<Row> rows;
  for (const WorkloadPtr& workload : workloads) {
    const std::vector<std::string> known = parameter_names(*workload);
    Settings overrides = selection.overrides;
    std::erase_if(overrides,
                  [&](const Setting& setting) { return std::ranges::count(known, setting.name) == 0; });
    std::set<std::set<std::string>> seen;
    for (const Settings& own : workload->cases) {
      const Settings settings = merged(own, overrides);
      if (!seen.insert(identity_of(*workload, settings)).second) continue;
      for (const Strategy& strategy : workload->strategies) {
        const bool alone = !selection.strategy.empty();
        if (!alone || strategy.name == selection.strategy)
          rows.push_back({workload, strategy.name, settings, alone});
      }
    }
  }
  return rows;
}

Row row_named(const WorkloadPtr& workload, const std::string& params, const std::string& strategy,
              const Location& where) {
  if (find_named(workload->strategies, strategy) == nullptr) {
    throw InputError(where, fmt::format("{} has no strategy '{}'{}", workload->name, strategy,
                                        did_you_mean(strategy, names_of(workload->strategies))));
  }
  Row row{.workload = workload, .strategy = strategy, .alone = true};
  const std::vector<std::string> known = parameter_names(*workload);
  for (const std::string_view word : split(params, ' ')) {
    if (word.empty()) continue;
    if (const std::size_t equals = word.find('='); equals != std::string::npos) {
      row.settings.push_back(
          {std::string(word.substr(0, equals)), std::string(word.substr(equals + 1)), where});
      if (std::ranges::count(known, row.settings.back().name) == 0)
        throw unknown_parameter(row.settings.back(), known);
    } else if (row.settings.empty()) {
      throw InputError(where, fmt::format("params must look like 'W=4096 R=2', not '{}'", params));
    } else {
      row.settings.back().value += fmt::format(" {}", word);
    }
  }
  return row;
}

Number evaluate(const Text& expression, const Row& row) {
  return ParameterScope(merged(strategy_of(row).shared.params, row.settings)).number(expression);
}

}  // namespace clmodel
