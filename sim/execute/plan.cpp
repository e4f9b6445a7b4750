#include "sim/execute/plan.h"

#include <algorithm>

#include "sim/builtins/image.h"
#include "sim/execute/operations.h"
#include "sim/execute/step_builder.h"

namespace clmodel::lockstep {
namespace {

constexpr std::uint64_t most_lanes = 1 << 16;

using Components = std::vector<Register>;

class Planner {
 public:
  explicit Planner(Plan& plan)
      : plan_(plan),
        program_(*plan.program),
        build_(plan),
        values_(program_.values.size()),
        queues_(work_queues(program_)) {
    steering_ = needed_ = slice_of(program_, steering_values(program_), storage_of(plan.placements));
    if (plan.writes == Writes::Shared) {
      needed_.values.assign(needed_.values.size(), true);
      needed_.objects.assign(needed_.objects.size(), true);
    }
  }

  void run() {
    plan_.holds_values = needed_.objects;
    plan_.arriving = build_.fresh(1, false);
    for (Register& id : plan_.local_ids) id = build_.fresh(program_.address_bits / 8, false);
    for (Register& id : plan_.group_ids) id = build_.fresh(program_.address_bits / 8, true);
    plan_.blocks.resize(program_.blocks.size());
    for (BlockId block = 0; block < program_.blocks.size(); ++block) plan_block(block);
    for (BlockId block = 0; block < program_.blocks.size(); ++block)
      for (const BlockId successor : program_.blocks[block].successors) plan_edge(block, successor);
    for (const Loop& loop : program_.loops) plan_loop(loop);
    std::vector<LoopShape> shapes(plan_.loops.size());
    std::ranges::transform(plan_.loops, shapes.begin(), &LoopPlan::shape);
    plan_.stale = staleness_of(program_, shapes, storage_of(plan_.placements));
  }

 private:
  const Components& components(ValueId id) {
    if (values_[id].empty() && program_.values[id].block == no_id)
      values_[id] = fixed_value(program_.values[id]);
    return values_[id];
  }

  Register scalar(ValueId id) { return components(id).front(); }

  Components fresh(Type type, bool uniform) {
    Components result(type.components);
    for (Register& component : result) component = build_.fresh(size_of(type.scalar), uniform);
    return result;
  }

  Components gather(const std::vector<ValueId>& scalars) {
    Components result(scalars.size());
    std::ranges::transform(scalars, result.begin(), [&](ValueId id) { return scalar(id); });
    return result;
  }

  Components fixed_value(const Instruction& value) {
    const unsigned width = size_of(value.type.scalar);
    if (value.opcode == Opcode::Object)
      return {build_.constant(width, plan_.placements[value.immediate].address)};
    if (value.opcode == Opcode::Constant)
      return value.operands.empty() ? Components{build_.constant(width, value.immediate)}
                                    : gather(value.operands);
    const std::vector<std::byte>& bytes = plan_.launch->arguments.at(value.immediate).value;
    std::size_t at = value.operands.empty() ? 0 : program_.values[value.operands[0]].immediate;
    Components result(value.type.components);
    for (Register& component : result) {
      std::uint64_t bits = 0;
      if (at + width <= bytes.size()) std::memcpy(&bits, &bytes[at], width);
      component = build_.constant(width, bits);
      at += width;
    }
    return result;
  }

  void plan_block(BlockId id) {
    BlockPlan& block = plan_.blocks[id];
    build_.append_to(block.steps);
    address_users_.clear();
    for (const ValueId value : program_.blocks[id].instructions) {
      const Instruction& instruction = program_.values[value];
      if (instruction.opcode == Opcode::Barrier) block.barrier = std::min(block.barrier, value);
      if (instruction.opcode == Opcode::Branch) block.condition = scalar(instruction.operands[0]);
      if (touches_memory(instruction.opcode)) {
        plan_.accesses.push_back(plan_access(value));
        values_[value] = plan_.accesses.back().results;
        block.steps.push_back({.immediate = plan_.accesses.size() - 1});
      } else if (needed_.values[value] && instruction.type.scalar != Scalar::Void) {
        values_[value] = compute(instruction);
      }
    }
  }

  Components compute(const Instruction& value) {
    switch (value.opcode) {
      case Opcode::Phi: return fresh(value.type, value.variance != Variance::Item);
      case Opcode::WorkItem: return {work_item(value)};
      case Opcode::ImageQuery: return {image_query(value)};
      case Opcode::Compose: return gather(value.operands);
      case Opcode::Bitcast: return build_.reshape(components(value.operands[0]), size_of(value.type.scalar));
      case Opcode::Extract: {
        const Components& vector = components(value.operands[0]);
        Register result = vector[0];
        for (unsigned i = 1; i < vector.size(); ++i) result = choose(value.operands[1], i, vector[i], result);
        return {result};
      }
      case Opcode::Insert: {
        Components result = components(value.operands[0]);
        for (unsigned i = 0; i < result.size(); ++i)
          result[i] = choose(value.operands[2], i, scalar(value.operands[1]), result[i]);
        return result;
      }
      default: break;
    }
    Components result(value.type.components);
    decltype(Step::operands) operands;
    for (unsigned i = 0; i < result.size(); ++i) {
      for (std::size_t j = 0; j < value.operands.size(); ++j) {
        const Components& operand = components(value.operands[j]);
        operands.at(j) = operand[operand.size() > 1 ? i : 0];
      }
      result[i] = build_.component(value, std::span(operands).first(value.operands.size()));
    }
    return result;
  }

  // key == wanted ? match : otherwise
  Register choose(ValueId key, std::uint64_t wanted, Register match, Register otherwise) {
    if (const Instruction& value = program_.values[key]; value.opcode == Opcode::Constant)
      return static_cast<std::uint64_t>(value.immediate) == wanted ? match : otherwise;
    const Register held = scalar(key);
    return build_.select(build_.compare(Predicate::Eq, held, build_.constant(held.width, wanted)), match,
                         otherwise);
  }

  Register work_item(const Instruction& value) {
    const std::size_t axis = program_.values[value.operands[0]].immediate;
    const Range& range = plan_.launch->range;
    const auto constant = [&](std::uint64_t number) {
      return build_.constant(size_of(value.type.scalar), number);
    };
    const Register local_id = plan_.group_size[axis] > 1 ? plan_.local_ids[axis] : constant(0);
    switch (static_cast<WorkItemQuery>(value.immediate)) {
      case WorkItemQuery::GlobalId: {
        const Register origin =
            build_.integer(Opcode::Mul, plan_.group_ids[axis], constant(plan_.group_size[axis]));
        return build_.integer(Opcode::Add, build_.integer(Opcode::Add, origin, constant(range.offset[axis])),
                              local_id);
      }
      case WorkItemQuery::LocalId: return local_id;
      case WorkItemQuery::GroupId: return plan_.group_ids[axis];
      case WorkItemQuery::GlobalSize: return constant(range.global[axis]);
      case WorkItemQuery::LocalSize: return constant(plan_.group_size[axis]);
      case WorkItemQuery::GroupCount: return constant(plan_.groups[axis]);
      case WorkItemQuery::GlobalOffset: return constant(range.offset[axis]);
      default: return constant(range.dimensions);
    }
  }

  Register image_query(const Instruction& value) {
    Register result = build_.constant(4, 0);
    for (const Placement& image : plan_.placements) {
      if (image.allocation == nullptr || !image.allocation->image) continue;
      const std::uint32_t answer =
          image_property(*image.allocation->image, static_cast<ImageProperty>(value.immediate));
      result = choose(value.operands[0], image.address, build_.constant(4, answer), result);
    }
    return result;
  }

  AccessPlan plan_access(ValueId id) {
    const Instruction& value = program_.values[id];
    const Site& site = program_.sites[value.immediate];
    const bool is_image = value.opcode == Opcode::ImageRead || value.opcode == Opcode::ImageWrite;
    AccessPlan access{.opcode = value.opcode, .moves_data = needed_.values[id]};
    access.draws_work = plan_.writes == Writes::Isolated && site.object != no_id && queues_[site.object] &&
                        (site.atomic == AtomicOperation::Add || site.atomic == AtomicOperation::Sub);

    // A constant offset costs no step, and leaves neighbouring sites with one address register.
    const Instruction& address = program_.values[value.operands[0]];
    const bool folds = address.opcode == Opcode::PointerAdd &&
                       program_.values[address.operands[1]].opcode == Opcode::Constant &&
                       program_.values[address.operands[1]].type.scalar == Scalar::I64;
    access.address = scalar(folds ? address.operands[0] : value.operands[0]);
    if (folds)
      access.displacement =
          static_cast<std::uint64_t>(program_.values[address.operands[1]].immediate) * address.immediate;

    if (is_image) {
      access.coordinates = components(value.operands[1]);
      access.floating_coordinates = program_.values[value.operands[1]].type.scalar == Scalar::F32;
      if (value.opcode == Opcode::ImageRead && value.operands.size() > 2)
        access.sampler = scalar(value.operands[2]);
    }
    if (access.moves_data && writes_memory(value.opcode))
      for (const ValueId input : std::span(value.operands).subspan(is_image ? 2 : 1))
        std::ranges::copy(components(input), std::back_inserter(access.inputs));

    const bool uniform = !is_image && value.opcode != Opcode::Atomic && site.space != AddressSpace::Private &&
                         access.address.uniform() && std::ranges::all_of(access.inputs, &Register::uniform);
    if (!uniform) {
      if (access.moves_data && !is_image) access.address = build_.varying(access.address);
      for (Register& coordinate : access.coordinates) coordinate = build_.varying(coordinate);
      for (Register& input : access.inputs) input = build_.varying(input);
    }
    if (access.moves_data && reads_memory(value.opcode)) access.results = fresh(value.type, uniform);
    if (const auto [user, is_first] = address_users_.try_emplace(access.address.offset, value.immediate);
        !is_first)
      access.twin = user->second;
    return access;
  }

  void plan_edge(BlockId from, BlockId to) {
    const Block& target = program_.blocks[to];
    const std::size_t way = std::ranges::find(target.predecessors, from) - target.predecessors.begin();
    Edge edge{.target = to};
    for (const ValueId phi : target.instructions) {
      if (program_.values[phi].opcode != Opcode::Phi) break;
      for (std::size_t i = 0; i < values_[phi].size(); ++i) {
        const Register result = values_[phi][i];
        const Register source = components(program_.values[phi].operands[way])[i];
        if (source == result) continue;
        const Step copy{copy_operation(result.width), result, {source}};
        edge.copies.push_back(copy);
        if (to > from)
          edge.merges.push_back(
              result.uniform()
                  ? copy
                  : Step{select_operation(result.width), result, {plan_.arriving, source, result}});
      }
    }
    if (to <= from) save_overwritten(edge.copies);
    plan_.blocks[from].edges.push_back(std::move(edge));
  }

  // The phis of a header are set all at once, so one that another reads is put aside first.
  void save_overwritten(std::vector<Step>& copies) {
    std::vector<Step> saves;
    for (auto copy = copies.begin(); copy != copies.end(); ++copy) {
      Register& source = copy->operands[0];
      if (std::ranges::find(copies.begin(), copy, source, &Step::result) == copy) continue;
      saves.push_back({copy->run, build_.fresh(source.width, source.uniform()), {source}});
      source = saves.back().result;
    }
    copies.insert(copies.begin(), saves.begin(), saves.end());
  }

  void plan_loop(const Loop& loop) {
    LoopPlan& planned = plan_.loops.emplace_back(LoopPlan{shape_of(program_, loop, steering_)});
    for (const ValueId test : planned.shape.tests)
      std::ranges::copy(gather(program_.values[test].operands), std::back_inserter(planned.linear));
    for (const ValueId phi : planned.shape.inductions)
      std::ranges::copy(values_[phi], std::back_inserter(planned.linear));
    for (const ValueId phi : planned.shape.state)
      std::ranges::copy(values_[phi], std::back_inserter(planned.state));
  }

  Plan& plan_;
  const Program& program_;
  StepBuilder build_;
  std::vector<Components> values_;  // empty for one that is not needed
  std::vector<bool> queues_;
  Slice steering_;
  Slice needed_;
  std::map<std::uint32_t, SiteId> address_users_;  // in this block, by register
};

}  // namespace

Plan make_plan(const Program& program, const Launch& launch, const Size3& group_size, Writes writes) {
  Plan plan{.program = &program, .launch = &launch, .writes = writes, .group_size = group_size};
  for (std::size_t axis = 0; axis < group_size.size(); ++axis) {
    if (group_size[axis] == 0 || launch.range.global[axis] % group_size[axis] != 0)
      throw InputError(launch.where, "the global size is not a multiple of the group size");
    plan.groups[axis] = launch.range.global[axis] / group_size[axis];
  }
  if (std::max(std::ranges::max(group_size), volume(group_size)) > most_lanes)
    throw InputError(launch.where,
                     "a work-group has more than " + std::to_string(most_lanes) + " work-items");
  plan.lanes = volume(group_size);
  plan.placements = place_objects(program, launch);
  Planner(plan).run();
  allocate_registers(plan);
  return plan;
}

}  // namespace clmodel::lockstep
