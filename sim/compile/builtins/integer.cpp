#include <array>

#include "sim/compile/builtins/builtin.h"

namespace clmodel::builtins {
namespace {

Value mul_hi(const Value& x, const Value& y) {
  if (x.type.bits >= 32) return apply(Op::MulHi, {x, y});
  const ValueType wide = x.type.with_bits(32);
  return ((x.to(wide) * y.to(wide)) >> x.type.bits).to(x.type);
}

// Adds in twice the width, and saturates unless the upper half only extends the lower.
Value mad_sat(const Call& call) {
  const Value& addend = call[2];
  const Value low = call[0] * call[1] + addend;
  const Value carry = select(low.as(Kind::Unsigned) < addend.as(Kind::Unsigned), low.like(1), 0);
  const Value high = mul_hi(call[0], call[1]) + carry;
  if (low.is(Kind::Unsigned)) return select(high == 0, low, -1);
  const unsigned sign = low.type.bits - 1;
  const Value signed_high = high + (addend >> sign);
  return select(signed_high == (low >> sign), low, (signed_high >> sign) ^ ~(low.like(1) << sign));
}

Value upsample(const Call& call) {
  return (call[0].to(call.result) << call[0].type.bits) | call[1].to(call.result);
}

constexpr auto table = std::to_array<Builtin>({
    {"abs", [](const Call& call) { return call[0].is(Kind::Signed) ? abs(call[0]) : call[0]; }},
    {"abs_diff", [](const Call& call) { return max(call[0], call[1]) - min(call[0], call[1]); }},
    {"add_sat", operation<Op::AddSat>},
    {"sub_sat", operation<Op::SubSat>},
    {"hadd", [](const Call& call) { return (call[0] & call[1]) + ((call[0] ^ call[1]) >> 1); }},
    {"rhadd", [](const Call& call) { return (call[0] | call[1]) - ((call[0] ^ call[1]) >> 1); }},
    {"clz", operation<Op::LeadingZeros>},
    {"ctz", [](const Call& call) { return apply(Op::PopCount, {~call[0] & (call[0] - 1)}); }},
    {"popcount", operation<Op::PopCount>},
    {"mul_hi", [](const Call& call) { return mul_hi(call[0], call[1]); }},
    {"mad_hi", [](const Call& call) { return mul_hi(call[0], call[1]) + call[2]; }},
    {"mad_sat", mad_sat},
    {"mul24", operation<Op::Mul>},
    {"mad24", [](const Call& call) { return call[0] * call[1] + call[2]; }},
    {"rotate", [](const Call& call) { return apply(Op::FunnelLeft, {call[0], call[0], call[1]}); }},
    {"upsample", upsample},
});

}  // namespace

std::span<const Builtin> integer_builtins() { return table; }

}  // namespace clmodel::builtins
