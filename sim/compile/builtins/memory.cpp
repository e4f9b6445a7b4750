#include <array>

#include "sim/compile/builtins/builtin.h"

namespace clmodel::builtins {
namespace {

// The `a` forms keep vectors aligned to their size, and three components take the room of four.
struct VectorPlace {
  Value pointer;
  unsigned alignment;
};

VectorPlace place_of(const Call& call, unsigned width) {
  const bool aligned = call.name.find("a_half") != std::string_view::npos;
  const unsigned room = aligned && width == 3 ? 4 : width;
  const Value& offset = call[call.arguments.size() - 2];
  return {advance(call.arguments.back(), offset * room), aligned ? room : 1};
}

Value vload(const Call& call) {
  const auto [pointer, alignment] = place_of(call, call.result.width);
  return load(pointer, call.result.width, alignment).to(call.result);
}

Value vstore(const Call& call) {
  const unsigned width = call[0].type.width;
  const auto [pointer, alignment] = place_of(call, width);
  store(pointer, convert(call[0], pointer.type.with_width(width), call.name), alignment);
  return {};
}

// Gives the event that it was given: the copy is complete once every work-item has reached the wait.
Value copy(const Call& call, const Value& target_stride, const Value& source_stride) {
  const unsigned width = call[0].type.width == 3 ? 4 : call[0].type.width;
  share_among_group(call[2], [&](const Value& index) {
    store(advance(call[0], index * target_stride), load(advance(call[1], index * source_stride), width));
  });
  return call.arguments.back();
}

// The stride is that of the global side.
Value strided_copy(const Call& call) {
  return is_local(call[0]) ? copy(call, 1, call[3]) : copy(call, call[3], 1);
}

Value wait(const Call& call) {
  barrier(call[0]);
  return {};
}

template <Atomic Operation>
Value update(const Call& call) {
  return atomic(Operation, call[0], call.arguments.size() > 1 ? call[1] : call[0].like(1));
}

Value exchange_if_equal(const Call& call) { return compare_exchange(call[0], call[1], call[2]); }

constexpr auto table = std::to_array<Builtin>({
    {"vload*", vload},
    {"vstore*", vstore},
    {"async_work_group_copy", [](const Call& call) { return copy(call, 1, 1); }},
    {"async_work_group_strided_copy", strided_copy},
    {"wait_group_events", wait},
    {"prefetch", [](const Call&) { return Value{}; }},
    {"atomic_add", update<Atomic::Add>},
    {"atom_add", update<Atomic::Add>},
    {"atomic_inc", update<Atomic::Add>},
    {"atom_inc", update<Atomic::Add>},
    {"atomic_sub", update<Atomic::Sub>},
    {"atom_sub", update<Atomic::Sub>},
    {"atomic_dec", update<Atomic::Sub>},
    {"atom_dec", update<Atomic::Sub>},
    {"atomic_xchg", update<Atomic::Exchange>},
    {"atom_xchg", update<Atomic::Exchange>},
    {"atomic_min", update<Atomic::Min>},
    {"atom_min", update<Atomic::Min>},
    {"atomic_max", update<Atomic::Max>},
    {"atom_max", update<Atomic::Max>},
    {"atomic_and", update<Atomic::And>},
    {"atom_and", update<Atomic::And>},
    {"atomic_or", update<Atomic::Or>},
    {"atom_or", update<Atomic::Or>},
    {"atomic_xor", update<Atomic::Xor>},
    {"atom_xor", update<Atomic::Xor>},
    {"atomic_cmpxchg", exchange_if_equal},
    {"atom_cmpxchg", exchange_if_equal},
});

}  // namespace

std::span<const Builtin> memory_builtins() { return table; }

}  // namespace clmodel::builtins
