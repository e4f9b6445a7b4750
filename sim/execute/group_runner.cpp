#include "sim/execute/group_runner.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace clmodel::lockstep {

std::string GroupState::name_of(unsigned lane) const {
  Size3 id = unravel(lane, plan.group_size);
  for (std::size_t axis = 0; axis < id.size(); ++axis)
    id[axis] += plan.launch->range.offset[axis] + unravel(group, plan.groups)[axis] * plan.group_size[axis];
  const unsigned dimensions = plan.launch->range.dimensions;
  return dimensions == 1 ? fmt::format("work-item {}", id[0])
                         : fmt::format("work-item ({})", fmt::join(std::span(id).first(dimensions), ", "));
}

GroupRunner::GroupRunner(const Plan& plan, SharedBuffers& shared)
    : plan_(plan),
      frame_(plan.frame_bytes / sizeof(Line)),
      state_{
          .plan = plan, .recorder = Recorder(plan), .lanes = {reinterpret_cast<std::byte*>(frame_.data())}},
      accessor_(state_, shared) {
  for (const auto& [constant, bits] : plan.constants) state_.lanes.set(constant, 0, bits);
  for (unsigned lane = 0; lane < plan.lanes; ++lane) {
    const Size3 id = unravel(lane, plan.group_size);
    for (std::size_t axis = 0; axis < id.size(); ++axis)
      state_.lanes.set(plan.local_ids[axis], lane, id[axis]);
  }
  watches_.reserve(plan.loops.size());
  for (std::uint32_t loop = 0; loop < plan.loops.size(); ++loop) watches_.emplace_back(state_, loop);
}

GroupTrace GroupRunner::run(std::uint64_t group, TraceBudget budget) {
  state_.group = group;
  state_.budget = budget;
  state_.instructions = 0;
  state_.inexact = false;
  released_ = no_id;
  const Size3 id = unravel(group, plan_.groups);
  for (std::size_t axis = 0; axis < id.size(); ++axis) state_.lanes.set(plan_.group_ids[axis], 0, id[axis]);
  state_.recorder.begin(group);
  accessor_.begin_group();

  waiting_.push_back({0, &spare_mask()});
  waiting_.back().mask->fill();
  while (!waiting_.empty()) {
    const auto [block, mask] = waiting_.back();
    waiting_.pop_back();
    if (state_.instructions > budget.give_up_after) {
      state_.recorder.mark_incomplete();
      spare_masks_.push_back(mask);
    } else {
      run_block(block, *mask);
      leave_block(block, *mask);
    }
  }
  return state_.recorder.finish();
}

void GroupRunner::run_block(BlockId id, Mask& mask) {
  const BlockPlan& block = plan_.blocks[id];
  if (block.barrier != no_id) check_barrier(block.barrier, mask);
  state_.recorder.visit(id, mask, state_.instructions <= state_.budget.instructions);
  run_steps(block.steps, mask);
  state_.instructions += plan_.program->blocks[id].instructions.size();
}

void GroupRunner::run_steps(const std::vector<Step>& steps, const Mask& mask) {
  Lanes& lanes = state_.lanes;
  lanes.first_chunk = mask.first() / chunk_lanes;
  lanes.end_chunk = (mask.end() + chunk_lanes - 1) / chunk_lanes;
  for (const Step& step : steps) {
    if (step.run != nullptr)
      step.run(step, lanes);
    else
      accessor_.run(step.immediate, mask);
  }
}

void GroupRunner::check_barrier(ValueId barrier, const Mask& mask) const {
  if (mask.full() || state_.inexact) return;
  const unsigned absent = std::find(mask.flags(), mask.flags() + plan_.lanes, 0) - mask.flags();
  throw InputError(plan_.program->locate(plan_.program->values[barrier].line),
                   fmt::format("divergent barrier: only {} of a group's {} work-items reach it; {} does not",
                               mask.count(), plan_.lanes, state_.name_of(absent)));
}

void GroupRunner::leave_block(BlockId id, Mask& mask) {
  const BlockPlan& block = plan_.blocks[id];
  if (block.edges.empty()) return spare_masks_.push_back(&mask);
  if (block.edges.size() == 1) return follow(id, block.edges[0], mask);
  if (released_ != no_id) {
    const Loop& loop = plan_.program->loops[released_];
    for (const Edge& edge : block.edges)
      if (loop.holds(id) && !loop.holds(edge.target)) return follow(id, edge, mask);
  }
  const auto* flags = state_.lanes.all<std::uint8_t>(block.condition);
  if (block.condition.uniform()) return follow(id, block.edges[flags[0] != 0 ? 0 : 1], mask);

  Mask& rest = spare_mask();
  const unsigned all = mask.count();
  if (const unsigned taken = mask.split(flags, rest); taken == 0 || taken == all) {
    spare_masks_.push_back(&rest);
    return follow(id, block.edges[taken != 0 ? 0 : 1], mask);
  }
  // An edge back comes last, because it overwrites values that the other may read.
  const std::array ways{&mask, &rest};
  const std::size_t first = block.edges[0].target > id ? 0 : 1;
  for (const std::size_t way : {first, 1 - first}) follow(id, block.edges[way], *ways[way]);
}

void GroupRunner::follow(BlockId from, const Edge& edge, Mask& mask) {
  auto place = waiting_.end();
  while (place != waiting_.begin() && (place - 1)->block < edge.target) --place;
  if (place != waiting_.begin() && (place - 1)->block == edge.target) {
    if (!edge.merges.empty())
      std::memcpy(state_.lanes.all(plan_.arriving), mask.flags(), mask.bits().size() * 64);
    run_steps(edge.merges, mask);
    (place - 1)->mask->merge(mask);
    return spare_masks_.push_back(&mask);
  }

  const std::uint32_t loop = plan_.program->blocks[edge.target].loop;
  if (edge.target <= from) {
    if (!go_round(loop, edge, mask)) return spare_masks_.push_back(&mask);
  } else {
    run_steps(edge.copies, mask);
    if (loop != no_id && plan_.program->loops[loop].header == edge.target) {
      watches_[loop].enter();
      if (released_ == loop) released_ = no_id;
    }
  }
  waiting_.insert(place, {edge.target, &mask});
}

// Returns false if the work-items are dropped: released, they have still found no exit.
bool GroupRunner::go_round(std::uint32_t loop, const Edge& edge, const Mask& mask) {
  if (released_ == loop) return false;
  const LoopWatch::Verdict verdict = watches_[loop].repeat(mask);
  run_steps(edge.copies, mask);
  if (verdict == LoopWatch::Verdict::Skip) watches_[loop].skip(mask);
  if (verdict == LoopWatch::Verdict::Release) {
    released_ = loop;
    state_.inexact = true;
  }
  return true;
}

Mask& GroupRunner::spare_mask() {
  if (spare_masks_.empty()) return masks_.emplace_back(plan_.lanes);
  Mask& mask = *spare_masks_.back();
  spare_masks_.pop_back();
  return mask;
}

}  // namespace clmodel::lockstep
