format: 1
description: "NVIDIA H200, driver 580.178.04"

compute:
  units: {documented: 132, source: the driver}
  clock: {documented: 1980 MHz, source: the driver}
  warp: {measured: 32, range: [32, 32], source: "probes: divergence"}
  schedulers: {guessed: 4, range: [4, 4]}
  branch_latency: {measured: 7.903 cycles, range: [7.729 cycles, 8.081 cycles], source: "probes: loop"}
  barrier_latency: {measured: 9.319 cycles, range: [7.133 cycles, 12.17 cycles], source: "probes: barrier"}
  barrier_rate: {measured: 1.065/cycle, range: [0.8676/cycle, 1.307/cycle], source: "probes: barrier"}
  integer_pipe_converts: {measured: true, source: "probes: pipe_rate"}
  special_pipe_converts: {guessed: true}
  narrow_stall: {measured: 0.1842 cycles, range: [0.1745 cycles, 0.1944 cycles], source: "probes: pipe_rate"}
  request_rate: {guessed: 1/cycle, range: [0.5/cycle, 1/cycle]}

pipes:
  float:
    rate: {measured: 128/cycle, range: [125/cycle, 132.5/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.017 cycles, range: [3.993 cycles, 4.041 cycles], source: "probes: pipe_latency"}
    vector_width: {measured: 1, range: [1, 1], source: "probes: pipe_rate"}
  double:
    rate: {measured: 64/cycle, range: [63.38/cycle, 64.42/cycle], source: "probes: pipe_rate"}
    latency: {measured: 8.008 cycles, range: [7.963 cycles, 8.053 cycles], source: "probes: pipe_latency"}
  half:
    rate: {guessed: 128/cycle, range: [64/cycle, 256/cycle], source: "default, from pipes.float"}
    latency: {guessed: 4 cycles, range: [2 cycles, 8 cycles], source: "default, from pipes.float"}
  integer:
    rate: {measured: 63.26/cycle, range: [62.75/cycle, 63.77/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.033 cycles, range: [4.009 cycles, 4.057 cycles], source: "probes: pipe_latency"}
  integer_multiply:
    rate: {measured: 64/cycle, range: [63.28/cycle, 64.33/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.017 cycles, range: [3.993 cycles, 4.041 cycles], source: "probes: pipe_latency"}
  convert:
    rate: {measured: 15.51/cycle, range: [15.39/cycle, 15.63/cycle], source: "probes: pipe_rate"}
    latency: {measured: 19.07 cycles, range: [18.92 cycles, 19.22 cycles], source: "probes: pipe_latency"}
  special:
    rate: {measured: 16/cycle, range: [15.82/cycle, 16.06/cycle], source: "probes: pipe_rate"}
    latency: {measured: 39.47 cycles, range: [39.25 cycles, 39.69 cycles], source: "probes: pipe_latency"}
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
    latency: {measured: 23.18 cycles, range: [23.02 cycles, 23.34 cycles], source: "probes: latency"}
    bandwidth: {measured: 126.9 B/cycle, range: [126 B/cycle, 127.8 B/cycle], source: "probes: local_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: local_read"}
    bank_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: local_read"}
    pairs_lanes: {measured: true, source: "probes: local_wide"}
    part_of: {measured: l1, source: "probes: carve"}
    carve_step: {guessed: 32 KB, range: [16 KB, 32 KB]}
    atomic_rate: {measured: 32/cycle, range: [32/cycle, 34.97/cycle], source: "probes: atomic_local"}
    atomic_interval: {measured: 1 cycles, range: [0.9266 cycles, 1.022 cycles], source: "probes: atomic_local"}
  l1:
    kind: cache
    shared_by: {measured: 1, range: [1, 1], source: "probes: walk_apart"}
    size: {measured: 248 KB, range: [248 KB, 248 KB], source: "probes: walk, walk_apart"}
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: fill"}
    sector: {measured: 32 B, range: [32 B, 32 B], source: "probes: fill"}
    ways: {guessed: 16, range: [4, 64]}
    write_policy: {documented: through, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 33.8 cycles, range: [33.58 cycles, 34.02 cycles], source: "probes: latency"}
    bandwidth: {measured: 128 B/cycle, range: [118.2 B/cycle, 128.6 B/cycle], source: "probes: cached_read"}
    line_rate: {measured: 3.615/cycle, range: [3.403/cycle, 3.84/cycle], source: "probes: cached_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: cached_read"}
  constant:
    kind: cache
    size: {measured: 2 KB, range: [2 KB, 2 KB], source: "probes: walk_constant"}
    line: {measured: 64 B, source: "Jia et al., arXiv 1903.07486"}
    ways: {measured: 4, source: "Jia et al., arXiv 1903.07486"}
    latency: {measured: 27.19 cycles, range: [27 cycles, 27.38 cycles], source: "probes: latency"}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle]}
    line_rate: {measured: 0.5/cycle, range: [0.4948/cycle, 0.5004/cycle], source: "probes: constant_read"}
    single_address: {documented: true, source: "github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides"}
    uniform_rate: {guessed: 0.07459/cycle, range: [0.06886/cycle, 0.1492/cycle], source: "probes: constant_uniform, which only bound it"}
  l2:
    kind: cache
    shared_by: {measured: 0, range: [0, 0], source: "probes: walk_apart"}
    size: {measured: 32 MB, range: [27.75 MB, 32 MB], source: "probes: capacity"}
    line: {measured: 128 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {measured: 32 B, source: "github.com/caps-tum/mt4g, sample_results"}
    ways: {guessed: 16, range: [8, 32]}
    capacity_spread: {measured: 0.2195, range: [0.1657, 0.2907], source: "probes: capacity"}
    shared_copies: {measured: 1.236, range: [1.143, 1.337], source: "probes: random, walk"}
    write_policy: {documented: back, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 300.6 cycles, range: [297.3 cycles, 303.9 cycles], source: "probes: walk"}
    latency_spread: {guessed: 0.06613, range: [0.03306, 0.07164], source: an earlier fit}
    bandwidth: {measured: 4766 B/cycle, range: [4636 B/cycle, 4900 B/cycle], source: "probes: bandwidth"}
    write_bandwidth: {measured: 2422 B/cycle, range: [2398 B/cycle, 2446 B/cycle], source: "probes: bandwidth"}
    port_bandwidth: {guessed: 326.7 B/cycle, range: [301.6 B/cycle, 653.4 B/cycle], source: an earlier fit}
    port_write_bandwidth: {measured: 32 B/cycle, range: [31.84 B/cycle, 32.31 B/cycle], source: "probes: port"}
    duplex: {measured: true, source: "probes: bandwidth"}
    write_mask: {measured: 32 B, range: [32 B, 32 B], source: "probes: strided"}
    line_rate: {measured: 80.94/cycle, range: [78.27/cycle, 83.7/cycle], source: "probes: random, strided"}
    atomic_rate: {measured: 37.66/cycle, range: [37.29/cycle, 38.03/cycle], source: "probes: atomic_global"}
    atomic_interval: {measured: 1.448 cycles, range: [1.438 cycles, 1.458 cycles], source: "probes: atomic_global"}
  dram:
    kind: dram
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: strided"}
    sector: {measured: 64 B, range: [64 B, 64 B], source: "probes: strided"}
    latency: {measured: 364.9 ns, range: [358.8 ns, 371.1 ns], source: "probes: walk"}
    queue_delay: {guessed: 61.29 ns, range: [30.65 ns, 66.39 ns], source: an earlier fit}
    write_queue_delay: {guessed: 48.3 ns, range: [24.15 ns, 52.32 ns], source: an earlier fit}
    bandwidth: {measured: 4689 GB/s, range: [4631 GB/s, 4748 GB/s], source: "probes: stream, stream_many"}
    write_bandwidth: {guessed: 5132 GB/s, range: [4738 GB/s, 10260 GB/s], source: "probes: stream, stream_many, which only bound it"}
    turnaround: {guessed: 0.08713, range: [0.06863, 0.1106], source: an earlier fit}
    line_rate: {measured: 47.42 G/s, range: [46.68 G/s, 48.18 G/s], source: "probes: random, strided"}
    write_line_rate: {measured: 30.7 G/s, range: [25.28 G/s, 37.28 G/s], source: "probes: random, strided"}
  constant2:
    kind: cache
    size: {guessed: 64 KB, range: [64 KB, 128 KB], source: "github.com/caps-tum/mt4g, sample_results"}
    line: {measured: 256 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {guessed: 64 B, range: [64 B, 256 B]}
    latency: {measured: 95.5 cycles, range: [94.04 cycles, 96.98 cycles], source: "probes: walk_constant"}
    bandwidth: {guessed: 8 B/cycle, range: [2 B/cycle, 32 B/cycle]}
    line_rate: {guessed: 0.06004/cycle, range: [0.05542/cycle, 0.1201/cycle], source: "probes: constant_far, which only bound it"}

paths:
  global: {measured: [l1, l2, dram], source: "probes: walk"}
  read_only: {measured: [l1, l2, dram], source: "probes: walk"}
  local: {measured: [local], source: "probes: latency, local_read, cached_read, cached_write"}
  constant_argument: {measured: [l1, l2, dram], source: "probes: walk_constant"}
  constant_program: {measured: [constant, constant2, l2, dram], source: "probes: walk_constant"}
  image: {measured: [l1, l2, dram], source: "probes: walk_image"}
  private: [l1, l2, dram]

texture:
  fetch_rate: {measured: 8/cycle, range: [7.635/cycle, 8.037/cycle], source: "probes: texture"}
  filter_rate: {measured: 4/cycle, range: [3.93/cycle, 4/cycle], source: "probes: texture"}
  texel_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: texture"}
  lanes_together: {guessed: 4, range: [4, 4], source: an earlier fit}
  line_rate: {measured: 1.385/cycle, range: [1.375/cycle, 1.395/cycle], source: "probes: texture_spread"}
  holds_port: {measured: true, source: "probes: texture_mixed"}
  latency: {measured: 56.41 cycles, range: [55.77 cycles, 57.06 cycles], source: "probes: walk_image"}

dispatch:
  launch: {measured: 3.728 us, range: [3.497 us, 3.974 us], source: "probes: launch"}
  idle_launch: {measured: 1.53 us, range: [1.328 us, 1.762 us], source: "probes: short"}
  host_interval: {measured: 8 us, range: [8 us, 8 us], source: "probes: short"}
  group_rate: {measured: 1.677 G/s, range: [1.665 G/s, 1.689 G/s], source: "probes: dispatch"}
  group_latency: {measured: 346.2 cycles, range: [323.6 cycles, 370.4 cycles], source: "probes: stream_cached, turnover"}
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
