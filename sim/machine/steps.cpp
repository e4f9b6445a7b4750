#include "sim/machine/steps.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

namespace clmodel {
namespace {

// Of a taken branch's latency.
constexpr float untaken_share = 0.4F;
constexpr float condition_share = 0.75F;  // from a comparison's result to the branch that uses it
constexpr float shortest_wait = 20;  // cycles, for a load or at a barrier, in which earlier results get ready
constexpr float longest_step = 48;   // instructions; keeps one warp from holding its scheduler for long

// Bundles per operation: only independent operations can share a VLIW instruction.
float vliw_packing(const Program& program, const Device& device, BlockId block, std::span<const Work> work) {
  if (device.compute.vliw_slots <= 1) return 1;
  float operations = 0;
  for (const ValueId id : program.blocks[block].instructions) operations += work[id].arithmetic();
  const float deepest = longest_chain(program, program.blocks[block], [&](ValueId id) {
    return work[id].arithmetic() / program.values[id].type.components;
  });
  return operations > 0 ? std::max(1.0F / device.compute.vliw_slots, deepest / operations) : 1;
}

class StepBuilder {
 public:
  StepBuilder(StepContext& context, BlockId block)
      : context_(context),
        device_(context.device),
        block_(block),
        packing_(vliw_packing(context.program, context.device, block, context.work)),
        issue_interval_(static_cast<float>(
            std::lerp(device_.compute.issue_interval.value,
                      std::max(device_.compute.issue_interval, device_.compute.fetch_interval).value,
                      context.missed[block]))) {}

  void add(ValueId id) {
    const Instruction& value = context_.program.values[id];
    const Work& work = context_.work[id];
    if (value.line.line != 0) line_ = value.line;
    std::uint64_t waits = 0;
    float start = settled_;
    for (const ValueId operand : value.operands) {
      waits |= context_.slots[operand];
      if (value.opcode != Opcode::Phi && context_.program.values[operand].block == block_)
        start = std::max(start, ready_[operand]);
    }
    if (value.opcode == Opcode::Branch || value.opcode == Opcode::Jump) waits |= carried_loads();
    const SiteCode* site = touches_memory(value.opcode) ? &context_.accesses.of(value.immediate) : nullptr;
    if (work.arithmetic() + work.control == 0 && (site == nullptr || site->ops.empty())) {
      const bool follows = site != nullptr && site->merged_into != no_id;
      context_.slots[id] =
          follows ? context_.slots[context_.program.sites[site->merged_into].instruction] : waits;
      ready_[id] = start;
      return;
    }
    if (value.opcode == Opcode::Branch && predication_.guards()) {
      // Guarded instructions are issued whether or not a lane takes them.
      issue(0, predication_.guarded_instructions * packing_);
      wait_for(waits);
      await_condition(value, std::max(start, waits != 0 ? last_wait_ : 0));
      code_.guarded_accesses = step_.guarded_accesses = predication_.guarded_accesses;
      return;
    }
    const bool stages =
        value.opcode == Opcode::Store && context_.program.sites[value.immediate].space == AddressSpace::Local;
    const bool deferred = (site == nullptr || stages) && work.control == 0 &&
                          (predication_.predicated || predication_.guards());
    if (deferred && stages) context_.staged |= waits;
    if (!deferred) wait_for(waits | (work.control != 0 ? std::exchange(context_.staged, 0) : 0));
    start = std::max(start, waits != 0 ? last_wait_ : 0);
    start = within_window(start, work);
    if (work.serial) close_step(), start = std::max(start, now());
    ready_[id] = start + work.latency;
    const bool branches = work.control != 0 && value.opcode != Opcode::Barrier;
    add_arithmetic(work, branches ? 0 : start);
    if (branches && value.opcode != Opcode::Return) add_branch(value, start);
    if (work.serial) last_until(settled_ = ready_[id]), close_step();
    if (value.opcode == Opcode::Barrier)
      step_.barrier = true, ++code_.barriers, waited_ += shortest_wait, close_step();
    std::uint64_t slots = deferred ? waits : 0;
    for (std::size_t i = 0; site != nullptr && i < site->ops.size(); ++i)
      slots |= add_access(site->ops[i], context_.uses[id] != 0);
    context_.slots[id] = slots;
    if (instructions_in_step_ >= longest_step) close_step();
  }

  // Each parameter, and the address of each array, is read into a register once.
  void add_prologue() {
    const Program& program = context_.program;
    float count = 1;
    for (ValueId id = 0; id < program.values.size(); ++id) {
      const Opcode opcode = program.values[id].opcode;
      count += context_.uses[id] == 0        ? 0
               : opcode == Opcode::Object    ? 1.5F
               : opcode == Opcode::Parameter ? 0.5F
                                             : 0;
    }
    issue(count, device_.compute.co_issue || device_.compute.style == ExecutionStyle::Loops ? 0 : count);
  }

  void add_spill(unsigned index) {
    for (const Direction direction : {Direction::Write, Direction::Read}) {
      add_access({.object = spill_object(context_.program),
                  .kind = AccessKind::Private,
                  .direction = direction,
                  .offset = 4 * index,
                  .bytes = 4,
                  .line = line_},
                 false);
    }
  }

  BlockCode finish() && {
    if (instructions_in_step_ > 0 || step_.issue_cycles > 0 || step_.waits != 0) close_step();
    const bool goes_on = predication_.predicated || predication_.guards();
    code_.ends_after_barrier = barriers_before_ != code_.barriers;
    code_.predicated = predication_.predicated;
    if (!goes_on && !objects_in_flight_.empty()) ++code_.stalls, objects_in_flight_.clear();

    return std::move(code_);
  }

 private:
  // The loads whose results go round a loop that this block closes.
  [[nodiscard]] std::uint64_t carried_loads() const {
    const Program& program = context_.program;
    std::uint64_t slots = 0;
    for (const BlockId header : program.blocks[block_].successors) {
      if (header > block_) continue;
      const std::vector<BlockId>& from = program.blocks[header].predecessors;
      for (const ValueId id : program.blocks[header].instructions) {
        if (program.values[id].opcode != Opcode::Phi) break;
        slots |= context_.slots[program.values[id].operands[std::ranges::find(from, block_) - from.begin()]];
      }
    }
    return slots;
  }

  void wait_for(std::uint64_t waits) {
    waits &= ~arrived_;
    if (waits == 0) return;
    if (instructions_in_step_ > 4) close_step();
    step_.waits |= waits;
    arrived_ |= waits;
    if ((waits & in_flight_) == 0) return;
    // A warp has only a few counters to wait on, so loads that are in flight together on one path end
    // together.
    for (const std::uint64_t path : {in_flight_ & local_loads_, in_flight_ & ~local_loads_}) {
      if ((waits & path) != 0) step_.waits |= path, arrived_ |= path;
    }
    ++code_.stalls, in_flight_ = 0, objects_in_flight_.clear();
    waited_ += shortest_wait;
    last_wait_ = now();
  }

  // An instruction starts no earlier than those a window or more before it.
  float within_window(float start, const Work& work) {
    if (device_.driver.schedule_window == 0) return start;
    while (!window_.empty() &&
           position_ - window_.front().first >= static_cast<float>(device_.driver.schedule_window))
      settled_ = std::max(settled_, window_.front().second), window_.pop_front();
    position_ += work.arithmetic();
    start = std::max(start, settled_);
    // The last instruction of a sequence starts shortly before its end.
    window_.emplace_back(position_,
                         start + (work.arithmetic() > 1 ? work.latency * (1 - 1 / work.arithmetic()) : 0));
    return start;
  }

  // When the open step starts. Times count from the start of the block.
  [[nodiscard]] float now() const { return code_.duration + waited_; }
  void last_until(float time) { step_.duration = std::max(step_.duration, time - now()); }

  [[nodiscard]] float branch_latency() const {
    return static_cast<float>(device_.compute.branch_latency.at(device_.compute.clock).value);
  }

  // A counter that all lanes share is tested early in its loop, if the loop has an earlier block.
  void await_condition(const Instruction& branch, float ready) {
    const Program& program = context_.program;
    const std::uint32_t loop = program.blocks[block_].loop;
    const bool early = program.values[branch.operands[0]].variance != Variance::Item && loop != no_id &&
                       program.loops[loop].header != block_ && program.loops[loop].latch == block_;
    if (!early) last_until(ready + condition_share * branch_latency());
  }

  void add_branch(const Instruction& branch, float start) {
    const Program& program = context_.program;
    const Block& block = program.blocks[block_];
    if (branch.opcode == Opcode::Branch) await_condition(branch, start);
    const bool loops =
        std::ranges::any_of(block.successors, [&](BlockId target) { return target <= block_; });
    // Lanes that leave a loop or the kernel need no instructions here to bring them together again.
    const bool leaves = std::ranges::any_of(block.successors, [&](BlockId target) {
      const Block& next = program.blocks[target];
      return (block.loop != no_id && !program.loops[block.loop].holds(target)) ||
             (next.successors.empty() && next.instructions.size() == 1);
    });
    const bool joins = !loops && !leaves && program.values[branch.operands[0]].variance == Variance::Item &&
                       device_.driver.join_instructions != 0;
    const auto joining = static_cast<float>(joins ? device_.driver.join_instructions : 0);
    issue(joining, device_.compute.co_issue ? 0 : joining);
    // A branch forwards is taken half the time.
    const float taken = loops ? 1 : leaves ? 0 : 0.5F;
    const float share = std::lerp(untaken_share, 1.0F, taken) + (joins ? untaken_share : 0);
    step_.duration = std::max(step_.duration, step_.issue_cycles) + share * branch_latency();
  }

  void issue(float instructions, float slots) {
    const float cycles = (predication_.predicated ? 0 : slots) * issue_interval_;
    LineCost& line = code_.lines[line_];
    line.instructions += instructions, instructions_in_step_ += instructions;
    line.issue_cycles += cycles, step_.issue_cycles += cycles;
  }

  void stall(Cycles cycles) { issue(0, static_cast<float>(cycles.value) / issue_interval_); }

  void add_arithmetic(const Work& work, float start) {
    const Compute& compute = device_.compute;
    const float beside = work.control + work.instructions[OpClass::Uniform];
    issue(work.arithmetic() + work.control,
          (work.arithmetic() - work.instructions[OpClass::Uniform]) * packing_ +
              (compute.co_issue ? 0 : beside));
    code_.operations += work.arithmetic();
    for (const OpClass pipe : all_of<OpClass>()) {
      if (work.instructions[pipe] == 0) continue;
      const OpClass port =
          pipe == OpClass::Convert && compute.special_pipe_converts ? OpClass::Special : pipe;
      const bool packs = pipe == OpClass::Float || pipe == OpClass::Half || pipe == OpClass::Integer;
      const double lanes =
          static_cast<double>(work.instructions[pipe] +
                              (pipe == OpClass::IntegerMultiply ? work.long_multiplies : 0)) *
          compute.warp * (packs ? packing_ : 1);
      const auto cycles =
          static_cast<float>(lanes * compute.schedulers * device_.pipes[pipe].rate.each(compute.clock).value);
      step_.pipe_cycles[port] += cycles;
      step_.pipes_used |= 1U << static_cast<unsigned>(port);
      code_.lines[line_].pipe_cycles[port] += cycles;
      const bool narrow = cycles > 1.5 * work.instructions[pipe] * compute.issue_interval.value;
      if (narrow) stall(compute.narrow_stall * work.instructions[pipe]);
    }
    stall(compute.double_stall * work.instructions[OpClass::Double] +
          compute.long_multiply_stall * work.long_multiplies);
    last_until(start + static_cast<float>(compute.issue_interval.value));
  }

  std::uint64_t add_access(const MemoryOp& op, bool returns) {
    issue(1, device_.compute.co_issue ? 0 : 1);
    IssuedAccess access{.op = op,
                        .returns = returns,
                        .predicated = predication_.predicated,
                        .follows_barrier = std::exchange(barriers_before_, code_.barriers) != code_.barriers};
    std::uint64_t slot = 0;
    if (returns) {
      access.slot = context_.next_slot++ % scoreboard_slots;
      access.stalls = objects_in_flight_.insert(op.object).second;
      slot = std::uint64_t{1} << access.slot;
      arrived_ &= ~slot;
      in_flight_ |= slot;
      local_loads_ = op.kind == AccessKind::Local ? local_loads_ | slot : local_loads_ & ~slot;
    }
    code_.accesses.push_back(access);
    step_.accesses = true;
    close_step();
    return slot;
  }

  void close_step() {
    const float fetching = context_.missed[block_] * instructions_in_step_ *
                           static_cast<float>(device_.compute.fetch_latency.value);
    step_.duration =
        std::max({step_.duration, step_.issue_cycles, std::ranges::max(step_.pipe_cycles), fetching});
    code_.duration += step_.duration;
    code_.steps.push_back(std::exchange(step_, {}));
    instructions_in_step_ = 0;
  }

  StepContext& context_;
  const Device& device_;
  BlockId block_;
  float packing_;
  float issue_interval_;
  BlockCode code_;
  WarpStep step_;
  SourceLine line_{0, context_.program.signature.where.line};
  float instructions_in_step_ = 0;
  float last_wait_ = 0;
  float waited_ = 0;
  unsigned barriers_before_ = 0;                // the last access
  float settled_ = 0;                           // before which nothing more may start
  float position_ = 0;                          // in instructions
  std::deque<std::pair<float, float>> window_;  // of the last instructions: position and start
  std::map<ValueId, float> ready_;
  std::uint64_t arrived_ = 0;
  std::uint64_t local_loads_ = 0;
  std::uint64_t in_flight_ = 0;  // issued since the last stall
  std::set<ObjectId>& objects_in_flight_ = context_.objects_in_flight;
  Predication predication_ = context_.predication[block_];
};

}  // namespace

BlockCode build_steps(StepContext& context, BlockId block, std::span<const ValueId> instructions,
                      unsigned spills) {
  StepBuilder builder(context, block);
  if (block == 0) builder.add_prologue();
  for (unsigned done = 0, spilled = 0; const ValueId id : instructions) {
    for (++done; spilled * instructions.size() < std::size_t{spills} * done;) builder.add_spill(spilled++);
    builder.add(id);
  }
  return std::move(builder).finish();
}

}  // namespace clmodel
