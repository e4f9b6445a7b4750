#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "model/workload/description.h"
#include "sim/advise/changes.h"

namespace clmodel::advice {
namespace {

constexpr std::size_t most_shapes = 4;

// The likeliest first: whole warps in a row, in groups that are neither scarce nor quick to dispatch.
std::vector<Size3> usual_shapes(const Range& range, const Device& device) {
  std::vector<Size3> shapes{{256, 1, 1},  {128, 1, 1}, {512, 1, 1}, {64, 1, 1},
                            {1024, 1, 1}, {32, 1, 1},  {16, 1, 1}};
  if (range.global[1] > 1) {
    shapes.insert(shapes.begin(), {{32, 8, 1},
                                   {16, 16, 1},
                                   {32, 16, 1},
                                   {32, 32, 1},
                                   {32, 4, 1},
                                   {8, 8, 1},
                                   {16, 4, 1},
                                   {8, 4, 1},
                                   {4, 4, 1}});
  }
  std::erase_if(shapes, [&](const Size3& shape) { return volume(shape) > device.limits.group_size; });
  return shapes;
}

bool sees_its_group(const Program& program) {
  const auto asks = [](const Instruction& value) {
    if (value.opcode != Opcode::WorkItem) return value.opcode == Opcode::Barrier;
    using enum WorkItemQuery;
    const auto query = static_cast<WorkItemQuery>(value.immediate);
    return query == LocalId || query == GroupId || query == LocalSize || query == GroupCount;
  };
  return std::ranges::any_of(program.values, asks) ||
         std::ranges::count(program.objects, AddressSpace::Local, &MemoryObject::space) != 0;
}

std::string spell(const Range& range) {
  return fmt::format("{}", fmt::join(std::span(*range.local).first(range.dimensions), "x"));
}

std::optional<Shape> relaunched(Candidate candidate, std::size_t step, const Size3& size) {
  Range& range = candidate.steps[step].range;
  for (unsigned axis = 0; axis < 3; ++axis) {
    if (range.global[axis] % size[axis] != 0) return std::nullopt;
  }
  range.local = size;
  const std::string sizes = spell(range);
  return Shape{"group " + sizes, fmt::format("Launch with a local size of {}.", sizes), std::move(candidate)};
}

// A parameter that resizes a buffer, such as the number of partial sums, changes the result.
bool does_the_same_job(const Launch& changed, const Launch& written) {
  return std::ranges::equal(
      changed.allocations, written.allocations,
      [](const Allocation& a, const Allocation& b) { return a.contents.bytes() == b.contents.bytes(); });
}

// `names` has the parameter that is the group's size along each axis, or nothing.
std::optional<Shape> reparametrised(Row row, const std::vector<std::string>& names, std::size_t step,
                                    const Size3& size, const Variant& written, const Context& context) {
  Settings settings;
  for (std::size_t axis = 0; axis < names.size(); ++axis) {
    if (!names[axis].empty()) settings = merged(settings, {{names[axis], std::to_string(size[axis])}});
  }
  row.settings = merged(row.settings, settings);
  try {
    Candidate candidate = context.bind(row);
    if (!does_the_same_job(candidate.steps[step], written.launch)) return std::nullopt;
    const std::string sizes = spell(candidate.steps[step].range);
    return Shape{"group " + sizes,
                 fmt::format("Set {}, for a local size of {}.", Row{.settings = settings}.params(), sizes),
                 std::move(candidate)};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<std::string> parameters_of_shape(const Row& row, std::size_t step) {
  const std::vector<std::string> known = parameter_names(*row.workload);
  std::vector<std::string> names;
  for (const Text& size : strategy_of(row).steps[step].local)
    names.push_back(std::ranges::count(known, size.text) != 0 ? size.text : "");
  return names;
}

}  // namespace

std::vector<Shape> shapes_for(const Row& row, const Candidate& candidate, std::size_t step,
                              const Variant& written, const Context& context) {
  const bool free = !sees_its_group(written.program) && !written.program.signature.required_group_size;
  const std::vector<std::string> names = parameters_of_shape(row, step);
  if (!free && std::ranges::all_of(names, &std::string::empty)) {
    throw Illegal("the kernel depends on its group's shape; to try others, write `local` as parameters");
  }
  std::vector<Shape> shapes;
  std::vector<Size3> seen{written.group_size()};
  for (const Size3& size : usual_shapes(written.launch.range, context.device)) {
    if (shapes.size() == most_shapes) break;
    std::optional<Shape> shape =
        free ? relaunched(candidate, step, size) : reparametrised(row, names, step, size, written, context);
    if (!shape) continue;
    const Size3 made = *shape->candidate.steps[step].range.local;
    if (std::ranges::count(seen, made) != 0 || volume(made) > context.device.limits.group_size) continue;
    seen.push_back(made);
    shapes.push_back(std::move(*shape));
  }
  if (free && shapes.empty())
    throw Illegal("no other usual shape divides the range; round it up, and let spare work-items return");
  return shapes;
}

}  // namespace clmodel::advice
