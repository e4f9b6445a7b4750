format: 1
description: "NVIDIA H200, driver 580.178.04"

compute:
  units: {documented: 132, source: the driver}
  clock: {documented: 1980 MHz, source: the driver}
  warp: {measured: 32, range: [32, 32], source: "probes: divergence"}
  schedulers: {guessed: 4, range: [4, 4]}
  branch_latency: {measured: 7.905 cycles, range: [7.608 cycles, 8.213 cycles], source: "probes: loop"}
  barrier_latency: {measured: 10.46 cycles, range: [9.081 cycles, 12.05 cycles], source: "probes: barrier"}
  barrier_rate: {measured: 0.8614/cycle, range: [0.7791/cycle, 0.9524/cycle], source: "probes: barrier"}
  integer_pipe_converts: {measured: true, source: "probes: pipe_rate"}
  request_rate: {guessed: 1/cycle, range: [0.5/cycle, 1/cycle]}

pipes:
  float:
    rate: {measured: 128/cycle, range: [126.1/cycle, 131.3/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.009 cycles, range: [3.989 cycles, 4.03 cycles], source: "probes: pipe_latency"}
    vector_width: {measured: 1, range: [1, 1], source: "probes: pipe_rate"}
  double:
    rate: {measured: 64/cycle, range: [63.61/cycle, 64.52/cycle], source: "probes: pipe_rate"}
    latency: {measured: 8.002 cycles, range: [7.963 cycles, 8.041 cycles], source: "probes: pipe_latency"}
  half:
    rate: {guessed: 128/cycle, range: [64/cycle, 256/cycle], source: "default, from pipes.float"}
    latency: {guessed: 4 cycles, range: [2 cycles, 8 cycles], source: "default, from pipes.float"}
  integer:
    rate: {measured: 63.43/cycle, range: [62.98/cycle, 63.88/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.026 cycles, range: [4.005 cycles, 4.047 cycles], source: "probes: pipe_latency"}
  integer_multiply:
    rate: {measured: 64/cycle, range: [63.5/cycle, 64.41/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.011 cycles, range: [3.99 cycles, 4.032 cycles], source: "probes: pipe_latency"}
  convert:
    rate: {measured: 15.55/cycle, range: [15.44/cycle, 15.66/cycle], source: "probes: pipe_rate"}
    latency: {measured: 19.07 cycles, range: [18.94 cycles, 19.2 cycles], source: "probes: pipe_latency"}
  special:
    rate: {measured: 16/cycle, range: [15.84/cycle, 16.06/cycle], source: "probes: pipe_rate"}
    latency: {measured: 39.46 cycles, range: [39.27 cycles, 39.65 cycles], source: "probes: pipe_latency"}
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
    latency: {measured: 24.71 cycles, range: [24.56 cycles, 24.86 cycles], source: "probes: latency"}
    bandwidth: {measured: 127.4 B/cycle, range: [126.9 B/cycle, 127.9 B/cycle], source: "probes: local_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: local_read"}
    bank_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: local_read"}
    pairs_lanes: {measured: true, source: "probes: local_wide"}
    part_of: {measured: l1, source: "probes: carve"}
    carve_step: {guessed: 16 KB, range: [0 B, 16 KB], source: an earlier fit}
    atomic_rate: {measured: 32/cycle, range: [32/cycle, 34.93/cycle], source: "probes: atomic_local"}
    atomic_interval: {measured: 1 cycles, range: [0.9429 cycles, 1 cycles], source: "probes: atomic_local"}
  l1:
    kind: cache
    shared_by: {measured: 1, range: [1, 1], source: "probes: walk_apart"}
    size: {measured: 248 KB, range: [248 KB, 384 KB], source: "probes: walk, walk_apart"}
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: fill"}
    sector: {measured: 32 B, range: [32 B, 32 B], source: "probes: fill"}
    ways: {guessed: 16, range: [4, 64]}
    write_policy: {documented: through, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 33.89 cycles, range: [33.69 cycles, 34.09 cycles], source: "probes: latency"}
    bandwidth: {measured: 128 B/cycle, range: [120.2 B/cycle, 128.3 B/cycle], source: "probes: cached_read"}
    line_rate: {measured: 3.626/cycle, range: [3.438/cycle, 3.824/cycle], source: "probes: cached_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: cached_read"}
  constant:
    kind: cache
    size: {measured: 2 KB, range: [2 KB, 2 KB], source: "probes: walk_constant"}
    line: {measured: 64 B, source: "Jia et al., arXiv 1903.07486"}
    ways: {measured: 4, source: "Jia et al., arXiv 1903.07486"}
    latency: {measured: 29.04 cycles, range: [28.87 cycles, 29.21 cycles], source: "probes: latency"}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle]}
    line_rate: {measured: 0.5/cycle, range: [0.4961/cycle, 0.5011/cycle], source: "probes: constant_read"}
    single_address: {documented: true, source: "github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides"}
    uniform_rate: {measured: 0.04784/cycle, range: [0.04472/cycle, 0.05118/cycle], source: "probes: constant_uniform"}
  l2:
    kind: cache
    shared_by: {measured: 0, range: [0, 0], source: "probes: walk_apart"}
    size: {measured: 38.75 MB, range: [37.5 MB, 40.25 MB], source: "probes: capacity"}
    line: {measured: 128 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {measured: 32 B, source: "github.com/caps-tum/mt4g, sample_results"}
    ways: {guessed: 16, range: [8, 32]}
    capacity_spread: {measured: 0.2824, range: [0.2546, 0.3133], source: "probes: capacity"}
    shared_copies: {measured: 1.229, range: [1.081, 1.397], source: "probes: random, walk"}
    write_policy: {documented: back, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 300.7 cycles, range: [299.1 cycles, 302.3 cycles], source: "probes: walk"}
    bandwidth: {measured: 4757 B/cycle, range: [4656 B/cycle, 4861 B/cycle], source: "probes: bandwidth"}
    write_bandwidth: {measured: 2429 B/cycle, range: [2410 B/cycle, 2448 B/cycle], source: "probes: bandwidth"}
    port_bandwidth: {guessed: 295.7 B/cycle, range: [273 B/cycle, 591.5 B/cycle], source: "probes: port, which only bound it"}
    port_write_bandwidth: {measured: 32 B/cycle, range: [32 B/cycle, 32.42 B/cycle], source: "probes: port"}
    duplex: {measured: true, source: "probes: bandwidth"}
    write_mask: {measured: 32 B, range: [32 B, 32 B], source: "probes: strided"}
    line_rate: {measured: 80.79/cycle, range: [79.01/cycle, 82.61/cycle], source: "probes: random, strided"}
    atomic_rate: {measured: 36.65/cycle, range: [36.32/cycle, 36.98/cycle], source: "probes: atomic_global"}
    atomic_interval: {measured: 1.445 cycles, range: [1.437 cycles, 1.453 cycles], source: "probes: atomic_global"}
  dram:
    kind: dram
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: strided"}
    sector: {measured: 64 B, range: [64 B, 64 B], source: "probes: strided"}
    latency: {measured: 345 ns, range: [334.5 ns, 355.9 ns], source: "probes: walk"}
    queue_delay: {guessed: 61.29 ns, range: [30.65 ns, 66.39 ns], source: an earlier fit}
    write_queue_delay: {guessed: 111.7 ns, range: [55.85 ns, 121 ns], source: "probes: occupancy, stream, which only bound it"}
    bandwidth: {measured: 4612 GB/s, range: [4534 GB/s, 4692 GB/s], source: "probes: stream, stream_many"}
    write_bandwidth: {measured: 4733 GB/s, range: [4127 GB/s, 5428 GB/s], source: "probes: stream, stream_many"}
    turnaround: {guessed: 0.09342, range: [0.07592, 0.115], source: an earlier fit}
    line_rate: {measured: 39.57 G/s, range: [34.95 G/s, 44.8 G/s], source: "probes: random, strided"}
    write_line_rate: {measured: 35.88 G/s, range: [34.85 G/s, 36.94 G/s], source: "probes: random, strided"}
  constant2:
    kind: cache
    size: {guessed: 64 KB, range: [64 KB, 128 KB], source: "github.com/caps-tum/mt4g, sample_results"}
    line: {measured: 256 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {guessed: 64 B, range: [64 B, 256 B]}
    latency: {measured: 94.5 cycles, range: [93.13 cycles, 95.89 cycles], source: "probes: walk_constant"}
    bandwidth: {guessed: 8 B/cycle, range: [2 B/cycle, 32 B/cycle]}
    line_rate: {guessed: 0.05505/cycle, range: [0.05082/cycle, 0.1101/cycle], source: "probes: constant_far, which only bound it"}

paths:
  global: {measured: [l1, l2, dram], source: "probes: walk"}
  read_only: {measured: [l1, l2, dram], source: "probes: walk"}
  local: {measured: [local], source: "probes: latency, local_read, cached_read, cached_write"}
  constant_argument: {measured: [l1, l2, dram], source: "probes: walk_constant"}
  constant_program: {measured: [constant, constant2, l2, dram], source: "probes: walk_constant"}
  image: {measured: [l1, l2, dram], source: "probes: walk_image"}
  private: [l1, l2, dram]

texture:
  fetch_rate: {measured: 8/cycle, range: [7.641/cycle, 8.06/cycle], source: "probes: texture"}
  filter_rate: {measured: 4/cycle, range: [3.956/cycle, 4.014/cycle], source: "probes: texture"}
  texel_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: texture"}
  lanes_together: {guessed: 8, range: [8, 32], source: an earlier fit}
  line_rate: {guessed: 1.25/cycle, range: [1.154/cycle, 2.501/cycle], source: "probes: texture_spread, which only bound it"}
  holds_port: {measured: true, source: "probes: texture_mixed"}
  latency: {measured: 59.07 cycles, range: [58.51 cycles, 59.63 cycles], source: "probes: walk_image"}

dispatch:
  launch: {measured: 3.772 us, range: [3.299 us, 4.312 us], source: "probes: launch"}
  idle_launch: {measured: 1.507 us, range: [1.082 us, 2.099 us], source: "probes: short"}
  host_interval: {measured: 12 us, range: [12 us, 18 us], source: "probes: short"}
  group_rate: {measured: 1.679 G/s, range: [1.667 G/s, 1.691 G/s], source: "probes: dispatch"}
  group_latency: {measured: 464.7 cycles, range: [429.9 cycles, 502.3 cycles], source: "probes: stream_cached, turnover"}
  queue: {measured: 7.1 us, range: [7.07 us, 7.17 us], source: "probes: launch"}

transfer:
  bandwidth: {measured: 14 GB/s, range: [13.8 GB/s, 45.5 GB/s], source: "probes: transfer"}
  latency: {measured: 1.25 us, range: [1.25 us, 1.58 us], source: "probes: transfer"}
  tiling_bandwidth: {measured: 391 GB/s, range: [391 GB/s, 415 GB/s], source: "probes: transfer"}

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
