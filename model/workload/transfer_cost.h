#pragma once

#include "model/device/device.h"
#include "model/workload/launch.h"

namespace clmodel {

// What a run costs besides its kernels.
struct TransferCost {
  Seconds copies;  // of host_transfers(), across the bus
  Seconds tiling;  // of the images among them, to or from the tiled layout

  [[nodiscard]] Seconds total() const { return copies + tiling; }
};

TransferCost transfer_cost(const Candidate& candidate, const Device& device);

}  // namespace clmodel
