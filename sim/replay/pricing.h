#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "sim/replay/kernel_plan.h"

namespace clmodel {

// A group's access cut into the requests of its warps. Lines are relative to that of the first address.
struct Shape {
  struct Warp {
    RequestCost cost;
    std::uint16_t line_count = 0;
    std::uint32_t first_line = 0;
  };
  std::vector<Warp> warps;
  std::vector<LineTouch> lines;
  BasicRequestCost<float> total;
  float requests = 0;
  std::vector<int> lane_banks;  // of the warp with the most conflicts, if any has
};

struct PricedAccess {
  const Shape* shape = nullptr;
  std::int64_t base = 0;
  bool filtered = false;
  bool jumps = false;  // a uniform read that does not follow on from its object's last one
};

struct PricedVisit {
  BlockId block = 0;
  std::uint32_t first_access = 0;
  const std::uint8_t* lanes = nullptr;  // by warp: how many are active
  float weight = 1;                     // the executions that it stands for
};

struct PricedGroup {
  std::uint64_t group = 0;
  std::vector<PricedVisit> visits;
  std::vector<PricedAccess> accesses;
  std::vector<std::uint8_t> lanes;
  double work = 0;   // its warps' arithmetic and passes, untraced ones included
  double steps = 0;  // to replay it
};

// The line of the first level on which an address falls.
inline std::int64_t line_of(const AccessRoute& route, std::int64_t address) {
  return (route.tiling != nullptr ? route.tiling->tiled(address) : address) >> route.geometry.line_shift;
}

// Cuts traces into requests. Equal patterns are priced once, and groups point at them here.
class Pricer {
 public:
  explicit Pricer(const KernelPlan& plan) : plan_(plan) {}

  PricedGroup price(const GroupTrace& trace);
  // Roughly the memory that the remembered shapes take.
  [[nodiscard]] std::size_t remembered_lines() const { return remembered_lines_; }

 private:
  const Shape& shape_of(const AccessRoute& route, const Pattern& pattern, std::int64_t base);
  void lay_out(const AccessRoute& route, const Pattern& pattern, std::int64_t base);
  Shape cut(const AccessRoute& route);

  const KernelPlan& plan_;
  std::unordered_map<std::uint64_t, Shape> shapes_;
  std::vector<std::int64_t> addresses_;
  std::size_t remembered_lines_ = 0;
};

}  // namespace clmodel
