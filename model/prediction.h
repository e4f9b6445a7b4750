#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/device/device.h"
#include "model/error.h"
#include "model/units.h"
#include "model/workload/launch.h"

namespace clmodel {

// Where time goes.
enum class Cause {
  Launch,
  Dispatch,
  Arithmetic,
  DramBandwidth,
  CacheBandwidth,
  Uncoalesced,  // lines and sectors beyond those that the bytes need
  LocalBandwidth,
  BankConflicts,
  ConstantSerialisation,
  TextureRate,
  Atomics,
  Latency,
  Barriers,
  Count
};

enum class OccupancyLimit { Items, Groups, Registers, LocalMemory, LaunchSize };

struct Occupancy {
  unsigned groups = 0;  // resident on one compute unit
  unsigned warps = 0;
  double fraction = 0;  // of the work-items that a unit can hold
  OccupancyLimit limit = OccupancyLimit::Items;
  unsigned registers = 0;  // per work-item, estimated
  unsigned spilled_registers = 0;
  Bytes local_memory;  // per group
  double waves = 0;
};

// Counts are for the whole launch.
struct LevelTraffic {
  std::size_t level = 0;    // index into Device::levels
  double transactions = 0;  // sectors asked of this level
  double hits = 0;
  double bytes = 0;
};

// All the accesses of one direction that one source line makes to one argument or array.
struct AccessReport {
  Location where;
  std::string object;
  AccessKind kind = AccessKind::Global;
  bool writes = false;
  double requests = 0;                // warp instructions
  double useful_bytes = 0;            // that work-items asked for
  double passes = 0;                  // through the first level
  double conflict_passes = 0;         // those of them that a better pattern would avoid
  std::vector<LevelTraffic> traffic;  // along the path
  double share = 0;                   // of the launch's time
  std::vector<int> lane_banks;        // of its worst request, if it conflicts; -1 for an idle lane
};

struct LineReport {
  Location where;
  double instructions = 0;  // warp instructions
  double share = 0;         // of the launch's time, accesses included
};

struct LaunchReport {
  std::string kernel;
  Seconds time;
  Size3 group_size{};
  Occupancy occupancy;
  double active_lanes = 1;  // mean share of a warp's lanes that work; lower under divergence
  double operations = 0;    // arithmetic lane operations of the whole launch
  std::uint64_t groups = 0;
  std::uint64_t executed_groups = 0;
  std::vector<AccessReport> accesses;
  std::vector<LineReport> lines;
  std::vector<LevelTraffic> traffic;  // one for each level of the device
};

struct Interval {
  Seconds low;
  Seconds high;
};

struct Prediction {
  std::string refusal;  // why the device cannot run this; if set, nothing else is
  Seconds time;
  EnumArray<Cause, Seconds> causes{};  // they add up to `time`
  std::string explanation;             // the main cause in plain words, as in `bank conflicts on tile`
  std::vector<LaunchReport> steps;
  std::vector<std::string> assumptions;  // such as a group size left to the driver
  std::vector<std::string> guesses;      // keys of the guessed device values that this time rests on
  std::optional<Interval> interval;      // if asked for
  std::vector<Seconds> under_guesses;    // likewise; see times_under_guesses

  [[nodiscard]] bool runs() const { return refusal.empty(); }
};

}  // namespace clmodel
