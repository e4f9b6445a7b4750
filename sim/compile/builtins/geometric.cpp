#include <algorithm>
#include <array>

#include "sim/compile/builtins/builtin.h"

namespace clmodel::builtins {
namespace {

Value dot(const Value& a, const Value& b) {
  Value sum = a[0] * b[0];
  for (unsigned i = 1; i < a.type.width; ++i) sum = mad(a[i], b[i], sum);
  return sum;
}

Value cross(const Call& call) {
  const Value& a = call[0];
  const Value& b = call[1];
  Values components;
  for (unsigned i = 0; i < 3; ++i) {
    const unsigned next = (i + 1) % 3;
    const unsigned last = (i + 2) % 3;
    components.push_back(mad(a[next], b[last], a[last] * b[next] * -1));
  }
  components.resize(a.type.width, components[0].like(0));
  return vector_of(components);
}

Value length(const Value& vector) {
  if (vector.type.width == 1) return abs(vector);
  return math("length" + std::to_string(vector.type.width), components_of(vector));
}

Value fast_length(const Value& vector) {
  allow_approximation(vector);
  return math("sqrt", {dot(vector, vector)});
}

Value normalize(const Call& call) {
  Values components = components_of(call[0]);
  Values unit(components.size());
  for (Value& component : unit) {
    component = math("direction" + std::to_string(components.size()), components);
    std::ranges::rotate(components, components.begin() + 1);
  }
  return vector_of(unit);
}

Value fast_normalize(const Call& call) {
  allow_approximation(call[0]);
  const Value square = dot(call[0], call[0]);
  return call[0] * select(square == 0, 1, math("rsqrt", {square}));
}

constexpr auto table = std::to_array<Builtin>({
    {"dot", [](const Call& call) { return dot(call[0], call[1]); }},
    {"cross", cross},
    {"length", [](const Call& call) { return length(call[0]); }},
    {"distance", [](const Call& call) { return length(call[0] - call[1]); }},
    {"normalize", normalize},
    {"fast_length", [](const Call& call) { return fast_length(call[0]); }},
    {"fast_distance", [](const Call& call) { return fast_length(call[0] - call[1]); }},
    {"fast_normalize", fast_normalize},
});

}  // namespace

std::span<const Builtin> geometric_builtins() { return table; }

}  // namespace clmodel::builtins
