#pragma once

#include <set>
#include <tuple>

#include "model/device/device.h"
#include "sim/machine/sequence.h"
#include "sim/program/program.h"

namespace clmodel {

// The sequences that divisions become. Later ones share the work of earlier ones, so ask in the program's
// order.
class Divisions {
 public:
  Divisions(const Program& program, const Device& device)
      : program_(program), on_cpu_(device.compute.style == ExecutionStyle::Loops) {}

  Sequence of_integers(ValueId id);  // a quotient or a remainder
  Sequence of_floats(ValueId id);

 private:
  bool is_first_divisor(ValueId id);

  const Program& program_;
  bool on_cpu_;
  std::set<std::pair<BlockId, ValueId>> divisors_;
  std::set<std::tuple<BlockId, ValueId, ValueId>> divisions_;
};

}  // namespace clmodel
