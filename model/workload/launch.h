#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/contents/contents.h"
#include "model/contents/image_format.h"
#include "model/error.h"
#include "model/workload/signature.h"

namespace clmodel {

using Size3 = std::array<std::uint64_t, 3>;

constexpr std::uint64_t volume(const Size3& size) { return size[0] * size[1] * size[2]; }

struct SourceFile {
  std::string path;
  std::string text;

  auto operator<=>(const SourceFile&) const = default;
};

// Everything that the compiler needs from a workload.
struct KernelSource {
  std::vector<SourceFile> files;     // compiled as one text, in order
  std::vector<std::string> options;  // words, with a -D for each parameter that the source can see
  std::string kernel;

  auto operator<=>(const KernelSource&) const = default;
};

struct Range {
  unsigned dimensions = 1;
  Size3 global{1, 1, 1};
  Size3 offset{0, 0, 0};
  std::optional<Size3> local;  // absent if the driver picks
};

// A buffer or an image in device memory.
struct Allocation {
  std::string name;  // the steps of a pipeline share allocations by name
  Contents contents;
  std::optional<ImageShape> image;
  bool restore = false;  // gets its contents back before each repeated launch, untimed
};

// What one kernel parameter receives.
struct Argument {
  std::vector<std::byte> value;  // of a value; of a sampler, its 32 CLK_ bits
  std::size_t allocation = 0;    // of a global or constant pointer, or an image; arguments may share one
  std::uint64_t offset = 0;      // where a sub-buffer starts
  std::uint64_t bytes = 0;       // that a pointer may reach, __local ones included
};

// One kernel launch, with every expression evaluated and every argument typed by the signature.
struct Launch {
  Location where;
  KernelSource source;
  Signature signature;
  Range range;
  std::vector<Allocation> allocations;
  std::vector<Argument> arguments;  // in the signature's order
};

// One strategy of one case: a row of the output.
struct Candidate {
  std::string workload;
  std::string params;  // as in `W=4096 R=2`
  std::string strategy;
  std::vector<Launch> steps;  // several for a pipeline
  std::vector<std::string> outputs;
  double tolerance = 1e-4;
  std::optional<std::vector<std::string>> inputs;  // what the host sends for each run, if the workload says
  std::uint64_t calls = 1;                         // how often the user's program runs it
  std::vector<std::string> assumptions;            // what was filled in for the user
};

}  // namespace clmodel
