#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace clmodel {

// The values of one --param or --set: `NAME=VALUE`, a list `1,2,4`, a range `1..7`, `0..64:8` or
// `1KB..1MB:x2`, or a list of ranges. Values are made on demand, so that a long range takes no memory.
class Axis {
 public:
  Axis(std::string_view option, std::string_view assignment);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::string value(std::uint64_t index) const;

  struct Run {
    std::string text;  // a lone value, or the unit of a range
    bool is_range = false;
    double first = 0;
    double step = 1;
    bool multiplies = false;
    std::uint64_t count = 1;
  };

 private:
  std::string name_;
  std::vector<Run> runs_;
  std::uint64_t size_ = 0;
};

// Where a point of a sweep lies on one axis.
struct Coordinate {
  std::string name;
  std::string value;
  std::uint64_t index = 0;
  std::uint64_t size = 1;  // of the axis
};
using Coordinates = std::vector<Coordinate>;

std::vector<Axis> parse_axes(std::string_view option, const std::vector<std::string>& assignments);

// The points are every combination of the axes' values; the last axis varies fastest.
std::uint64_t count_points(const std::vector<Axis>& axes);
Coordinates point_at(const std::vector<Axis>& axes, std::uint64_t index);

std::string to_string(const Coordinates& point);  // as in `W=4096 R=2`

}  // namespace clmodel
