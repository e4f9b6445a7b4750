#pragma once

#include <vector>

#include "model/workload/launch.h"

namespace clmodel {

// A buffer or an image that crosses between host and device for each run of a candidate.
struct HostTransfer {
  Allocation allocation;
  bool to_device = true;
};

// Up go the workload's `inputs`, by default whatever has contents or is only read. Down come its `outputs`,
// by default whatever the last step may write.
std::vector<HostTransfer> host_transfers(const Candidate& candidate);

inline bool takes_allocation(const Parameter& parameter) {
  return parameter.kind == ParameterKind::Image ||
         (parameter.kind == ParameterKind::Pointer && parameter.space != AddressSpace::Local);
}

// Whether the launch's signature lets it write the allocation with this index.
bool may_write(const Launch& launch, std::size_t allocation);

}  // namespace clmodel
