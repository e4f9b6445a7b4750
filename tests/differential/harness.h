#pragma once

#include <cstddef>
#include <cstring>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/workload/workload.h"
#include "sim/compile/compiler.h"

// Runs launches in the executor and, through clmodel-run, on PoCL.

namespace clmodel::testing {

using Outputs = std::map<std::string, std::vector<std::byte>>;  // by allocation

enum class Form { Optimised, Literal };

Compiler& compiler();
Signature signature_of(const KernelSource& source);

// A one-dimensional launch of the kernel `test`. Its pointers and images get the allocations in order, and
// its samplers get `sampler`.
Candidate launch_of(const std::string& source, std::uint64_t items, std::vector<Allocation> allocations,
                    std::uint32_t sampler = 0);

Outputs execute(const Program& program, const Launch& launch);
Outputs execute(const Candidate& candidate, Form form = Form::Optimised);
// `wrapper` is a command that starts clmodel-run, or empty.
std::vector<Outputs> run_on(const std::string& platform, const std::string& wrapper,
                            const std::vector<Candidate>& candidates);
inline std::vector<Outputs> run_on_pocl(const std::vector<Candidate>& candidates) {
  return run_on("Portable", "", candidates);
}

// Floats may differ by `tolerance` times the largest of them.
void expect_close(const Allocation& allocation, std::span<const std::byte> ours,
                  std::span<const std::byte> theirs, double tolerance);
// Expects the executor to leave in every allocation what PoCL leaves.
void expect_same_as_pocl(const std::vector<Candidate>& candidates, double tolerance);

long double element_at(std::span<const std::byte> bytes, Element element, std::size_t index);

template <class T>
Contents contents_of(const std::vector<T>& values, Element element) {
  const auto bytes = std::as_bytes(std::span(values));
  return {.fill = Fill::Data,
          .element = element,
          .count = bytes.size() / size_of(element),
          .data = std::make_shared<std::vector<std::byte>>(bytes.begin(), bytes.end())};
}

template <class T>
std::vector<T> values_of(std::span<const std::byte> bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  std::memcpy(values.data(), bytes.data(), bytes.size());
  return values;
}

// Calls `visitor` with a zero of the element's C++ type.
template <class Visitor>
auto with_type_of(Element element, const Visitor& visitor) {
  switch (element) {
    case Element::I8: return visitor(std::int8_t{});
    case Element::U8: return visitor(std::uint8_t{});
    case Element::I16: return visitor(std::int16_t{});
    case Element::U16: return visitor(std::uint16_t{});
    case Element::I32: return visitor(std::int32_t{});
    case Element::U32: return visitor(std::uint32_t{});
    case Element::I64: return visitor(std::int64_t{});
    case Element::U64: return visitor(std::uint64_t{});
    case Element::F16: return visitor(_Float16{});
    case Element::F32: return visitor(float{});
    default: return visitor(double{});
  }
}

}  // namespace clmodel::testing
