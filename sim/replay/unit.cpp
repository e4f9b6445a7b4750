#include "sim/replay/unit.h"

#include <array>
#include <bit>
#include <utility>

#include "sim/replay/earliest.h"
#include "sim/replay/memory_system.h"

namespace clmodel {
namespace {

// A warp runs on for this many cycles before the others get a turn. Queues that are busy are booked further
// ahead than that, so the order of arrivals within it makes no difference to them.
constexpr double turn = 12;

struct Scheduler {
  Queue issue;
  std::array<Queue, count_of<OpClass>> pipes;
};

// A place for one resident group.
struct Slot {
  Assignment assignment;
  std::size_t index = 0;                // in the unit's sequence of groups
  std::array<std::int64_t, 3> moved{};  // from the traced group to the one it stands for
  unsigned running = 0;
  unsigned at_barrier = 0;
  double latest = 0;  // arrival at the barrier, or end of a warp
};

struct Warp {
  double time = 0;
  double written = 0;  // when its writes so far can be seen
  const PricedVisit* visit = nullptr;
  const PricedVisit* last_visit = nullptr;
  const WarpStep* step = nullptr;
  const WarpStep* last_step = nullptr;
  const AccessRoute* route = nullptr;
  const PricedAccess* access = nullptr;
  double visit_start = 0;
  Slot* slot = nullptr;
  Scheduler* scheduler = nullptr;
  unsigned in_group = 0;
  std::uint8_t lanes = 0;
  bool computed = false;  // the step's arithmetic is done, and its access or barrier is next
  bool at_barrier = false;
  std::array<double, scoreboard_slots> results{};
};

class Unit {
 public:
  Unit(const KernelPlan& plan, const Scenario& scenario, const TrafficModel& model, std::size_t count,
       const std::function<Assignment(std::size_t)>& next)
      : plan_(plan),
        scenario_(scenario),
        count_(count),
        next_(next),
        memory_(scenario, model),
        schedulers_(scenario.device.compute.schedulers),
        slots_(std::min<std::size_t>(count, scenario.occupancy.groups)),
        warps_(slots_.size() * plan.warps),
        due_(warps_.size()),
        retired_misses_(scenario.summary.streams.size()),
        dispatch_interval_(scenario.service.group_interval * static_cast<double>(scenario.summary.groups) /
                           scenario.unit_groups) {
    for (std::size_t i = 0; i < warps_.size(); ++i) {
      warps_[i] = {.slot = &slots_[i / plan.warps],
                   .scheduler = &schedulers_[i % schedulers_.size()],
                   .in_group = static_cast<unsigned>(i % plan.warps)};
    }
    timing_.groups.reserve(count);
  }

  UnitTiming run() && {
    for (Slot& slot : slots_) start_group(slot, 0);
    while (!due_.empty()) advance(warps_[due_.first()]);
    timing_.end = std::max(timing_.end, memory_.drained());
    timing_.stretch = traced_time_ > 0 ? whole_time_ / traced_time_ : 1;
    return std::move(timing_);
  }

 private:
  std::span<Warp> warps_of(const Slot& slot) {
    return std::span(warps_).subspan((&slot - slots_.data()) * plan_.warps, plan_.warps);
  }
  void schedule(const Warp& warp) { due_.set(&warp - warps_.data(), warp.time); }

  void start_group(Slot& slot, double time) {
    // The unit that is served last in each round of the dispatcher ends last.
    time = dispatcher_.serve(time - dispatch_interval_, dispatch_interval_);
    slot = {
        .assignment = next_(timing_.groups.size()), .index = timing_.groups.size(), .running = plan_.warps};
    const PricedGroup& traced = *slot.assignment.traced;
    const Grid& grid = plan_.execution.grid;
    const Size3 from = grid.position(traced.group), to = grid.position(slot.assignment.group);
    for (std::size_t axis = 0; axis < to.size(); ++axis)
      slot.moved[axis] = static_cast<std::int64_t>(to[axis] - from[axis]);
    timing_.groups.push_back({time, time, traced.work, std::vector<Volume>(retired_misses_.size())});
    for (Warp& warp : warps_of(slot)) {
      warp.time = warp.written = warp.visit_start = time;
      warp.lanes = 0;
      warp.visit = traced.visits.data();
      warp.last_visit = warp.visit + traced.visits.size();
      enter_visit(warp);
      schedule(warp);
    }
  }

  void end_group(Slot& slot) {
    GroupTiming& group = timing_.groups[slot.index];
    timing_.end = std::max(timing_.end, group.end = slot.latest);
    for (std::size_t i = 0; i < retired_misses_.size(); ++i) retired_misses_[i] += group.near_misses[i];
    ++retired_;
    if (retired_ % slots_.size() == 0 && std::has_single_bit(retired_ / slots_.size()) && retired_ < count_) {
      std::vector<Volume> mean = retired_misses_;
      for (Volume& misses : mean) misses = misses * (1 / static_cast<double>(retired_));
      memory_.reroute(mean);
    }
    if (timing_.groups.size() < count_) start_group(slot, slot.latest + scenario_.service.group_latency);
  }

  // Moves on to the first visit, from the current one, in which the warp has something to do.
  void enter_visit(Warp& warp) {
    warp.step = warp.last_step = nullptr;
    for (; warp.visit != warp.last_visit; ++warp.visit) {
      const BlockCode& block = plan_.code.blocks[warp.visit->block];
      const std::vector<WarpStep>& steps = block.steps;
      const std::uint8_t lanes = warp.visit->lanes[warp.in_group];
      if (block.parts_warp(warp.lanes, lanes)) compute(warp, plan_.code.parting);
      if (lanes == 0 || steps.empty()) continue;
      warp.step = steps.data();
      warp.last_step = warp.step + steps.size();
      warp.route = plan_.routes[warp.visit->block].data();
      warp.access = warp.slot->assignment.traced->accesses.data() + warp.visit->first_access;
      return;
    }
  }

  void leave_visit(Warp& warp) {
    const double spent = warp.time - std::exchange(warp.visit_start, warp.time);
    traced_time_ += spent;
    whole_time_ += spent * warp.visit++->weight;
    enter_visit(warp);
  }

  void advance(Warp& warp) {
    const double until = warp.time + turn;
    while (warp.step != nullptr) {
      const WarpStep& step = *warp.step;
      if (!warp.computed) {
        for (std::uint64_t waits = step.waits; waits != 0; waits &= waits - 1) {
          warp.time = std::max(warp.time, warp.results[std::countr_zero(waits)]);
        }
        if (warp.time > until) return schedule(warp);
        compute(warp, step);
        if (warp.time > until && (step.accesses || step.barrier || step.guarded_accesses != 0))
          return warp.computed = true, schedule(warp);
      }
      warp.computed = false;
      if (step.accesses) access(warp);
      if (step.guarded_accesses != 0) warp.time = memory_.issue_guarded(warp.time, step.guarded_accesses);
      if (step.barrier)
        warp.time = memory_.arrive_at_barrier(
            warp.time, warp.slot->at_barrier + 1 == warp.slot->running ? 1 + arrivals_per_release : 1);
      if (++warp.step == warp.last_step) leave_visit(warp);
      if (step.barrier) return warp.at_barrier = true, ++warp.slot->at_barrier, stop(warp);
    }
    --warp.slot->running;
    stop(warp);
  }

  static void compute(Warp& warp, const WarpStep& step) {
    double end =
        std::max(warp.time + step.duration, warp.scheduler->issue.serve(warp.time, step.issue_cycles));
    for (unsigned pipes = step.pipes_used; pipes != 0; pipes &= pipes - 1) {
      const int pipe = std::countr_zero(pipes);
      end = std::max(
          end, warp.scheduler->pipes[pipe].serve(warp.time, step.pipe_cycles[static_cast<OpClass>(pipe)]));
    }
    warp.time = end;
  }

  // Where the lines of an access lie for the group that its trace stands for.
  [[nodiscard]] std::uint64_t origin_of(const AccessRoute& route, std::int64_t base, const Slot& slot) const {
    const Motion& motion = *route.motion;
    const auto object = static_cast<std::uint64_t>(route.issued.op.object + 1) * 0x10001000040ULL;
    if (route.per_resident) {
      const std::uint64_t copies =
          route.issued.op.kind == AccessKind::Private ? plan_.warps * plan_.warp_size : 1;
      return object + line_of(route, base) +
             (&slot - slots_.data()) * (((route.object_bytes * copies - 1) >> route.geometry.line_shift) + 1);
    }
    // By whole lines, so that accesses which shared a line in the trace still do.
    std::int64_t move = 0;
    for (std::size_t axis = 0; axis < slot.moved.size(); ++axis)
      move += motion.strides[axis] * slot.moved[axis];
    return object + line_of(route, base) + line_of(route, move);
  }

  void access(Warp& warp) {
    const AccessRoute& route = *warp.route++;
    const PricedAccess& priced = *warp.access++;
    const Shape::Warp& own = priced.shape->warps[warp.in_group];
    if (own.cost.lanes == 0) return;
    const LineTouch* lines = priced.shape->lines.data() + own.first_line;
    const std::uint64_t origin = own.line_count != 0 ? origin_of(route, priced.base, *warp.slot) : 0;
    if (route.motion->scattered && warp.slot->assignment.group != warp.slot->assignment.traced->group) {
      lines = scatter_anew(route, {lines, own.line_count}, line_of(route, priced.base),
                           warp.slot->assignment.group);
    }
    Volume misses;
    const Reply reply = memory_.access({route, own, lines, origin, priced}, warp.time, misses);
    if (misses.lines > 0)
      timing_.groups[warp.slot->index].near_misses[route.stream] += misses * warp.visit->weight;
    warp.time = std::max(warp.time, reply.accepted);
    if (route.issued.returns) {
      warp.results[route.issued.slot] = reply.done;
    } else if (route.issued.op.direction == Direction::Write) {
      warp.written = std::max(warp.written, reply.done);
    }
  }

  // Another group would have gone to other places in the same range, so the lines are rotated within it.
  const LineTouch* scatter_anew(const AccessRoute& route, std::span<const LineTouch> lines,
                                std::int64_t origin, std::uint64_t group) {
    const std::int64_t first = line_of(route, route.motion->low) - origin;
    const std::int64_t count =
        std::max<std::int64_t>(line_of(route, route.motion->high) - origin - first, 0) + 1;
    const auto rotation = static_cast<std::int64_t>((group * 0x9E3779B97F4A7C15ULL >> 16) % count);
    rotated_.assign(lines.begin(), lines.end());
    for (LineTouch& touch : rotated_)
      touch.line += rotation - (touch.line + rotation >= first + count ? count : 0);
    return rotated_.data();
  }

  // The warp has ended or reached a barrier.
  void stop(Warp& warp) {
    Slot& slot = *warp.slot;
    due_.remove(&warp - warps_.data());
    slot.latest = std::max({slot.latest, warp.time, warp.written});
    if (slot.running == 0) return end_group(slot);
    if (slot.at_barrier != slot.running) return;
    slot.at_barrier = 0;
    for (Warp& waiting : warps_of(slot)) {
      if (!std::exchange(waiting.at_barrier, false)) continue;
      waiting.time = slot.latest + scenario_.service.barrier;
      schedule(waiting);
    }
  }

  const KernelPlan& plan_;
  const Scenario& scenario_;
  std::size_t count_;
  const std::function<Assignment(std::size_t)>& next_;
  MemorySystem memory_;
  std::vector<Scheduler> schedulers_;
  std::vector<Slot> slots_;
  std::vector<Warp> warps_;
  Earliest due_;
  std::vector<Volume> retired_misses_;
  std::size_t retired_ = 0;
  double dispatch_interval_;
  Queue dispatcher_;
  std::vector<LineTouch> rotated_;
  double traced_time_ = 0;
  double whole_time_ = 0;
  UnitTiming timing_;
};

}  // namespace

UnitTiming replay_unit(const KernelPlan& plan, const Scenario& scenario, const TrafficModel& model,
                       std::size_t count, const std::function<Assignment(std::size_t)>& next) {
  return Unit(plan, scenario, model, count, next).run();
}

}  // namespace clmodel
