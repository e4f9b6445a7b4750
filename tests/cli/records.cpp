#include "tests/cli/records.h"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace clmodel {

std::vector<OutputRow> records_of(const std::string& arguments, const Scratch& scratch) {
  const Finished finished = scratch.run("clmodel " + arguments + " --format json");
  if (finished.status != 0) throw std::runtime_error(arguments + " failed: " + finished.err);
  std::vector<OutputRow> records;
  for (const nlohmann::json& object : nlohmann::json::parse(finished.out)) {
    OutputRow& record = records.emplace_back();
    for (const auto& entry : object.items()) {
      record[entry.key()] =
          entry.value().is_string() ? entry.value().get<std::string>() : entry.value().dump();
    }
  }
  return records;
}

Times times_of(const std::string& arguments) {
  Times times;
  for (const OutputRow& row : records_of("predict " + arguments)) {
    if (row.at("status") != "ok") continue;
    if (!times.emplace(row.at("strategy"), row.number("time_s")).second)
      throw std::logic_error(arguments + " has several cases");
  }
  return times;
}

}  // namespace clmodel
