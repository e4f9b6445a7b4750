#include <tbb/parallel_for.h>

#include <set>

#include "model/workload/transfers.h"
#include "validate/job/includes.h"
#include "validate/measure/measure.h"

namespace clmodel {
namespace {

void note_needs(const Program& program, Needs& needs) {
  needs.int64 |= program.uses_int64;
  for (const Instruction& instruction : program.values) needs.atomics |= instruction.opcode == Opcode::Atomic;
  // Without the extension a literal such as 0.5 is a float, so only a signature proves a need for doubles.
  for (const Parameter& parameter : program.signature.parameters) {
    for (const Member& member : parameter.members) needs.fp64 |= member.element == Element::F64;
  }
}

// What a run does with its allocations, by name.
struct Uses {
  std::set<std::string> steering, written, overwritten_first;

  void add(const Program& program, const Launch& launch) {
    const auto names_of = [&](ObjectId only) {
      std::set<std::string> names;
      for (ObjectId id = 0; id < program.objects.size(); ++id) {
        const MemoryObject& object = program.objects[id];
        if ((only != no_id && id != only) || object.parameter == no_id || object.space == AddressSpace::Local)
          continue;
        if (only == no_id && program.signature.parameters[object.parameter].is_const) continue;
        names.insert(launch.allocations[launch.arguments[object.parameter].allocation].name);
      }
      return names;
    };
    for (const ObjectId object : program.steering_objects) steering.merge(names_of(object));
    for (const Site& site : program.sites) {
      const Opcode opcode = program.values[site.instruction].opcode;
      if (site.space != AddressSpace::Global || opcode == Opcode::Load || opcode == Opcode::ImageRead)
        continue;
      for (const std::string& name : names_of(site.object)) {
        // What an earlier step writes before any step is steered by it needs no restoring.
        if (written.insert(name).second && !steering.contains(name) && opcode != Opcode::Atomic)
          overwritten_first.insert(name);
      }
    }
  }

  [[nodiscard]] bool needs_restoring(const std::string& name) const {
    return steering.contains(name) && written.contains(name) && !overwritten_first.contains(name);
  }
};

Task task_of(Candidate candidate, Compiler& compiler) {
  Task task{std::move(candidate)};
  Uses uses;
  for (Launch& launch : task.candidate.steps) {
    try {
      const auto compiled = compiler.compile(launch.source, {});
      note_needs(compiled->optimised, task.needs);
      uses.add(compiled->optimised, launch);
    } catch (const InputError&) {
      // A driver may run what the model cannot; then anything might steer.
      for (Allocation& allocation : launch.allocations) uses.steering.insert(allocation.name);
      for (std::size_t i = 0; i < launch.allocations.size(); ++i) {
        if (may_write(launch, i)) uses.written.insert(launch.allocations[i].name);
      }
    }
    launch.source = self_contained(launch.source);
  }
  for (Launch& launch : task.candidate.steps) {
    for (Allocation& allocation : launch.allocations)
      allocation.restore |= uses.needs_restoring(allocation.name);
  }
  return task;
}

template <class CandidateAt>
Job job_of(std::size_t count, CandidateAt candidate_at, Compiler& compiler, const JobOptions& options) {
  Job job{options, std::vector<Task>(count)};
  tbb::parallel_for(std::size_t{0}, count,
                    [&](std::size_t i) { job.tasks[i] = task_of(candidate_at(i), compiler); });
  assign_keys(job.tasks);
  return job;
}

}  // namespace

Job make_job(std::vector<Candidate> candidates, Compiler& compiler, const JobOptions& options) {
  return job_of(
      candidates.size(), [&](std::size_t i) { return std::move(candidates[i]); }, compiler, options);
}

Job make_job(const std::vector<Row>& rows, Compiler& compiler, const JobOptions& options) {
  const SignatureOf signature_of = [&](const KernelSource& source) { return compiler.signature(source, {}); };
  return job_of(
      rows.size(), [&](std::size_t i) { return candidate_of(rows[i], signature_of); }, compiler, options);
}

}  // namespace clmodel
