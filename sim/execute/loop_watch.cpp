#include "sim/execute/loop_watch.h"

#include <algorithm>
#include <bit>
#include <ctime>

#include "sim/execute/horizon.h"

namespace clmodel::lockstep {
namespace {

// A loop this long is looked at even within the budget, to see whether it can end.
constexpr std::uint64_t long_loop = 1024;
constexpr std::uint64_t first_snapshot = 32;
// A work-item of the fastest device would take about a minute.
constexpr std::uint64_t most_iterations = std::uint64_t{1} << 34;
// Of the thread's own time, for a loop of which nothing can be proved.
constexpr double most_seconds = 4;
constexpr std::uint64_t iterations_between_clock_readings = 128;

// Multiples of the budget from which loops are skipped although that leaves some values stale, and although
// data might have ended them sooner.
constexpr std::uint64_t patience_with_stale_values = 4;
constexpr std::uint64_t patience_with_data_exits = 64;
constexpr std::uint64_t shortest_stale_jump = 32;

// A loop whose iterations differ is sampled at up to this many places.
constexpr std::uint64_t most_hops = 32;

// The lanes of a register that differ.
std::span<const std::uint32_t> lanes_of(Register held, const Mask& mask) {
  static constexpr std::uint32_t only_lane[] = {0};
  return held.uniform() ? only_lane : mask.lanes();
}

}  // namespace

LoopWatch::LoopWatch(GroupState& state, std::uint32_t loop)
    : state_(state), loop_(state.plan.program->loops[loop]), plan_(state.plan.loops[loop]) {}

void LoopWatch::enter() {
  executed_ = skipped_ = next_probe_ = longest_jump_ = 0;
  phase_ = Phase::Idle;
  pause_ = 1;
}

LoopWatch::Verdict LoopWatch::repeat(const Mask& mask) {
  ++executed_;
  const LoopShape& shape = plan_.shape;
  if (!shape.counted && executed_ >= first_snapshot && state_repeats(mask)) {
    if (!shape.may_wait) return endless("nothing that decides its exit changes");
    if (state_.plan.writes == Writes::Isolated) return Verdict::Release;
  }
  if (out_of_time() && (!shape.counted || may_skip()))
    return endless("it has not ended after " + std::to_string(executed_ + skipped_) + " iterations");
  const bool wanted =
      phase_ != Phase::Idle || (executed_ >= next_probe_ && may_skip()) || executed_ == long_loop;
  return wanted && shape.skippable() ? probe(mask) : Verdict::Repeat;
}

bool LoopWatch::may_skip() const {
  const std::uint64_t patience = !plan_.shape.counted  ? patience_with_data_exits
                                 : !plan_.shape.closed ? patience_with_stale_values
                                                       : 1;
  return state_.instructions / patience > state_.budget.instructions;
}

LoopWatch::Verdict LoopWatch::probe(const Mask& mask) {
  if (phase_ == Phase::Idle) {
    begin_measuring(mask);
    return Verdict::Repeat;
  }
  if (mask.count() != items_measured_) return back_off();
  if (phase_ == Phase::Measuring) measure_slopes(mask);
  count_iteration();

  const std::uint64_t ahead = horizon(mask);
  if (ahead == forever)
    return plan_.shape.counted ? endless("its counter never reaches the limit") : back_off();
  if (plan_.shape.counted && (ahead > most_iterations || skipped_ > most_iterations))
    return endless("it does not end within " + std::to_string(most_iterations) + " iterations");
  jump_ = may_skip() ? choose_jump(ahead) : 0;
  return jump_ != 0 ? Verdict::Skip : back_off();
}

void LoopWatch::begin_measuring(const Mask& mask) {
  phase_ = Phase::Measuring;
  items_measured_ = mask.count();
  instructions_before_ = state_.instructions;
  counts_before_.assign(counts().begin(), counts().end());
  slopes_.resize(plan_.linear.size() * state_.plan.lanes);
  for (std::size_t i = 0; i < plan_.linear.size(); ++i)
    for (const unsigned lane : lanes_of(plan_.linear[i], mask))
      slopes_[i * state_.plan.lanes + lane] = state_.lanes.get(plan_.linear[i], lane);
}

void LoopWatch::measure_slopes(const Mask& mask) {
  for (std::size_t i = 0; i < plan_.linear.size(); ++i) {
    for (const unsigned lane : lanes_of(plan_.linear[i], mask)) {
      std::uint64_t& slope = slopes_[i * state_.plan.lanes + lane];
      slope = state_.lanes.get(plan_.linear[i], lane) - slope;
    }
  }
}

// Notes the executions of the iteration just ended. After a jump, they correct what it was credited with.
void LoopWatch::count_iteration() {
  each_iteration_.resize(counts_before_.size());
  for (std::size_t block = 0; block < counts_before_.size(); ++block) {
    const double executions = counts()[block] - counts_before_[block];
    if (phase_ == Phase::Landed)
      counts()[block] += static_cast<double>(jump_) * (executions - each_iteration_[block]) / 2;
    each_iteration_[block] = executions;
  }
}

// The iterations in which no work-item can leave by a test; `forever` if one never can.
std::uint64_t LoopWatch::horizon(const Mask& mask) const {
  const std::size_t operands = 2 * plan_.shape.tests.size();
  const bool uniform = std::ranges::all_of(std::span(plan_.linear).first(operands), &Register::uniform);
  std::uint64_t nearest = forever;
  for (const unsigned lane : uniform ? mask.lanes().first(1) : mask.lanes()) {
    const auto linear = [&](std::size_t i) {
      const Register held = plan_.linear[i];
      return Linear{state_.lanes.get(held, lane),
                    slopes_[i * state_.plan.lanes + (held.uniform() ? 0 : lane)]};
    };
    std::uint64_t own = forever;
    for (std::size_t i = 0; i < operands; i += 2) {
      const auto predicate =
          static_cast<Predicate>(state_.plan.program->values[plan_.shape.tests[i / 2]].immediate);
      own = std::min(own, horizon_of(predicate, plan_.linear[i].width, linear(i), linear(i + 1)));
    }
    if (own == forever) return forever;
    nearest = std::min(nearest, own);
  }
  return nearest;
}

std::uint64_t LoopWatch::choose_jump(std::uint64_t horizon) {
  const LoopShape& shape = plan_.shape;
  const std::uint64_t shortest = shape.counted && shape.closed ? 2 : shortest_stale_jump;
  if (horizon <= shortest) return 0;
  if (longest_jump_ == 0) {
    const std::uint64_t affordable =
        state_.budget.instructions / (8 * (state_.instructions - instructions_before_));
    longest_jump_ = shape.even || affordable < 2
                        ? forever
                        : std::max(horizon / std::min(affordable, most_hops), shortest);
  }
  // One whole iteration must follow. Hops vary, so that they do not fall in step with the kernel's own
  // periods.
  std::uint64_t jump =
      std::min(horizon - 1, longest_jump_ == forever ? forever : longest_jump_ + executed_ % 7);
  if (!shape.counted) jump = std::min(jump, executed_ + skipped_);
  return jump;
}

void LoopWatch::skip(const Mask& mask) {
  for (std::size_t i = 2 * plan_.shape.tests.size(); i < plan_.linear.size(); ++i) {
    const Register induction = plan_.linear[i];
    for (const unsigned lane : lanes_of(induction, mask))
      state_.lanes.set(induction, lane,
                       state_.lanes.get(induction, lane) + jump_ * slopes_[i * state_.plan.lanes + lane]);
  }
  for (std::size_t block = 0; block < counts_before_.size(); ++block)
    counts_before_[block] = counts()[block] += static_cast<double>(jump_) * each_iteration_[block];
  skipped_ += jump_;
  phase_ = Phase::Landed;
  pause_ = 1;
  state_.inexact = state_.inexact || !plan_.shape.counted || !plan_.shape.closed;
  state_.recorder.mark_incomplete();
}

LoopWatch::Verdict LoopWatch::back_off() {
  phase_ = Phase::Idle;
  next_probe_ = executed_ + pause_;
  pause_ *= 2;
  return Verdict::Repeat;
}

bool LoopWatch::out_of_time() {
  if (executed_ % iterations_between_clock_readings != 0) return false;
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  const double seconds = static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
  if (executed_ == iterations_between_clock_readings) clock_start_ = seconds;
  return seconds - clock_start_ > most_seconds;
}

// Brent's search for a cycle: compares with the state after the latest power of two of iterations.
bool LoopWatch::state_repeats(const Mask& mask) {
  if (std::has_single_bit(executed_)) {
    items_at_snapshot_ = mask.count();
    changes_at_snapshot_ = state_.changes;
    snapshot_.clear();
    for (const Register held : plan_.state)
      for (const unsigned lane : lanes_of(held, mask)) snapshot_.push_back(state_.lanes.get(held, lane));
    return false;
  }
  if (mask.count() != items_at_snapshot_ ||
      (plan_.shape.memory_in_state && state_.changes != changes_at_snapshot_))
    return false;
  auto earlier = snapshot_.begin();
  for (const Register held : plan_.state)
    for (const unsigned lane : lanes_of(held, mask))
      if (state_.lanes.get(held, lane) != *earlier++) return false;
  return true;
}

LoopWatch::Verdict LoopWatch::endless(const std::string& reason) const {
  if (state_.inexact && state_.plan.stale.blocks[loop_.header]) return Verdict::Release;
  throw InputError(state_.plan.program->locate(loop_.line), "endless loop: " + reason);
}

std::span<double> LoopWatch::counts() const {
  return state_.recorder.counts().subspan(2 * loop_.header, 2 * (loop_.latch - loop_.header + 1));
}

}  // namespace clmodel::lockstep
