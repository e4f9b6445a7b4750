#include <algorithm>
#include <map>
#include <numeric>
#include <queue>

#include "sim/execute/plan.h"

namespace clmodel::lockstep {
namespace {

constexpr std::uint64_t line_bytes = 64;
constexpr std::uint64_t most_frame_bytes = 1 << 30;

template <class Visit>
void each_register(std::span<Register> registers, Visit visit) {
  for (Register& each : registers)
    if (each.width != 0) visit(each);
}

template <class Visit>
void each_register(Register& only, Visit visit) {
  each_register(std::span(&only, 1), visit);
}

template <class Visit>
void each_register(Plan& plan, Step& step, Visit visit) {
  each_register(step.result, visit);
  each_register(step.operands, visit);
  if (step.run != nullptr) return;
  AccessPlan& access = plan.accesses[step.immediate];
  for (Register* single : {&access.address, &access.sampler}) each_register(*single, visit);
  for (auto* several : {&access.coordinates, &access.inputs, &access.results}) each_register(*several, visit);
}

// Those that are used after the block's steps.
template <class Visit>
void each_final_register(Plan& plan, BlockId id, Visit visit) {
  BlockPlan& block = plan.blocks[id];
  each_register(block.condition, visit);
  for (Edge& edge : block.edges)
    for (auto* steps : {&edge.copies, &edge.merges})
      for (Step& step : *steps) each_register(plan, step, visit);
  if (const std::uint32_t loop = plan.program->blocks[id].loop;
      loop != no_id && plan.program->loops[loop].latch == id)
    for (auto* watched : {&plan.loops[loop].linear, &plan.loops[loop].state}) each_register(*watched, visit);
}

template <class Visit>
void each_fixed_register(Plan& plan, Visit visit) {
  for (auto& constant : plan.constants) visit(constant.first);
  each_register(plan.local_ids, visit);
  each_register(plan.group_ids, visit);
  visit(plan.arriving);
}

void drop_unused_steps(Plan& plan) {
  std::vector<bool> used(plan.registers);
  const auto use = [&](Register& each) { used[each.offset] = true; };
  for (BlockId block = 0; block < plan.blocks.size(); ++block) each_final_register(plan, block, use);
  for (auto block = plan.blocks.rbegin(); block != plan.blocks.rend(); ++block) {
    const auto unused = [&](const Step& step) { return step.run != nullptr && !used[step.result.offset]; };
    for (auto step = block->steps.rbegin(); step != block->steps.rend(); ++step)
      if (!unused(*step)) each_register(plan, *step, use);
    std::erase_if(block->steps, unused);
  }
}

// Positions in the order of blocks and steps.
struct Interval {
  std::uint32_t first = no_id;
  std::uint32_t last = 0;
  std::uint64_t bytes = 0;

  [[nodiscard]] bool holds(std::uint32_t position) const { return first <= position && position <= last; }
  void include(std::uint32_t position) {
    first = std::min(first, position);
    last = std::max(last, position);
  }
};

std::vector<Interval> lifetimes(Plan& plan) {
  std::vector<Interval> lives(plan.registers);
  std::vector<Interval> blocks(plan.blocks.size());
  std::vector<std::uint32_t> loop_at;  // by position
  std::uint32_t position = 0;
  const auto mention = [&](Register& each) {
    const std::uint64_t lanes =
        each.uniform() ? chunk_lanes : (plan.lanes + chunk_lanes - 1) / chunk_lanes * chunk_lanes;
    lives[each.offset].bytes = (lanes * each.width + line_bytes - 1) / line_bytes * line_bytes;
    lives[each.offset].include(position);
  };
  each_fixed_register(plan, mention);
  for (BlockId id = 0; id < blocks.size(); ++id) {
    blocks[id].first = position;
    for (Step& step : plan.blocks[id].steps) {
      each_register(plan, step, mention);
      ++position;
    }
    each_final_register(plan, id, mention);
    blocks[id].last = position++;
    loop_at.resize(position, plan.program->blocks[id].loop);
  }
  each_fixed_register(plan, mention);
  loop_at.push_back(no_id);

  // A value that enters or leaves a loop must survive all its iterations.
  for (Interval& life : lives) {
    if (life.bytes == 0) continue;
    const Interval mentioned = life;
    for (const std::uint32_t end : {mentioned.first, mentioned.last}) {
      for (std::uint32_t id = loop_at[end]; id != no_id; id = plan.program->loops[id].parent) {
        const Loop& loop = plan.program->loops[id];
        const Interval whole{blocks[loop.header].first, blocks[loop.latch].last};
        if (whole.holds(mentioned.first) && whole.holds(mentioned.last)) break;
        life.include(whole.first);
        life.include(whole.last);
      }
    }
  }
  return lives;
}

}  // namespace

void allocate_registers(Plan& plan) {
  drop_unused_steps(plan);
  const std::vector<Interval> lives = lifetimes(plan);
  std::vector<std::uint32_t> order(lives.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint32_t id) { return lives[id].first; });

  std::vector<std::uint32_t> offsets(lives.size());
  std::map<std::uint64_t, std::vector<std::uint32_t>> vacant;  // by size; the last vacated is still in cache
  const auto ends_later = [&](std::uint32_t a, std::uint32_t b) { return lives[a].last > lives[b].last; };
  std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, decltype(ends_later)> living(ends_later);
  for (const std::uint32_t id : order) {
    if (lives[id].bytes == 0) continue;
    for (; !living.empty() && lives[living.top()].last < lives[id].first; living.pop())
      vacant[lives[living.top()].bytes].push_back(offsets[living.top()]);
    std::vector<std::uint32_t>& places = vacant[lives[id].bytes];
    if (places.empty()) {
      places.push_back(plan.frame_bytes);
      plan.frame_bytes += lives[id].bytes;
    }
    offsets[id] = places.back();
    places.pop_back();
    living.push(id);
  }
  if (plan.frame_bytes > most_frame_bytes)
    throw InputError(plan.program->signature.where, "the variables of one work-group take more than 1 GiB");

  const auto place = [&](Register& each) { each.offset = offsets[each.offset]; };
  each_fixed_register(plan, place);
  for (BlockId id = 0; id < plan.blocks.size(); ++id) {
    for (Step& step : plan.blocks[id].steps) each_register(plan, step, place);
    each_final_register(plan, id, place);
  }
}

}  // namespace clmodel::lockstep
