#pragma once

#include <iosfwd>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "cli/comparison.h"

namespace clmodel {

// Gathers what results rest on, to be said once at the end.
class Notes {
 public:
  void add(const Comparison& comparison);
  [[nodiscard]] std::vector<std::string> sentences(bool for_advice = false) const;
  // The sentences as a last paragraph of text, if there are any.
  void write(std::ostream& out, bool for_advice = false) const;

 private:
  using Names = std::set<std::string>;
  struct Scope {
    Names workloads;
    Names devices;
  };

  [[nodiscard]] std::string describe(const Scope& scope) const;

  std::map<std::string, std::map<std::string, std::size_t>> guesses_;  // by device and key: rows
  std::map<std::string, Scope> assumptions_;
  std::map<std::string, Names> devices_;  // that ran each workload
  bool too_close_ = false;
  bool suggest_sensitivity_ = false;
};

}  // namespace clmodel
