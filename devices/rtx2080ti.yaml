format: 1
description: NVIDIA GeForce RTX 2080 Ti, Turing

sources:
  nvlds: forums.developer.nvidia.com/t/unexpected-shared-memory-bank-conflict/77228/2
  clpeak: github.com/krrishnarraj/clpeak 1.1.4, results/
  sim: github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs
  nvnotes: github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides
  jia: Jia et al., arXiv 1903.07486
  mt4g: github.com/caps-tum/mt4g, sample_results
  rrze: github.com/RRZE-HPC/gpu-benches
  ours: tests/data/measured/h100.csv

compute:
  units: {documented: 68, source: mt4g}
  clock: {documented: 1545 MHz, source: mt4g}
  warp: {documented: 32, source: mt4g}
  branch_latency: {guessed: 12 cycles, range: [4 cycles, 32 cycles]}
  divergence_latency: {guessed: 35 cycles, range: [15 cycles, 70 cycles]}
  barrier_latency: {guessed: 25 cycles, range: [10 cycles, 60 cycles]}
  schedulers: {documented: 4, source: sim}
  request_rate: {guessed: 0.5/cycle, range: [0.5/cycle, 1/cycle]}

pipes:
  float:
    rate: {documented: 64/cycle, source: mt4g}
    latency: {guessed: 4 cycles, range: [4 cycles, 6 cycles]}
  integer:
    rate: {guessed: 64/cycle, range: [32/cycle, 64/cycle]}
  integer_multiply:
    rate: {guessed: 64/cycle, range: [32/cycle, 64/cycle]}
  convert:
    rate: {guessed: 16/cycle, range: [16/cycle, 64/cycle]}
    latency: {guessed: 18 cycles, range: [10 cycles, 40 cycles]}
  special:
    rate: {guessed: 16/cycle, range: [16/cycle, 64/cycle]}
    latency: {guessed: 18 cycles, range: [10 cycles, 40 cycles]}
  uniform:
    rate: {guessed: 64/cycle, range: [32/cycle, 128/cycle]}
    latency: {guessed: 4 cycles, range: [2 cycles, 12 cycles]}
  double:
    rate: {guessed: 2/cycle, range: [2/cycle, 2/cycle]}

limits:
  group_size: {guessed: 1024, range: [1024, 1024]}
  register_granule: {guessed: 8, range: [2, 8]}
  local_per_group: {guessed: 48 KB, range: [48 KB, 48 KB], source: mt4g, note: CUDA's default limit}
  constant_buffer: {documented: 64 KB, source: nvnotes}
  items: {documented: 1024, source: mt4g}
  groups: {documented: 16, source: mt4g}
  register_file: {documented: 256 KB, source: mt4g}
  registers_per_item: {guessed: 255, range: [255, 255]}

levels:
  local:
    kind: scratchpad
    banks: {documented: 32, source: jia}
    bank_width: {documented: 4 B, source: jia}
    part_of: l1
    bandwidth: {guessed: 64 B/cycle, range: [58 B/cycle, 128 B/cycle], source: jia, note: that of a T4}
    atomic_rate: {guessed: 16/cycle, range: [4/cycle, 32/cycle]}
    atomic_interval: {guessed: 2 cycles, range: [1 cycles, 8 cycles]}
    size: {guessed: 64 KB, range: [32 KB, 64 KB], source: jia, note: that of a T4}
    latency: {guessed: 19 cycles, range: [19 cycles, 30 cycles], source: jia, note: that of a T4}
    pairs_lanes: {documented: true, source: nvlds}
    carve_step: {guessed: 32 KB, range: [8 KB, 32 KB]}
  l1:
    kind: cache
    line: {documented: 128 B, source: mt4g}
    sector: {measured: 32 B, source: mt4g}
    ways: {guessed: 16, range: [4, 64]}
    write_policy: {documented: through, source: sim}
    banks: {guessed: 32, range: [32, 32], source: rrze, note: strides slow it as they do local memory}
    line_rate: {guessed: 4/cycle, range: [1/cycle, 4/cycle]}
    size: {guessed: 96 KB, range: [64 KB, 96 KB], source: jia, note: "that of a T4, local memory included"}
    latency: {guessed: 32 cycles, range: [30 cycles, 40 cycles], source: jia, note: that of a T4}
    bandwidth: {guessed: 64 B/cycle, range: [58 B/cycle, 128 B/cycle], source: jia, note: that of a T4}
  constant:
    kind: cache
    size: {measured: 2 KB, source: jia}
    line: {measured: 64 B, source: jia}
    ways: {measured: 4, source: jia}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle]}
    single_address: {documented: true, source: nvnotes}
    latency: {guessed: 26 cycles, range: [22 cycles, 40 cycles], source: jia, note: that of a T4}
  l2:
    kind: cache
    shared_by: 0
    ways: {guessed: 16, range: [8, 32]}
    write_policy: {documented: back, source: sim}
    atomic_interval: {guessed: 2 cycles, range: [1 cycles, 16 cycles]}
    line: {measured: 128 B, source: mt4g}
    sector: {measured: 32 B, source: mt4g}
    port_bandwidth: {guessed: 64 B/cycle, range: [32 B/cycle, 64 B/cycle]}
    size: {documented: 5.5 MB, source: mt4g}
    latency: {measured: 176 cycles, source: mt4g}
    bandwidth: {measured: 1344 GB/s, source: mt4g}
    write_bandwidth: {measured: 1287 GB/s, source: mt4g}
    atomic_rate: {guessed: 32/cycle, range: [11/cycle, 44/cycle]}
    duplex: {guessed: true, range: [true, false], note: as on an H100}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 128 B]}
    sector: {guessed: 32 B, range: [32 B, 64 B]}
    latency: {measured: 496 cycles, source: mt4g}
    bandwidth: {measured: 540 GB/s, range: [507 GB/s, 557 GB/s], source: clpeak}
    queue_delay: {guessed: 110 cycles, range: [0 cycles, 200 cycles], note: as on an H100}
  constant2:
    kind: cache
    line: {measured: 256 B, source: mt4g}
    sector: {guessed: 64 B, range: [64 B, 256 B]}
    bandwidth: {guessed: 8 B/cycle, range: [2 B/cycle, 32 B/cycle]}
    size: {guessed: 46 KB, range: [32 KB, 64 KB], source: jia, note: that of a T4}
    latency: {guessed: 92 cycles, range: [80 cycles, 110 cycles], source: jia, note: that of a T4}

paths:
  local: {documented: [local], source: jia}
  global: {documented: [l1, l2, dram], source: mt4g}
  constant_argument: {guessed: [l1, l2, dram], source: ours, note: as on an H100 with a current driver}
  constant_program: {documented: [constant, constant2, l2, dram], source: jia}
  image: {documented: [l1, l2, dram], source: mt4g}

texture:
  fetch_rate: {guessed: 4/cycle, range: [4/cycle, 4/cycle]}
  texel_width: {guessed: 8 B, range: [4 B, 16 B]}
  latency: {guessed: 60 cycles, range: [5 cycles, 100 cycles]}

dispatch:
  group_latency: {guessed: 300 cycles, range: [50 cycles, 800 cycles]}
  launch: {guessed: 4.5 us, range: [2 us, 7 us]}
  group_rate: {guessed: 0.8/cycle, range: [0.3/cycle, 1/cycle]}
  queue: {measured: 3.8 us, source: clpeak}

transfer:
  latency: {guessed: 10 us, range: [4 us, 30 us]}
  bandwidth: {guessed: 12 GB/s, range: [6 GB/s, 13 GB/s], note: PCIe 3.0 x16}
  tiling_bandwidth: {guessed: 150 GB/s, range: [50 GB/s, 270 GB/s]}

compiler:
  unroll_threshold: {guessed: 400, range: [300, 600]}
  unrolls_twice: {guessed: true}
  partial_unroll: {guessed: 4, range: [1, 8]}
  macros: {guessed: [__NV_CL_C_VERSION=120]}
  extensions: {guessed: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp64]}

driver:
  widest_vector: {guessed: 4, range: [4, 4], note: as this vendor's compiler does for the h100}
  indexed_registers: {guessed: 16 B, range: [0 B, 32 B]}
  schedule_window: {guessed: 24, range: [16, 48]}
  join_instructions: {guessed: 2, range: [1, 4]}
  local_alignment: {guessed: 1 B, range: [1 B, 16 B]}
  merges_local: {guessed: true}
  unaligned_vectors: {guessed: false}
  default_group_size: {guessed: 256, range: [128, 1024]}
  aggregates_atomics: {guessed: true}
  predicated_instructions: {guessed: 7, range: [4, 8], note: as on an H100}
