#include "sim/machine/ordering.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace clmodel {
namespace {

float beyond_addressing(const Work& work) {
  using enum OpClass;
  return work.arithmetic() - work.instructions[Integer] - work.instructions[IntegerMultiply] -
         work.instructions[Uniform];
}

class Orderer {
 public:
  Orderer(const Program& program, BlockId block, std::span<const Work> work, const AccessPlan& accesses)
      : program_(program),
        work_(work),
        accesses_(accesses),
        block_(block),
        ids_(program.blocks[block].instructions),
        nodes_(ids_.size()) {
    int last_barrier = -1;
    std::vector<int> writes;
    for (int index = 0; index < std::ssize(ids_); ++index) {
      const Instruction& value = program.values[ids_[index]];
      Node& node = nodes_[index];
      index_of_[ids_[index]] = index;
      for_each_input(index, [&](int input) {
        node.after = std::max(node.after, nodes_[input].after);
        node.depth = std::max(node.depth, nodes_[input].depth + (nodes_[input].is_load ? 1 : 0));
      });
      if (value.opcode == Opcode::Barrier || value.opcode == Opcode::Fence)
        last_barrier = index, writes.clear();
      // A sequence with branches ends a block of the machine's code.
      if (work[ids_[index]].serial) last_barrier = node.after = index, writes.clear();
      if (!touches_memory(value.opcode)) continue;
      const auto site = static_cast<SiteId>(value.immediate);
      if (direction_of(program, site) != Direction::Read) {
        node.after = index;
        writes.push_back(index);
        continue;
      }
      const auto write = std::find_if(writes.rbegin(), writes.rend(), [&](int other) {
        return accesses.must_follow(site, program.values[ids_[other]].immediate);
      });
      node.after = std::max(node.after, write != writes.rend() ? *write : last_barrier);
      node.is_load = true;
      node.is_local = program.sites[site].space == AddressSpace::Local;
      loads_.push_back(index);
    }
  }

  BlockOrder run(unsigned load_registers, unsigned window) && {
    for (int index = 0; index < std::ssize(ids_); ++index) {
      if (nodes_[index].issued) {
        ahead_ -= beyond_addressing(work_[ids_[index]]);
        continue;
      }
      while (held_ < load_registers && (window == 0 || ahead_ < static_cast<float>(window)) &&
             issue_next_load(index))
        order_.load_registers = std::max(order_.load_registers, held_);
      issue(index);
      ahead_ -= beyond_addressing(work_[ids_[index]]);
    }
    return std::move(order_);
  }

 private:
  struct Node {
    int after = -1;  // the last instruction that must stay before it
    int depth = 0;   // loads that its operands wait for, one behind the other
    bool is_load = false;
    bool is_local = false;
    bool issued = false;
    unsigned holds = 0;
  };

  template <class Visit>
  void for_each_input(int index, Visit visit) {
    const Instruction& value = program_.values[ids_[index]];
    if (value.opcode == Opcode::Phi) return;
    const SiteId leader = value.opcode == Opcode::Load ? accesses_.of(value.immediate).merged_into : no_id;
    if (leader != no_id) visit(index_of_.at(program_.sites[leader].instruction));
    for (const ValueId operand : value.operands) {
      if (program_.values[operand].block == block_) visit(index_of_.at(operand));
    }
  }

  // Among the next few loads, takes the one that waits for the fewest others, and of those a distant one.
  bool issue_next_load(int now) {
    constexpr std::size_t look_ahead = 24;
    while (next_load_ < loads_.size() && nodes_[loads_[next_load_]].issued) ++next_load_;
    int best = -1;
    for (std::size_t i = next_load_; i < std::min(loads_.size(), next_load_ + look_ahead); ++i) {
      const Node& load = nodes_[loads_[i]];
      if (!load.issued && load.after < now &&
          (best < 0 ||
           std::pair(load.depth, load.is_local) < std::pair(nodes_[best].depth, nodes_[best].is_local)))
        best = loads_[i];
    }
    if (best >= 0) issue(best);
    return best >= 0;
  }

  // Iterative, because a chain of operands can be as long as the block.
  void issue(int wanted) {
    for (stack_.assign(1, wanted); !stack_.empty();) {
      const int index = stack_.back();
      const std::size_t depth = stack_.size();
      for_each_input(index, [&](int input) {
        if (!nodes_[input].issued) stack_.push_back(input);
      });
      if (stack_.size() != depth) continue;
      stack_.pop_back();
      if (!std::exchange(nodes_[index].issued, true)) append(index);
    }
  }

  void append(int index) {
    if (!nodes_[index].is_load || accesses_.of(program_.values[ids_[index]].immediate).merged_into == no_id) {
      for_each_input(index, [&](int input) { held_ -= std::exchange(nodes_[input].holds, 0); });
    }
    if (nodes_[index].is_load) held_ += nodes_[index].holds = std::max(1U, work_[ids_[index]].registers);
    ahead_ += beyond_addressing(work_[ids_[index]]);
    order_.instructions.push_back(ids_[index]);
  }

  const Program& program_;
  std::span<const Work> work_;
  const AccessPlan& accesses_;
  BlockId block_;
  const std::vector<ValueId>& ids_;
  std::vector<Node> nodes_;
  std::unordered_map<ValueId, int> index_of_;
  std::vector<int> loads_;
  std::vector<int> stack_;
  std::size_t next_load_ = 0;
  unsigned held_ = 0;
  float ahead_ = 0;  // instructions, other than addressing, that were issued before their turn
  BlockOrder order_;
};

}  // namespace

BlockOrder order_block(const Program& program, BlockId block, std::span<const Work> work,
                       const AccessPlan& accesses, unsigned load_registers, unsigned window) {
  return Orderer(program, block, work, accesses).run(load_registers, window);
}

}  // namespace clmodel
