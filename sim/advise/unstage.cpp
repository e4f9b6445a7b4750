#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <span>

#include "sim/advise/grid.h"
#include "sim/program/analysis.h"

// A read of a local copy becomes the load that filled its element: the store's index is solved for the local
// ids, and the solution is put into that load's address.

namespace clmodel::advice {
namespace {

constexpr const char* untraceable = "reads of the local copy cannot be traced back to its source";

using Solution = std::map<ValueId, Linear>;

// The load whose value is stored, perhaps with constants where it would be out of range; or no_id.
ValueId load_behind(const Program& program, ValueId stored) {
  const Instruction& value = program.values[stored];
  if (value.opcode == Opcode::Load) return stored;
  if (value.opcode != Opcode::Phi && value.opcode != Opcode::Select) return no_id;
  ValueId load = no_id;
  for (const ValueId choice : std::span(value.operands).subspan(value.opcode == Opcode::Select ? 1 : 0)) {
    if (program.values[choice].opcode == Opcode::Constant) continue;
    if (program.values[choice].opcode != Opcode::Load) return no_id;
    load = choice;
  }
  return load;
}

// A local array that only ever holds elements of one other array.
struct Copy {
  ObjectId source = no_id;
  std::map<SiteId, SiteId> loads;  // by store
  bool guarded = false;            // some elements are filled apart, so one formula may leave the source
};

std::optional<Copy> copy_in(const Variant& variant, ObjectId array) {
  const Program& program = variant.program;
  Copy copy;
  for (const SiteId site : variant.sites_of(array)) {
    const Instruction& access = program.values[program.sites[site].instruction];
    if (access.opcode == Opcode::Load) continue;
    if (access.opcode != Opcode::Store || program.sites[site].address_from_data) return std::nullopt;
    const ValueId load = load_behind(program, access.operands[1]);
    copy.guarded = copy.guarded || load != access.operands[1];
    if (program.values[access.operands[1]].opcode == Opcode::Constant) continue;
    if (load == no_id) return std::nullopt;
    const Site& from = program.sites[program.values[load].immediate];
    if (from.object == no_id || from.space == AddressSpace::Local || from.space == AddressSpace::Private)
      return std::nullopt;
    if (copy.source != no_id && copy.source != from.object) return std::nullopt;
    copy.source = from.object;
    copy.loads[site] = program.values[load].immediate;
    copy.guarded = copy.guarded ||
                   program.values[program.sites[copy.loads.begin()->first].instruction].block != access.block;
  }
  return copy.source == no_id ? std::nullopt : std::optional(copy);
}

// Rebuilds values for the instruction that the editor serves, with some local ids replaced.
class Substitution {
 public:
  Substitution(Algebra& algebra, Solution solution) : algebra_(algebra), solution_(std::move(solution)) {}

  Linear into(const Linear& form) {
    Linear result = Linear::number(form.constant);
    for (const auto& [value, factor] : form.terms) result = result + term(value) * factor;
    return result;
  }

  [[nodiscard]] bool has_met(ValueId id) const { return met_.contains(id); }

 private:
  Linear term(ValueId id) {
    Editor& editor = algebra_.editor();
    met_.insert(id);
    if (solution_.contains(id)) return solution_.at(id);
    if (editor.is_iteration(id) && !editor.available(id)) return {};
    return solution_[id] = Linear::of(rebuilt(id));
  }

  ValueId rebuilt(ValueId id) {
    Editor& editor = algebra_.editor();
    Instruction value = editor.program().values[id];
    if (editor.available(id) && (value.variance <= Variance::Group || value.opcode <= Opcode::WorkItem))
      return id;
    if (value.opcode == Opcode::Phi || value.opcode > Opcode::PointerAdd) throw Illegal(untraceable);
    for (ValueId& operand : value.operands) {
      const Instruction source = editor.program().values[operand];
      const bool is_index = source.opcode != Opcode::Constant &&
                            (source.type == index_type || source.type == Type{Scalar::I64});
      operand = is_index ? editor.resize(algebra_.emit(into(algebra_.form_of(operand))), source.type)
                         : rebuilt(operand);
    }
    return editor.emit(value.opcode, value.type, value.operands, value.immediate);
  }

  Algebra& algebra_;
  Solution solution_;
  std::set<ValueId> met_;
};

// A solution stretches one store's formula over the whole array. `strides` are its steps in the source along
// each axis, and must also hold for the store's other iterations and for the stores that fill the array with
// it.
bool explains_the_others(Algebra& algebra, const Grid& grid, const Copy& copy, SiteId store,
                         const std::array<std::int64_t, 3>& strides) {
  const auto corner_of = [&](SiteId site) {
    Linear corner = algebra.offset_of(copy.loads.at(site));
    for (unsigned axis = 0; axis < 3; ++axis) corner = corner - grid.place_of(site)[axis] * strides[axis];
    return corner;
  };
  const Linear corner = corner_of(store);
  if (!std::ranges::all_of(corner.terms, [&](const auto& term) {
        return algebra.editor().available(term.first) &&
               !algebra.is_work_item(term.first, WorkItemQuery::LocalId);
      }))
    return false;
  for (std::size_t i = 1; i < grid.references.size(); ++i) {
    const SiteId first = grid.references[i - 1].site;
    const SiteId second = grid.references[i].site;
    if (!copy.loads.contains(first) || !copy.loads.contains(second)) continue;
    const Linear difference = corner_of(first) - corner_of(second);
    if (algebra.is_regular(difference) && difference != Linear{}) return false;
  }
  return true;
}

// The values with which the store would write the element that is read, in its loops' first iterations. For
// each axis the unknown is one term that differs between work-items, the narrowest in its steps.
std::optional<Solution> solve(Algebra& algebra, const Grid& grid, const Copy& copy, SiteId store,
                              SiteId read) {
  const Coordinates& written = grid.place_of(store);
  const Coordinates& wanted = grid.place_of(read);
  const Linear source = algebra.offset_of(copy.loads.at(store));
  std::array<std::int64_t, 3> strides{};
  Solution solution;
  for (unsigned axis = 0; axis < grid.dimensions(); ++axis) {
    std::map<ValueId, std::int64_t> unknowns = written[axis].terms;
    std::erase_if(unknowns, [&](const auto& term) {
      return term.second < 0 || algebra.editor().is_iteration(term.first) || solution.contains(term.first) ||
             algebra.variant().program.values[term.first].variance != Variance::Item;
    });
    if (unknowns.empty()) return std::nullopt;
    const auto [unknown, factor] =
        *std::ranges::min_element(unknowns, {}, [](const auto& term) { return term.second; });
    const Linear multiple =
        wanted[axis] - Substitution(algebra, {}).into(written[axis] - Linear::of(unknown) * factor);
    if (multiple.common_divisor() % factor != 0) return std::nullopt;
    solution[unknown] = multiple / factor;
    strides[axis] = source.factor_of(unknown) / factor;
  }
  if (algebra.is_regular(source) && !explains_the_others(algebra, grid, copy, store, strides))
    return std::nullopt;
  return solution;
}

// Such a store says nothing of how the source goes on across that edge.
bool fills_an_edge(const Grid& grid, SiteId store) {
  const Coordinates& place = grid.place_of(store);
  return std::any_of(place.begin(), place.begin() + grid.dimensions(),
                     [](const Linear& along) { return along.terms.empty(); });
}

// Where in the source a read finds its value. An unrolled loop refills the array, so the latest store counts.
Linear source_offset(Algebra& algebra, std::span<const Grid> grids, const Copy& copy, SiteId read) {
  for (auto entry = std::reverse_iterator(copy.loads.lower_bound(read)); entry != copy.loads.rend();
       ++entry) {
    if (fills_an_edge(grids.front(), entry->first) && entry->first != copy.loads.begin()->first) continue;
    for (const Grid& grid : grids) {
      const std::optional<Solution> solution = solve(algebra, grid, copy, entry->first, read);
      if (!solution) continue;
      Substitution substitution(algebra, *solution);
      Linear offset = substitution.into(algebra.offset_of(entry->second));
      // The load may have its own form of an unknown, which has then not moved with it.
      for (const auto& [unknown, value] : *solution) {
        if (value != Linear::of(unknown) && !substitution.has_met(unknown)) throw Illegal(untraceable);
      }
      return offset;
    }
  }
  throw Illegal(untraceable);
}

Linear kept_inside(Algebra& algebra, const Linear& offset, std::int64_t last, std::int64_t element) {
  Editor& editor = algebra.editor();
  const ValueId above =
      editor.emit(Opcode::SMax, index_type, {algebra.emit(offset / element), editor.constant(0)});
  return Linear::of(editor.emit(Opcode::SMin, index_type, {above, editor.constant(last / element)})) *
         element;
}

void drop(Variant& variant, ObjectId array, const Copy& copy) {
  Program& program = variant.program;
  variant.require_known_sites(array);
  variant.require_read_only(copy.source);
  Algebra algebra(variant);
  const std::array grids{local_grid(algebra, array), flat_grid(algebra, array)};
  for (const auto& [store, load] : copy.loads)
    algebra.offset_of(load);  // adds the ids and counters that it needs
  find_variances(program);
  std::vector<SiteId> stores;
  std::vector<SiteId> reads;
  for (const SiteId site : variant.sites_of(array))
    (writes_memory(program.values[program.sites[site].instruction].opcode) ? stores : reads).push_back(site);
  const std::string& name = program.objects[array].name;
  variant.instructions.push_back(fmt::format("{}: remove the copy to {}.", variant.lines_of(stores), name));
  variant.instructions.push_back(fmt::format("{}: read {} in place of {}.", variant.lines_of(reads),
                                             program.objects[copy.source].name, name));

  for (const SiteId read : reads) {
    algebra.editor().serve(program.sites[read].instruction);
    Linear offset = source_offset(algebra, grids, copy, read);
    if (copy.guarded) {
      offset = kept_inside(algebra, offset, variant.bytes_of(copy.source) - program.sites[read].bytes,
                           std::gcd(offset.common_divisor(), grids[0].element));
    }
    algebra.redirect(read, copy.source, offset);
  }
  for (const SiteId site : stores) erase(program, program.sites[site].instruction);
  variant.set_bytes(array, 0);
  tidy(program);
}

// Barriers matter while the kernel reads memory that it, or another of its work-items, writes.
bool communicates(const Program& program) {
  const std::vector<bool> written = written_objects(program);
  return std::ranges::any_of(program.sites, [&](const Site& site) {
    return site.space != AddressSpace::Private && reads_memory(program.values[site.instruction].opcode) &&
           (site.object == no_id || written[site.object]);
  });
}

}  // namespace

void drop_local_stages(Variant& variant) {
  Program& program = variant.program;
  bool dropped = false;
  for (ObjectId array = 0; array < program.objects.size(); ++array) {
    if (program.objects[array].space != AddressSpace::Local) continue;
    if (const std::optional<Copy> copy = copy_in(variant, array)) {
      drop(variant, array, *copy);
      dropped = true;
    }
  }
  if (!dropped) throw Illegal("no local array is a plain copy of an argument");
  if (communicates(program)) return;
  for (ValueId id = 0; id < program.values.size(); ++id) {
    if (program.values[id].opcode == Opcode::Barrier) erase(program, id);
  }
  variant.instructions.emplace_back("Remove the barriers.");
  tidy(program);
}

}  // namespace clmodel::advice
