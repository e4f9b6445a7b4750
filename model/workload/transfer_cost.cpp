#include "model/workload/transfer_cost.h"

#include "model/workload/transfers.h"

namespace clmodel {

TransferCost transfer_cost(const Candidate& candidate, const Device& device) {
  const Hertz clock = device.compute.clock;
  const Transfer& link = device.transfer;
  TransferCost cost;
  for (const HostTransfer& transfer : host_transfers(candidate)) {
    const auto bytes = static_cast<double>(transfer.allocation.contents.bytes());
    cost.copies += (link.latency.at(clock) + link.bandwidth.each(clock) * bytes) / clock;
    if (transfer.allocation.image) cost.tiling += link.tiling_bandwidth.each(clock) * bytes / clock;
  }
  return cost;
}

}  // namespace clmodel
