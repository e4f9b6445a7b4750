#include "sim/replay/set_conflicts.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "sim/replay/cache.h"

namespace clmodel {
namespace {

// A first cache takes its set from the address within a page, so its sets are alike on all CPUs. The second's
// are typical.
constexpr unsigned line_shift = 6, first_sets = 64, second_sets = 1024, ways = 12;
constexpr double first_only = 0.3;  // of the cost of a conflict in both
constexpr std::size_t affordable_accesses = 1 << 14, longest_region = 1 << 11;

struct Step {
  const Access* access;
  const Pattern* pattern;
  std::uint32_t stream;
};

// The accesses of global and local memory from one barrier to the next.
std::vector<std::vector<Step>> regions_of(const KernelPlan& plan, const GroupTrace& trace) {
  std::vector<std::vector<Step>> regions(1);
  for (const Visit& visit : trace.visits) {
    for (const AccessRoute& route : plan.routes[visit.block]) {
      if (route.issued.follows_barrier) regions.emplace_back();
      const MemoryOp& op = route.issued.op;
      if (op.site == no_id || op.kind == AccessKind::Private || regions.back().size() == longest_region)
        continue;
      const Access& access = trace.accesses[visit.first_access + route.in_block];
      regions.back().push_back({&access, trace.patterns[access.pattern].get(), route.stream});
    }
    if (plan.code.blocks[visit.block].ends_after_barrier) regions.emplace_back();
  }
  return regions;
}

}  // namespace

void add_set_conflicts(const KernelPlan& plan, const GroupTrace& trace, Summary& summary) {
  Cache first(first_sets * ways, ways, false), second(second_sets * ways, ways, false);
  std::unordered_set<std::uint64_t> seen;
  std::vector<double> accesses(summary.streams.size()), conflicts(accesses.size());
  std::size_t all = 0;
  for (const std::vector<Step>& region : regions_of(plan, trace)) {
    const std::size_t items =
        std::min<std::size_t>(summary.needs.items, affordable_accesses / (region.size() + 1));
    for (std::size_t item = 0; item < items; ++item) {
      for (const auto& [access, pattern, stream] : region) {
        if ((pattern->mask[item / 64] >> item % 64 & 1) == 0) continue;
        const std::int64_t offset =
            pattern->offsets.empty() ? 0 : std::int64_t{pattern->offsets[item]} << pattern->shift;
        const std::uint64_t line =
            std::uint64_t{access->object} * 0x10000000101 + ((access->base + offset) >> line_shift);
        ++accesses[stream], ++all;
        if (std::exchange(first.touch(line).valid, 1) != 0) continue;
        const double cost = std::exchange(second.touch(line).valid, 1) != 0 ? first_only : 1;
        conflicts[stream] += seen.insert(line).second ? 0 : cost;
      }
    }
    if (all > 2 * affordable_accesses) break;
  }
  for (std::size_t i = 0; i < accesses.size(); ++i)
    summary.streams[i].conflict_share = accesses[i] > 0 ? conflicts[i] / accesses[i] : 0;
}

}  // namespace clmodel
