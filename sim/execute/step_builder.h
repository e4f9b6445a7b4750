#pragma once

#include <initializer_list>
#include <map>
#include <span>

#include "sim/execute/plan.h"

namespace clmodel::lockstep {

// Appends the steps for operations on scalars. A result is uniform if all its operands are.
class StepBuilder {
 public:
  explicit StepBuilder(Plan& plan) : plan_(plan) {}

  void append_to(std::vector<Step>& steps) { steps_ = &steps; }

  Register fresh(unsigned width, bool uniform);
  Register constant(unsigned width, std::uint64_t bits);
  Register varying(Register value);
  Register integer(Opcode opcode, Register a, Register b);
  Register compare(Predicate predicate, Register a, Register b);
  Register select(Register condition, Register a, Register b);
  Register resize(Register value, unsigned width, bool is_signed = false);

  // One component of an instruction that works on each alone.
  Register component(const Instruction& instruction, std::span<Register> operands);
  // The same bits in components of another width.
  std::vector<Register> reshape(const std::vector<Register>& components, unsigned width);

 private:
  Register emit(Operation run, unsigned width, std::span<const Register> operands,
                std::uint64_t immediate = 0);
  Register emit(Operation run, unsigned width, std::initializer_list<Register> operands) {
    return emit(run, width, std::span(operands));
  }
  Register float_cast(Register value, unsigned width);
  Register floating(Opcode opcode, std::span<Register> operands);
  Register compare_floats(Predicate predicate, Register a, Register b);
  Register convert(Opcode opcode, Register value, unsigned width);
  Register math(const Instruction& instruction, std::span<Register> operands);
  Register pointer_add(Register base, Register index, std::uint64_t scale);

  Plan& plan_;
  std::vector<Step>* steps_ = nullptr;
  std::map<std::pair<unsigned, std::uint64_t>, Register> constants_;
};

}  // namespace clmodel::lockstep
