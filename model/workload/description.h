#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/workload/workload.h"

namespace clmodel {

using SharedBytes = std::shared_ptr<const std::vector<std::byte>>;

// One entry under `args`. The members are named after its keys.
struct ArgumentEntry {
  std::string name;
  Location where;
  std::vector<Text> value;  // of an entry that is a scalar or a list
  bool absent = false;
  std::optional<Text> count, type, alias, offset, format, fill, stride, file;
  std::vector<Text> image, range, values;
  SharedBytes bytes;
  bool repeat = false;
  bool restore = false;

  [[nodiscard]] bool has_contents() const { return fill || file || bytes || !values.empty(); }
  // The entry that this one stands for, if it is given to a pointer or an image.
  [[nodiscard]] const Text* target() const {
    return alias ? &*alias : value.size() == 1 ? value.data() : nullptr;
  }
};
using ArgumentEntries = std::vector<ArgumentEntry>;

struct Source {
  SourceFile file;
  std::set<std::string, std::less<>> names;

  explicit Source(SourceFile source);
  // Whether a macro of this name could change the code.
  [[nodiscard]] bool may_see(std::string_view macro) const { return hides_names_ || names.contains(macro); }

 private:
  bool hides_names_;
};

// One launch of a strategy, with all that it inherits.
struct Step {
  Location where;
  std::vector<std::shared_ptr<const Source>> sources;
  std::optional<Text> kernel;
  std::vector<std::string> options;
  Settings params;
  std::vector<Text> global, local, offset;
  ArgumentEntries args;
};

struct Strategy {
  std::string name;
  Step shared;  // what its steps inherit
  std::vector<Step> steps;
  std::vector<Text> outputs;
  std::optional<std::vector<Text>> inputs;
  double tolerance = 1e-4;
};

struct Workload {
  std::string name;
  std::string description;
  Location where;
  std::vector<Strategy> strategies;
  std::vector<Settings> cases;  // at least one
  std::uint64_t calls = 1;
  std::uint64_t padding = 0;  // bytes that a kernel may reach beyond each global buffer
  std::vector<std::string> assumptions;
};

// The element of `items` with this name, or null.
template <class Items>
auto* find_named(Items& items, std::string_view name) {
  for (auto& item : items) {
    if (item.name == name) return &item;
  }
  return static_cast<decltype(items.data())>(nullptr);
}

template <class Items>
std::vector<std::string> names_of(const Items& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name);
  return names;
}

// Each override replaces its namesake whole, or else comes last.
template <class Items>
Items merged(Items items, const Items& overrides) {
  for (const auto& item : overrides) {
    if (auto* old = find_named(items, item.name))
      *old = item;
    else
      items.push_back(item);
  }
  return items;
}

// Throws InputError unless the workload's parameters, or its source, have the setting's name.
void check_known(const Workload& workload, const Setting& setting);
std::vector<std::string> parameter_names(const Workload& workload);
const Strategy& strategy_of(const Row& row);

}  // namespace clmodel
