#include <algorithm>
#include <bit>
#include <set>

#include "sim/advise/grid.h"
#include "sim/execute/executor.h"
#include "sim/program/analysis.h"

// Each coordinate is made the address of a read from the middle of a vast blank buffer, and the trace then
// shows its range.

namespace clmodel::advice {
namespace {

constexpr std::int64_t middle = std::int64_t{1} << 31;
constexpr std::uint64_t most_instructions = 200'000;

// References that differ only by constants share a probe.
struct Probe {
  unsigned axis = 0;
  std::int64_t least_offset = Box::far;
  std::int64_t greatest_offset = -Box::far;
};

// Gives the probes in the order of their sites.
std::vector<Probe> add_probes(Variant& variant, ObjectId ruler, const Grid& grid) {
  Algebra algebra(variant);
  std::map<std::tuple<BlockId, unsigned, std::map<ValueId, std::int64_t>>, std::size_t> known;
  std::vector<Probe> probes;
  for (const Reference& reference : grid.references) {
    const Site site = variant.program.sites[reference.site];
    for (unsigned axis = 0; axis < 3; ++axis) {
      const Linear& at = reference.at[axis];
      const auto [entry, is_new] =
          known.try_emplace({variant.program.values[site.instruction].block, axis, at.terms}, probes.size());
      if (is_new) {
        algebra.editor().serve(site.instruction);
        const ValueId start = algebra.emit_address(ruler, Linear::number(middle));
        const ValueId address = algebra.editor().emit(Opcode::PointerAdd, {Scalar::Pointer},
                                                      {start, algebra.emit({at.terms})}, 1);
        algebra.editor().access(Opcode::Load, {Scalar::I8}, {address},
                                {.object = ruler, .bytes = 1, .is_volatile = true});
        probes.push_back({axis});
      }
      Probe& probe = probes[entry->second];
      probe.least_offset = std::min(probe.least_offset, at.constant);
      probe.greatest_offset =
          std::max(probe.greatest_offset, at.constant + (axis == 0 ? site.bytes / grid.element - 1 : 0));
    }
  }
  return probes;
}

void widen(Box& box, const Probe& probe, const Access& access, const Pattern& pattern) {
  const auto [least, greatest] = pattern.offsets.empty() ? std::ranges::minmax_result<std::int32_t>{}
                                                         : std::ranges::minmax(pattern.offsets);
  const std::int64_t base = access.base - middle;
  box.low[probe.axis] =
      std::min(box.low[probe.axis], base + (std::int64_t{least} << pattern.shift) + probe.least_offset);
  box.high[probe.axis] = std::max(box.high[probe.axis],
                                  base + (std::int64_t{greatest} << pattern.shift) + probe.greatest_offset);
}

std::uint64_t items_in(const LaneMask& mask) {
  std::uint64_t items = 0;
  for (const std::uint64_t word : mask) items += std::popcount(word);
  return items;
}

std::set<std::uint64_t> probed_groups(const Variant& variant) {
  Size3 counts = variant.launch.range.global;
  for (unsigned axis = 0; axis < 3; ++axis) counts[axis] /= variant.group_size()[axis];
  return {0, (counts[2] / 2 * counts[1] + counts[1] / 2) * counts[0] + counts[0] / 2, volume(counts) - 1};
}

}  // namespace

bool Box::within(const std::array<std::int64_t, 3>& size) const {
  for (unsigned axis = 0; axis < 3; ++axis) {
    if (low[axis] < 0 || high[axis] >= size[axis]) return false;
  }
  return true;
}

Box footprint_of(const Variant& variant, const Grid& grid) {
  Variant probed = variant;
  const auto ruler = static_cast<ObjectId>(probed.program.objects.size());
  probed.program.objects.emplace_back();
  probed.pass_as_argument(ruler, {.count = 2 * middle});
  const std::vector<Probe> probes = add_probes(probed, ruler, grid);
  tidy(probed.program);

  const Program& program = probed.program;
  const std::vector<SiteId> sites = probed.sites_of(ruler);
  std::vector<std::vector<std::pair<SiteId, Probe>>> by_block(
      program.blocks.size());  // by the site's place in it
  for (std::size_t i = 0; i < sites.size(); ++i) {
    const BlockId block = program.values[program.sites[sites[i]].instruction].block;
    SiteId first = sites[i];
    while (first > 0 && program.values[program.sites[first - 1].instruction].block == block) --first;
    by_block[block].emplace_back(sites[i] - first, probes[i]);
  }

  Box box;
  const Executor executor(program, probed.launch, probed.group_size(), Writes::Isolated);
  for (const std::uint64_t group : probed_groups(variant)) {
    const GroupTrace trace = executor.run(group, {.give_up_after = most_instructions});
    box.complete = box.complete && trace.complete;
    for (const Visit& visit : trace.visits) {
      for (const auto& [place, probe] : by_block[visit.block]) {
        const Access& access = trace.accesses[visit.first_access + place];
        widen(box, probe, access, *trace.patterns[access.pattern]);
        box.whole_groups =
            box.whole_groups && items_in(trace.masks[visit.mask]) == volume(variant.group_size());
      }
    }
  }
  return box;
}

}  // namespace clmodel::advice
