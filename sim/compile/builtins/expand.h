#pragma once

#include <cstdint>
#include <optional>

#include "sim/program/program.h"

namespace llvm {
class Function;
class Module;
}  // namespace llvm

namespace clmodel {

// Replaces calls of OpenCL's built-in functions with what a GPU's compiler would emit: plain instructions and
// calls of primitives. Runs on the front end's output, before inlining. Work-item functions, barriers,
// fences, printf and unknown functions stay calls, and asynchronous copies add calls of `get_local_id`,
// `get_local_size` and `barrier`. A division at native precision has the `afn` flag.
void expand_builtins(llvm::Module& module);

// The one instruction that a call stands for. Its operands are the call's arguments, as far as it takes any:
//
//   Math        `immediate` indexes math_functions(); operands may differ in type, as those of `ldexp` do
//   ImageRead   image, coordinates, and the sampler if there is one; gives four floats or 32-bit integers
//   ImageWrite  image, coordinates, four floats or 32-bit integers
//   ImageQuery  image; `immediate` is an ImageProperty; gives a 32-bit integer
//
// Coordinates are one, two or four floats or 32-bit integers.
struct Primitive {
  Opcode opcode = Opcode::Math;
  std::int64_t immediate = 0;
};

// Knows the `clmodel.*` functions that expand_builtins() declares, which also give MulHiS and MulHiU, and the
// LLVM intrinsics that are one of math_functions(), such as `llvm.sqrt` and `llvm.floor`.
std::optional<Primitive> primitive_of(const llvm::Function& callee);

}  // namespace clmodel
