format: 1
description: "NVIDIA H100 80GB HBM3, driver 580.178.04"

compute:
  units: {documented: 132, source: the driver}
  clock: {documented: 1980 MHz, source: the driver}
  warp: {measured: 32, range: [32, 32], source: "probes: divergence"}
  schedulers: {guessed: 4, range: [4, 4]}
  branch_latency: {measured: 8.009 cycles, range: [7.846 cycles, 8.176 cycles], source: "probes: loop"}
  barrier_latency: {measured: 10.95 cycles, range: [10.26 cycles, 11.69 cycles], source: "probes: barrier"}
  barrier_rate: {measured: 0.8924/cycle, range: [0.7881/cycle, 1.01/cycle], source: "probes: barrier"}
  integer_pipe_converts: {measured: true, source: "probes: pipe_rate"}
  request_rate: {guessed: 1/cycle, range: [0.5/cycle, 1/cycle]}

pipes:
  float:
    rate: {measured: 128/cycle, range: [125.5/cycle, 129/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.033 cycles, range: [4.013 cycles, 4.053 cycles], source: "probes: pipe_latency"}
    vector_width: {measured: 1, range: [1, 1], source: "probes: pipe_rate"}
  double:
    rate: {measured: 64/cycle, range: [63.55/cycle, 64.44/cycle], source: "probes: pipe_rate"}
    latency: {measured: 8.021 cycles, range: [7.982 cycles, 8.06 cycles], source: "probes: pipe_latency"}
  half:
    rate: {guessed: 128/cycle, range: [64/cycle, 256/cycle], source: "default, from pipes.float"}
    latency: {guessed: 4 cycles, range: [2 cycles, 8 cycles], source: "default, from pipes.float"}
  integer:
    rate: {measured: 63.38/cycle, range: [62.94/cycle, 63.82/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.05 cycles, range: [4.03 cycles, 4.07 cycles], source: "probes: pipe_latency"}
  integer_multiply:
    rate: {measured: 64/cycle, range: [63.5/cycle, 64.39/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.034 cycles, range: [4.014 cycles, 4.054 cycles], source: "probes: pipe_latency"}
  convert:
    rate: {measured: 15.54/cycle, range: [15.43/cycle, 15.66/cycle], source: "probes: pipe_rate"}
    latency: {measured: 19.06 cycles, range: [18.93 cycles, 19.19 cycles], source: "probes: pipe_latency"}
  special:
    rate: {measured: 16/cycle, range: [15.84/cycle, 16.05/cycle], source: "probes: pipe_rate"}
    latency: {measured: 39.49 cycles, range: [39.31 cycles, 39.67 cycles], source: "probes: pipe_latency"}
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
    latency: {measured: 24.78 cycles, range: [24.63 cycles, 24.93 cycles], source: "probes: latency"}
    bandwidth: {measured: 127 B/cycle, range: [126.2 B/cycle, 127.8 B/cycle], source: "probes: local_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: local_read"}
    bank_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: local_read"}
    pairs_lanes: {measured: true, source: "probes: local_wide"}
    part_of: {measured: l1, source: "probes: carve"}
    carve_step: {guessed: 16 KB, range: [0 B, 16 KB], source: "probes: carve"}
    atomic_rate: {measured: 32/cycle, range: [29.14/cycle, 37.62/cycle], source: "probes: atomic_local"}
    atomic_interval: {measured: 1 cycles, range: [0.9685 cycles, 1 cycles], source: "probes: atomic_local"}
  l1:
    kind: cache
    shared_by: {measured: 1, range: [1, 1], source: "probes: walk_apart"}
    size: {measured: 248 KB, range: [248 KB, 248 KB], source: "probes: walk, walk_apart"}
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: fill"}
    sector: {measured: 32 B, range: [32 B, 32 B], source: "probes: fill"}
    ways: {guessed: 16, range: [4, 64]}
    write_policy: {documented: through, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 33.92 cycles, range: [33.72 cycles, 34.12 cycles], source: "probes: latency"}
    bandwidth: {measured: 128 B/cycle, range: [118.4 B/cycle, 128.6 B/cycle], source: "probes: cached_read"}
    line_rate: {measured: 3.612/cycle, range: [3.402/cycle, 3.835/cycle], source: "probes: cached_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: cached_read"}
  constant:
    kind: cache
    size: {measured: 2 KB, range: [2 KB, 2 KB], source: "probes: walk_constant"}
    line: {measured: 64 B, source: "Jia et al., arXiv 1903.07486"}
    ways: {measured: 4, source: "Jia et al., arXiv 1903.07486"}
    latency: {measured: 29.1 cycles, range: [28.93 cycles, 29.27 cycles], source: "probes: latency"}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle]}
    line_rate: {measured: 0.5/cycle, range: [0.4949/cycle, 0.5/cycle], source: "probes: constant_read"}
    single_address: {documented: true, source: "github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides"}
    uniform_rate: {measured: 0.04767/cycle, range: [0.04468/cycle, 0.05086/cycle], source: "probes: constant_uniform"}
  l2:
    kind: cache
    shared_by: {measured: 0, range: [0, 0], source: "probes: walk_apart"}
    size: {measured: 34.25 MB, range: [33.5 MB, 35 MB], source: "probes: capacity"}
    line: {measured: 128 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {measured: 32 B, source: "github.com/caps-tum/mt4g, sample_results"}
    ways: {guessed: 16, range: [8, 32]}
    capacity_spread: {measured: 0.3, range: [0.2753, 0.327], source: "probes: capacity"}
    shared_copies: {measured: 1.238, range: [1.206, 1.271], source: "probes: random, walk"}
    write_policy: {documented: back, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 303.5 cycles, range: [299.8 cycles, 307.2 cycles], source: "probes: walk"}
    bandwidth: {measured: 4110 B/cycle, range: [4034 B/cycle, 4188 B/cycle], source: "probes: bandwidth"}
    write_bandwidth: {measured: 2079 B/cycle, range: [2063 B/cycle, 2095 B/cycle], source: "probes: bandwidth"}
    port_bandwidth: {guessed: 326.7 B/cycle, range: [301.6 B/cycle, 653.4 B/cycle], source: "probes: port, which only bound it"}
    port_write_bandwidth: {measured: 32 B/cycle, range: [31.8 B/cycle, 32.2 B/cycle], source: "probes: port"}
    duplex: {measured: true, source: "probes: bandwidth"}
    write_mask: {measured: 32 B, range: [32 B, 32 B], source: "probes: strided"}
    line_rate: {measured: 68.75/cycle, range: [67.27/cycle, 70.26/cycle], source: "probes: random, strided"}
    atomic_rate: {measured: 32.29/cycle, range: [32.02/cycle, 32.57/cycle], source: "probes: atomic_global"}
    atomic_interval: {measured: 1.448 cycles, range: [1.44 cycles, 1.456 cycles], source: "probes: atomic_global"}
  dram:
    kind: dram
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: strided"}
    sector: {measured: 64 B, range: [64 B, 64 B], source: "probes: strided"}
    latency: {measured: 357.9 ns, range: [347.5 ns, 368.6 ns], source: "probes: walk"}
    queue_delay: {guessed: 61.29 ns, range: [30.65 ns, 66.39 ns], source: "probes: occupancy, stream, which only bound it"}
    write_queue_delay: {guessed: 45.02 ns, range: [22.51 ns, 48.77 ns], source: "probes: occupancy, stream, which only bound it"}
    bandwidth: {measured: 3207 GB/s, range: [3161 GB/s, 3254 GB/s], source: "probes: stream, stream_many"}
    write_bandwidth: {measured: 3297 GB/s, range: [3276 GB/s, 3318 GB/s], source: "probes: stream, stream_many"}
    turnaround: {measured: 0.09342, range: [0.07592, 0.115], source: "probes: stream, stream_many"}
    line_rate: {measured: 32.29 G/s, range: [31.04 G/s, 33.59 G/s], source: "probes: random, strided"}
    write_line_rate: {measured: 26.14 G/s, range: [25.87 G/s, 26.41 G/s], source: "probes: random, strided"}
  constant2:
    kind: cache
    size: {guessed: 64 KB, range: [64 KB, 128 KB], source: "github.com/caps-tum/mt4g, sample_results"}
    line: {measured: 256 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {guessed: 64 B, range: [64 B, 256 B]}
    latency: {measured: 94.57 cycles, range: [93.18 cycles, 95.98 cycles], source: "probes: walk_constant"}
    bandwidth: {guessed: 8 B/cycle, range: [2 B/cycle, 32 B/cycle]}
    line_rate: {guessed: 0.05828/cycle, range: [0.0538/cycle, 0.1166/cycle], source: "probes: constant_far, which only bound it"}

paths:
  global: {measured: [l1, l2, dram], source: "probes: walk"}
  read_only: {measured: [l1, l2, dram], source: "probes: walk"}
  local: {measured: [local], source: "probes: latency, local_read, cached_read, cached_write"}
  constant_argument: {measured: [l1, l2, dram], source: "probes: walk_constant"}
  constant_program: {measured: [constant, constant2, l2, dram], source: "probes: walk_constant"}
  image: {measured: [l1, l2, dram], source: "probes: walk_image"}
  private: [l1, l2, dram]

texture:
  fetch_rate: {measured: 8/cycle, range: [7.593/cycle, 8.06/cycle], source: "probes: texture"}
  filter_rate: {measured: 4/cycle, range: [3.95/cycle, 4.008/cycle], source: "probes: texture"}
  texel_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: texture"}
  lanes_together: {guessed: 8, range: [8, 32], source: "probes: texture_spread"}
  line_rate: {guessed: 1.248/cycle, range: [1.152/cycle, 2.495/cycle], source: "probes: texture_spread, which only bound it"}
  holds_port: {measured: true, source: "probes: texture_mixed"}
  latency: {measured: 59.01 cycles, range: [58.46 cycles, 59.56 cycles], source: "probes: walk_image"}

dispatch:
  launch: {measured: 3.814 us, range: [3.556 us, 4.091 us], source: "probes: launch"}
  idle_launch: {measured: 1.124 us, range: [885.5 ns, 1.427 us], source: "probes: short"}
  host_interval: {measured: 12 us, range: [8 us, 12 us], source: "probes: short"}
  group_rate: {measured: 1.667 G/s, range: [1.657 G/s, 1.677 G/s], source: "probes: dispatch"}
  group_latency: {measured: 472.9 cycles, range: [438.8 cycles, 509.7 cycles], source: "probes: stream_cached, turnover"}
  queue: {measured: 7.1 us, range: [7.1 us, 7.2 us], source: "probes: launch"}

transfer:
  bandwidth: {measured: 14.4 GB/s, range: [10 GB/s, 36.2 GB/s], source: "probes: transfer"}
  latency: {measured: 1.23 us, range: [1.23 us, 1.58 us], source: "probes: transfer"}
  tiling_bandwidth: {measured: 383 GB/s, range: [383 GB/s, 414 GB/s], source: "probes: transfer"}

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
  default_group_size: {guessed: 256, range: [128, 1024]}
