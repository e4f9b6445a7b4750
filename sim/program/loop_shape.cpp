#include "sim/program/loop_shape.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace clmodel {
namespace {

// How a value changes from one iteration to the next.
enum class Growth : std::uint8_t { None, Linear, Other };

// Narrower integers wrap too soon to count as linear.
bool is_wide_integer(Type type) {
  return type.scalar == Scalar::I32 || type.scalar == Scalar::I64 || type.scalar == Scalar::Pointer;
}

bool is_resize(Opcode opcode) {
  return opcode == Opcode::Trunc || opcode == Opcode::ZExt || opcode == Opcode::SExt;
}

class LoopAnalysis {
 public:
  LoopAnalysis(const Program& program, const Loop& loop) : program_(program), loop_(loop) {
    BlockId farthest = loop.header;
    for (BlockId id = loop.header; id <= loop.latch; ++id) {
      const Block& block = program.blocks[id];
      always_runs_.push_back(farthest <= id && block.loop == program.blocks[loop.header].loop);
      for (const BlockId successor : block.successors)
        if (loop.holds(successor)) farthest = std::max(farthest, successor);
      for (const ValueId value : block.instructions) {
        values_.push_back(value);
        if (writes_memory(at(value).opcode)) writes_.push_back(value);
        if (id == loop.header && at(value).opcode == Opcode::Phi) phis_.push_back(value);
      }
    }
  }

  LoopShape shape(const Slice& steering) {
    LoopShape shape;
    classify();
    std::ranges::copy_if(phis_, std::back_inserter(shape.inductions), [&](ValueId phi) {
      return is_wide_integer(at(phi).type) && steps_from(phi, at(phi).operands.back());
    });
    inductions_.insert(shape.inductions.begin(), shape.inductions.end());
    classify();

    const std::vector<ValueId> exits = exit_conditions(program_, loop_);
    const bool tested =
        std::ranges::count_if(exits, [&](ValueId exit) { return !find_tests(exit, shape.tests); }) == 0;
    shape.counted = tested && !exits.empty() && exits_always_run();
    const auto steers = [&](ValueId id) -> bool { return steering.values[id]; };
    shape.closed = std::ranges::none_of(writes_, steers) && std::ranges::all_of(phis_, [&](ValueId phi) {
                     return !steers(phi) || inductions_.contains(phi);
                   });
    shape.even = std::ranges::count(always_runs_, false) == 0;
    find_state(exits, steering, shape);
    return shape;
  }

 private:
  [[nodiscard]] const Instruction& at(ValueId id) const { return program_.values[id]; }
  [[nodiscard]] bool inside(ValueId id) const { return loop_.holds(at(id).block); }
  [[nodiscard]] bool always_runs(BlockId block) const { return always_runs_[block - loop_.header]; }
  [[nodiscard]] Growth growth(ValueId id) const { return inside(id) ? growths_.at(id) : Growth::None; }

  [[nodiscard]] bool exits_always_run() const {
    for (BlockId id = loop_.header; id <= loop_.latch; ++id)
      for (const BlockId successor : program_.blocks[id].successors)
        if (!loop_.holds(successor) && !always_runs(id)) return false;
    return true;
  }

  [[nodiscard]] bool may_change(const Site& read) const {
    return read.is_volatile || std::ranges::any_of(writes_, [&](ValueId write) {
             return read.object == no_id ||
                    may_touch(program_, program_.sites[at(write).immediate], read.object);
           });
  }

  void classify() {
    for (const ValueId id : values_)
      growths_[id] = inductions_.contains(id) ? Growth::Linear : growth_of(at(id));
  }

  [[nodiscard]] Growth growth_of(const Instruction& value) const {
    if (value.opcode == Opcode::Phi || value.opcode == Opcode::Atomic) return Growth::Other;
    if (reads_memory(value.opcode) && may_change(program_.sites[value.immediate])) return Growth::Other;
    Growth most = Growth::None;
    for (const ValueId operand : value.operands) most = std::max(most, growth(operand));
    if (most != Growth::Linear) return most;
    if (!is_wide_integer(value.type)) return Growth::Other;
    const auto fixed = [&](std::size_t operand) { return growth(value.operands[operand]) == Growth::None; };
    switch (value.opcode) {
      case Opcode::Add:
      case Opcode::Sub:
      case Opcode::PointerAdd: return Growth::Linear;
      case Opcode::Mul: return fixed(0) || fixed(1) ? Growth::Linear : Growth::Other;
      case Opcode::Shl:
      case Opcode::Extract: return fixed(1) ? Growth::Linear : Growth::Other;
      default: return is_resize(value.opcode) || extended(value) != no_id ? Growth::Linear : Growth::Other;
    }
  }

  // The optimiser extends the low half of a 64-bit value by a mask or by two shifts.
  [[nodiscard]] ValueId extended(const Instruction& value) const {
    const auto is = [&](const Instruction& instruction, Opcode opcode, std::int64_t constant) {
      return instruction.opcode == opcode && instruction.type == Type{Scalar::I64} &&
             at(instruction.operands[1]).opcode == Opcode::Constant &&
             at(instruction.operands[1]).immediate == constant;
    };
    if (is(value, Opcode::And, 0xFFFFFFFF)) return value.operands[0];
    if (is(value, Opcode::AShr, 32) && is(at(value.operands[0]), Opcode::Shl, 32))
      return at(value.operands[0]).operands[0];
    return no_id;
  }

  // Whether `next` is `phi` plus amounts that do not change.
  [[nodiscard]] bool steps_from(ValueId phi, ValueId next) const {
    while (next != phi) {
      const Instruction& value = at(next);
      if (!inside(next) || !is_wide_integer(value.type)) return false;
      const bool adds =
          value.opcode == Opcode::Add || value.opcode == Opcode::Sub || value.opcode == Opcode::PointerAdd;
      if (is_resize(value.opcode) || (adds && growth(value.operands[1]) == Growth::None)) {
        next = value.operands[0];
      } else if (value.opcode == Opcode::Add && growth(value.operands[0]) == Growth::None) {
        next = value.operands[1];
      } else if (next = extended(value); next == no_id) {
        return false;
      }
    }
    return true;
  }

  // Returns whether the tests found decide the condition.
  bool find_tests(ValueId condition, std::vector<ValueId>& tests) const {
    const Instruction& value = at(condition);
    if (growth(condition) == Growth::None) return true;
    if (!always_runs(value.block) || value.type != Type{Scalar::Bool}) return false;
    if (value.opcode == Opcode::Compare) {
      const bool linear = std::max(growth(value.operands[0]), growth(value.operands[1])) == Growth::Linear;
      if (linear) tests.push_back(condition);
      return linear;
    }
    const bool is_logic = value.opcode == Opcode::And || value.opcode == Opcode::Or ||
                          value.opcode == Opcode::Xor || value.opcode == Opcode::Select;
    return is_logic && std::ranges::count_if(
                           value.operands, [&](ValueId operand) { return !find_tests(operand, tests); }) == 0;
  }

  void find_state(std::vector<ValueId> pending, const Slice& steering, LoopShape& shape) const {
    std::unordered_set<ValueId> deciding;
    bool through_branches = !exits_always_run();
    while (!pending.empty()) {
      const ValueId id = pending.back();
      pending.pop_back();
      if (!inside(id) || !deciding.insert(id).second) continue;
      const Instruction& value = at(id);
      if (value.opcode == Opcode::Phi && value.block != loop_.header) through_branches = true;
      pending.insert(pending.end(), value.operands.begin(), value.operands.end());
    }
    const std::vector<bool> written = written_objects(program_);
    for (const ValueId id : values_) {
      if (!reads_memory(at(id).opcode) || !(through_branches ? steering.values[id] : deciding.contains(id)))
        continue;
      const Site& site = program_.sites[at(id).immediate];
      shape.memory_in_state = shape.memory_in_state || may_change(site);
      if (site.space == AddressSpace::Global && (site.is_volatile || at(id).opcode == Opcode::Atomic))
        shape.may_wait = shape.may_wait || site.object == no_id || written[site.object];
    }
    const bool through_memory = shape.memory_in_state && !writes_.empty();
    std::ranges::copy_if(phis_, std::back_inserter(shape.state), [&](ValueId phi) -> bool {
      return through_branches || through_memory ? steering.values[phi] : deciding.contains(phi);
    });
  }

  const Program& program_;
  const Loop& loop_;
  std::vector<bool> always_runs_;  // by block, from the header
  std::vector<ValueId> values_, writes_, phis_;
  std::unordered_set<ValueId> inductions_;
  std::unordered_map<ValueId, Growth> growths_;
};

}  // namespace

LoopShape shape_of(const Program& program, const Loop& loop, const Slice& steering) {
  return LoopAnalysis(program, loop).shape(steering);
}

std::vector<bool> work_queues(const Program& program) {
  std::vector<bool> queues(program.objects.size());
  for (const Site& site : program.sites) {
    const Instruction& draw = program.values[site.instruction];
    if (draw.opcode != Opcode::Atomic || site.space != AddressSpace::Global || site.object == no_id ||
        program.values[draw.operands[0]].variance > Variance::Launch)
      continue;
    for (std::uint32_t loop = program.blocks[draw.block].loop; loop != no_id;
         loop = program.loops[loop].parent)
      if (slice_of(program, exit_conditions(program, program.loops[loop])).values[site.instruction])
        queues[site.object] = true;
  }
  return queues;
}

}  // namespace clmodel
