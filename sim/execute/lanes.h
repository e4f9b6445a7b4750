#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace clmodel::lockstep {

// Work-items are computed in chunks, each a few machine vectors.
inline constexpr unsigned chunk_lanes = 16;

// One scalar for each work-item, in a thread's frame. A uniform register is a single chunk of equal values
// that stands for every chunk, so one loop serves any mix of uniform and varying operands.
struct Register {
  std::uint32_t offset = 0;  // in the frame; until registers are allocated, a serial number
  std::uint16_t width = 0;   // bytes for one lane; 0 for no register
  std::uint16_t stride = 0;  // bytes from chunk to chunk

  [[nodiscard]] bool uniform() const { return stride == 0; }
  bool operator==(const Register&) const = default;
};

// A frame, and the chunks of it that hold active work-items. Idle lanes are computed too, from any bits.
struct Lanes {
  std::byte* frame = nullptr;
  unsigned first_chunk = 0;
  unsigned end_chunk = 0;

  [[nodiscard]] std::byte* first(Register r) const { return frame + r.offset + first_chunk * r.stride; }

  template <class Value = std::byte>
  [[nodiscard]] Value* all(Register r) const {
    return reinterpret_cast<Value*>(frame + r.offset);
  }

  [[nodiscard]] std::uint64_t get(Register r, unsigned lane) const {
    if (r.uniform()) lane = 0;
    switch (r.width) {
      case 1: return all<std::uint8_t>(r)[lane];
      case 2: return all<std::uint16_t>(r)[lane];
      case 4: return all<std::uint32_t>(r)[lane];
      default: return all<std::uint64_t>(r)[lane];
    }
  }

  // Of a uniform register, sets every lane.
  void set(Register r, unsigned lane, std::uint64_t bits) const {
    switch (r.width) {
      case 1: return put<std::uint8_t>(r, lane, bits);
      case 2: return put<std::uint16_t>(r, lane, bits);
      case 4: return put<std::uint32_t>(r, lane, bits);
      default: return put<std::uint64_t>(r, lane, bits);
    }
  }

 private:
  template <class Value>
  void put(Register r, unsigned lane, Value bits) const {
    if (r.uniform()) {
      for (unsigned i = 0; i < chunk_lanes; ++i) all<Value>(r)[i] = bits;
    } else {
      all<Value>(r)[lane] = bits;
    }
  }
};

struct Step;
using Operation = void (*)(const Step&, const Lanes&);

struct Step {
  Operation run = nullptr;  // null for a memory access, which `immediate` then indexes
  Register result;
  std::array<Register, 4> operands{};
  std::uint64_t immediate = 0;
};

}  // namespace clmodel::lockstep
