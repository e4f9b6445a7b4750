#include "cli/skeleton/facts.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "model/rules/occupancy.h"
#include "sim/execute/executor.h"
#include "sim/program/analysis.h"

namespace clmodel {
namespace {

// Contents are generated only where they are read, so a vast buffer costs nothing.
void make_vast(Launch& launch, std::size_t parameter) {
  Argument& argument = launch.arguments[parameter];
  const bool is_local = launch.signature.parameters[parameter].space == AddressSpace::Local;
  argument.bytes = std::max(argument.bytes, std::uint64_t{1} << (is_local ? 20 : 36));
  if (is_local) return;
  Contents& contents = launch.allocations[argument.allocation].contents;
  contents.count = argument.bytes / size_of(contents.element);
}

// By object: the greatest offset at which the first or the last group starts an access.
std::vector<std::int64_t> last_offsets(const Program& program, const Launch& launch) {
  constexpr TraceBudget budget{.give_up_after = 300'000};
  const Range& range = launch.range;
  const Size3 group_size = range.local.value_or(Size3{std::gcd(range.global[0], 64U), 1, 1});
  const Executor executor(program, launch, group_size, Writes::Isolated);
  std::vector<std::int64_t> offsets(program.objects.size());
  for (const std::uint64_t group :
       std::set<std::uint64_t>{0, volume(range.global) / volume(group_size) - 1}) {
    const GroupTrace trace = executor.run(group, budget);
    for (const Access& access : trace.accesses) {
      const Pattern& pattern = *trace.patterns[access.pattern];
      const std::int64_t span = pattern.offsets.empty() ? 0 : std::ranges::max(pattern.offsets);
      offsets[access.object] = std::max(offsets[access.object], access.base + (span << pattern.shift));
    }
  }
  return offsets;
}

}  // namespace

KernelFacts facts_of(const Program& program) {
  KernelFacts facts;
  facts.parameters.resize(program.signature.parameters.size());
  const std::vector<bool> steering = slice_of(program, steering_values(program)).values;
  for (ValueId id = 0; id < program.values.size(); ++id) {
    const Instruction& value = program.values[id];
    facts.cooperates |= value.opcode == Opcode::Barrier;
    if (value.opcode == Opcode::Parameter && steering[id]) facts.parameters[value.immediate].steers = true;
    if (value.opcode == Opcode::WorkItem && !value.operands.empty())
      facts.dimensions =
          std::max<unsigned>(facts.dimensions, program.values[value.operands[0]].immediate + 1);
  }
  const std::vector<bool> written = written_objects(program);
  for (ObjectId id = 0; id < program.objects.size(); ++id) {
    const MemoryObject& object = program.objects[id];
    if (object.parameter == no_id) continue;
    facts.parameters[object.parameter].written = written[id];
    facts.cooperates |= object.space == AddressSpace::Local;
  }
  return facts;
}

std::vector<std::uint64_t> growth_needed(const Program& program, Launch launch,
                                         const std::vector<bool>& growing) {
  const std::vector<Argument> guessed = launch.arguments;
  for (std::size_t i = 0; i < growing.size(); ++i) {
    if (growing[i]) make_vast(launch, i);
  }
  const std::vector<std::int64_t> offsets = last_offsets(program, launch);
  std::vector<std::uint64_t> growth(growing.size(), 1);
  for (ObjectId id = 0; id < program.objects.size(); ++id) {
    const std::uint32_t parameter = program.objects[id].parameter;
    if (parameter == no_id || !growing[parameter]) continue;
    for (const Site& site : program.sites) {
      if (may_touch(program, site, id))
        growth[parameter] =
            std::max(growth[parameter], divide_up(offsets[id] + site.bytes, guessed[parameter].bytes));
    }
  }
  return growth;
}

}  // namespace clmodel
