#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/analytic/footprint.h"
#include "model/device/device.h"
#include "model/error.h"
#include "model/rules/occupancy.h"
#include "model/rules/request.h"

// An execution boiled down to counts, which hold for any device of the same structure whatever its memory's
// sizes and speeds. Counts are those of a mean work-group.

namespace clmodel {

// All accesses of one direction to one object along one path.
struct Stream {
  std::string name;
  std::uint32_t object = 0;
  AccessKind kind = AccessKind::Global;
  Direction direction = Direction::Read;
  const Footprint* footprint = nullptr;
  bool reads_own_writes = false;  // a group reads only what it has written
  bool compares = false;          // atomics with two operands, which take twice as long
  bool coherent = false;          // volatile reads, which pass the near cache by
  double unfinished_share = 0;    // of the written sectors: those left partly written for a while
  double joined_share = 0;        // of the written lines: those that leave together with the write before
  double conflict_share = 0;      // of a CPU's accesses: those that find their line pushed out of its set
  double channel_imbalance = 1;   // the busiest DRAM channel's load over the mean
  double hottest_share = 0;       // of its atomics, which go to the most contended block
  double waits = 0;               // how often one warp stalls until these loads return

  [[nodiscard]] double operands() const { return compares ? 2 : 1; }
};

// The part of a stream that one source line issues.
struct Flow {
  std::size_t line = 0;  // index into Summary::lines
  std::size_t stream = 0;
  double requests = 0;
  double useful_bytes = 0;
  double texels = 0;  // lanes, weighted by their texels' width
  double filtered_texels = 0;
  double uniform_requests = 0;  // that jump to an address which the compiler knows all lanes to share
  BasicRequestCost<double> cost;
  std::vector<int> lane_banks;  // of its worst request
};

struct LineWork {
  Location where;
  double instructions = 0;
  double issue_cycles = 0;  // of one scheduler
  EnumArray<OpClass, double> pipe_cycles{};
};

struct Summary {
  std::string kernel;
  Size3 group_size{};
  std::uint64_t groups = 0;
  std::uint64_t executed_groups = 0;
  GroupNeeds needs;
  std::vector<Stream> streams;
  std::vector<Flow> flows;
  std::vector<LineWork> lines;
  double operations = 0;
  double active_lanes = 1;
  // What one warp goes through, from the group's start to its end.
  Cycles arithmetic_chain;
  double waits = 0;
  double barriers = 0;
  double idle_requests = 0;     // of all its warps: predicated accesses in which no lane is active
  double barrier_arrivals = 0;  // of all its warps
  double mispredictions = 0;    // on a CPU
  Cycles overlapped_chain;      // likewise: of the code outside its work-items' own loops
  double heaviest_group = 1;    // its work over the mean
};

}  // namespace clmodel
