#pragma once

#include "sim/builtins/image.h"
#include "sim/execute/group_state.h"
#include "sim/execute/memory.h"

namespace clmodel::lockstep {

// Checks, traces and carries out one thread's memory instructions.
class Accessor {
 public:
  Accessor(GroupState& state, SharedBuffers& shared);

  void begin_group() { memory_.begin_group(); }
  void run(SiteId site, const Mask& mask);

 private:
  // accessor.cpp
  void run_lane_by_lane(SiteId site, const Mask& mask);
  [[nodiscard]] ObjectId object_at(const Site& site, std::uint64_t address) const;
  [[noreturn]] void out_of_bounds(SiteId site, ObjectId object, std::uint64_t address, unsigned lane) const;
  void move(SiteId site, const Region& region, const LaneBytes& where);
  void load(const AccessPlan& access, const Region& region, const LaneBytes& where);
  void store(const AccessPlan& access, const Region& region, const LaneBytes& where);

  // atomics.cpp
  template <class Word>
  void atomic(SiteId site, const Region& region, const LaneBytes& where);

  // images.cpp
  void run_image(SiteId site, const Mask& mask);
  LaneBytes texels_inside(const Mask& mask, unsigned tap, unsigned texel_bytes);

  GroupState& state_;
  const Plan& plan_;
  Memory memory_;
  std::vector<Spread> spreads_;  // by site, of its latest execution
  std::vector<std::byte> packed_;
  std::vector<std::uint64_t> addresses_;
  std::vector<std::uint32_t> lanes_;
  Texels texels_;
};

}  // namespace clmodel::lockstep
