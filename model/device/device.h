#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/enum_array.h"
#include "model/units.h"

namespace clmodel {

enum class AccessKind {
  Global,
  ReadOnly,  // global data that the compiler knows to be neither written nor aliased
  Local,
  ConstantArgument,
  ConstantProgram,
  ConstantDivergent,  // a constant read whose address differs between lanes; optional
  Image,
  Private,
  Count
};

enum class OpClass {
  Float,
  Double,
  Half,
  Integer,  // add, logic, shift, compare, select, minimum and maximum
  IntegerMultiply,
  Convert,
  Special,  // reciprocal, root, exponential, sine
  Uniform,  // integer work on a scalar unit, done once for a warp; optional
  Count
};

enum class LevelKind { Cache, Scratchpad, Dram };
enum class WritePolicy { Back, Through, Around };

// Sizes and rates are those of one instance of the level.
struct MemoryLevel {
  std::string name;
  LevelKind kind = LevelKind::Cache;
  unsigned shared_by = 1;  // compute units per instance; 0 for one instance on the chip
  Bytes size;
  Bytes line{64};  // what one tag, or one DRAM access, covers
  Bytes sector;    // the least that is moved; 0 for the whole line
  unsigned ways = 4;
  bool hashed_sets = true;       // else power-of-two strides crowd into few sets
  double capacity_spread = 0.2;  // hits fade between size * (1 - spread) and size * (1 + spread)
  double shared_copies = 1;      // that a partitioned cache keeps of a line which many units read
  WritePolicy write_policy = WritePolicy::Back;
  Delay latency;              // from issue to use, for a read served by this level
  Delay queue_delay;          // for which a burst of reads holds up the accesses behind it
  double latency_spread = 0;  // the share of the latency that varies from access to access
  Delay write_queue_delay;    // likewise a burst of writes
  Bandwidth bandwidth;
  Bandwidth write_bandwidth;       // 0 for the same as reads
  Bandwidth port_bandwidth;        // the most that one compute unit can draw from a shared level
  Bandwidth port_write_bandwidth;  // 0 for the same as reads
  bool duplex = false;             // reads and writes do not compete
  double turnaround = 0;           // the time that an even mix of reads and writes loses, as a share
  Bytes write_mask;                // sent along with each partly written line
  Rate line_rate;                  // lines looked up or opened
  Rate write_line_rate;            // 0 for the same as reads

  unsigned banks = 0;  // 0 for an unbanked level
  Bytes bank_width{4};
  unsigned lanes_together = 0;  // lanes served in one request; 0 for the warp
  Bytes widest_access;          // per lane; wider ones are split. 0 for the driver's limit
  bool broadcast = true;        // lanes that read one word share a pass
  bool pairs_lanes = false;     // two neighbours that read the same wide value count as one lane
  bool single_address = false;  // serves one distinct address per pass, as a constant cache does
  std::string part_of;          // for a scratchpad: the cache whose storage and port it shares
  Bytes carve_step;             // in which that storage is handed over
  Rate uniform_rate;  // reads at a run-time address known to be the same for all lanes, if they are slower

  unsigned channels = 1;  // interleaved by address, unhashed
  Bytes interleave{256};

  Rate fill_rate;                 // writes that it can hold up while it fetches the rest of their sectors
  unsigned write_buffer = 0;      // lines in which a warp's next write may join the one before
  bool writes_hold_port = false;  // nothing else is served while a write is sent on

  Delay conflict_latency;  // for a CPU, of an access whose line was pushed out of its set
  Delay atomic_latency;    // on top of a read's
  Rate atomic_rate;        // lanes, or in a shared level sectors; 0 if atomics are not done here
  Delay atomic_interval;   // between two atomics on one address

  bool operator==(const MemoryLevel&) const = default;
};

struct Pipe {
  Rate rate;  // lane operations per compute unit; a vector or VLIW operation counts once
  Delay latency;
  unsigned vector_width = 1;  // components in one operation

  bool operator==(const Pipe&) const = default;
};

enum class ExecutionStyle {
  Warps,  // resident warps hide each other's latency
  Loops   // a CPU core runs a work-group as loops over its work-items, split at barriers
};

struct Compute {
  ExecutionStyle style = ExecutionStyle::Warps;
  unsigned units = 1;
  Hertz clock;
  unsigned warp = 32;  // for Loops, the vector width of a vectorised loop
  unsigned schedulers = 1;
  Cycles issue_interval{1};  // between two warp instructions of one scheduler
  unsigned vliw_slots = 1;
  bool co_issue = false;        // memory, branch and scalar instructions issue beside arithmetic
  unsigned reorder_window = 0;  // instructions that an out-of-order core looks ahead
  Delay branch_latency;         // of one that is taken
  Delay divergence_latency;     // when the lanes of a warp part, or a CPU mispredicts
  Delay add_latency;         // of floating-point additions, if they are quicker than the rest of their pipe
  double function_cost = 1;  // of math functions, as a multiple of a GPU's library
  unsigned instruction_cache = 0;  // in instructions; 0 for no limit
  Cycles fetch_latency;            // for a warp, of each instruction that misses it
  Cycles fetch_interval;           // and for its scheduler
  Delay barrier_latency;
  Rate barrier_rate;                   // warps arriving, through local memory's port
  bool integer_pipe_converts = false;  // 32-bit integers to floats
  bool special_pipe_converts = false;  // other conversions compete with special functions
  Cycles narrow_stall;         // lost by a scheduler for an instruction on a pipe narrower than itself
  Cycles double_stall;         // likewise for one in double precision
  Cycles long_multiply_stall;  // and for a multiplication with a 64-bit result
  Rate request_rate;           // memory instructions that a unit accepts, in warps

  bool operator==(const Compute&) const = default;
};

// Per compute unit, unless the name says otherwise.
struct Limits {
  unsigned items = 0;
  unsigned groups = 0;
  unsigned group_size = 0;
  Bytes register_file;              // 0 if registers do not limit occupancy
  unsigned registers_per_item = 0;  // of 4 bytes; more spill
  unsigned register_granule = 1;
  Bytes local_per_group;
  bool local_enforced = true;
  Bytes local_reserved;  // taken from the scratchpad for each group
  Bytes constant_buffer;
  Bytes memory;               // of the whole device; 0 for no limit
  unsigned instructions = 0;  // in one kernel; 0 for no limit
  unsigned global_size = 0;   // per dimension; 0 for no limit
  unsigned image_size = 0;    // per dimension; 0 for no limit

  bool operator==(const Limits&) const = default;
};

struct Features {
  bool images = true;
  bool atomics = true;
  bool int64 = true;
  bool fp64 = true;
  bool fp16 = false;

  bool operator==(const Features&) const = default;
};

struct Texture {
  Rate fetch_rate;                 // texels per compute unit
  Rate filter_rate;                // bilinear samples per compute unit; 0 for the same as fetches
  Bytes texel_width{4};            // wider texels take proportionally longer
  unsigned float_coordinates = 1;  // fetches that an unfiltered read at such coordinates counts for
  Bytes sector_width;              // of the block of texels in a sector; 0 for a near-square one
  Bytes bank_width;                // 0 if texels never conflict
  unsigned lanes_together = 4;
  Rate line_rate;                      // lines looked up for them
  bool holds_port = false;             // the first level serves nothing else during a fetch
  Delay latency;                       // on top of the memory level's
  unsigned software_instructions = 0;  // per fetch, where there is no texture unit

  bool operator==(const Texture&) const = default;
};

struct Dispatch {
  Delay launch;         // what a launch adds to the event time
  Delay idle_launch;    // added when the device has had to wait for the host
  Delay host_interval;  // between launches; shorter kernels leave the device waiting
  Rate group_rate;      // work-groups started, chip-wide
  Delay group_latency;  // from a group's end to its successor's first instruction
  Delay queue;          // from enqueueing to the start; reported apart from kernel time

  bool operator==(const Dispatch&) const = default;
};

struct Transfer {
  Bandwidth bandwidth;  // between host and device
  Delay latency;
  Bandwidth tiling_bandwidth;  // an image to or from its tiled layout

  bool operator==(const Transfer&) const = default;
};

// What decides the optimised code. Devices that agree on it share a compiled kernel.
struct CompilerSettings {
  unsigned address_bits = 64;
  unsigned unroll_threshold = 300;  // instructions in a fully unrolled loop
  unsigned partial_unroll = 1;      // copies of the body of a small loop that stays a loop
  bool unrolls_twice = false;       // the assembler unrolls what the optimiser has left
  std::vector<std::string> macros;  // NAME or NAME=VALUE
  std::vector<std::string> extensions;
  unsigned sub_group_size = 32;

  auto operator<=>(const CompilerSettings&) const = default;
};

// What the driver does with the optimised code.
struct Driver {
  Bytes widest_access{16};
  unsigned widest_vector = 16;  // components in one access
  Bytes
      indexed_registers;  // the largest private array of words that stays in registers however it is indexed
  Bytes local_alignment{16};   // that it gives a local array at least
  bool merges_local = false;   // adjacent local accesses become one wide access
  bool merges_global = false;  // likewise global ones, where their alignment is known
  bool read_only_needs_restrict = true;
  bool unaligned_vectors = true;    // else an access is split into pieces as wide as its known alignment
  bool aggregates_atomics = false;  // a warp's atomics on one known address become one
  unsigned load_registers = 16;     // that the compiler fills by issuing loads ahead of their use
  unsigned schedule_window = 0;  // instructions past which the compiler moves another at most; 0 for no limit
  unsigned predicated_instructions = 0;         // the longest conditional block that runs without a branch
  unsigned join_instructions = 0;               // that bring a warp's lanes together again after a branch
  bool constant_arguments_move_tables = false;  // in a kernel that has one, tables take its path
  unsigned default_group_size = 256;            // the most it picks when the launch names none
  Bandwidth atomic_kernel_bandwidth;            // DRAM rate of a kernel that holds a global atomic, if lower

  bool operator==(const Driver&) const = default;
};

// How far the model is off on this device, its guesses aside. The defaults are for a device never validated.
struct Accuracy {
  double low = 0.75;  // nine in ten measured times lie between these multiples of the predicted one
  double high = 1.5;
  double tie = 0.03;  // smaller leads are too close to call

  bool operator==(const Accuracy&) const = default;
};

enum class Basis { Measured, Documented, Guessed, Given };  // Given: unmarked, or set by the user

struct Provenance {
  Basis basis = Basis::Given;
  std::string source;
  // A guess's plausible range or a measurement's confidence interval, as the file writes values.
  std::optional<std::pair<std::string, std::string>> range;

  bool operator==(const Provenance&) const = default;
};

// Indices into Device::levels, nearest first.
using Path = std::vector<std::size_t>;

struct Device {
  std::string name;  // the file's stem; for display only
  std::string description;
  Compute compute;
  EnumArray<OpClass, Pipe> pipes{};
  Limits limits;
  Features features;
  std::vector<MemoryLevel> levels;
  EnumArray<AccessKind, Path> paths{};
  Texture texture;
  Dispatch dispatch;
  Transfer transfer;
  CompilerSettings compiler;
  Driver driver;
  Accuracy accuracy;
  std::map<std::string, Provenance> provenance;  // by key, as in `dram.bandwidth`

  [[nodiscard]] bool local_is_emulated() const {
    return levels[paths[AccessKind::Local].front()].kind != LevelKind::Scratchpad;
  }
  bool operator==(const Device&) const = default;
};

}  // namespace clmodel
