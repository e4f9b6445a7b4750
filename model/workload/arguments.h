#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/workload/description.h"
#include "model/workload/scope.h"

namespace clmodel {

inline constexpr std::int64_t largest_buffer = std::int64_t{1} << 40;  // bytes

// The bytes that an entry gives a value or a sampler.
std::vector<std::byte> value_of(const ArgumentEntry& entry, const Parameter& parameter,
                                const ParameterScope& scope);

// The buffer or image that an entry describes, typed by a parameter that receives it.
Allocation allocation_of(const ArgumentEntry& entry, const Parameter& parameter, const ParameterScope& scope);

// The bytes in the entry's `count`.
std::uint64_t counted_bytes(const ArgumentEntry& entry, const Parameter& parameter,
                            const ParameterScope& scope);

// The type of all the scalars in a pointee or a value; none for a struct that mixes types.
std::optional<Element> element_of(const Parameter& parameter);

}  // namespace clmodel
