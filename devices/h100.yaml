format: 1
description: "NVIDIA H100 80GB HBM3, driver 580.178.04"

compute:
  units: {documented: 132, source: the driver}
  clock: {documented: 1980 MHz, source: the driver}
  warp: {measured: 32, range: [32, 32], source: "probes: divergence"}
  schedulers: {guessed: 4, range: [4, 4]}
  branch_latency: {measured: 12.07 cycles, range: [11.93 cycles, 12.22 cycles], source: "probes: fork, loop"}
  divergence_latency: {measured: 35.56 cycles, range: [34.61 cycles, 36.53 cycles], source: "probes: fork"}
  instruction_cache: {measured: 2048, range: [2048, 2048], source: "probes: long_code"}
  fetch_latency: {measured: 2.786 cycles, range: [2.763 cycles, 2.81 cycles], source: "probes: long_code"}
  fetch_interval: {measured: 1.346 cycles, range: [1.324 cycles, 1.369 cycles], source: "probes: long_code"}
  barrier_latency: {measured: 10.75 cycles, range: [8.796 cycles, 13.14 cycles], source: "probes: barrier"}
  barrier_rate: {measured: 1.042/cycle, range: [0.9497/cycle, 1.143/cycle], source: "probes: barrier"}
  integer_pipe_converts: {measured: true, source: "probes: pipe_rate"}
  special_pipe_converts: {guessed: true}
  narrow_stall: {measured: 0.1781 cycles, range: [0.1697 cycles, 0.187 cycles], source: "probes: pipe_rate"}
  double_stall: {measured: 0.7926 cycles, range: [0.7403 cycles, 0.8486 cycles], source: "probes: pipe_mix"}
  long_multiply_stall: {measured: 2.014 cycles, range: [1.951 cycles, 2.079 cycles], source: "probes: pipe_mix"}
  request_rate: {measured: 0.9851/cycle, range: [0.9772/cycle, 0.993/cycle], source: "probes: local_read"}

pipes:
  float:
    rate: {measured: 128/cycle, range: [125.5/cycle, 130.5/cycle], source: "probes: pipe_rate"}
    latency: {measured: 3.956 cycles, range: [3.935 cycles, 3.977 cycles], source: "probes: pipe_latency"}
    vector_width: {measured: 1, range: [1, 1], source: "probes: pipe_rate"}
  double:
    rate: {measured: 64/cycle, range: [63.53/cycle, 64.47/cycle], source: "probes: pipe_rate"}
    latency: {measured: 7.945 cycles, range: [7.905 cycles, 7.985 cycles], source: "probes: pipe_latency"}
  half:
    rate: {guessed: 128/cycle, range: [64/cycle, 256/cycle], source: "default, from pipes.float"}
    latency: {guessed: 4 cycles, range: [2 cycles, 8 cycles], source: "default, from pipes.float"}
  integer:
    rate: {measured: 63.47/cycle, range: [63.02/cycle, 63.92/cycle], source: "probes: pipe_rate"}
    latency: {measured: 3.972 cycles, range: [3.951 cycles, 3.993 cycles], source: "probes: pipe_latency"}
  integer_multiply:
    rate: {measured: 64/cycle, range: [63.54/cycle, 64.46/cycle], source: "probes: pipe_rate"}
    latency: {measured: 3.956 cycles, range: [3.935 cycles, 3.977 cycles], source: "probes: pipe_latency"}
  convert:
    rate: {measured: 15.54/cycle, range: [15.43/cycle, 15.65/cycle], source: "probes: pipe_rate"}
    latency: {measured: 19.05 cycles, range: [18.92 cycles, 19.18 cycles], source: "probes: pipe_latency"}
  special:
    rate: {measured: 16/cycle, range: [15.85/cycle, 16.07/cycle], source: "probes: pipe_rate"}
    latency: {measured: 23.63 cycles, range: [23.44 cycles, 23.82 cycles], source: "probes: pipe_latency"}
  uniform:
    rate: {guessed: 64/cycle, range: [32/cycle, 128/cycle]}
    latency: {guessed: 4 cycles, range: [2 cycles, 12 cycles]}

limits:
  items: {measured: 2048, range: [2048, 2303], source: "probes: residency"}
  groups: {measured: 32, range: [32, 39], source: "probes: residency"}
  group_size: {documented: 1024, source: the driver}
  register_file: {documented: 256 KB, source: "github.com/caps-tum/mt4g, sample_results"}
  registers_per_item: {guessed: 255, range: [255, 255]}
  register_granule: {guessed: 8, range: [2, 8]}
  local_per_group: {documented: 48 KB, source: the driver}
  local_reserved: {documented: 1 KB, source: "github.com/caps-tum/mt4g, sample_results"}
  constant_buffer: {documented: 64 KB, source: the driver}
  memory: {documented: 81079 MB, source: the driver}
  image_size: {documented: 32768, source: the driver}

features:
  images: {documented: true, source: the driver}
  atomics: {documented: true, source: the driver}
  int64: {documented: true, source: the driver}
  fp64: {documented: true, source: the driver}
  fp16: {documented: false, source: the driver}

levels:
  local:
    kind: scratchpad
    size: {measured: 228 KB, range: [224 KB, 231 KB], source: "probes: residency"}
    latency: {measured: 22.64 cycles, range: [22.5 cycles, 22.78 cycles], source: "probes: latency"}
    bandwidth: {measured: 128 B/cycle, range: [127.6 B/cycle, 128.8 B/cycle], source: "probes: local_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: local_read"}
    bank_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: local_read"}
    pairs_lanes: {measured: true, source: "probes: local_wide"}
    part_of: {measured: l1, source: "probes: carve"}
    carve_step: {guessed: 32 KB, range: [16 KB, 32 KB]}
    atomic_rate: {measured: 32/cycle, range: [31.53/cycle, 32.72/cycle], source: "probes: atomic_local"}
    atomic_interval: {measured: 1 cycles, range: [0.9918 cycles, 1.007 cycles], source: "probes: atomic_local"}
  l1:
    kind: cache
    shared_by: {measured: 1, range: [1, 1], source: "probes: walk_apart"}
    size: {measured: 248 KB, range: [248 KB, 248 KB], source: "probes: walk, walk_apart"}
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: fill"}
    sector: {measured: 32 B, range: [32 B, 32 B], source: "probes: fill"}
    ways: {guessed: 16, range: [4, 64]}
    write_policy: {documented: through, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 33.23 cycles, range: [33.04 cycles, 33.42 cycles], source: "probes: latency"}
    bandwidth: {measured: 128 B/cycle, range: [118.5 B/cycle, 132.2 B/cycle], source: "probes: cached_read"}
    write_buffer: {measured: 4, range: [4, 4], source: "probes: triples"}
    writes_hold_port: {measured: true, source: "probes: read_back"}
    line_rate: {measured: 3.592/cycle, range: [3.355/cycle, 3.846/cycle], source: "probes: cached_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: cached_read"}
  constant:
    kind: cache
    size: {measured: 2 KB, range: [2 KB, 2 KB], source: "probes: walk_constant"}
    line: {measured: 64 B, source: "Jia et al., arXiv 1903.07486"}
    ways: {measured: 4, source: "Jia et al., arXiv 1903.07486"}
    latency: {measured: 26.64 cycles, range: [26.48 cycles, 26.8 cycles], source: "probes: latency"}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle]}
    line_rate: {measured: 0.5/cycle, range: [0.4957/cycle, 0.5007/cycle], source: "probes: constant_read"}
    single_address: {documented: true, source: "github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides"}
    uniform_rate: {guessed: 0.08146/cycle, range: [0.0752/cycle, 0.1629/cycle], source: an earlier fit}
  l2:
    kind: cache
    shared_by: {measured: 0, range: [0, 0], source: "probes: walk_apart"}
    size: {measured: 35.25 MB, range: [33.5 MB, 37 MB], source: "probes: capacity"}
    line: {measured: 128 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {measured: 32 B, source: "github.com/caps-tum/mt4g, sample_results"}
    ways: {guessed: 16, range: [8, 32]}
    capacity_spread: {measured: 0.2156, range: [0.1646, 0.2824], source: "probes: capacity"}
    shared_copies: {measured: 1.334, range: [1.261, 1.411], source: "probes: random, walk"}
    write_policy: {documented: back, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 303.5 cycles, range: [299.9 cycles, 307.1 cycles], source: "probes: walk"}
    latency_spread: {guessed: 0.06613, range: [0.03306, 0.07164], source: an earlier fit}
    bandwidth: {measured: 4144 B/cycle, range: [4061 B/cycle, 4229 B/cycle], source: "probes: bandwidth"}
    write_bandwidth: {measured: 2080 B/cycle, range: [2064 B/cycle, 2096 B/cycle], source: "probes: bandwidth"}
    port_bandwidth: {guessed: 142.7 B/cycle, range: [131.8 B/cycle, 285.5 B/cycle], source: an earlier fit}
    port_write_bandwidth: {measured: 32 B/cycle, range: [31.8 B/cycle, 32.21 B/cycle], source: "probes: port"}
    duplex: {measured: true, source: "probes: bandwidth"}
    write_mask: {measured: 32 B, range: [32 B, 32 B], source: "probes: strided"}
    fill_rate: {guessed: 27.28 G/s, range: [25.18 G/s, 54.56 G/s], source: an earlier fit}
    line_rate: {measured: 68.79/cycle, range: [67.01/cycle, 70.61/cycle], source: "probes: random, strided"}
    atomic_rate: {measured: 33.76/cycle, range: [33.44/cycle, 34.09/cycle], source: "probes: atomic_global"}
    atomic_latency: {measured: 222.8 cycles, range: [218.7 cycles, 227 cycles], source: "probes: atomic_latency"}
    atomic_interval: {measured: 1.448 cycles, range: [1.439 cycles, 1.457 cycles], source: "probes: atomic_global"}
  dram:
    kind: dram
    line: {guessed: 128 B, range: [128 B, 256 B]}
    sector: {measured: 64 B, range: [64 B, 64 B], source: "probes: strided"}
    latency: {measured: 367.6 ns, range: [359.7 ns, 375.7 ns], source: "probes: walk"}
    queue_delay: {guessed: 18.57 ns, range: [9.285 ns, 20.12 ns], source: an earlier fit}
    write_queue_delay: {measured: 103.8 ns, range: [77.99 ns, 138.1 ns], source: "probes: stream"}
    bandwidth: {measured: 3199 GB/s, range: [3173 GB/s, 3225 GB/s], source: "probes: stream, stream_many"}
    write_bandwidth: {measured: 3333 GB/s, range: [3281 GB/s, 3386 GB/s], source: "probes: stream, stream_many"}
    turnaround: {measured: 0.08854, range: [0.07111, 0.1102], source: "probes: stream, stream_many"}
    line_rate: {measured: 33.65 G/s, range: [33.27 G/s, 34.04 G/s], source: "probes: random, strided"}
    write_line_rate: {measured: 25.63 G/s, range: [25.35 G/s, 25.92 G/s], source: "probes: random, strided"}
  constant2:
    kind: cache
    size: {guessed: 64 KB, range: [64 KB, 128 KB], source: "github.com/caps-tum/mt4g, sample_results"}
    line: {measured: 256 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {guessed: 64 B, range: [64 B, 256 B]}
    latency: {measured: 93.24 cycles, range: [91.81 cycles, 94.69 cycles], source: "probes: walk_constant"}
    bandwidth: {guessed: 8 B/cycle, range: [2 B/cycle, 32 B/cycle]}
    line_rate: {guessed: 0.05429/cycle, range: [0.05012/cycle, 0.1086/cycle], source: an earlier fit}

paths:
  global: {measured: [l1, l2, dram], source: "probes: walk"}
  read_only: {measured: [l1, l2, dram], source: "probes: walk"}
  local: {measured: [local], source: "probes: latency, local_read, cached_read, cached_write"}
  constant_argument: {measured: [l1, l2, dram], source: "probes: walk_constant"}
  constant_program: {measured: [constant, constant2, l2, dram], source: "probes: walk_constant"}
  image: {measured: [l1, l2, dram], source: "probes: walk_image"}
  private: [l1, l2, dram]

texture:
  fetch_rate: {measured: 8/cycle, range: [7.738/cycle, 8.195/cycle], source: "probes: texture"}
  filter_rate: {measured: 4/cycle, range: [3.98/cycle, 4.02/cycle], source: "probes: texture"}
  texel_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: texture"}
  float_coordinates: {measured: 2, range: [2, 2], source: "probes: texture"}
  sector_width: {guessed: 16 B, range: [0 B, 16 B]}
  bank_width: {measured: 8 B, range: [8 B, 8 B], source: "probes: texture_offset"}
  lanes_together: {guessed: 4, range: [4, 4], source: an earlier fit}
  line_rate: {measured: 0.9056/cycle, range: [0.8985/cycle, 0.9128/cycle], source: "probes: texture_spread"}
  holds_port: {measured: true, source: "probes: texture_mixed"}
  latency: {measured: 58.7 cycles, range: [58.14 cycles, 59.27 cycles], source: "probes: walk_image"}

dispatch:
  launch: {measured: 3.945 us, range: [3.552 us, 4.382 us], source: "probes: launch"}
  idle_launch: {measured: 1.118 us, range: [775.6 ns, 1.612 us], source: "probes: short"}
  host_interval: {measured: 12 us, range: [8 us, 12 us], source: "probes: short"}
  group_rate: {measured: 1.669 G/s, range: [1.659 G/s, 1.679 G/s], source: "probes: dispatch"}
  group_latency: {measured: 374.5 cycles, range: [359.3 cycles, 390.3 cycles], source: "probes: stream_cached, turnover"}
  queue: {measured: 7.17 us, range: [7.01 us, 7.23 us], source: "probes: launch"}

transfer:
  bandwidth: {measured: 11.5 GB/s, range: [7.97 GB/s, 33.9 GB/s], source: "probes: transfer"}
  latency: {measured: 1.23 us, range: [1.23 us, 1.57 us], source: "probes: transfer"}
  tiling_bandwidth: {measured: 372 GB/s, range: [372 GB/s, 402 GB/s], source: "probes: transfer"}

compiler:
  address_bits: {documented: 64, source: the driver}
  unroll_threshold: {guessed: 400, range: [300, 600], source: the code that the driver gives for loops of known sizes}
  partial_unroll: {guessed: 4, range: [1, 8]}
  unrolls_twice: {measured: true, source: the intermediate and the machine code of the same loops}
  macros: {guessed: [__NV_CL_C_VERSION=120]}
  extensions: {documented: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp64, cl_khr_3d_image_writes, cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics], source: the driver}

driver:
  widest_vector: {measured: 4, source: the machine code of wider accesses}
  indexed_registers: {measured: 16 B, source: the machine code of small arrays}
  local_alignment: {measured: 1 B, source: the machine code of kernels with local arrays}
  merges_local: {measured: true, source: "probes: adjacent"}
  unaligned_vectors: {guessed: false}
  aggregates_atomics: {guessed: true}
  schedule_window: {guessed: 24, range: [16, 48]}
  predicated_instructions: {guessed: 7, range: [4, 12]}
  join_instructions: {guessed: 2, range: [0, 4]}
  constant_arguments_move_tables: {measured: true, source: the machine code of kernels with and without one}
  default_group_size: {guessed: 256, range: [128, 1024]}

accuracy:
  low: {measured: 0.65, source: "5th percentile of 171 launches at first look, docs/accuracy.md"}
  high: {measured: 1.58, source: 95th percentile of the same}
