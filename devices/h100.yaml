format: 1
description: "NVIDIA H100 80GB HBM3, driver 580.178.04"

compute:
  units: {documented: 132, source: the driver}
  clock: {documented: 1980 MHz, source: the driver}
  warp: {measured: 32, range: [32, 32], source: "probes: divergence"}
  schedulers: {guessed: 4, range: [4, 4]}
  branch_latency: {measured: 7.971 cycles, range: [7.809 cycles, 8.136 cycles], source: "probes: loop"}
  barrier_latency: {measured: 8.902 cycles, range: [6.774 cycles, 11.7 cycles], source: "probes: barrier"}
  barrier_rate: {measured: 1.053/cycle, range: [0.8505/cycle, 1.304/cycle], source: "probes: barrier"}
  integer_pipe_converts: {measured: true, source: "probes: pipe_rate"}
  special_pipe_converts: {guessed: true}
  narrow_stall: {measured: 0.1853 cycles, range: [0.1771 cycles, 0.1939 cycles], source: "probes: pipe_rate"}
  request_rate: {guessed: 1/cycle, range: [0.5/cycle, 1/cycle]}

pipes:
  float:
    rate: {measured: 128/cycle, range: [125.3/cycle, 128.5/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.031 cycles, range: [4.011 cycles, 4.051 cycles], source: "probes: pipe_latency"}
    vector_width: {measured: 1, range: [1, 1], source: "probes: pipe_rate"}
  double:
    rate: {measured: 64/cycle, range: [63.56/cycle, 64.44/cycle], source: "probes: pipe_rate"}
    latency: {measured: 8.019 cycles, range: [7.981 cycles, 8.058 cycles], source: "probes: pipe_latency"}
  half:
    rate: {guessed: 128/cycle, range: [64/cycle, 256/cycle], source: "default, from pipes.float"}
    latency: {guessed: 4 cycles, range: [2 cycles, 8 cycles], source: "default, from pipes.float"}
  integer:
    rate: {measured: 63.35/cycle, range: [62.91/cycle, 63.79/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.048 cycles, range: [4.028 cycles, 4.068 cycles], source: "probes: pipe_latency"}
  integer_multiply:
    rate: {measured: 64/cycle, range: [63.46/cycle, 64.35/cycle], source: "probes: pipe_rate"}
    latency: {measured: 4.033 cycles, range: [4.013 cycles, 4.053 cycles], source: "probes: pipe_latency"}
  convert:
    rate: {measured: 15.51/cycle, range: [15.41/cycle, 15.61/cycle], source: "probes: pipe_rate"}
    latency: {measured: 19.05 cycles, range: [18.92 cycles, 19.18 cycles], source: "probes: pipe_latency"}
  special:
    rate: {measured: 16/cycle, range: [15.85/cycle, 16.06/cycle], source: "probes: pipe_rate"}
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
    latency: {measured: 23.2 cycles, range: [23.06 cycles, 23.34 cycles], source: "probes: latency"}
    bandwidth: {measured: 127 B/cycle, range: [126.1 B/cycle, 127.9 B/cycle], source: "probes: local_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: local_read"}
    bank_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: local_read"}
    pairs_lanes: {measured: true, source: "probes: local_wide"}
    part_of: {measured: l1, source: "probes: carve"}
    carve_step: {guessed: 32 KB, range: [16 KB, 32 KB]}
    atomic_rate: {measured: 32/cycle, range: [32/cycle, 33.85/cycle], source: "probes: atomic_local"}
    atomic_interval: {measured: 1 cycles, range: [0.9573 cycles, 1 cycles], source: "probes: atomic_local"}
  l1:
    kind: cache
    shared_by: {measured: 1, range: [1, 1], source: "probes: walk_apart"}
    size: {measured: 248 KB, range: [248 KB, 248 KB], source: "probes: walk, walk_apart"}
    line: {measured: 128 B, range: [128 B, 128 B], source: "probes: fill"}
    sector: {measured: 32 B, range: [32 B, 32 B], source: "probes: fill"}
    ways: {guessed: 16, range: [4, 64]}
    write_policy: {documented: through, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 33.79 cycles, range: [33.61 cycles, 33.98 cycles], source: "probes: latency"}
    bandwidth: {measured: 128 B/cycle, range: [117.8 B/cycle, 129 B/cycle], source: "probes: cached_read"}
    line_rate: {measured: 3.598/cycle, range: [3.373/cycle, 3.838/cycle], source: "probes: cached_read"}
    banks: {measured: 32, range: [32, 32], source: "probes: cached_read"}
  constant:
    kind: cache
    size: {measured: 2 KB, range: [2 KB, 2 KB], source: "probes: walk_constant"}
    line: {measured: 64 B, source: "Jia et al., arXiv 1903.07486"}
    ways: {measured: 4, source: "Jia et al., arXiv 1903.07486"}
    latency: {measured: 27.19 cycles, range: [27.03 cycles, 27.35 cycles], source: "probes: latency"}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle]}
    line_rate: {measured: 0.4975/cycle, range: [0.4951/cycle, 0.4999/cycle], source: "probes: constant_read"}
    single_address: {documented: true, source: "github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides"}
    uniform_rate: {guessed: 0.07562/cycle, range: [0.06981/cycle, 0.1512/cycle], source: "probes: constant_uniform, which only bound it"}
  l2:
    kind: cache
    shared_by: {measured: 0, range: [0, 0], source: "probes: walk_apart"}
    size: {measured: 33.75 MB, range: [32.5 MB, 35 MB], source: "probes: capacity"}
    line: {measured: 128 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {measured: 32 B, source: "github.com/caps-tum/mt4g, sample_results"}
    ways: {guessed: 16, range: [8, 32]}
    capacity_spread: {measured: 0.3215, range: [0.2776, 0.3723], source: "probes: capacity"}
    shared_copies: {measured: 1.413, range: [1.349, 1.48], source: "probes: random, walk"}
    write_policy: {documented: back, source: "github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs"}
    latency: {measured: 304 cycles, range: [300.1 cycles, 308 cycles], source: "probes: walk"}
    latency_spread: {guessed: 0.06613, range: [0.03306, 0.07164], source: an earlier fit}
    bandwidth: {measured: 4126 B/cycle, range: [4061 B/cycle, 4192 B/cycle], source: "probes: bandwidth"}
    write_bandwidth: {measured: 2077 B/cycle, range: [2061 B/cycle, 2093 B/cycle], source: "probes: bandwidth"}
    port_bandwidth: {guessed: 326.7 B/cycle, range: [301.6 B/cycle, 653.4 B/cycle], source: an earlier fit}
    port_write_bandwidth: {measured: 32 B/cycle, range: [31.75 B/cycle, 32.15 B/cycle], source: "probes: port"}
    duplex: {measured: true, source: "probes: bandwidth"}
    write_mask: {measured: 32 B, range: [32 B, 32 B], source: "probes: strided"}
    line_rate: {measured: 68.73/cycle, range: [67.22/cycle, 70.28/cycle], source: "probes: random, strided"}
    atomic_rate: {measured: 32.58/cycle, range: [32.32/cycle, 32.84/cycle], source: "probes: atomic_global"}
    atomic_interval: {measured: 1.446 cycles, range: [1.438 cycles, 1.454 cycles], source: "probes: atomic_global"}
  dram:
    kind: dram
    line: {guessed: 128 B, range: [128 B, 128 B], source: an earlier fit}
    sector: {measured: 64 B, range: [64 B, 64 B], source: "probes: strided"}
    latency: {measured: 364.1 ns, range: [359 ns, 369.2 ns], source: "probes: walk"}
    queue_delay: {guessed: 61.29 ns, range: [30.65 ns, 66.39 ns], source: an earlier fit}
    write_queue_delay: {guessed: 48.3 ns, range: [24.15 ns, 52.32 ns], source: an earlier fit}
    bandwidth: {measured: 3194 GB/s, range: [3165 GB/s, 3223 GB/s], source: "probes: stream, stream_many"}
    write_bandwidth: {measured: 3332 GB/s, range: [3263 GB/s, 3403 GB/s], source: "probes: stream, stream_many"}
    turnaround: {measured: 0.08713, range: [0.06863, 0.1106], source: "probes: stream, stream_many"}
    line_rate: {measured: 33.33 G/s, range: [32.9 G/s, 33.77 G/s], source: "probes: random, strided"}
    write_line_rate: {measured: 25.52 G/s, range: [25.11 G/s, 25.93 G/s], source: "probes: random, strided"}
  constant2:
    kind: cache
    size: {guessed: 64 KB, range: [64 KB, 128 KB], source: "github.com/caps-tum/mt4g, sample_results"}
    line: {measured: 256 B, source: "github.com/caps-tum/mt4g, sample_results"}
    sector: {guessed: 64 B, range: [64 B, 256 B]}
    latency: {measured: 94.64 cycles, range: [93.36 cycles, 95.94 cycles], source: "probes: walk_constant"}
    bandwidth: {guessed: 8 B/cycle, range: [2 B/cycle, 32 B/cycle]}
    line_rate: {guessed: 0.05812/cycle, range: [0.05365/cycle, 0.1162/cycle], source: "probes: constant_far, which only bound it"}

paths:
  global: {measured: [l1, l2, dram], source: "probes: walk"}
  read_only: {measured: [l1, l2, dram], source: "probes: walk"}
  local: {measured: [local], source: "probes: latency, local_read, cached_read, cached_write"}
  constant_argument: {measured: [l1, l2, dram], source: "probes: walk_constant"}
  constant_program: {measured: [constant, constant2, l2, dram], source: "probes: walk_constant"}
  image: {measured: [l1, l2, dram], source: "probes: walk_image"}
  private: [l1, l2, dram]

texture:
  fetch_rate: {measured: 8/cycle, range: [7.651/cycle, 8.081/cycle], source: "probes: texture"}
  filter_rate: {measured: 4/cycle, range: [3.952/cycle, 4.009/cycle], source: "probes: texture"}
  texel_width: {measured: 4 B, range: [4 B, 4 B], source: "probes: texture"}
  lanes_together: {guessed: 4, range: [4, 4], source: an earlier fit}
  line_rate: {measured: 1.383/cycle, range: [1.372/cycle, 1.394/cycle], source: "probes: texture_spread"}
  holds_port: {measured: true, source: "probes: texture_mixed"}
  latency: {measured: 56.34 cycles, range: [55.8 cycles, 56.89 cycles], source: "probes: walk_image"}

dispatch:
  launch: {measured: 3.903 us, range: [3.646 us, 4.178 us], source: "probes: launch"}
  idle_launch: {measured: 1.094 us, range: [856.3 ns, 1.398 us], source: "probes: short"}
  host_interval: {measured: 12 us, range: [8 us, 12 us], source: "probes: short"}
  group_rate: {measured: 1.666 G/s, range: [1.656 G/s, 1.676 G/s], source: "probes: dispatch"}
  group_latency: {measured: 366.1 cycles, range: [349.9 cycles, 383 cycles], source: "probes: stream_cached, turnover"}
  queue: {measured: 6.98 us, range: [6.94 us, 7.01 us], source: "probes: launch"}

transfer:
  bandwidth: {measured: 13.9 GB/s, range: [9.53 GB/s, 34.7 GB/s], source: "probes: transfer"}
  latency: {measured: 1.23 us, range: [1.23 us, 1.55 us], source: "probes: transfer"}
  tiling_bandwidth: {measured: 386 GB/s, range: [386 GB/s, 412 GB/s], source: "probes: transfer"}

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
  low: {measured: 0.65, source: "5th percentile of 171 launches at first look, docs/accuracy.md"}
  high: {measured: 1.58, source: 95th percentile of the same}
