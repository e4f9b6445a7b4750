#pragma once

#include <map>

#include "sim/execute/buffers.h"
#include "sim/execute/plan.h"

namespace clmodel::lockstep {

using SharedBuffers = std::map<const Allocation*, SharedBuffer>;

// Those of the launch's allocations that groups need not see apart.
void share_buffers(const Plan& plan, SharedBuffers& shared);

// Some lanes' bytes in an object, all within its bounds.
struct LaneBytes {
  std::span<const std::uint32_t> lanes;
  const std::uint64_t* addresses = nullptr;  // by lane
  std::uint64_t bias = 0;                    // added to an address, gives the offset within the object
  unsigned bytes = 0;                        // of each lane
  bool consecutive = false;                  // both the lanes and their bytes follow one another

  [[nodiscard]] std::uint64_t offset(unsigned lane) const { return addresses[lane] + bias; }
};

// An object's bytes as one thread sees them. `packed` holds each lane's at lane * bytes.
struct Region {
  std::byte* data = nullptr;
  std::uint64_t lane_stride = 0;   // of private memory
  SharedBuffer* shared = nullptr;  // that `data` lies in
  Overlay* overlay = nullptr;      // instead of `data`
  std::uint64_t start = 0;         // within either

  [[nodiscard]] bool holds_values() const { return data != nullptr || overlay != nullptr; }
  void prepare(const LaneBytes& where) const;
  void read(const LaneBytes& where, std::byte* packed) const;
  void write(const LaneBytes& where, const std::byte* packed) const;
};

// One thread's memory.
class Memory {
 public:
  Memory(const Plan& plan, SharedBuffers& shared);

  // Leaves nothing of the last group but its shared writes.
  void begin_group();
  [[nodiscard]] const Region& region(ObjectId object) const { return regions_[object]; }

 private:
  Region own_region(const Plan& plan, ObjectId object);

  std::vector<Region> regions_;
  std::vector<std::unique_ptr<std::byte[], FreeBytes>> owned_;
  std::vector<std::span<std::byte>> scratch_;  // local and private memory
  std::map<const Allocation*, Overlay> overlays_;
};

}  // namespace clmodel::lockstep
