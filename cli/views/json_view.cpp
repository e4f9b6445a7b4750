#include <nlohmann/json.hpp>
#include <ostream>

#include "cli/views/records.h"
#include "cli/views/view.h"
#include "cli/views/wording.h"
#include "model/device/fields.h"

namespace clmodel {
namespace {

using Json = nlohmann::ordered_json;

template <class Item, class Convert>
Json array_of(const std::vector<Item>& items, Convert convert) {
  Json array = Json::array();
  for (const Item& item : items) array.push_back(convert(item));
  return array;
}

Json json_of(const std::vector<LevelTraffic>& traffic, const Device& device) {
  return array_of(traffic, [&](const LevelTraffic& at) -> Json {
    return {{"level", device.levels[at.level].name},
            {"transactions", at.transactions},
            {"hits", at.hits},
            {"bytes", at.bytes}};
  });
}

Json json_of(const AccessReport& access, const Device& device) {
  return {{"file", access.where.file},
          {"line", access.where.line},
          {"argument", access.object},
          {"path", word_for(access.kind)},
          {"access", access.writes ? "write" : "read"},
          {"requests", access.requests},
          {"useful_bytes", access.useful_bytes},
          {"passes", access.passes},
          {"conflict_passes", access.conflict_passes},
          {"share", access.share},
          {"traffic", json_of(access.traffic, device)},
          {"lane_banks", access.lane_banks}};
}

Json json_of(const Occupancy& occupancy) {
  return {{"fraction", occupancy.fraction},
          {"limit", words_for(occupancy.limit)},
          {"groups", occupancy.groups},
          {"warps", occupancy.warps},
          {"registers", occupancy.registers},
          {"spilled_registers", occupancy.spilled_registers},
          {"local_bytes", occupancy.local_memory.value},
          {"waves", occupancy.waves}};
}

Json json_of(const LaunchReport& launch, const Device& device) {
  const auto of_line = [](const LineReport& line) -> Json {
    return {{"file", line.where.file},
            {"line", line.where.line},
            {"instructions", line.instructions},
            {"share", line.share}};
  };
  return {{"kernel", launch.kernel},
          {"time_s", launch.time.value},
          {"group_size", launch.group_size},
          {"groups", launch.groups},
          {"executed_groups", launch.executed_groups},
          {"active_lanes", launch.active_lanes},
          {"operations", launch.operations},
          {"occupancy", json_of(launch.occupancy)},
          {"traffic", json_of(launch.traffic, device)},
          {"accesses",
           array_of(launch.accesses, [&](const AccessReport& access) { return json_of(access, device); })},
          {"lines", array_of(launch.lines, of_line)}};
}

Json sensitivity_of(const Comparison& comparison) {
  const Sensitivity& sensitivity = *comparison.sensitivity;
  const auto of_influence = [](const Influence& influence) -> Json {
    return {{"key", influence.key}, {"elasticity", influence.elasticity}, {"guessed", influence.guessed}};
  };
  const auto of_upset = [&](const Upset& upset) -> Json {
    return {{"set", upset.settings},
            {"winner", comparison.outcomes[upset.winner].strategy},
            {"ratio", upset.ratio}};
  };
  std::vector<Upset> upsets = sensitivity.upsets;
  if (sensitivity.joint_upset) upsets.push_back(*sensitivity.joint_upset);
  return {{"influences", array_of(sensitivity.influences, of_influence)},
          {"guesses_tried", sensitivity.guesses},
          {"upsets", array_of(upsets, of_upset)}};
}

// An array with an object for each strategy, one to a line.
class JsonView : public View {
 public:
  JsonView(std::ostream& out, const ViewOptions& options) : out_(out), explain_(options.explain) {}

  void add(const Comparison& comparison) override {
    for (const Outcome& outcome : comparison.outcomes) {
      out_ << (rows_++ == 0 ? "[\n" : ",\n")
           << row_of(comparison, outcome).dump(-1, ' ', false, Json::error_handler_t::replace);
    }
  }

  void finish() override { out_ << (rows_ == 0 ? "[]\n" : "\n]\n"); }
  [[nodiscard]] bool streams() const override { return true; }

 private:
  [[nodiscard]] Json row_of(const Comparison& comparison, const Outcome& outcome) const {
    const Prediction& prediction = outcome.prediction;
    const Cells record = record_of(comparison, outcome);
    Json row;
    for (std::size_t i = 0; i < record.size(); ++i) {
      Json& field = row[columns_[i]];
      if (const auto* text = std::get_if<std::string>(&record[i].value)) field = *text;
      if (const auto* number = std::get_if<double>(&record[i].value)) field = *number;
    }
    if (!prediction.runs()) return row;
    row["rank"] = outcome.rank;
    row["too_close"] = outcome.too_close;
    row["calls"] = outcome.candidate->calls;
    for (const Cause cause : all_of<Cause>())
      row["causes_s"][identifier_for(cause)] = prediction.causes[cause].value;
    if (!outcome.instructions.empty()) {
      row["estimate"] = true;
      row["advice"] = outcome.instructions;
    }
    row["guesses"] = prediction.guesses;
    row["assumptions"] = prediction.assumptions;
    if (comparison.sensitivity && outcome.rank == 1) row["sensitivity"] = sensitivity_of(comparison);
    if (explain_) {
      row["steps"] = array_of(
          prediction.steps, [&](const LaunchReport& launch) { return json_of(launch, comparison.device()); });
    }
    return row;
  }

  std::ostream& out_;
  bool explain_;
  std::vector<std::string> columns_ = record_columns();
  std::size_t rows_ = 0;
};

}  // namespace

std::unique_ptr<View> make_json_view(std::ostream& out, const ViewOptions& options) {
  return std::make_unique<JsonView>(out, options);
}

}  // namespace clmodel
