#include "model/workload/transfers.h"

#include <algorithm>
#include <set>

namespace clmodel {

bool may_write(const Launch& launch, std::size_t allocation) {
  for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
    const Parameter& parameter = launch.signature.parameters[i];
    const bool writable = !parameter.is_const && parameter.space != AddressSpace::Constant;
    if (takes_allocation(parameter) && writable && launch.arguments[i].allocation == allocation) return true;
  }
  return false;
}

std::vector<HostTransfer> host_transfers(const Candidate& candidate) {
  std::vector<HostTransfer> transfers;
  std::set<std::string> sent;
  std::set<std::string> fetched;
  const auto lists = [](const std::vector<std::string>& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
  };
  for (const Launch& launch : candidate.steps) {
    for (std::size_t i = 0; i < launch.allocations.size(); ++i) {
      const Allocation& allocation = launch.allocations[i];
      if (allocation.contents.count == 0) continue;
      const bool written = may_write(launch, i);
      const bool filled = allocation.contents.fill != Fill::Constant;
      const bool up = candidate.inputs ? lists(*candidate.inputs, allocation.name) : filled || !written;
      const bool down = candidate.outputs.empty() ? written && &launch == &candidate.steps.back()
                                                  : lists(candidate.outputs, allocation.name);
      if (sent.insert(allocation.name).second && up) transfers.push_back({allocation, true});
      if (down && fetched.insert(allocation.name).second) transfers.push_back({allocation, false});
    }
  }
  return transfers;
}

}  // namespace clmodel
