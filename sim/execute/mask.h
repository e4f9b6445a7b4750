#pragma once

#include <span>
#include <vector>

#include "sim/execute/trace.h"

namespace clmodel::lockstep {

// The work-items that run together. Its other forms are made when first asked for.
class Mask {
 public:
  explicit Mask(unsigned lanes);

  void fill();
  void merge(const Mask& other);
  // Moves the lanes whose flag is 0 to `rest`. `flags` is padded to a multiple of 64.
  // Returns the number of lanes whose flag is 1, and does nothing else if that is all or none.
  unsigned split(const std::uint8_t* flags, Mask& rest);

  [[nodiscard]] const LaneMask& bits() const { return bits_; }
  [[nodiscard]] unsigned count() const { return count_; }
  [[nodiscard]] unsigned rows() const { return rows_; }
  [[nodiscard]] unsigned first() const { return first_; }
  [[nodiscard]] unsigned end() const { return end_; }
  [[nodiscard]] bool full() const { return count_ == size_; }
  [[nodiscard]] bool dense() const { return count_ == end_ - first_; }

  // One byte for each lane, padded to a multiple of 64.
  [[nodiscard]] const std::uint8_t* flags() const;
  [[nodiscard]] std::span<const std::uint32_t> lanes() const;

  std::uint32_t trace_index = no_id;  // in GroupTrace::masks, until the mask changes

 private:
  void summarise();

  LaneMask bits_;
  unsigned size_;
  unsigned count_ = 0;
  unsigned rows_ = 0;
  unsigned first_ = 0;
  unsigned end_ = 0;
  mutable std::vector<std::uint64_t> flags_;
  mutable std::vector<std::uint32_t> lanes_;
  mutable bool has_flags_ = false;
  mutable bool has_lanes_ = false;
};

}  // namespace clmodel::lockstep
