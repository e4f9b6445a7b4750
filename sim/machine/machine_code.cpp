#include "sim/machine/machine_code.h"

#include <algorithm>
#include <set>
#include <utility>

#include "sim/machine/ordering.h"
#include "sim/machine/predication.h"
#include "sim/machine/registers.h"
#include "sim/machine/selection.h"
#include "sim/machine/uses.h"

namespace clmodel {
namespace {

constexpr unsigned reserved_registers = 4;  // stack pointer and temporaries
constexpr unsigned least_load_registers = 4;
constexpr float longest_step = 48;  // instructions; keeps one warp from holding its scheduler for long

// Moves additions and shifts to the multiplier while that shortens the busier of the two pipes.
void balance_integer_pipes(const Device& device, const Block& block, std::vector<Work>& work) {
  const auto each = [&](OpClass pipe) { return device.pipes[pipe].rate.each(device.compute.clock).value; };
  const double adder = each(OpClass::Integer), multiplier = each(OpClass::IntegerMultiply);
  double surplus = 0;
  for (const ValueId id : block.instructions) {
    surplus += work[id].instructions[OpClass::Integer] * adder -
               (work[id].instructions[OpClass::IntegerMultiply] + work[id].long_multiplies) * multiplier;
  }
  for (const ValueId id : block.instructions) {
    const float count = work[id].instructions[OpClass::Integer];
    if (multiplier > adder * 1.25 || surplus < count * (adder + multiplier) || !work[id].either_pipe)
      continue;
    work[id].instructions[OpClass::IntegerMultiply] +=
        std::exchange(work[id].instructions[OpClass::Integer], 0);
    surplus -= count * (adder + multiplier);
  }
}

// Bundles per operation: only independent operations can share a VLIW instruction.
float vliw_packing(const Program& program, const Device& device, BlockId block, std::span<const Work> work) {
  if (device.compute.vliw_slots <= 1) return 1;
  std::map<ValueId, float> depth;
  float operations = 0, deepest = 0;
  for (const ValueId id : program.blocks[block].instructions) {
    const Instruction& value = program.values[id];
    float before = 0;
    for (const ValueId operand : value.operands) before = std::max(before, depth[operand]);
    operations += work[id].arithmetic();
    deepest = std::max(deepest, depth[id] = before + work[id].arithmetic() / value.type.components);
  }
  return operations > 0 ? std::max(1.0F / device.compute.vliw_slots, deepest / operations) : 1;
}

// What the blocks of one program share while they are turned into steps.
struct Context {
  const Program& program;
  const Device& device;
  const AccessPlan& accesses;
  std::vector<Work> work;
  std::vector<unsigned> uses;
  std::vector<std::uint64_t> slots;  // by value: the loads that a user of it must wait for
  unsigned next_slot = 0;
  std::uint64_t staged = 0;  // loads that predicated stores to local memory have yet to wait for
  std::vector<Predication> predication = predicate_blocks(program, device, work);
  std::set<ObjectId> objects_in_flight;  // at the end of the last block, if the next goes on from it
};

class StepBuilder {
 public:
  StepBuilder(Context& context, BlockId block)
      : context_(context),
        device_(context.device),
        block_(block),
        packing_(vliw_packing(context.program, context.device, block, context.work)) {}

  void add(ValueId id) {
    const Instruction& value = context_.program.values[id];
    const Work& work = context_.work[id];
    if (value.line.line != 0) line_ = value.line;
    std::uint64_t waits = 0;
    float start = 0;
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
    ready_[id] = start + work.latency;
    add_arithmetic(work, start);
    if (work.control != 0 && value.opcode != Opcode::Barrier) add_branch(value);
    if (value.opcode == Opcode::Barrier) step_.barrier = true, ++code_.barriers, close_step();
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
    last_wait_ = code_.duration;
  }

  // Half of a branch's latency is the wait for its condition, and half the fetch from its target.
  void add_branch(const Instruction& branch) {
    const bool loops = std::ranges::any_of(context_.program.blocks[block_].successors,
                                           [&](BlockId target) { return target <= block_; });
    const float halves = (branch.opcode == Opcode::Branch ? 1 : 0) + (loops ? 1 : 0);
    step_.duration =
        std::max(step_.duration, step_.issue_cycles) +
        halves / 2 * static_cast<float>(device_.compute.branch_latency.at(device_.compute.clock).value);
  }

  void issue(float instructions, float slots) {
    const float cycles =
        (predication_.predicated ? 0 : slots) * static_cast<float>(device_.compute.issue_interval.value);
    LineCost& line = code_.lines[line_];
    line.instructions += instructions, instructions_in_step_ += instructions;
    line.issue_cycles += cycles, step_.issue_cycles += cycles;
  }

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
      if (narrow)
        issue(0, work.instructions[pipe] * static_cast<float>(compute.narrow_stall / compute.issue_interval));
    }
    step_.duration =
        std::max(step_.duration, start - code_.duration + static_cast<float>(compute.issue_interval.value));
  }

  std::uint64_t add_access(const MemoryOp& op, bool returns) {
    issue(1, device_.compute.co_issue ? 0 : 1);
    IssuedAccess access{.op = op, .returns = returns, .predicated = predication_.predicated};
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
    step_.duration = std::max({step_.duration, step_.issue_cycles, std::ranges::max(step_.pipe_cycles)});
    code_.duration += step_.duration;
    code_.steps.push_back(std::exchange(step_, {}));
    instructions_in_step_ = 0;
  }

  Context& context_;
  const Device& device_;
  BlockId block_;
  float packing_;
  BlockCode code_;
  WarpStep step_;
  SourceLine line_{0, context_.program.signature.where.line};
  float instructions_in_step_ = 0;
  float last_wait_ = 0;
  std::map<ValueId, float> ready_;
  std::uint64_t arrived_ = 0;
  std::uint64_t local_loads_ = 0;
  std::uint64_t in_flight_ = 0;  // issued since the last stall
  std::set<ObjectId>& objects_in_flight_ = context_.objects_in_flight;
  Predication predication_ = context_.predication[block_];
};

}  // namespace

MachineCode generate_code(const Program& program, const Launch& launch, const Device& device,
                          unsigned group_items, std::span<const ObjectId> objects) {
  const AccessPlan accesses(program, launch, device, objects);
  Context context{program,
                  device,
                  accesses,
                  select_instructions(program, device),
                  use_counts(program),
                  std::vector<std::uint64_t>(program.values.size())};
  const std::vector<unsigned> pressure = register_pressure(program, context.work);
  const unsigned needed = std::ranges::max(pressure) + reserved_registers;
  const unsigned target =
      std::min(register_target(device, needed + least_load_registers), register_budget(device, group_items));
  MachineCode code{.needs = {.items = group_items,
                             .spilled_registers = needed - std::min(needed, target),
                             .local_memory = local_memory_of(program, launch)}};
  SiteId sites = 0;
  for (BlockId block = 0; block < program.blocks.size(); ++block) {
    const unsigned live = pressure[block] + reserved_registers;
    const unsigned room = target - std::min(target, live) + least_load_registers;
    balance_integer_pipes(device, program.blocks[block], context.work);
    const BlockOrder order =
        order_block(program, block, context.work, accesses, std::min(room, device.driver.load_registers));
    code.needs.registers = std::max(code.needs.registers, std::min(target, live + order.load_registers));

    StepBuilder builder(context, block);
    if (block == 0) builder.add_prologue();
    const SiteId first_site = sites;
    const unsigned spills = std::min<unsigned>(live - std::min(live, target), order.instructions.size() / 2);
    for (unsigned done = 0, spilled = 0; const ValueId id : order.instructions) {
      for (++done; spilled * order.instructions.size() < std::size_t{spills} * done;)
        builder.add_spill(spilled++);
      builder.add(id);
      sites += touches_memory(program.values[id].opcode) ? 1 : 0;
    }
    BlockCode& built = code.blocks.emplace_back(std::move(builder).finish());
    built.first_site = first_site;
    for (const auto& [line, cost] : built.lines) code.instructions += cost.instructions;
  }
  return code;
}

}  // namespace clmodel
