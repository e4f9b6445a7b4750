#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "sim/program/program.h"

namespace clmodel::advice {

inline constexpr Type index_type{Scalar::I32};

// Adds instructions to a Program whose blocks stay as they are. tidy() must follow before it is run.
class Editor {
 public:
  explicit Editor(Program& program);

  [[nodiscard]] Program& program() const { return program_; }

  // What is emitted from now on serves this instruction, and takes its line.
  void serve(ValueId user) { user_ = user; }
  [[nodiscard]] ValueId served() const { return user_; }
  [[nodiscard]] bool available(ValueId value) const;

  // Reuses an equal instruction if there is one, and else puts it in the earliest block that it can go in.
  ValueId emit(Opcode opcode, Type type, std::vector<ValueId> operands, std::int64_t immediate = 0);
  // Computes a value anew where it is not available; no_id if that takes a phi or a load.
  ValueId recompute(ValueId value);
  ValueId constant(std::int64_t value, Type type = index_type);
  ValueId resize(ValueId integer, Type type);
  ValueId object(ObjectId id) { return emit(Opcode::Object, {Scalar::Pointer}, {}, id); }

  // The same value on every call, available everywhere.
  ValueId work_item(WorkItemQuery query, unsigned dimension);
  // Counts a loop's iterations from 0.
  ValueId iteration(std::uint32_t loop);
  [[nodiscard]] bool is_iteration(ValueId value) const;

  ValueId phi(BlockId block, std::vector<ValueId> indices);
  // Adds an access right before the instruction served.
  ValueId access(Opcode opcode, Type type, std::vector<ValueId> operands, Site site);
  void replace(ValueId old, ValueId replacement);

 private:
  ValueId insert(Instruction instruction, BlockId block, std::size_t position);
  [[nodiscard]] std::size_t position_of(ValueId value) const;
  [[nodiscard]] bool dominates(BlockId first, BlockId second) const;

  using Key = std::tuple<Opcode, Scalar, unsigned, std::int64_t, std::vector<ValueId>>;
  static Key key_of(const Instruction& value);

  Program& program_;
  ValueId user_;
  std::vector<BlockId> dominators_;
  std::multimap<Key, ValueId> known_;
  std::map<std::pair<WorkItemQuery, unsigned>, ValueId> work_items_;
  std::map<std::uint32_t, ValueId> iterations_;
};

// Runs the kernel `piece` right before the instruction `before`. Its parameters, in order, get `arguments`:
// an ObjectId for a pointer and a ValueId for a value.
void splice(Program& program, ValueId before, const Program& piece,
            const std::vector<std::uint32_t>& arguments, SourceLine line);

// Takes an instruction that has no users out of its block.
void erase(Program& program, ValueId instruction);

// Removes what no longer has an effect, renumbers values and sites, and analyses the result.
void tidy(Program& program);

}  // namespace clmodel::advice
