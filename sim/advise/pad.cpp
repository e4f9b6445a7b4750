#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "sim/advise/grid.h"

namespace clmodel::advice {

void pad_local_array(Variant& variant, ObjectId object, const Device& device) {
  variant.require_known_sites(object);
  const std::string name = variant.program.objects[object].name;
  const MemoryLevel& level = device.levels[device.paths[AccessKind::Local].front()];
  Algebra algebra(variant);
  Editor& editor = algebra.editor();
  const Grid grid = local_grid(algebra, object);
  // Less than a bank would move nothing, and less than an access would misalign it.
  std::int64_t padding = std::max<std::int64_t>(level.bank_width.value / grid.element, 1);
  for (const Reference& reference : grid.references) {
    const Site& site = variant.program.sites[reference.site];
    if (site.bytes > grid.element && grid.dimensions() == 1)
      throw Illegal("padding would split the wide accesses to " + name);
    padding = std::max(padding, site.bytes / grid.element);
  }
  const std::int64_t row =
      grid.dimensions() > 1
          ? grid.size[0]
          : std::bit_ceil<std::uint64_t>(level.banks * level.bank_width.value / grid.element);
  const std::int64_t count = grid.count() + (grid.count() + row - 1) / row * padding;
  const std::string lines = variant.lines_of(variant.sites_of(object));
  variant.instructions.push_back(
      grid.dimensions() > 1
          ? fmt::format("{}: make the rows of {} {} elements long in place of {}.", lines, name,
                        row + padding, row)
          : fmt::format("{}: give {} {} elements, and keep element i at i + i / {}{}.", lines, name, count,
                        row, padding > 1 ? fmt::format(" * {}", padding) : ""));

  for (const Reference& reference : grid.references) {
    Linear rows = reference.at[1];
    if (grid.dimensions() == 1) {
      editor.serve(variant.program.sites[reference.site].instruction);
      const ValueId index = algebra.emit(reference.at[0]);
      rows = Linear::of(editor.emit(Opcode::LShr, index_type,
                                    {index, editor.constant(std::bit_width<std::uint64_t>(row) - 1)}));
    }
    algebra.redirect(reference.site, object, (grid.index_of(reference.at) + rows * padding) * grid.element);
  }
  variant.set_bytes(object, count * grid.element);
  tidy(variant.program);
}

}  // namespace clmodel::advice
