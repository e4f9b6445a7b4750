#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "sim/advise/tile.h"

// The copy is written in OpenCL C and compiled like the user's own code, and the same text is the advice.

namespace clmodel::advice {
namespace {

constexpr std::string_view axis_names = "xyz";
constexpr std::string_view barrier = "barrier(CLK_LOCAL_MEM_FENCE);";

using Lines = std::vector<std::string>;

std::string plain_type(std::int64_t bytes) {
  return std::array{"uchar", "ushort", "uint", "uint2", "uint4"}.at(std::countr_zero<std::uint64_t>(bytes));
}

// The index in the source of the tile's element at `within`.
std::string source_index(const Tile& tile, const std::string& name,
                         const std::array<std::string, 3>& within) {
  if (tile.is_whole()) return within[0];
  Lines parts;
  std::int64_t stride = 1;
  for (unsigned axis = 0; axis < tile.grid.dimensions(); ++axis) {
    std::string at = fmt::format("{}_{} + {}", name, axis_names[axis], within[axis]);
    if (tile.clamps_each_axis) at = fmt::format("clamp({}, 0, {})", at, tile.grid.size[axis] - 1);
    if (axis > 0)
      at = tile.clamps_each_axis ? fmt::format("{} * {}", at, stride) : fmt::format("({}) * {}", at, stride);
    parts.insert(parts.begin(), at);
    stride *= tile.grid.size[axis];
  }
  const std::string index = fmt::format("{}", fmt::join(parts, " + "));
  return tile.clamps_each_axis ? index : fmt::format("clamp({}, 0, {})", index, tile.grid.elements - 1);
}

Lines copy_loops(const Tile& tile, const std::string& name, const Size3& group) {
  const auto [width, height, depth] = tile.size;
  if (height > 1 && depth == 1 && group[1] > 1 && group[2] == 1) {
    return {fmt::format("for (int j = get_local_id(1); j < {}; j += {})", height, group[1]),
            fmt::format("  for (int i = get_local_id(0); i < {}; i += {})", width, group[0]),
            fmt::format("    {0}_tile[j * {1} + i] = {0}[{2}];", name, width,
                        source_index(tile, name, {"i", "j", "0"}))};
  }
  std::string first = "get_local_id(0)";
  if (group[1] > 1) first += fmt::format(" + {} * get_local_id(1)", group[0]);
  if (group[2] > 1) first += fmt::format(" + {} * get_local_id(2)", group[0] * group[1]);
  const std::string step =
      volume(group) == group[0] && tile.is_whole() ? "get_local_size(0)" : std::to_string(volume(group));
  std::array<std::string, 3> within{"i", "0", "0"};
  if (height * depth > 1) within = {fmt::format("i % {}", width), fmt::format("i / {}", width), "0"};
  if (depth > 1)
    within = {within[0], fmt::format("{} % {}", within[1], height), fmt::format("i / {}", width * height)};
  return {fmt::format("for (int i = {}; i < {}; i += {})", first, tile.count(), step),
          fmt::format("  {0}_tile[i] = {0}[{1}];", name, source_index(tile, name, within))};
}

// Its parameters are the iterations since the last copy was due, and for each tile the source, the tile and
// the origin.
KernelSource copy_kernel(const Stage& stage, const Size3& group) {
  std::string parameters = "int since";
  std::string body = stage.loop == no_id ? "{" : fmt::format("if (since == 0) {{ {}", barrier);
  for (std::size_t i = 0; i < stage.tiles.size(); ++i) {
    const Tile& tile = stage.tiles[i];
    const std::string name = fmt::format("array{}", i);
    parameters += fmt::format(
        ", global const {0}* restrict {1}, local {0}* restrict {1}_tile, int {1}_x, int {1}_y, int {1}_z",
        plain_type(tile.grid.element), name);
    body += fmt::format("{}", fmt::join(copy_loops(tile, name, group), "\n"));
  }
  return {
      .files = {{"copy.cl", fmt::format("kernel void copy({}) {{ {} {} }} }}", parameters, body, barrier)}},
      .kernel = "copy"};
}

// As an expression of the group's id if it is one.
std::string spell_origin(Algebra& algebra, const Linear& origin, std::int64_t advance) {
  Lines parts;
  for (const auto& [value, factor] : origin.terms) {
    if (!algebra.is_work_item(value, WorkItemQuery::GroupId)) return "/* the lowest that the group reads */";
    parts.push_back(fmt::format("get_group_id({}) * {}", algebra.dimension_of(value), factor));
  }
  if (advance != 0) parts.emplace_back("/* the loop's progress */");
  if (parts.empty()) return std::to_string(origin.constant);
  return fmt::format("{}{}", fmt::join(parts, " + "),
                     origin.constant == 0
                         ? ""
                         : fmt::format(" {} {}", origin.constant < 0 ? '-' : '+', std::abs(origin.constant)));
}

std::string element_type(const Program& program, const Tile& tile) {
  const std::uint32_t parameter = program.objects[tile.source].parameter;
  if (parameter == no_id || program.signature.parameters[parameter].size != tile.grid.element)
    return plain_type(tile.grid.element);
  const std::string& pointer = program.signature.parameters[parameter].type_name;
  return pointer.substr(0, pointer.find('*'));
}

void describe(Algebra& algebra, const Stage& stage) {
  Variant& variant = algebra.variant();
  Lines code;
  Lines reads;
  for (const Tile& tile : stage.tiles) {
    const std::string& name = variant.program.objects[tile.source].name;
    const auto size = std::span(tile.size).first(tile.grid.dimensions());
    code.push_back(fmt::format("local {} {}_tile[{}];", element_type(variant.program, tile), name,
                               fmt::join(size, " * ")));
    for (unsigned axis = 0; axis < size.size() && !tile.is_whole(); ++axis) {
      code.push_back(fmt::format("int {}_{} = {};", name, axis_names[axis],
                                 spell_origin(algebra, tile.origin[axis], tile.advance[axis])));
    }
    std::ranges::copy(copy_loops(tile, name, variant.group_size()), std::back_inserter(code));
    std::vector<SiteId> sites;
    std::ranges::transform(tile.grid.references, std::back_inserter(sites), &Reference::site);
    reads.push_back(fmt::format("{0}: read {1}_tile in place of {1}{2}.", variant.lines_of(sites), name,
                                tile.is_whole() ? "" : ", counting from the tile's corner"));
  }
  code.emplace_back(barrier);
  variant.instructions.push_back(
      stage.loop == no_id
          ? variant.kernel_line() + ": begin the kernel with this copy."
          : variant.place_of(variant.program.loops[stage.loop].line) +
                ": cut the loop into stretches of one tile, and begin each with a barrier and this copy.");
  for (const std::string& line : code) variant.instructions.push_back("  " + line);
  std::ranges::copy(reads, std::back_inserter(variant.instructions));
}

std::int64_t free_local_memory(const Variant& variant, const Device& device) {
  std::int64_t room = device.limits.local_per_group.value;
  // Where the limit is not enforced, allow what OpenCL promises on other devices.
  if (!device.limits.local_enforced) room = std::max<std::int64_t>(room, 32 * 1024);
  for (ObjectId object = 0; object < variant.program.objects.size(); ++object) {
    if (variant.program.objects[object].space == AddressSpace::Local) room -= variant.bytes_of(object);
  }
  return std::max<std::int64_t>(room, 0);
}

}  // namespace

void stage_in_local(Variant& variant, const std::vector<ObjectId>& objects, const Device& device,
                    Compiler& compiler) {
  for (const ObjectId object : objects) variant.require_read_only(object);
  Program& program = variant.program;
  Algebra algebra(variant);
  Editor& editor = algebra.editor();
  const Stage stage = plan_stage(algebra, objects, free_local_memory(variant, device));
  describe(algebra, stage);

  editor.serve(stage.before);
  Linear passed;  // iterations before this copy
  Linear since;
  if (stage.loop != no_id) {
    since = Linear::of(editor.emit(Opcode::And, index_type,
                                   {editor.iteration(stage.loop), editor.constant(stage.iterations - 1)}));
    passed = Linear::of(editor.iteration(stage.loop)) - since;
  }
  std::vector<std::uint32_t> arguments{algebra.emit(since)};
  for (const Tile& tile : stage.tiles) {
    const auto copy = static_cast<ObjectId>(program.objects.size());
    program.objects.push_back({.name = program.objects[tile.source].name + "_tile",
                               .space = AddressSpace::Local,
                               .bytes = static_cast<std::uint64_t>(tile.bytes()),
                               .alignment = 16});
    arguments.insert(arguments.end(), {tile.source, copy});
    Coordinates origin;
    editor.serve(stage.before);
    for (unsigned axis = 0; axis < 3; ++axis) {
      origin[axis] = tile.origin[axis] + passed * tile.advance[axis];
      arguments.push_back(algebra.emit(origin[axis]));
    }
    const Grid layout{.size = tile.size};
    for (const Reference& reference : tile.grid.references) {
      algebra.redirect(reference.site, copy,
                       (layout.index_of(reference.at) - layout.index_of(origin)) * tile.grid.element);
    }
  }
  const SourceLine line =
      program.values[program.sites[stage.tiles[0].grid.references[0].site].instruction].line;
  splice(program, stage.before,
         compiler.compile(copy_kernel(stage, variant.group_size()), device.compiler)->optimised, arguments,
         line);
  tidy(program);
}

}  // namespace clmodel::advice
