#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "model/analytic/summary.h"
#include "sim/execution.h"
#include "sim/machine/machine_code.h"
#include "sim/machine/work_item_loops.h"

namespace clmodel {

// One memory instruction, with all that pricing and replaying it need.
struct AccessRoute {
  IssuedAccess issued;
  std::uint32_t in_block = 0;  // which of a visit's accesses has its addresses
  std::uint32_t stream = 0;
  std::uint32_t flow = 0;
  std::uint32_t shape_class = 0;  // instructions of one class turn equal addresses into equal requests
  Geometry geometry;
  const Tiling* tiling = nullptr;  // of an image
  const Motion* motion = nullptr;
  bool per_resident = false;  // local or private memory
  std::uint64_t object_bytes = 0;
  float texel_cost = 0;     // fetches that one texel counts for
  float filtered_cost = 0;  // bilinear samples that one filtered read counts for
};

// An execution's code for one structure of device.
class KernelPlan {
 public:
  KernelPlan(const Execution& execution, const Device& device);
  KernelPlan(const KernelPlan&) = delete;
  KernelPlan& operator=(const KernelPlan&) = delete;

  const Execution& execution;
  unsigned warp_size;
  unsigned warps;  // in a group
  MachineCode code;
  std::vector<LoopedBlock> looped;               // by block, on a CPU
  std::vector<std::vector<AccessRoute>> routes;  // by block, in the order of its steps
  std::map<SourceLine, std::size_t> line_index;
  Summary outline;  // with streams, flows and lines named, and every count zero

 private:
  AccessRoute route_of(const Device& device, const IssuedAccess& issued);
  std::uint32_t stream_of(const MemoryOp& op);

  std::map<std::pair<ObjectId, unsigned>, Tiling> tilings_;
  std::map<std::pair<std::size_t, std::uint32_t>, std::uint32_t> flows_;
  std::map<std::tuple<std::uint32_t, std::uint32_t, bool>, std::uint32_t> shape_classes_;
  Footprint spill_footprint_;
  Motion no_motion_;
};

}  // namespace clmodel
