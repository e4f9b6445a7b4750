#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "model/error.h"
#include "model/workload/signature.h"

namespace clmodel {

enum class Scalar : std::uint8_t { Void, Bool, I8, I16, I32, I64, F16, F32, F64, Pointer };

// In registers. A pointer in memory has Program::address_bits.
constexpr unsigned size_of(Scalar scalar) {
  switch (scalar) {
    case Scalar::Void: return 0;
    case Scalar::Bool:
    case Scalar::I8: return 1;
    case Scalar::I16:
    case Scalar::F16: return 2;
    case Scalar::I32:
    case Scalar::F32: return 4;
    default: return 8;
  }
}

struct Type {
  Scalar scalar = Scalar::Void;
  std::uint8_t components = 1;

  bool operator==(const Type&) const = default;
};

// Over what a value stays the same, control flow taken into account.
enum class Variance : std::uint8_t { Constant, Launch, Group, Item };

// Operations apply to each component. Those named as in LLVM mean what they mean there.
enum class Opcode : std::uint8_t {
  // In no block.
  Constant,   // a scalar, `immediate` holding its bits; or a vector of its operands
  Parameter,  // the value of kernel parameter `immediate`; of a struct, the member at byte offset operand 0
  Object,     // the address, or the image, of Program::objects[immediate]

  Phi,       // operands follow Block::predecessors
  WorkItem,  // `immediate` is a WorkItemQuery; the operand is the dimension, a constant below 3

  Add,
  Sub,
  Mul,
  MulHiS,
  MulHiU,
  SDiv,
  UDiv,
  SRem,
  URem,
  And,
  Or,
  Xor,
  Shl,
  LShr,
  AShr,
  FunnelLeft,
  FunnelRight,
  SMin,
  SMax,
  UMin,
  UMax,
  Abs,
  PopCount,
  LeadingZeros,
  TrailingZeros,
  FAdd,
  FSub,
  FMul,
  FDiv,
  Fma,
  FNeg,
  FAbs,
  FMin,
  FMax,
  Compare,  // `immediate` is a Predicate
  Select,
  Trunc,
  ZExt,
  SExt,
  FloatCast,
  FloatToS,
  FloatToU,
  SToFloat,
  UToFloat,
  Bitcast,     // also between pointers and integers, and between vectors of different shapes
  Math,        // `immediate` indexes math_functions()
  Extract,     // vector, index
  Insert,      // vector, value, index
  Compose,     // a vector of its scalar operands
  PointerAdd,  // operand 0 + signed operand 1 * `immediate`

  // `immediate` of these indexes Program::sites, and operand 0 is the address or the image.
  Load,
  Store,       // address, value
  Atomic,      // address, value, and for an exchange on equality the expected value
  ImageRead,   // image, coordinates, and the sampler if there is one
  ImageWrite,  // image, coordinates, value

  ImageQuery,  // `immediate` is an ImageProperty
  Shuffle,     // operand 0 as the work-item with linear local id operand 1 has it; for sub-groups
  Barrier,
  Fence,

  // The last of each block.
  Jump,
  Branch,  // to the first successor if its operand holds, else to the second
  Return,
};

enum class WorkItemQuery : std::uint8_t {
  GlobalId,
  LocalId,
  GroupId,
  GlobalSize,
  LocalSize,
  GroupCount,
  GlobalOffset,
  Dimensions
};

// The first sixteen compare floats. Their bits say which outcomes hold: equal, greater, less, unordered.
enum class Predicate : std::uint8_t {
  Never,
  OEq,
  OGt,
  OGe,
  OLt,
  OLe,
  ONe,
  Ordered,
  Unordered,
  FEq,
  FGt,
  FGe,
  FLt,
  FLe,
  FNe,
  Always,
  Eq = 32,
  Ne,
  UGt,
  UGe,
  ULt,
  ULe,
  SGt,
  SGe,
  SLt,
  SLe
};

enum class AtomicOperation : std::uint8_t {
  Exchange,
  CompareExchange,
  Add,
  Sub,
  And,
  Or,
  Xor,
  SMin,
  SMax,
  UMin,
  UMax
};

using ValueId = std::uint32_t;  // index into Program::values
using BlockId = std::uint32_t;
using SiteId = std::uint32_t;
using ObjectId = std::uint32_t;
inline constexpr std::uint32_t no_id = std::numeric_limits<std::uint32_t>::max();

struct SourceLine {
  std::uint32_t file = 0;  // index into Program::files
  std::uint32_t line = 0;

  auto operator<=>(const SourceLine&) const = default;
};

struct Instruction {
  Opcode opcode = Opcode::Constant;
  Type type;
  Variance variance = Variance::Item;
  bool approximate = false;  // a division or function that may be done at native precision
  BlockId block = no_id;
  SourceLine line;
  std::int64_t immediate = 0;
  std::vector<ValueId> operands;
};

// A pointer among the initial bytes of a program-scope constant, which hold its offset within `target`.
struct InitialPointer {
  std::uint64_t at = 0;
  ObjectId target = no_id;
};

// Memory that a kernel can address: a pointer or image parameter, or an array of its own.
struct MemoryObject {
  std::string name;
  AddressSpace space = AddressSpace::Global;  // Global for an image
  std::uint32_t parameter = no_id;
  std::uint64_t bytes = 0;  // of an array of the kernel's own
  std::uint32_t alignment = 1;
  std::vector<std::byte> initial;  // of a program-scope constant
  std::vector<InitialPointer> pointers;
};

// One instruction that touches memory.
struct Site {
  ValueId instruction = no_id;
  AddressSpace space = AddressSpace::Global;
  ObjectId object = no_id;  // no_id if only execution can tell
  std::uint32_t bytes = 0;  // per work-item; 0 for an image
  std::uint32_t alignment = 1;
  bool is_volatile = false;
  bool address_from_data = false;  // the address depends on a loaded value
  AtomicOperation atomic = AtomicOperation::Exchange;
};

struct Block {
  std::vector<ValueId> instructions;  // phis first, the terminator last
  std::vector<BlockId> predecessors;
  std::vector<BlockId> successors;
  std::uint32_t loop = no_id;  // the innermost that holds it
};

// Holds the blocks from `header` to `latch`, which has the only edge back. Its values reach the blocks after
// it through phis. A loop comes before those inside it.
struct Loop {
  BlockId header = no_id;
  std::uint32_t parent = no_id;
  BlockId latch = no_id;
  SourceLine line;

  [[nodiscard]] bool holds(BlockId block) const { return header <= block && block <= latch; }
};

// One optimised kernel with every call inlined, in static single assignment form.
struct Program {
  Signature signature;
  std::vector<std::string> files;
  std::vector<Instruction> values;
  std::vector<Block> blocks;  // in reverse post-order, the blocks of a loop together; the entry first
  std::vector<Loop> loops;
  std::vector<MemoryObject> objects;
  std::vector<Site> sites;                 // in the order of blocks and instructions
  std::vector<ObjectId> steering_objects;  // whose contents decide a branch or an address
  unsigned address_bits = 64;
  bool uses_int64 = false;  // in the source, not merely for addresses
  bool uses_sub_groups = false;

  [[nodiscard]] Location locate(SourceLine where) const { return {files[where.file], where.line}; }
};

}  // namespace clmodel
