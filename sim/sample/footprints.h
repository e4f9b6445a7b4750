#pragma once

#include <map>
#include <span>
#include <utility>

#include "model/analytic/footprint.h"
#include "model/rules/request.h"
#include "sim/sample/motion.h"

namespace clmodel {

struct ObjectUse {
  Footprint footprint;
  bool reads_own_writes = false;
  double hottest_share = 0;  // of its atomics, which go to the most contended block
};

using ObjectUses = std::map<std::pair<ObjectId, Direction>, ObjectUse>;

// Extends what the sampled groups touch to the whole launch, by moving it as `motions` say.
ObjectUses find_object_uses(const Program& program, const Launch& launch, const Grid& grid,
                            const Sample& sample, std::span<const Motion> motions);

}  // namespace clmodel
