#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/builtins/image.h"

namespace llvm {
class IRBuilderBase;
class Value;
}  // namespace llvm

// Writes IR with OpenCL C's types and operators, so that the tables of built-ins need no LLVM header.

namespace clmodel::builtins {

enum class Kind : std::uint8_t { Opaque, Bool, Signed, Unsigned, Real };

struct ValueType {
  Kind kind = Kind::Opaque;
  unsigned bits = 0;
  unsigned width = 1;

  [[nodiscard]] constexpr ValueType with_kind(Kind other) const { return {other, bits, width}; }
  [[nodiscard]] constexpr ValueType with_bits(unsigned other) const { return {kind, other, width}; }
  [[nodiscard]] constexpr ValueType with_width(unsigned other) const { return {kind, bits, other}; }
  bool operator==(const ValueType&) const = default;
};

inline constexpr ValueType int_type{Kind::Signed, 32};
inline constexpr ValueType half_type{Kind::Real, 16};
inline constexpr ValueType float_type{Kind::Real, 32};

// An IR value, or a bare number that takes the type of whatever it is combined with.
struct Value {
  llvm::IRBuilderBase* builder = nullptr;
  llvm::Value* ir = nullptr;
  ValueType type;  // of a pointer, its pointee's
  long double number = 0;

  Value() = default;
  Value(long double literal) : number(literal) {}
  Value(llvm::IRBuilderBase* owner, llvm::Value* value, ValueType of) : builder(owner), ir(value), type(of) {}

  [[nodiscard]] bool is(Kind kind) const { return type.kind == kind; }
  [[nodiscard]] Value like(long double literal) const { return constant(type, literal); }
  [[nodiscard]] Value constant(ValueType of, long double literal) const;
  [[nodiscard]] Value as(ValueType other) const;  // the same bits
  [[nodiscard]] Value as(Kind kind) const { return as(type.with_kind(kind)); }
  [[nodiscard]] Value to(ValueType other) const;  // as a cast in C; a true Bool gives all bits set
  [[nodiscard]] Value spread(unsigned width) const;
  [[nodiscard]] Value operator[](const Value& index) const;
};

using Values = std::vector<Value>;

// Operands are of one type, except that scalars are spread over vectors. Signedness picks the instruction.
enum class Op : std::uint8_t {
  Add,
  Sub,
  Mul,
  Div,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Unordered,
  Min,
  Max,
  Abs,
  AddSat,
  SubSat,
  MulHi,
  PopCount,
  LeadingZeros,
  FunnelLeft,
  Fma,
  Mad,
  Count
};

Value apply(Op op, Values operands);
Value select(const Value& condition, const Value& if_true, const Value& if_false);
Value vector_of(const Values& components);
Values components_of(const Value& vector);

inline Value operator+(const Value& a, const Value& b) { return apply(Op::Add, {a, b}); }
inline Value operator-(const Value& a, const Value& b) { return apply(Op::Sub, {a, b}); }
inline Value operator*(const Value& a, const Value& b) { return apply(Op::Mul, {a, b}); }
inline Value operator/(const Value& a, const Value& b) { return apply(Op::Div, {a, b}); }
inline Value operator&(const Value& a, const Value& b) { return apply(Op::And, {a, b}); }
inline Value operator|(const Value& a, const Value& b) { return apply(Op::Or, {a, b}); }
inline Value operator^(const Value& a, const Value& b) { return apply(Op::Xor, {a, b}); }
inline Value operator~(const Value& a) { return a ^ -1; }
inline Value operator<<(const Value& a, const Value& b) { return apply(Op::ShiftLeft, {a, b}); }
inline Value operator>>(const Value& a, const Value& b) { return apply(Op::ShiftRight, {a, b}); }
inline Value operator==(const Value& a, const Value& b) { return apply(Op::Equal, {a, b}); }
inline Value operator!=(const Value& a, const Value& b) { return apply(Op::NotEqual, {a, b}); }
inline Value operator<(const Value& a, const Value& b) { return apply(Op::Less, {a, b}); }
inline Value operator<=(const Value& a, const Value& b) { return apply(Op::LessEqual, {a, b}); }
inline Value operator>(const Value& a, const Value& b) { return b < a; }
inline Value operator>=(const Value& a, const Value& b) { return b <= a; }
inline Value min(const Value& a, const Value& b) { return apply(Op::Min, {a, b}); }
inline Value max(const Value& a, const Value& b) { return apply(Op::Max, {a, b}); }
inline Value clamp(const Value& x, const Value& low, const Value& high) { return min(max(x, low), high); }
inline Value abs(const Value& x) { return apply(Op::Abs, {x}); }
inline Value mad(const Value& a, const Value& b, const Value& c) { return apply(Op::Mad, {a, b, c}); }
inline Value is_nan(const Value& x) { return apply(Op::Unordered, {x, x}); }

// One of math_functions(), applied to each component.
Value math(std::string_view name, const Values& operands, ValueType result);
inline Value math(std::string_view name, const Values& operands) {
  return math(name, operands, operands[0].type);
}

// Lets the rest of this built-in work at native precision.
void allow_approximation(const Value& any);

// `index` counts elements of the pointer's type. Accesses are aligned to `alignment` of those elements.
Value advance(const Value& pointer, const Value& index);
bool is_local(const Value& pointer);
Value load(const Value& pointer, unsigned width, unsigned alignment = 1);
void store(const Value& pointer, const Value& value, unsigned alignment = 1);

// These return the old value.
enum class Atomic : std::uint8_t { Add, Sub, Exchange, Min, Max, And, Or, Xor };
Value atomic(Atomic operation, const Value& pointer, const Value& operand);
Value compare_exchange(const Value& pointer, const Value& expected, const Value& replacement);

// Operands are as Primitive lists them.
Value read_image(const Values& operands, ValueType result);
void write_image(const Values& operands);
Value query_image(const Value& image, ImageProperty property);

// Runs `body` for each index below `count`, a size_t, dealing the indices out to the work-items of the group.
void share_among_group(const Value& count, const std::function<void(const Value&)>& body);
void barrier(const Value& any);

}  // namespace clmodel::builtins
