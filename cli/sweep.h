#pragma once

#include <cstdint>
#include <string_view>

#include "cli/cases.h"
#include "cli/device_grid.h"
#include "cli/views/view.h"
#include "sim/predictor.h"

namespace clmodel {

// One of `count` parts of a sweep. Parts are numbered from 0 or from 1: 0/N and N/N are the same one.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;
};

Shard parse_shard(std::string_view text);

struct SweepOptions {
  PredictOptions predict;
  bool transfers = false;  // count in the ranking
  bool sensitivity = false;
  Shard shard;
};

// Predicts every case on every device, on all cores, and hands the comparisons to the view in order.
// Only those in flight are held, so memory does not grow with the sweep.
void run_sweep(CaseStream& cases, const DeviceGrid& devices, Compiler& compiler, const SweepOptions& options,
               View& view);

}  // namespace clmodel
