#pragma once

#include <vector>

#include "sim/program/analysis.h"

namespace clmodel {

// What can be said of a loop's iterations without running them.
struct LoopShape {
  std::vector<ValueId> inductions;  // phis of the header that grow by the same amount in each iteration
  std::vector<ValueId> tests;       // comparisons that decide an exit, of values linear in the iteration
  bool counted = false;             // the tests alone decide every exit
  bool closed = false;              // only the inductions carry anything that steers between iterations
  bool even = false;                // every iteration runs each block once

  // The loop is endless once these phis repeat, and memory too if it takes part.
  std::vector<ValueId> state;
  bool memory_in_state = false;
  bool may_wait = false;  // for another group to write

  [[nodiscard]] bool skippable() const { return counted || !tests.empty(); }
};

// `steering` is the slice of the program's steering values.
LoopShape shape_of(const Program& program, const Loop& loop, const Slice& steering);

// The values that may be wrong after loops were skipped, and the blocks that may then run wrongly.
struct Staleness {
  std::vector<bool> values;
  std::vector<bool> blocks;
};

// `shapes` is by loop, and `storage` as for slice_of().
Staleness staleness_of(const Program& program, std::span<const LoopShape> shapes,
                       std::span<const ObjectId> storage);

// By object: whether the groups draw work from a counter in it, until that says to stop.
std::vector<bool> work_queues(const Program& program);

}  // namespace clmodel
