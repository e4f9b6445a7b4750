#pragma once

#include <deque>

#include "sim/execute/accessor.h"
#include "sim/execute/loop_watch.h"

namespace clmodel::lockstep {

// Runs groups on one thread, one after another. Of the blocks that work-items wait at, the earliest always
// runs next; in a Program's order, that makes them reconverge as soon as their paths meet.
class GroupRunner {
 public:
  GroupRunner(const Plan& plan, SharedBuffers& shared);

  GroupTrace run(std::uint64_t group, TraceBudget budget);

 private:
  struct Waiting {
    BlockId block;
    Mask* mask;
  };

  void run_block(BlockId block, Mask& mask);
  void check_barrier(ValueId barrier, const Mask& mask) const;
  void leave_block(BlockId block, Mask& mask);
  void follow(BlockId from, const Edge& edge, Mask& mask);
  bool go_round(std::uint32_t loop, const Edge& edge, const Mask& mask);
  void run_steps(const std::vector<Step>& steps, const Mask& mask);
  Mask& spare_mask();

  struct alignas(64) Line {
    std::byte bytes[64];
  };

  const Plan& plan_;
  std::vector<Line> frame_;
  GroupState state_;
  Accessor accessor_;
  std::vector<LoopWatch> watches_;
  std::uint32_t released_ = no_id;  // the loop whose exits are being taken whatever their conditions
  std::vector<Waiting> waiting_;    // the earliest last
  std::deque<Mask> masks_;
  std::vector<Mask*> spare_masks_;
};

}  // namespace clmodel::lockstep
