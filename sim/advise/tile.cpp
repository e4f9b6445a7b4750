#include "sim/advise/tile.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "sim/program/analysis.h"

namespace clmodel::advice {
namespace {

// A stage larger than this part of the room starts to cost occupancy.
constexpr std::int64_t modest_share = 6;

// Phis come before WorkItem among the opcodes, and arithmetic before Load.
ValueId start_of(const Program& program, BlockId block, Opcode from) {
  return *std::ranges::find_if(program.blocks[block].instructions,
                               [&](ValueId id) { return program.values[id].opcode >= from; });
}

// The terms that a group knows where the stage begins.
Coordinates shared_part(Algebra& algebra, Coordinates at) {
  Editor& editor = algebra.editor();
  for (Linear& coordinate : at) {
    coordinate.constant = 0;
    std::erase_if(coordinate.terms, [&](const auto& term) {
      return editor.program().values[term.first].variance > Variance::Group || !editor.available(term.first);
    });
  }
  return at;
}

// Whether loaded values decide the address, or how far a loop takes it.
bool follows_data(const Program& program, const Reference& reference) {
  const Site& site = program.sites[reference.site];
  std::vector<ValueId> conditions;
  for (const Loop& loop : program.loops) {
    if (loop.holds(program.values[site.instruction].block))
      std::ranges::copy(exit_conditions(program, loop), std::back_inserter(conditions));
  }
  const std::vector<bool> read = slice_of(program, conditions).objects;
  return site.address_from_data || std::ranges::count(read, true) != 0;
}

// The groups that were run may lie at borders, where guards hide part of the halo.
void include_all_items(Box& box, const Algebra& algebra, const Linear& at, unsigned axis) {
  const Variant& variant = algebra.variant();
  std::int64_t low = at.constant;
  std::int64_t high = at.constant;
  for (const auto& [value, factor] : at.terms) {
    if (!algebra.is_work_item(value, WorkItemQuery::LocalId)) return;
    (factor < 0 ? low : high) +=
        factor * static_cast<std::int64_t>(variant.group_size()[algebra.dimension_of(value)] - 1);
  }
  box.low[axis] = std::min(box.low[axis], low);
  box.high[axis] = std::max(box.high[axis], high);
}

// Whether the coordinates are the same in every group, so that a few can stand for all.
bool same_in_all_groups(const Algebra& algebra, const Grid& grid) {
  std::vector<ValueId> terms;
  for (const Reference& reference : grid.references) {
    const Linear index = grid.index_of(reference.at);
    for (const auto& [value, factor] : index.terms) terms.push_back(value);
  }
  const std::vector<bool> used = slice_of(algebra.variant().program, terms).values;
  for (ValueId id = 0; id < used.size(); ++id) {
    if (used[id] && (algebra.is_work_item(id, WorkItemQuery::GlobalId) ||
                     algebra.is_work_item(id, WorkItemQuery::GroupId)))
      return false;
  }
  return true;
}

enum class Span { Kernel, Iteration };

// Fits a tile around the references, as seen from the part of their coordinates that the group shares.
std::optional<Tile> fitted(Algebra& algebra, ObjectId object, Grid grid, ValueId before, Span span) {
  const Program& program = algebra.variant().program;
  if (std::ranges::any_of(grid.references,
                          [&](const Reference& each) { return follows_data(program, each); }))
    return std::nullopt;
  Tile tile{.source = object, .clamps_each_axis = unclamp(algebra, grid)};
  tile.grid = grid;
  find_variances(algebra.variant().program);
  algebra.editor().serve(before);
  tile.origin = shared_part(algebra, grid.references[0].at);
  for (Reference& reference : grid.references) {
    for (unsigned axis = 0; axis < 3; ++axis) reference.at[axis] = reference.at[axis] - tile.origin[axis];
  }
  if (!same_in_all_groups(algebra, grid)) return std::nullopt;
  Box box = footprint_of(algebra.variant(), grid);
  // A copy inside a loop has barriers there, which every work-item must reach.
  if (box.empty() || !(span == Span::Kernel ? box.complete : box.whole_groups)) return std::nullopt;
  double count = 1;
  for (unsigned axis = 0; axis < 3; ++axis) {
    for (const Reference& reference : grid.references)
      include_all_items(box, algebra, reference.at[axis], axis);
    tile.origin[axis].constant = box.low[axis];
    tile.size[axis] = box.high[axis] - box.low[axis] + 1;
    count *= tile.size[axis];
  }
  return count <= Box::far ? std::optional(tile) : std::nullopt;
}

Tile fixed_tile(Algebra& algebra, ObjectId object, ValueId before, std::int64_t room) {
  const Grid flat = flat_grid(algebra, object);
  Tile whole{.source = object, .grid = flat, .size = flat.size};
  const std::optional<Tile> part =
      fitted(algebra, object, buffer_grid(algebra, object), before, Span::Kernel);
  if (!part || part->count() >= whole.count()) return whole;
  // An array that is indexed in other ways is a table, any entry of which may be wanted.
  const bool regular = std::ranges::all_of(part->grid.references, [&](const Reference& each) {
    return algebra.is_regular(part->grid.index_of(each.at));
  });
  return whole.bytes() <= room && !regular ? whole : *part;
}

// The loop with the most accesses to the objects; of those, the innermost.
std::uint32_t busiest_loop(const Variant& variant, const std::vector<ObjectId>& objects) {
  std::map<std::uint32_t, int> accesses;
  for (const Site& site : variant.program.sites) {
    const std::uint32_t loop = variant.program.blocks[variant.program.values[site.instruction].block].loop;
    if (loop != no_id && std::ranges::count(objects, site.object) != 0) ++accesses[loop];
  }
  return accesses.empty() ? no_id : std::ranges::max_element(accesses, {}, [](const auto& entry) {
                                      return std::pair(entry.second, entry.first);
                                    })->first;
}

// Grows the tiles of one iteration to serve `iterations`.
Stage stretched(Stage stage, std::int64_t iterations) {
  stage.iterations = iterations;
  for (Tile& tile : stage.tiles) {
    for (unsigned axis = 0; axis < 3; ++axis) {
      tile.size[axis] += std::abs(tile.advance[axis]) * (iterations - 1);
      tile.origin[axis].constant += std::min<std::int64_t>(tile.advance[axis], 0) * (iterations - 1);
    }
  }
  return stage;
}

std::optional<Stage> moving_stage(Algebra& algebra, const std::vector<ObjectId>& objects, std::int64_t room) {
  Program& program = algebra.variant().program;
  Stage stage{.loop = busiest_loop(algebra.variant(), objects)};
  if (stage.loop == no_id) return std::nullopt;
  const Loop loop = program.loops[stage.loop];
  const ValueId iteration = algebra.editor().iteration(stage.loop);
  stage.before = start_of(program, loop.header, Opcode::WorkItem);
  std::int64_t fastest = 0;
  for (const ObjectId object : objects) {
    Grid grid = buffer_grid(algebra, object);
    std::erase_if(grid.references, [&](const Reference& each) {
      return !loop.holds(program.values[program.sites[each.site].instruction].block);
    });
    std::optional<Tile> tile =
        grid.references.empty() ? std::nullopt : fitted(algebra, object, grid, stage.before, Span::Iteration);
    if (!tile || program.values[iteration].variance > Variance::Group) return std::nullopt;
    for (unsigned axis = 0; axis < 3; ++axis) {
      tile->advance[axis] = tile->origin[axis].factor_of(iteration);
      tile->origin[axis].terms.erase(iteration);
      fastest = std::max(fastest, std::abs(tile->advance[axis]));
      // Only the iteration may change the origin, or a copy would go stale.
      if (std::ranges::any_of(tile->origin[axis].terms,
                              [&](const auto& term) { return loop.holds(program.values[term.first].block); }))
        return std::nullopt;
    }
    stage.tiles.push_back(*tile);
  }
  if (fastest == 0) return std::nullopt;
  // A tile as long as the group is wide has each work-item copy one element.
  auto iterations = static_cast<std::int64_t>(
      std::bit_floor(std::max<std::uint64_t>(algebra.variant().group_size()[0] / fastest, 1)));
  while (iterations > 1 && stretched(stage, iterations).bytes() > room / 2) iterations /= 2;
  return stretched(stage, iterations);
}

}  // namespace

std::int64_t Stage::bytes() const {
  std::int64_t sum = 0;
  for (const Tile& tile : tiles) sum += tile.bytes();
  return sum;
}

Stage plan_stage(Algebra& algebra, const std::vector<ObjectId>& objects, std::int64_t room) {
  Stage stage{.before = start_of(algebra.variant().program, 0, Opcode::Load)};
  for (const ObjectId object : objects)
    stage.tiles.push_back(fixed_tile(algebra, object, stage.before, room));
  if (stage.bytes() > room / modest_share) {
    const std::optional<Stage> moving = moving_stage(algebra, objects, room);
    if (moving && moving->bytes() < stage.bytes()) stage = *moving;
  }
  if (stage.bytes() <= room) return stage;
  const char* need = std::ranges::all_of(stage.tiles, &Tile::is_whole)
                         ? "no tile was found that bounds a group's reads; a whole copy takes"
                         : "a group may read";
  throw Illegal(fmt::format("{} {} bytes, and {} of local memory are free", need, stage.bytes(), room));
}

}  // namespace clmodel::advice
