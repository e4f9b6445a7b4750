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
};

// `steering` is the slice of the program's steering values.
LoopShape shape_of(const Program& program, const Loop& loop, const Slice& steering);

// By object: whether the groups draw work from a counter in it, until that says to stop.
std::vector<bool> work_queues(const Program& program);

}  // namespace clmodel
