format: 1
description: "NVIDIA H200, driver 580.178.04"

compute:
  units: {documented: 132, source: the driver}
  clock: {documented: 1980 MHz, source: the driver}
  warp: {measured: 32, range: [32, 32], source: "probes: divergence"}
  schedulers: {guessed: 4, range: [4, 4]}
  branch_latency: {measured: 7.902 cycles, range: [7.701 cycles, 8.108 cycles], source: "probes: loop"}
  barrier_latency: {measured: 9.315 cycles, range: [7.119 cycles, 12.19 cycles], source: "probes: barrier"}
  barrier_rate: {measured: 1.065/cycle, range: [0.8507/cycle, 1.333/cycle], source: "probes: barrier"}
  integer_pipe_converts: {measured: true, source: "probes: pipe_rate"}
  special_pipe_converts: {guessed: true}
  narrow_stall: {measured: 0.1838 cycles, range: [0.1727 cycles, 0.1956 cycles], source: "probes: pipe_rate"}
  request_rate: {guessed: 1/cycle, range: [0.5/cycle, 1/cycle]}

pipes:
  float:
    rate: {measured: 128/cycle, range: [124.4/cycle, 133.4/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.017 cycles, range: [3.99 cycles, 4.045 cycles], source: "probes: pipe_latency"}
    vector_width: {measured: 1, range: [1, 1], source: "probes: pipe_rate"}
  double:
    rate: {measured: 64/cycle, range: [63.3/cycle, 64.5/cycle], source: "probes: pipe_rate"}
    latency: {measured: 8.008 cycles, range: [7.956 cycles, 8.061 cycles], source: "probes: pipe_latency"}
  half:
    rate: {guessed: 128/cycle, range: [64/cycle, 256/cycle], source: "default, from pipes.float"}
    latency: {guessed: 4 cycles, range: [2 cycles, 8 cycles], source: "default, from pipes.float"}
  integer:
    rate: {measured: 63.26/cycle, range: [62.67/cycle, 63.86/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.033 cycles, range: [4.006 cycles, 4.061 cycles], source: "probes: pipe_latency"}
  integer_multiply:
    rate: {measured: 64/cycle, range: [63.2/cycle, 64.41/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.017 cycles, range: [3.99 cycles, 4.045 cycles], source: "probes: pipe_latency"}
  convert:
    rate: {measured: 15.53/cycle, range: [15.39/cycle, 15.67/cycle], source: "probes: pipe_rate"}
    latency: {measured: 19.07 cycles, range: [18.9 cycles, 19.25 cycles], source: "probes: pipe_latency"}
  special:
    rate: {measured: 16/cycle, range: [15.8/cycle, 16.08/cycle], source: "probes: pipe_rate"}
    latency: {measured: 39.47 cycles, range: [39.22 cycles, 39.72 cycles], source: "probes: pipe_latency"}
  uniform:
    rate: {guessed: 64/cycle, range: [32/cycle, 128/cycle]}
    latency: {guessed: 10 cycles, range: [4 cycles, 16 cycles]}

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
    latency: {measured: 23.18 cycles, range: [23 cycles, 23.37 cycles], source: "probes: latency"}
    bandwidth: {measured: 126.9 B/cycle, range: [126 B/cycle, 127.8 B/cycle], source: "probes: local_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: local_read"}
    bank_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: local_read"}
    pairs_lanes: {measured: true, source: "probes: local_wide"}
    part_of: {measured: l1, source: "probes: carve"}
    carve_step: {guessed: 32 KB, range: [16 KB, 32 KB]}
    atomic_rate: {measured: 32/cycle, range: [32/cycle, 34.99/cycle], source: "probes: atomic_local"}
    atomic_interval: {measured: 1 cycles, range: [0.9175 cycles, 1.003 cycles], source: "probes: atomic_local"}
  l1:
    kind: cache
    shared_by: {measured: 1, range: [1, 1], source: "probes: walk_apart"}
    size: {measured: 248 KB, range: [248 KB, 384 KB], source: "probes: walk, walk_apart"}
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: fill"}
    sector: {measured: 32 B, range: [32 B, 32 B], source: "probes: fill"}
    ways: {guessed: 16, range: [4, 64]}
    write_policy: {documented: through, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 33.8 cycles, range: [33.55 cycles, 34.05 cycles], source: "probes: latency"}
    bandwidth: {measured: 128 B/cycle, range: [118.5 B/cycle, 128.3 B/cycle], source: "probes: cached_read"}
    line_rate: {measured: 3.615/cycle, range: [3.414/cycle, 3.828/cycle], source: "probes: cached_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: cached_read"}
  constant:
    kind: cache
    size: {measured: 2 KB, range: [2 KB, 2 KB], source: "probes: walk_constant"}
    line: {measured: 64 B, source: "Jia et al., arXiv 1903.07486"}
    ways: {measured: 4, source: "Jia et al., arXiv 1903.07486"}
    latency: {measured: 27.19 cycles, range: [26.97 cycles, 27.41 cycles], source: "probes: latency"}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle]}
    line_rate: {measured: 0.5/cycle, range: [0.4943/cycle, 0.5009/cycle], source: "probes: constant_read"}
    single_address: {documented: true, source: "github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides"}
    uniform_rate: {guessed: 0.07459/cycle, range: [0.06886/cycle, 0.1492/cycle], source: "probes: constant_uniform, which only bound it"}
  l2:
    kind: cache
    shared_by: {measured: 0, range: [0, 0], source: "probes: walk_apart"}
    size: {measured: 32.25 MB, range: [30.5 MB, 34.25 MB], source: "probes: capacity"}
    line: {measured: 128 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {measured: 32 B, source: "github.com/caps-tum/mt4g, sample_results"}
    ways: {guessed: 16, range: [8, 32]}
    capacity_spread: {measured: 0.5459, range: [0.4595, 0.6485], source: "probes: capacity"}
    shared_copies: {guessed: 1.342, range: [1, 1.454], source: "probes: random, walk, which only bound it"}
    write_policy: {documented: back, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 301.7 cycles, range: [297.8 cycles, 305.6 cycles], source: "probes: walk"}
    latency_spread: {guessed: 0.06613, range: [0.03306, 0.07164], source: an earlier fit}
    bandwidth: {measured: 4737 B/cycle, range: [4659 B/cycle, 4816 B/cycle], source: "probes: bandwidth"}
    write_bandwidth: {measured: 2424 B/cycle, range: [2399 B/cycle, 2449 B/cycle], source: "probes: bandwidth"}
    port_bandwidth: {guessed: 326.7 B/cycle, range: [301.6 B/cycle, 653.4 B/cycle], source: an earlier fit}
    port_write_bandwidth: {measured: 32 B/cycle, range: [31.8 B/cycle, 32.34 B/cycle], source: "probes: port"}
    duplex: {measured: true, source: "probes: bandwidth"}
    write_mask: {measured: 32 B, range: [32 B, 32 B], source: "probes: strided"}
    line_rate: {measured: 80.6/cycle, range: [78.9/cycle, 82.34/cycle], source: "probes: random, strided"}
    atomic_rate: {measured: 37.71/cycle, range: [37.29/cycle, 38.14/cycle], source: "probes: atomic_global"}
    atomic_interval: {measured: 1.448 cycles, range: [1.437 cycles, 1.459 cycles], source: "probes: atomic_global"}
  dram:
    kind: dram
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: strided"}
    sector: {measured: 64 B, range: [64 B, 64 B], source: "probes: strided"}
    latency: {measured: 357.9 ns, range: [353.3 ns, 362.5 ns], source: "probes: walk"}
    queue_delay: {guessed: 61.29 ns, range: [30.65 ns, 66.39 ns], source: an earlier fit}
    write_queue_delay: {guessed: 48.3 ns, range: [24.15 ns, 52.32 ns], source: an earlier fit}
    bandwidth: {measured: 4701 GB/s, range: [4610 GB/s, 4794 GB/s], source: "probes: stream, stream_many"}
    write_bandwidth: {measured: 4737 GB/s, range: [3991 GB/s, 5622 GB/s], source: "probes: stream, stream_many"}
    turnaround: {guessed: 0.08703, range: [0.06887, 0.11], source: an earlier fit}
    line_rate: {measured: 45.11 G/s, range: [41.36 G/s, 49.19 G/s], source: "probes: random, strided"}
    write_line_rate: {measured: 35.73 G/s, range: [34.3 G/s, 37.22 G/s], source: "probes: random, strided"}
  constant2:
    kind: cache
    size: {guessed: 64 KB, range: [64 KB, 128 KB], source: "github.com/caps-tum/mt4g, sample_results"}
    line: {measured: 256 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {guessed: 64 B, range: [64 B, 256 B]}
    latency: {measured: 97.6 cycles, range: [96.02 cycles, 99.2 cycles], source: "probes: walk_constant"}
    bandwidth: {guessed: 8 B/cycle, range: [2 B/cycle, 32 B/cycle]}
    line_rate: {guessed: 0.06239/cycle, range: [0.05759/cycle, 0.1248/cycle], source: "probes: constant_far, which only bound it"}

paths:
  global: {measured: [l1, l2, dram], source: "probes: walk"}
  read_only: {measured: [l1, l2, dram], source: "probes: walk"}
  local: {measured: [local], source: "probes: latency, local_read, cached_read, cached_write"}
  constant_argument: {measured: [l1, l2, dram], source: "probes: walk_constant"}
  constant_program: {measured: [constant, constant2, l2, dram], source: "probes: walk_constant"}
  image: {measured: [l1, l2, dram], source: "probes: walk_image"}
  private: [l1, l2, dram]

texture:
  fetch_rate: {measured: 8/cycle, range: [7.626/cycle, 8.036/cycle], source: "probes: texture"}
  filter_rate: {measured: 4/cycle, range: [3.924/cycle, 4.002/cycle], source: "probes: texture"}
  texel_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: texture"}
  lanes_together: {guessed: 4, range: [4, 4], source: an earlier fit}
  line_rate: {measured: 1.384/cycle, range: [1.373/cycle, 1.395/cycle], source: "probes: texture_spread"}
  holds_port: {measured: true, source: "probes: texture_mixed"}
  latency: {measured: 56.4 cycles, range: [55.66 cycles, 57.15 cycles], source: "probes: walk_image"}

dispatch:
  launch: {measured: 3.73 us, range: [3.464 us, 4.017 us], source: "probes: launch"}
  idle_launch: {measured: 1.528 us, range: [1.297 us, 1.8 us], source: "probes: short"}
  host_interval: {measured: 8 us, range: [8 us, 8 us], source: "probes: short"}
  group_rate: {measured: 1.677 G/s, range: [1.663 G/s, 1.691 G/s], source: "probes: dispatch"}
  group_latency: {measured: 360.1 cycles, range: [349.8 cycles, 370.7 cycles], source: "probes: stream_cached, turnover"}
  queue: {measured: 6.94 us, range: [6.85 us, 7.01 us], source: "probes: launch"}

transfer:
  bandwidth: {measured: 16.4 GB/s, range: [14.5 GB/s, 48.4 GB/s], source: "probes: transfer"}
  latency: {measured: 1.28 us, range: [1.28 us, 1.6 us], source: "probes: transfer"}
  tiling_bandwidth: {measured: 367 GB/s, range: [367 GB/s, 402 GB/s], source: "probes: transfer"}

compiler:
  address_bits: {documented: 64, source: the driver}
  unroll_threshold: {guessed: 1000, range: [300, 3000]}
  partial_unroll: {guessed: 4, range: [1, 8]}
  macros: {guessed: [__NV_CL_C_VERSION=120]}
  extensions: {documented: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp64, cl_khr_3d_image_writes, cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics], source: the driver}

driver:
  merges_local: {guessed: true}
  unaligned_vectors: {guessed: false}
  aggregates_atomics: {guessed: true}
  predicated_instructions: {guessed: 7, range: [4, 12]}
  constant_arguments_move_tables: {measured: true, source: the machine code of kernels with and without one}
  default_group_size: {guessed: 256, range: [128, 1024]}

accuracy:
  low: {guessed: 0.65, range: [0.6, 0.75], note: as measured on the H100}
  high: {guessed: 1.58, range: [1.4, 1.7], note: as measured on the H100}
