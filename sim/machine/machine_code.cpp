#include "sim/machine/machine_code.h"

#include <algorithm>
#include <utility>

#include "sim/machine/ordering.h"
#include "sim/machine/registers.h"
#include "sim/machine/steps.h"

namespace clmodel {
namespace {

constexpr unsigned reserved_registers = 4;  // stack pointer and temporaries
constexpr unsigned least_load_registers = 4;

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

// By block: the share of its instructions that miss their cache, as those of a loop or a kernel too long for
// it do.
std::vector<float> instruction_misses(const Program& program, const Device& device,
                                      std::span<const Work> work, const AccessPlan& accesses) {
  std::vector<float> before{0}, missed(program.blocks.size());
  if (device.compute.instruction_cache == 0) return missed;
  for (const Block& block : program.blocks) {
    before.push_back(before.back());
    for (const ValueId id : block.instructions) {
      const Instruction& value = program.values[id];
      before.back() += work[id].arithmetic() + work[id].control +
                       (touches_memory(value.opcode) ? accesses.of(value.immediate).ops.size() : 0);
    }
  }
  for (BlockId block = 0; block < missed.size(); ++block) {
    const std::uint32_t loop = program.blocks[block].loop;
    const float length = loop == no_id
                             ? before.back()
                             : before[program.loops[loop].latch + 1] - before[program.loops[loop].header];
    // The sets of the cache overflow one after the other.
    missed[block] = std::clamp(4 * (length / device.compute.instruction_cache - 1), 0.0F, 1.0F);
  }
  return missed;
}

}  // namespace

MachineCode generate_code(const Program& program, const Launch& launch, const Device& device,
                          unsigned group_items, std::span<const ObjectId> objects) {
  const AccessPlan accesses(program, launch, device, objects);
  StepContext context{program, device, accesses, select_instructions(program, device)};
  context.missed = instruction_misses(program, device, context.work, accesses);
  const std::vector<unsigned> pressure = register_pressure(program, context.work);
  const unsigned needed = std::ranges::max(pressure) + reserved_registers;
  // A compiler that knows the group to be small also knows that registers are to spare.
  const unsigned most_items =
      program.signature.required_group_size
          ? std::min(device.limits.items, device.limits.groups * std::max(group_items, device.compute.warp))
          : device.limits.items;
  const unsigned load_registers = device.driver.load_registers * (device.limits.items / most_items);
  const unsigned target = std::min(register_target(device, needed + least_load_registers, most_items),
                                   register_budget(device, group_items));
  MachineCode code{.needs = {.items = group_items,
                             .spilled_registers = needed - std::min(needed, target),
                             .local_memory = local_memory_of(program, launch)}};
  code.parting.issue_cycles = static_cast<float>(
      device.compute.co_issue ? 0 : device.driver.join_instructions * device.compute.issue_interval.value);
  code.parting.duration =
      static_cast<float>(device.compute.divergence_latency.at(device.compute.clock).value);
  SiteId sites = 0;
  for (BlockId block = 0; block < program.blocks.size(); ++block) {
    const unsigned live = pressure[block] + reserved_registers;
    const unsigned room = target - std::min(target, live) + least_load_registers;
    balance_integer_pipes(device, program.blocks[block], context.work);
    const BlockOrder order = order_block(program, block, context.work, accesses,
                                         std::min(room, load_registers), device.driver.schedule_window);
    code.needs.registers = std::max(code.needs.registers, std::min(target, live + order.load_registers));

    const unsigned spills = std::min<unsigned>(live - std::min(live, target), order.instructions.size() / 2);
    BlockCode& built = code.blocks.emplace_back(build_steps(context, block, order.instructions, spills));
    built.first_site = sites;
    sites += std::ranges::count_if(order.instructions,
                                   [&](ValueId id) { return touches_memory(program.values[id].opcode); });
    for (const auto& [line, cost] : built.lines) code.instructions += cost.instructions;
  }
  return code;
}

}  // namespace clmodel
