#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/prediction.h"
#include "model/workload/workload.h"
#include "sim/advise/variant.h"

// The changes that are worth pricing for one launch.

namespace clmodel::advice {

struct Context {
  Compiler& compiler;
  const Device& device;

  [[nodiscard]] Candidate bind(const Row& row) const {
    return candidate_of(
        row, [&](const KernelSource& source) { return compiler.signature(source, device.compiler); });
  }
};

// It finds arrays by name, so it applies at any group shape.
struct Placement {
  std::string name;
  std::vector<std::string> arrays;  // that it moves
  std::function<void(Variant&)> apply;
};

// `report` prices the launch as written; it is empty if the device cannot run that.
std::vector<Placement> placements_for(const Variant& written, const LaunchReport& report,
                                      const Context& context);

struct Shape {
  std::string name;
  std::string instruction;
  Candidate candidate;  // with that shape
};

// Shapes other than the written one. Throws Illegal if the kernel or its range allows none.
std::vector<Shape> shapes_for(const Row& row, const Candidate& candidate, std::size_t step,
                              const Variant& written, const Context& context);

}  // namespace clmodel::advice
