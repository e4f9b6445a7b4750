#pragma once

#include <vector>

#include "sim/execute/group_state.h"

namespace clmodel::lockstep {

// Watches one loop: skips its iterations once the budget is spent, and tells when it is endless.
//
// It measures how the loop's linear values grow over one iteration, and jumps to just before an exit test can
// change for any work-item. The blocks' executions in between are interpolated from the iterations on either
// side of the jump, which is exact for a triangular nest.
class LoopWatch {
 public:
  enum class Verdict : std::uint8_t {
    Repeat,
    Skip,    // call skip() once the phis of the header are set
    Release  // it would never end here, but that is no fault of the kernel
  };

  LoopWatch(GroupState& state, std::uint32_t loop);

  void enter();
  // At the end of each iteration, with the work-items that go round again. Throws InputError if it is
  // endless.
  Verdict repeat(const Mask& mask);
  void skip(const Mask& mask);

 private:
  enum class Phase : std::uint8_t { Idle, Measuring, Landed };

  [[nodiscard]] bool may_skip() const;
  Verdict probe(const Mask& mask);
  void begin_measuring(const Mask& mask);
  void measure_slopes(const Mask& mask);
  void count_iteration();
  [[nodiscard]] std::uint64_t horizon(const Mask& mask) const;
  [[nodiscard]] std::uint64_t choose_jump(std::uint64_t horizon);
  Verdict back_off();
  bool out_of_time();
  bool state_repeats(const Mask& mask);
  Verdict endless(const std::string& reason) const;
  [[nodiscard]] std::span<double> counts() const;

  GroupState& state_;
  const Loop& loop_;
  const LoopPlan& plan_;

  std::uint64_t executed_ = 0;  // iterations since the entry
  std::uint64_t skipped_ = 0;
  double clock_start_ = 0;

  Phase phase_ = Phase::Idle;
  std::uint64_t next_probe_ = 0;
  std::uint64_t pause_ = 1;
  std::uint64_t jump_ = 0;
  std::uint64_t longest_jump_ = 0;
  unsigned items_measured_ = 0;
  std::uint64_t instructions_before_ = 0;
  std::vector<std::uint64_t> slopes_;  // by linear register and lane; while measuring, the values
  std::vector<double> counts_before_;  // by block of the loop
  std::vector<double> each_iteration_;

  std::vector<std::uint64_t> snapshot_;  // of the state, by register and active lane
  unsigned items_at_snapshot_ = 0;
  std::uint64_t changes_at_snapshot_ = 0;
};

}  // namespace clmodel::lockstep
