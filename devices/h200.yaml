format: 1
description: "NVIDIA H200, driver 580.178.04"

compute:
  units: {documented: 132, source: the driver}
  clock: {documented: 1980 MHz, source: the driver}
  warp: {measured: 32, range: [32, 32], source: "probes: divergence"}
  schedulers: {guessed: 4, range: [4, 4]}
  branch_latency: {measured: 12.17 cycles, range: [11.94 cycles, 12.4 cycles], source: "probes: fork, loop"}
  divergence_latency: {measured: 35.47 cycles, range: [34.35 cycles, 36.63 cycles], source: "probes: fork"}
  instruction_cache: {measured: 2048, range: [2048, 2048], source: "probes: long_code"}
  fetch_latency: {measured: 2.781 cycles, range: [2.753 cycles, 2.809 cycles], source: "probes: long_code"}
  fetch_interval: {measured: 1.368 cycles, range: [1.322 cycles, 1.415 cycles], source: "probes: long_code"}
  barrier_latency: {measured: 10.27 cycles, range: [8.693 cycles, 12.13 cycles], source: "probes: barrier"}
  barrier_rate: {measured: 1.046/cycle, range: [0.9087/cycle, 1.204/cycle], source: "probes: barrier"}
  integer_pipe_converts: {measured: true, source: "probes: pipe_rate"}
  special_pipe_converts: {guessed: true}
  narrow_stall: {measured: 0.1913 cycles, range: [0.1805 cycles, 0.2027 cycles], source: "probes: pipe_rate"}
  double_stall: {measured: 0.8559 cycles, range: [0.7898 cycles, 0.9275 cycles], source: "probes: pipe_mix"}
  long_multiply_stall: {measured: 2.061 cycles, range: [1.985 cycles, 2.14 cycles], source: "probes: pipe_mix"}
  request_rate: {guessed: 0.9851/cycle, range: [0.9772/cycle, 0.993/cycle], source: an earlier fit}

pipes:
  float:
    rate: {measured: 128/cycle, range: [125.1/cycle, 131/cycle], source: "probes: pipe_rate"}
    latency: {measured: 3.973 cycles, range: [3.948 cycles, 3.998 cycles], source: "probes: pipe_latency"}
    vector_width: {measured: 1, range: [1, 1], source: "probes: pipe_rate"}
  double:
    rate: {measured: 64/cycle, range: [62.94/cycle, 64.07/cycle], source: "probes: pipe_rate"}
    latency: {measured: 7.969 cycles, range: [7.922 cycles, 8.016 cycles], source: "probes: pipe_latency"}
  half:
    rate: {guessed: 128/cycle, range: [64/cycle, 256/cycle], source: "default, from pipes.float"}
    latency: {guessed: 4 cycles, range: [2 cycles, 8 cycles], source: "default, from pipes.float"}
  integer:
    rate: {measured: 63.06/cycle, range: [62.53/cycle, 63.59/cycle], source: "probes: pipe_rate"}
    latency: {measured: 3.99 cycles, range: [3.965 cycles, 4.015 cycles], source: "probes: pipe_latency"}
  integer_multiply:
    rate: {measured: 64/cycle, range: [63.03/cycle, 64.11/cycle], source: "probes: pipe_rate"}
    latency: {measured: 3.975 cycles, range: [3.95 cycles, 4 cycles], source: "probes: pipe_latency"}
  convert:
    rate: {measured: 15.48/cycle, range: [15.35/cycle, 15.61/cycle], source: "probes: pipe_rate"}
    latency: {measured: 19.08 cycles, range: [18.92 cycles, 19.24 cycles], source: "probes: pipe_latency"}
  special:
    rate: {measured: 16/cycle, range: [15.79/cycle, 16.05/cycle], source: "probes: pipe_rate"}
    latency: {measured: 23.63 cycles, range: [23.41 cycles, 23.85 cycles], source: "probes: pipe_latency"}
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
  memory: {documented: 150109880320 B, source: the driver}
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
    latency: {measured: 22.6 cycles, range: [22.43 cycles, 22.77 cycles], source: "probes: latency"}
    bandwidth: {measured: 127.3 B/cycle, range: [126.7 B/cycle, 127.9 B/cycle], source: "probes: local_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: local_read"}
    bank_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: local_read"}
    pairs_lanes: {measured: true, source: "probes: local_wide"}
    part_of: {measured: l1, source: "probes: carve"}
    carve_step: {guessed: 32 KB, range: [16 KB, 32 KB]}
    atomic_rate: {measured: 32/cycle, range: [31.49/cycle, 32.91/cycle], source: "probes: atomic_local"}
    atomic_interval: {measured: 1 cycles, range: [0.9694 cycles, 1 cycles], source: "probes: atomic_local"}
  l1:
    kind: cache
    shared_by: {measured: 1, range: [1, 1], source: "probes: walk_apart"}
    size: {measured: 248 KB, range: [248 KB, 248 KB], source: "probes: walk, walk_apart"}
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: fill"}
    sector: {measured: 32 B, range: [32 B, 32 B], source: "probes: fill"}
    ways: {guessed: 16, range: [4, 64]}
    write_policy: {documented: through, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 33.22 cycles, range: [32.99 cycles, 33.45 cycles], source: "probes: latency"}
    bandwidth: {measured: 128 B/cycle, range: [118.2 B/cycle, 131.6 B/cycle], source: "probes: cached_read"}
    write_buffer: {measured: 4, range: [4, 4], source: "probes: triples"}
    writes_hold_port: {measured: true, source: "probes: read_back"}
    line_rate: {measured: 3.609/cycle, range: [3.372/cycle, 3.862/cycle], source: "probes: cached_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: cached_read"}
  constant:
    kind: cache
    size: {measured: 2 KB, range: [2 KB, 2 KB], source: "probes: walk_constant"}
    line: {measured: 64 B, source: "Jia et al., arXiv 1903.07486"}
    ways: {measured: 4, source: "Jia et al., arXiv 1903.07486"}
    latency: {measured: 26.59 cycles, range: [26.4 cycles, 26.79 cycles], source: "probes: latency"}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle]}
    line_rate: {measured: 0.5/cycle, range: [0.4947/cycle, 0.5006/cycle], source: "probes: constant_read"}
    single_address: {documented: true, source: "github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides"}
    uniform_rate: {guessed: 0.08146/cycle, range: [0.0752/cycle, 0.1629/cycle], source: an earlier fit}
  l2:
    kind: cache
    shared_by: {measured: 0, range: [0, 0], source: "probes: walk_apart"}
    size: {measured: 38.5 MB, range: [36 MB, 41 MB], source: "probes: capacity"}
    line: {measured: 128 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {measured: 32 B, source: "github.com/caps-tum/mt4g, sample_results"}
    ways: {guessed: 16, range: [8, 32]}
    capacity_spread: {guessed: 0.2156, range: [0.1646, 0.2824], source: an earlier fit}
    shared_copies: {measured: 1.421, range: [1.33, 1.518], source: "probes: random, walk"}
    write_policy: {documented: back, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 301.1 cycles, range: [298.1 cycles, 304.1 cycles], source: "probes: walk"}
    latency_spread: {guessed: 0.06613, range: [0.03306, 0.07164], source: an earlier fit}
    bandwidth: {measured: 4743 B/cycle, range: [4650 B/cycle, 4838 B/cycle], source: "probes: bandwidth"}
    write_bandwidth: {measured: 2423 B/cycle, range: [2401 B/cycle, 2446 B/cycle], source: "probes: bandwidth"}
    port_bandwidth: {guessed: 142.7 B/cycle, range: [131.8 B/cycle, 285.5 B/cycle], source: an earlier fit}
    port_write_bandwidth: {measured: 32 B/cycle, range: [31.76 B/cycle, 32.24 B/cycle], source: "probes: port"}
    duplex: {measured: true, source: "probes: bandwidth"}
    write_mask: {measured: 32 B, range: [32 B, 32 B], source: "probes: strided"}
    fill_rate: {guessed: 35.03 G/s, range: [32.34 G/s, 70.06 G/s], source: "probes: rows, strided, which only bound it"}
    line_rate: {measured: 80.37/cycle, range: [78.86/cycle, 81.91/cycle], source: "probes: random, strided"}
    atomic_rate: {measured: 38.2/cycle, range: [37.76/cycle, 38.64/cycle], source: "probes: atomic_global"}
    atomic_latency: {measured: 228.1 cycles, range: [223.2 cycles, 233.2 cycles], source: "probes: atomic_latency"}
    atomic_interval: {measured: 1.449 cycles, range: [1.439 cycles, 1.459 cycles], source: "probes: atomic_global"}
  dram:
    kind: dram
    line: {guessed: 128 B, range: [128 B, 256 B]}
    sector: {measured: 64 B, range: [64 B, 64 B], source: "probes: strided"}
    latency: {measured: 370.5 ns, range: [361.7 ns, 379.6 ns], source: "probes: walk"}
    queue_delay: {guessed: 37.4 ns, range: [18.7 ns, 40.51 ns], source: "probes: occupancy, stream, which only bound it"}
    write_queue_delay: {guessed: 103.8 ns, range: [77.99 ns, 138.1 ns], source: an earlier fit}
    bandwidth: {measured: 4672 GB/s, range: [4635 GB/s, 4709 GB/s], source: "probes: stream, stream_many"}
    write_bandwidth: {measured: 4735 GB/s, range: [4627 GB/s, 4845 GB/s], source: "probes: stream, stream_many"}
    turnaround: {guessed: 0.145, range: [0.0725, 0.1571], source: "probes: stream, stream_many, which only bound it"}
    line_rate: {measured: 46.55 G/s, range: [45.98 G/s, 47.13 G/s], source: "probes: random, strided"}
    write_line_rate: {guessed: 36.11 G/s, range: [33.33 G/s, 72.22 G/s], source: "probes: random, strided, which only bound it"}
  constant2:
    kind: cache
    size: {guessed: 64 KB, range: [64 KB, 128 KB], source: "github.com/caps-tum/mt4g, sample_results"}
    line: {measured: 256 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {guessed: 64 B, range: [64 B, 256 B]}
    latency: {measured: 93.23 cycles, range: [91.82 cycles, 94.66 cycles], source: "probes: walk_constant"}
    bandwidth: {guessed: 8 B/cycle, range: [2 B/cycle, 32 B/cycle]}
    line_rate: {guessed: 0.05889/cycle, range: [0.05436/cycle, 0.1178/cycle], source: "probes: constant_far, which only bound it"}

paths:
  global: {measured: [l1, l2, dram], source: "probes: walk"}
  read_only: {measured: [l1, l2, dram], source: "probes: walk"}
  local: {measured: [local], source: "probes: latency, local_read, cached_read, cached_write"}
  constant_argument: {measured: [l1, l2, dram], source: "probes: walk_constant"}
  constant_program: {measured: [constant, constant2, l2, dram], source: "probes: walk_constant"}
  image: {measured: [l1, l2, dram], source: "probes: walk_image"}
  private: [l1, l2, dram]

texture:
  fetch_rate: {measured: 8/cycle, range: [7.571/cycle, 8.077/cycle], source: "probes: texture"}
  filter_rate: {measured: 4/cycle, range: [3.955/cycle, 4.003/cycle], source: "probes: texture"}
  texel_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: texture"}
  float_coordinates: {measured: 2, range: [2, 2], source: "probes: texture"}
  sector_width: {guessed: 16 B, range: [0 B, 16 B]}
  bank_width: {measured: 8 B, range: [8 B, 8 B], source: "probes: texture_offset"}
  lanes_together: {guessed: 4, range: [4, 4], source: an earlier fit}
  line_rate: {measured: 0.902/cycle, range: [0.8955/cycle, 0.9085/cycle], source: "probes: texture_spread"}
  holds_port: {measured: true, source: "probes: texture_mixed"}
  latency: {measured: 58.68 cycles, range: [58.01 cycles, 59.35 cycles], source: "probes: walk_image"}

dispatch:
  launch: {measured: 3.715 us, range: [3.153 us, 4.377 us], source: "probes: launch"}
  idle_launch: {guessed: 1.681 us, range: [840.5 ns, 1.821 us], source: "probes: short, which only bound it"}
  host_interval: {measured: 12 us, range: [12 us, 12 us], source: "probes: short"}
  group_rate: {measured: 1.676 G/s, range: [1.664 G/s, 1.688 G/s], source: "probes: dispatch"}
  group_latency: {measured: 374.7 cycles, range: [352.5 cycles, 398.3 cycles], source: "probes: stream_cached, turnover"}
  queue: {measured: 7.01 us, range: [6.85 us, 7.01 us], source: "probes: launch"}

transfer:
  bandwidth: {measured: 16.4 GB/s, range: [14.5 GB/s, 48.4 GB/s], source: "probes: transfer"}
  latency: {measured: 1.28 us, range: [1.28 us, 1.6 us], source: "probes: transfer"}
  tiling_bandwidth: {measured: 343 GB/s, range: [343 GB/s, 402 GB/s], source: "probes: transfer"}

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
  low: {guessed: 0.65, range: [0.6, 0.75], source: as measured on the H100}
  high: {guessed: 1.58, range: [1.4, 1.7], source: as measured on the H100}
