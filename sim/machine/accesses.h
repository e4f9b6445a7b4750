#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/device/device.h"
#include "model/rules/request.h"
#include "model/workload/launch.h"
#include "sim/program/analysis.h"

namespace clmodel {

// One memory instruction of the machine: a site, a piece of one, or several merged.
struct MemoryOp {
  SiteId site = no_id;  // whose addresses it uses; no_id for a register spill
  ObjectId object = 0;
  AccessKind kind = AccessKind::Global;
  Direction direction = Direction::Read;
  std::uint32_t offset = 0;
  std::uint32_t bytes = 0;
  bool one_lane = false;  // an atomic that one lane does for its warp
  bool uniform = false;   // at a run-time address that the compiler knows all lanes to share
  bool compares = false;  // an atomic with two operands
  bool coherent = false;  // a volatile read of global memory
  bool float_coordinates = false;
  SourceLine line;
};

struct SiteCode {
  std::vector<MemoryOp> ops;
  SiteId merged_into = no_id;  // the site whose ops serve this one
};

// An address as a value plus a constant.
struct BaseAndOffset {
  ValueId base = no_id;
  std::int64_t offset = 0;
};

class AccessPlan {
 public:
  // `objects` gives, by site, the object that execution found it to touch.
  AccessPlan(const Program& program, const Launch& launch, const Device& device,
             std::span<const ObjectId> objects);

  [[nodiscard]] const SiteCode& of(SiteId site) const { return sites_[site]; }
  // Whether the compiler has to keep `load` after `write`.
  [[nodiscard]] bool must_follow(SiteId load, SiteId write) const;

 private:
  [[nodiscard]] AccessKind kind_of(SiteId site) const;
  [[nodiscard]] bool is_restrict(ObjectId object) const;
  [[nodiscard]] bool is_read_only(ObjectId object) const;
  [[nodiscard]] std::uint32_t widest(AccessKind kind) const;
  void split(SiteId site);
  void merge(std::vector<SiteId>& run);

  const Program& program_;
  const Launch& launch_;
  const Device& device_;
  std::span<const ObjectId> objects_;
  std::vector<bool> written_;
  std::vector<BaseAndOffset> addresses_;
  std::vector<SiteCode> sites_;
};

Direction direction_of(const Program& program, SiteId site);

// The size of the private array that a site touches, if that is small enough to stay in registers; else 0.
unsigned words_in_registers(const Program& program, const Device& device, SiteId id);

// Null unless the object is an image.
const ImageShape* image_of(const Program& program, const Launch& launch, ObjectId object);
// The whole of an object; of a private one, a single work-item's copy.
std::uint64_t bytes_of(const Program& program, const Launch& launch, ObjectId object);
Bytes local_memory_of(const Program& program, const Launch& launch);

}  // namespace clmodel
