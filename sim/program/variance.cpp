#include <algorithm>

#include "sim/program/analysis.h"
#include "sim/program/partings.h"

namespace clmodel {
namespace {

// The least variance of an instruction, whatever its operands.
Variance own_variance(const Program& program, const Instruction& value, const std::vector<bool>& written) {
  switch (value.opcode) {
    case Opcode::Parameter:
    case Opcode::Phi: return Variance::Launch;
    case Opcode::Object:
      return program.objects[value.immediate].parameter == no_id ? Variance::Constant : Variance::Launch;
    case Opcode::WorkItem: {
      const auto query = static_cast<WorkItemQuery>(value.immediate);
      if (query == WorkItemQuery::GlobalId || query == WorkItemQuery::LocalId) return Variance::Item;
      return query == WorkItemQuery::GroupId ? Variance::Group : Variance::Launch;
    }
    case Opcode::Load: {
      const Site& site = program.sites[value.immediate];
      if (site.space == AddressSpace::Private) return Variance::Item;
      const bool may_change =
          site.object == no_id ? site.space != AddressSpace::Constant : written[site.object];
      return may_change ? Variance::Group : Variance::Launch;
    }
    case Opcode::Atomic:
    case Opcode::Shuffle:
    case Opcode::ImageRead: return Variance::Item;
    default: return Variance::Constant;
  }
}

}  // namespace

void find_variances(Program& program) {
  const std::vector<bool> written = written_objects(program);
  for (Instruction& value : program.values) value.variance = own_variance(program, value, written);

  std::vector<Variance> arrival(program.blocks.size(), Variance::Launch);  // of the choice of predecessor
  std::vector<Variance> leaving(program.loops.size(), Variance::Launch);   // of the last iteration
  const Partings partings(program);
  const auto part_at = [&](BlockId branch, Variance variance) {
    for (const Parting* parting = &partings.at_branch[branch];;) {
      for (const BlockId join : parting->joins) arrival[join] = std::max(arrival[join], variance);
      if (parting->left_loop == no_id || leaving[parting->left_loop] >= variance) return;
      leaving[parting->left_loop] = variance;
      parting = &partings.at_exits[parting->left_loop];
    }
  };
  for (bool changed = true; changed;) {
    changed = false;
    for (Instruction& value : program.values) {
      Variance variance =
          value.opcode == Opcode::Phi ? std::max(value.variance, arrival[value.block]) : value.variance;
      for (const ValueId operand : value.operands)
        variance = std::max(variance, program.values[operand].variance);
      if (variance == value.variance) continue;
      value.variance = variance;
      changed = true;
      if (value.opcode == Opcode::Branch) part_at(value.block, variance);
    }
  }
}

}  // namespace clmodel
