#include <algorithm>
#include <bit>
#include <stdexcept>
#include <type_traits>

#include "sim/execute/each_lane.h"
#include "sim/execute/operations.h"

namespace clmodel::lockstep {
namespace {

// Doubles divide 32-bit integers exactly, and in vectors.
template <class T>
[[gnu::always_inline]] inline T quotient(T a, T b) {
  if constexpr (std::is_signed_v<T>) {
    const bool negates = b == -1;
    const T divisor = negates || b == 0 ? 1 : b;
    const T result = sizeof(T) < 8 ? static_cast<T>(static_cast<double>(a) / divisor) : a / divisor;
    return negates ? 0 - static_cast<std::make_unsigned_t<T>>(result) : result;
  } else {
    const T divisor = b == 0 ? 1 : b;
    return sizeof(T) < 8 ? static_cast<T>(static_cast<double>(a) / divisor) : a / divisor;
  }
}

template <class U>
Operation operation_on(Opcode opcode) {
  using S = std::make_signed_t<U>;
  using Word = std::common_type_t<U, unsigned>;  // does not promote to int
  using WideS = std::conditional_t<sizeof(U) == 8, __int128_t, std::int64_t>;
  using WideU = std::conditional_t<sizeof(U) == 8, __uint128_t, std::uint64_t>;
  static constexpr unsigned bits = 8 * sizeof(U);
  switch (opcode) {
    case Opcode::Add: return each_lane([](U a, U b) -> U { return a + b; });
    case Opcode::Sub: return each_lane([](U a, U b) -> U { return a - b; });
    case Opcode::Mul: return each_lane([](U a, U b) -> U { return Word{a} * b; });
    case Opcode::MulHiS: return each_lane([](S a, S b) -> S { return WideS{a} * b >> bits; });
    case Opcode::MulHiU: return each_lane([](U a, U b) -> U { return WideU{a} * b >> bits; });
    case Opcode::SDiv: return each_lane([](S a, S b) -> S { return quotient(a, b); });
    case Opcode::UDiv: return each_lane([](U a, U b) -> U { return quotient(a, b); });
    case Opcode::SRem: return each_lane([](U a, U b) -> U { return a - Word{b} * U(quotient<S>(a, b)); });
    case Opcode::URem: return each_lane([](U a, U b) -> U { return a - Word{b} * quotient(a, b); });
    case Opcode::And: return each_lane([](U a, U b) -> U { return a & b; });
    case Opcode::Or: return each_lane([](U a, U b) -> U { return a | b; });
    case Opcode::Xor: return each_lane([](U a, U b) -> U { return a ^ b; });
    case Opcode::Shl: return each_lane([](U a, U b) -> U { return Word{a} << b % bits; });
    case Opcode::LShr: return each_lane([](U a, U b) -> U { return a >> b % bits; });
    case Opcode::AShr: return each_lane([](S a, U b) -> S { return a >> b % bits; });
    case Opcode::FunnelLeft:
      return each_lane(
          [](U a, U b, U n) -> U { return Word{a} << n % bits | b >> 1 >> (bits - 1 - n % bits); });
    case Opcode::FunnelRight:
      return each_lane(
          [](U a, U b, U n) -> U { return b >> n % bits | Word{a} << 1 << (bits - 1 - n % bits); });
    case Opcode::SMin: return each_lane([](S a, S b) -> S { return a < b ? a : b; });
    case Opcode::SMax: return each_lane([](S a, S b) -> S { return a < b ? b : a; });
    case Opcode::UMin: return each_lane([](U a, U b) -> U { return a < b ? a : b; });
    case Opcode::UMax: return each_lane([](U a, U b) -> U { return a < b ? b : a; });
    case Opcode::Abs: return each_lane([](U a) -> U { return S(a) < 0 ? 0 - a : a; });
    case Opcode::PopCount: return each_lane([](U a) -> U { return std::popcount(a); });
    case Opcode::LeadingZeros: return each_lane([](U a) -> U { return std::countl_zero(a); });
    case Opcode::TrailingZeros: return each_lane([](U a) -> U { return std::countr_zero(a); });
    default: throw std::logic_error("not an integer operation");
  }
}

template <class U>
Operation comparison_of(Predicate predicate) {
  using S = std::make_signed_t<U>;
  switch (predicate) {
    case Predicate::Eq: return each_lane([](U a, U b) -> std::uint8_t { return a == b; });
    case Predicate::Ne: return each_lane([](U a, U b) -> std::uint8_t { return a != b; });
    case Predicate::ULt: return each_lane([](U a, U b) -> std::uint8_t { return a < b; });
    case Predicate::ULe: return each_lane([](U a, U b) -> std::uint8_t { return a <= b; });
    case Predicate::SLt: return each_lane([](S a, S b) -> std::uint8_t { return a < b; });
    default: return each_lane([](S a, S b) -> std::uint8_t { return a <= b; });
  }
}

template <class From, class To>
Operation conversion(bool is_signed) {
  if constexpr (sizeof(From) < sizeof(To)) {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): the sign is meant to spread
    if (is_signed) return each_lane([](std::make_signed_t<From> a) -> To { return a; });
  }
  return each_lane([](From a) -> To { return a; });
}

template <class Index>
Operation indexing() {
  return each_lane([](std::uint64_t base, Index index, std::uint64_t shift) -> std::uint64_t {
    return base + (static_cast<std::uint64_t>(index) << shift % 64);
  });
}

}  // namespace

Operation copy_operation(unsigned width) { return integer_conversion(width, width, false); }

Operation select_operation(unsigned width) {
  return with_width(width, []<class U>(U) {
    return each_lane([](std::uint8_t holds, U a, U b) -> U { return holds != 0 ? a : b; });
  });
}

Operation shuffle_operation(unsigned width) {
  return with_width(width, []<class U>(U) -> Operation {
    return [](const Step& step, const Lanes& lanes) {
      for (unsigned lane = lanes.first_chunk * chunk_lanes; lane < lanes.end_chunk * chunk_lanes; ++lane) {
        const std::uint32_t source = lanes.all<std::uint32_t>(step.operands[1])[lane];
        lanes.all<U>(step.result)[lane] =
            lanes.all<U>(step.operands[0])[source < step.immediate ? source : lane];
      }
    };
  });
}

Operation integer_operation(Opcode opcode, unsigned width) {
  return with_width(width, [&]<class U>(U) { return operation_on<U>(opcode); });
}

Operation integer_comparison(Predicate predicate, unsigned width) {
  return with_width(width, [&]<class U>(U) { return comparison_of<U>(predicate); });
}

Operation integer_conversion(unsigned from, unsigned to, bool is_signed) {
  return with_width(from, [&]<class From>(From) {
    return with_width(to, [&]<class To>(To) { return conversion<From, To>(is_signed); });
  });
}

Operation indexing_operation(unsigned index_width) {
  return index_width == 4 ? indexing<std::int32_t>() : indexing<std::int64_t>();
}

}  // namespace clmodel::lockstep
