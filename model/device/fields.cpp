#include "model/device/fields.h"

#include <iterator>

namespace clmodel {
namespace {

constexpr Bounds any{};
constexpr Bounds optional_rate{1e-9, 1e9, true};
constexpr Bounds between(double low, double high) { return {low, high}; }
constexpr Bounds zero_or(double low, double high) { return {low, high, true}; }
constexpr Bounds power_of_two(double low, double high) { return {low, high, false, true}; }
constexpr Bounds zero_or_power_of_two(double high) { return {1, high, true, true}; }

#define SLOT(place) [](Device& d, [[maybe_unused]] std::size_t i) -> Slot { return &d.place; }
#define FIELD(member) Scope::Device, #member, SLOT(member)
#define PIPE(member) Scope::Pipe, #member, SLOT(pipes[OpClass(i)].member)
#define LEVEL(member) Scope::Level, #member, SLOT(levels[i].member)
#define PATH(name, kind) Scope::Device, "paths." name, SLOT(paths[AccessKind::kind]), any

// clang-format off
constexpr Field fields[] = {
  {FIELD(compute.style), any, "Whether resident warps share a unit, or a CPU core loops over a group's work-items"},
  {FIELD(compute.units), between(1, 4096), "Compute units"},
  {FIELD(compute.clock), between(1e6, 1e11), "The clock that cycles refer to"},
  {FIELD(compute.warp), power_of_two(1, 128), "Work-items that execute in lockstep; for loops, the vector width"},
  {FIELD(compute.schedulers), between(1, 64), "Warp schedulers in a unit"},
  {FIELD(compute.issue_interval), between(0.01, 1024), "Time between two warp instructions of one scheduler"},
  {FIELD(compute.vliw_slots), between(1, 16), "Independent operations that one instruction holds"},
  {FIELD(compute.co_issue), any, "Memory, branch and scalar instructions issue beside arithmetic"},
  {FIELD(compute.reorder_window), between(0, 4096), "Instructions that an out-of-order core looks ahead"},
  {FIELD(compute.branch_latency), any, "What a taken branch costs a warp"},
  {FIELD(compute.divergence_latency), any, "What it costs a warp when its lanes part at a branch, or a CPU when it mispredicts one"},
  {FIELD(compute.add_latency), any, "Of a floating-point addition; 0 for that of its pipe"},
  {FIELD(compute.function_cost), between(0.01, 1000), "Instructions of math functions, as a multiple of those in a GPU's library"},
  {FIELD(compute.instruction_cache), between(0, 1e7), "Instructions that a unit keeps at hand; 0 for no limit"},
  {FIELD(compute.fetch_latency), between(0, 1024), "What each instruction of a longer loop or kernel costs a warp"},
  {FIELD(compute.fetch_interval), between(0, 1024), "Likewise its scheduler"},
  {FIELD(compute.barrier_latency), any, "From the last warp's arrival at a barrier to the release of all"},
  {FIELD(compute.barrier_rate), optional_rate, "Warps arriving at barriers, through local memory's port; 0 for no limit"},
  {FIELD(compute.integer_pipe_converts), any, "The integer pipe converts 32-bit integers to floats"},
  {FIELD(compute.special_pipe_converts), any, "Other conversions compete with special functions"},
  {FIELD(compute.narrow_stall), between(0, 16), "Lost by a scheduler for each instruction on a pipe narrower than itself"},
  {FIELD(compute.double_stall), between(0, 64), "Lost by a scheduler for each instruction in double precision"},
  {FIELD(compute.long_multiply_stall), between(0, 64), "Likewise for each multiplication with a 64-bit result"},
  {FIELD(compute.request_rate), optional_rate, "Memory instructions that a unit accepts, in warps; 0 for no limit"},

  {PIPE(rate), optional_rate, "Lane operations in a unit; a vector or VLIW operation counts once"},
  {PIPE(latency), any, "From an operation to one that needs its result"},
  {PIPE(vector_width), between(1, 16), "Components in one operation"},

  {FIELD(limits.items), between(1, 65536), "Work-items resident on a unit"},
  {FIELD(limits.groups), between(1, 4096), "Work-groups resident on a unit"},
  {FIELD(limits.group_size), between(1, 8192), "Work-items in a group"},
  {FIELD(limits.register_file), zero_or(256, 0x1p30), "Registers of a unit; 0 if they do not limit occupancy"},
  {FIELD(limits.registers_per_item), zero_or(4, 65536), "4-byte registers of a work-item, beyond which it spills; 0 for no limit"},
  {FIELD(limits.register_granule), between(1, 256), "A work-item's registers are allotted in multiples of this"},
  {FIELD(limits.local_per_group), between(0, 0x1p30), "Local memory that a group may use"},
  {FIELD(limits.local_enforced), any, "Whether the driver refuses a kernel that uses more"},
  {FIELD(limits.local_reserved), between(0, 0x1p20), "Local memory that the driver takes for each group"},
  {FIELD(limits.constant_buffer), between(1, 0x1p40), "Largest constant buffer"},
  {FIELD(limits.memory), between(0, 0x1p50), "Memory of the whole device; 0 for no limit"},
  {FIELD(limits.instructions), between(0, 4e9), "Instructions in a kernel; 0 for no limit"},
  {FIELD(limits.global_size), between(0, 4e9), "Work-items in each dimension of a launch; 0 for no limit"},
  {FIELD(limits.image_size), between(0, 4e9), "Texels in each dimension of an image; 0 for no limit"},

  {FIELD(features.images), any, "Images are supported"},
  {FIELD(features.atomics), any, "Atomics are supported"},
  {FIELD(features.int64), any, "64-bit integers are supported"},
  {FIELD(features.fp64), any, "Double precision is supported"},
  {FIELD(features.fp16), any, "Half-precision arithmetic is supported"},

  {LEVEL(kind), any, "What the level is; a scratchpad is real local memory"},
  {LEVEL(shared_by), between(0, 4096), "Units that share one instance; 0 for one instance on the chip"},
  {LEVEL(size), between(0, 0x1p50), "Capacity of one instance"},
  {LEVEL(line), power_of_two(4, 4096), "What one tag, or one DRAM access, covers"},
  {LEVEL(sector), zero_or_power_of_two(4096), "The least that is moved; 0 for the whole line"},
  {LEVEL(ways), between(1, 1024), "Associativity"},
  {LEVEL(hashed_sets), any, "Whether sets are hashed; if not, power-of-two strides crowd into few sets"},
  {LEVEL(capacity_spread), between(0, 0.99), "Hits fade between size * (1 - spread) and size * (1 + spread)"},
  {LEVEL(shared_copies), between(1, 16), "Copies that a partitioned cache keeps of a line which many units read"},
  {LEVEL(write_policy), any, "Whether a write stays here, also goes on, or only goes on"},
  {LEVEL(latency), any, "From issue to use, for a read that this level serves"},
  {LEVEL(queue_delay), any, "For how long a burst of reads holds up the accesses behind it"},
  {LEVEL(latency_spread), between(0, 1), "The share of the latency that varies from access to access"},
  {LEVEL(write_queue_delay), any, "Likewise a burst of writes"},
  {LEVEL(bandwidth), optional_rate, "Sustained read rate of one instance; 0 for no limit"},
  {LEVEL(write_bandwidth), optional_rate, "Sustained write rate; 0 for the same as reads"},
  {LEVEL(port_bandwidth), optional_rate, "The most that one unit can draw from a shared level; 0 for no limit"},
  {LEVEL(port_write_bandwidth), optional_rate, "Likewise for writes; 0 for the same as reads"},
  {LEVEL(duplex), any, "Reads and writes do not compete"},
  {LEVEL(turnaround), between(0, 4), "The time that an even mix of reads and writes loses, as a share"},
  {LEVEL(write_mask), between(0, 1024), "Bytes sent along with each partly written line"},
  {LEVEL(fill_rate), optional_rate, "Writes that it can hold up while it fetches the rest of their sectors; 0 if that holds nothing up"},
  {LEVEL(write_buffer), between(0, 256), "Lines in which a warp's next write may join the one before"},
  {LEVEL(writes_hold_port), any, "Nothing else is served while a write is sent on to the next level"},
  {LEVEL(line_rate), optional_rate, "Lines looked up or opened for reads; 0 for no limit"},
  {LEVEL(write_line_rate), optional_rate, "Likewise for writes; 0 for the same as reads"},
  {LEVEL(banks), zero_or_power_of_two(128), "Banks; 0 for an unbanked level"},
  {LEVEL(bank_width), power_of_two(1, 128), "What a bank gives in one pass"},
  {LEVEL(lanes_together), zero_or_power_of_two(128), "Lanes served in one request; 0 for the warp"},
  {LEVEL(widest_access), zero_or_power_of_two(128), "Wider accesses of a lane are split; 0 for the driver's limit"},
  {LEVEL(broadcast), any, "Lanes that read one word share a pass"},
  {LEVEL(pairs_lanes), any, "Two neighbours that read the same wide value count as one lane"},
  {LEVEL(single_address), any, "Serves one distinct address in a pass, as a constant cache does"},
  {LEVEL(part_of), any, "For a scratchpad: the cache whose storage and port it shares"},
  {LEVEL(carve_step), any, "The step in which that storage is handed over"},
  {LEVEL(uniform_rate), optional_rate, "Reads at a run-time address that the compiler knows all lanes to share; 0 if no slower"},
  {LEVEL(channels), between(1, 256), "Channels, interleaved by address and unhashed"},
  {LEVEL(interleave), power_of_two(4, 0x1p20), "Consecutive bytes in one channel"},
  {LEVEL(atomic_rate), optional_rate, "Atomic lanes, or in a shared level sectors, on distinct addresses; 0 if atomics are not done here"},
  {LEVEL(conflict_latency), any, "What it costs a CPU when a line that it needs again has been pushed out of its set"},
  {LEVEL(atomic_latency), any, "What an atomic's result takes longer than a read's"},
  {LEVEL(atomic_interval), any, "Time between two atomics on one address"},

  {PATH("global", Global), "Levels that global accesses go through, nearest first"},
  {PATH("read_only", ReadOnly), "For global data known to be neither written nor aliased; default: global"},
  {PATH("local", Local), "A scratchpad if local memory is real; default: the only scratchpad, or else global"},
  {PATH("constant_argument", ConstantArgument), "For a constant pointer argument; default: read_only"},
  {PATH("constant_program", ConstantProgram), "For a constant table at program scope; default: constant_argument"},
  {PATH("constant_divergent", ConstantDivergent), "For a constant read whose address differs between lanes, if it goes another way"},
  {PATH("image", Image), "For image reads; default: read_only"},
  {PATH("private", Private), "For spills, and private arrays indexed at run time; default: global"},

  {FIELD(texture.fetch_rate), optional_rate, "Texels that a unit fetches; 0 in a file for a sixteenth of the float rate, or on a CPU no limit"},
  {FIELD(texture.filter_rate), optional_rate, "Bilinear samples in a unit; 0 for the same as fetches"},
  {FIELD(texture.texel_width), between(1, 64), "Wider texels take proportionally longer"},
  {FIELD(texture.float_coordinates), power_of_two(1, 16), "Fetches that an unfiltered read at floating-point coordinates counts for"},
  {FIELD(texture.sector_width), zero_or_power_of_two(128), "Of the block of texels in a sector; 0 for a near-square one"},
  {FIELD(texture.bank_width), zero_or_power_of_two(128), "Texels of different lines conflict if they lie at the same place, to within this; 0 if they never do"},
  {FIELD(texture.lanes_together), between(1, 128), "Lanes whose texels are looked up together"},
  {FIELD(texture.line_rate), optional_rate, "Lines looked up for them; 0 for no limit"},
  {FIELD(texture.holds_port), any, "The first level serves nothing else during a fetch"},
  {FIELD(texture.latency), any, "Added to the memory level's latency"},
  {FIELD(texture.software_instructions), between(0, 10000), "Instructions for a fetch, where there is no texture unit"},

  {FIELD(dispatch.launch), any, "Event time of an empty kernel"},
  {FIELD(dispatch.idle_launch), any, "Added to a launch for which the device has had to wait"},
  {FIELD(dispatch.host_interval), any, "The host's time between launches; shorter kernels leave the device waiting"},
  {FIELD(dispatch.group_rate), optional_rate, "Work-groups started, chip-wide; 0 for no limit"},
  {FIELD(dispatch.group_latency), any, "From a group's end to its successor's first instruction"},
  {FIELD(dispatch.queue), any, "From enqueueing to the start; not part of kernel time"},

  {FIELD(transfer.bandwidth), optional_rate, "Copies between host and device; 0 if they cost nothing"},
  {FIELD(transfer.latency), any, "Fixed cost of one copy"},
  {FIELD(transfer.tiling_bandwidth), optional_rate, "Converting an image to or from its tiled layout; 0 if images are linear"},

  {FIELD(compiler.address_bits), power_of_two(32, 64), "Width of a pointer"},
  {FIELD(compiler.unroll_threshold), between(0, 100000), "Instructions in a fully unrolled loop"},
  {FIELD(compiler.partial_unroll), between(1, 64), "Copies of the body of a small loop that stays a loop"},
  {FIELD(compiler.unrolls_twice), any, "The driver's assembler unrolls the loops that its optimiser has left"},
  {FIELD(compiler.macros), any, "Predefined macros, as NAME or NAME=VALUE"},
  {FIELD(compiler.extensions), any, "OpenCL extensions that the compiler offers"},
  {FIELD(compiler.sub_group_size), power_of_two(1, 128), "Work-items in a sub-group, unless the kernel requires a size"},

  {FIELD(driver.widest_access), power_of_two(4, 128), "Wider loads and stores are split"},
  {FIELD(driver.widest_vector), power_of_two(1, 16), "Loads and stores of more components are split"},
  {FIELD(driver.indexed_registers), between(0, 4096), "The largest private array of words that stays in registers however it is indexed"},
  {FIELD(driver.local_alignment), power_of_two(1, 256), "The alignment that a local array gets at least"},
  {FIELD(driver.merges_local), any, "Adjacent local accesses become one wide access, where their alignment is known"},
  {FIELD(driver.merges_global), any, "Likewise global ones"},
  {FIELD(driver.read_only_needs_restrict), any, "The read-only path needs restrict as well as const"},
  {FIELD(driver.unaligned_vectors), any, "If false, an access is split into pieces as wide as its known alignment"},
  {FIELD(driver.aggregates_atomics), any, "A warp's atomics on one known address become one"},
  {FIELD(driver.load_registers), between(1, 1024), "Registers that the compiler fills by issuing loads ahead of their use"},
  {FIELD(driver.schedule_window), between(0, 100000), "Instructions past which the compiler moves arithmetic at most; 0 for no limit"},
  {FIELD(driver.predicated_instructions), between(0, 1000), "The longest conditional block that runs without a branch"},
  {FIELD(driver.join_instructions), between(0, 64), "Instructions that bring a warp's lanes together again after a branch"},
  {FIELD(driver.constant_arguments_move_tables), any, "A constant argument makes program-scope tables take its path"},
  {FIELD(driver.default_group_size), between(1, 8192), "The largest group that the driver picks when the launch names none"},
  {FIELD(driver.atomic_kernel_bandwidth), optional_rate, "DRAM rate of a kernel that holds a global atomic, if lower"},

  {FIELD(accuracy.low), between(0.01, 1), "One measured time in twenty is below this multiple of the prediction"},
  {FIELD(accuracy.high), between(1, 100), "One in twenty is above this multiple"},
  {FIELD(accuracy.tie), between(0, 1), "A lead below this share is too close to call"},
};
// clang-format on

constexpr std::string_view truths[] = {"false", "true"};
constexpr std::string_view styles[] = {"warps", "loops"};
constexpr std::string_view level_kinds[] = {"cache", "scratchpad", "dram"};
constexpr std::string_view write_policies[] = {"back", "through", "around"};
constexpr std::string_view bases[] = {"measured", "documented", "guessed", "given"};
constexpr std::string_view op_classes[] = {"float",   "double",  "half",   "integer", "integer_multiply",
                                           "convert", "special", "uniform"};
constexpr std::string_view access_kinds[] = {
    "global",           "read_only",          "local", "constant_argument",
    "constant_program", "constant_divergent", "image", "private"};
static_assert(std::size(op_classes) == count_of<OpClass> && std::size(access_kinds) == count_of<AccessKind>);

}  // namespace

std::span<const Field> device_fields() { return fields; }

std::span<const std::string_view> names_of(bool) { return truths; }
std::span<const std::string_view> names_of(ExecutionStyle) { return styles; }
std::span<const std::string_view> names_of(LevelKind) { return level_kinds; }
std::span<const std::string_view> names_of(WritePolicy) { return write_policies; }
std::span<const std::string_view> names_of(OpClass) { return op_classes; }
std::span<const std::string_view> names_of(AccessKind) { return access_kinds; }
std::span<const std::string_view> names_of(Basis) { return bases; }

}  // namespace clmodel
