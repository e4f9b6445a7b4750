#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "model/workload/workload.h"

namespace clmodel {

// The parameters of one launch. A parameter may be an expression over the others, or any other text.
class ParameterScope {
 public:
  explicit ParameterScope(Settings settings) : settings_(std::move(settings)) {}

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Number number(const Text& expression) const;
  // A whole number from `least` to `most`; `what` names it in the error.
  [[nodiscard]] std::int64_t integer(const Text& expression, std::string_view what, std::int64_t least,
                                     std::int64_t most) const;
  // What the setting's macro is defined as.
  [[nodiscard]] std::string macro_body(const Setting& setting) const;

 private:
  [[nodiscard]] Number value_of(const Text& name) const;

  Settings settings_;
  mutable std::map<std::string, std::optional<Number>> values_;  // empty while it is being evaluated
};

}  // namespace clmodel
