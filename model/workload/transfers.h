#pragma once
// Defined inline, because the runner shares these and does not link the model.

#include <algorithm>
#include <set>
#include <vector>

#include "model/workload/launch.h"

namespace clmodel {

inline bool takes_allocation(const Parameter& parameter) {
  return parameter.kind == ParameterKind::Image ||
         (parameter.kind == ParameterKind::Pointer && parameter.space != AddressSpace::Local);
}

inline bool may_write(const Parameter& parameter) {
  return takes_allocation(parameter) && !parameter.is_const && parameter.space != AddressSpace::Constant;
}

// Whether the launch's signature lets it write the allocation with this index.
inline bool may_write(const Launch& launch, std::size_t allocation) {
  for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
    if (may_write(launch.signature.parameters[i]) && launch.arguments[i].allocation == allocation)
      return true;
  }
  return false;
}

// A buffer or an image that crosses between host and device for each run of a candidate.
struct HostTransfer {
  Allocation allocation;
  bool to_device = true;
};

// Up go the workload's `inputs`, by default whatever has contents or is only read. Down come its `outputs`,
// by default whatever the last step may write.
inline std::vector<HostTransfer> host_transfers(const Candidate& candidate) {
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
