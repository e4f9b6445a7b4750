#include <array>
#include <numbers>

#include "sim/compile/builtins/builtin.h"

namespace clmodel::builtins {
namespace {

constexpr long double degrees_per_radian = 180 / std::numbers::pi_v<long double>;

Value smoothstep(const Call& call) {
  const Value t = clamp((call[2] - call[0]) / (call[1] - call[0]), 0, 1);
  return t * t * mad(t, -2, 3);
}

Value sign(const Call& call) {
  const Value& x = call[0];
  return select(is_nan(x), 0, math("copysign", {select(x == 0, x, 1), x}));
}

constexpr auto table = std::to_array<Builtin>({
    {"min", operation<Op::Min>},
    {"max", operation<Op::Max>},
    {"clamp", [](const Call& call) { return clamp(call[0], call[1], call[2]); }},
    {"degrees", [](const Call& call) { return call[0] * degrees_per_radian; }},
    {"radians", [](const Call& call) { return call[0] * (1 / degrees_per_radian); }},
    {"mix", [](const Call& call) { return mad(call[1] - call[0], call[2], call[0]); }},
    {"step", [](const Call& call) { return select(call[1] < call[0], 0, call[1].like(1)); }},
    {"smoothstep", smoothstep},
    {"sign", sign},
});

}  // namespace

std::span<const Builtin> common_builtins() { return table; }

}  // namespace clmodel::builtins
