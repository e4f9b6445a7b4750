format: 1
description: NVIDIA GeForce GTX 680, Kepler

sources:
  clpeak: github.com/krrishnarraj/clpeak 1.1.4, results/
  gmb: github.com/ekondis/gpumembench, README.md
  sim: github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs
  nvnotes: github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides
  jia: Jia et al., arXiv 1903.07486
  gtx980: NVIDIA GTX 980 white paper
  mt4g: github.com/caps-tum/mt4g, sample_results
  fx3d: github.com/ProjectPhysX/FluidX3D, README.md

compute:
  units: {documented: 8, source: gtx980}
  clock: {documented: 1006 MHz, source: gtx980}
  warp: {documented: 32, source: gmb}
  branch_latency: {guessed: 12 cycles, range: [4 cycles, 32 cycles]}
  barrier_latency: {guessed: 25 cycles, range: [10 cycles, 60 cycles]}
  schedulers: {guessed: 4, range: [4, 4], source: sim, note: that of a GTX Titan}
  issue_interval: {guessed: 0.67 cycles, range: [0.5 cycles, 1 cycles], note: dual issue}
  request_rate: {guessed: 1/cycle, range: [0.5/cycle, 1/cycle]}

pipes:
  float:
    rate: {documented: 192/cycle, source: gtx980}
    latency: {guessed: 9 cycles, range: [9 cycles, 12 cycles]}
  double:
    rate: {guessed: 8/cycle, range: [8/cycle, 8/cycle]}
  integer:
    rate: {guessed: 128/cycle, range: [32/cycle, 160/cycle]}
  integer_multiply:
    rate: {guessed: 32/cycle, range: [16/cycle, 32/cycle]}
  convert:
    rate: {guessed: 32/cycle, range: [16/cycle, 32/cycle]}
  special:
    rate: {guessed: 32/cycle, range: [16/cycle, 32/cycle]}

limits:
  group_size: {guessed: 1024, range: [1024, 1024]}
  register_granule: {guessed: 8, range: [2, 8]}
  local_per_group: {guessed: 48 KB, range: [48 KB, 48 KB], source: mt4g, note: CUDA's default limit}
  constant_buffer: {documented: 64 KB, source: nvnotes}
  items: {guessed: 2048, range: [2048, 2048], source: sim, note: that of a GTX Titan}
  groups: {guessed: 16, range: [16, 16], source: sim, note: that of a GTX Titan}
  register_file: {guessed: 256 KB, range: [256 KB, 256 KB], source: sim, note: that of a GTX Titan}
  registers_per_item: {guessed: 63, range: [63, 63]}

levels:
  local:
    kind: scratchpad
    banks: {documented: 32, source: jia}
    bank_width: {documented: 8 B, source: jia}
    size: {guessed: 48 KB, range: [16 KB, 48 KB], source: jia, note: that of a K80}
    latency: {guessed: 26 cycles, range: [24 cycles, 48 cycles], source: jia, note: that of a K80}
    bandwidth: {guessed: 256 B/cycle, range: [128 B/cycle, 256 B/cycle], source: jia, note: 4 B accesses get half}
    atomic_rate: {guessed: 2/cycle, range: [0.5/cycle, 8/cycle]}
    atomic_interval: {guessed: 50 cycles, range: [20 cycles, 120 cycles]}
  l1:
    kind: cache
    line: {guessed: 128 B, range: [128 B, 128 B], source: jia, note: that of a K80}
    size: {guessed: 16 KB, range: [16 KB, 48 KB], source: jia, note: that of a K80}
    latency: {guessed: 35 cycles, range: [30 cycles, 45 cycles], source: jia, note: that of a K80}
    bandwidth: {guessed: 128 B/cycle, range: [128 B/cycle, 256 B/cycle]}
  constant:
    kind: cache
    size: {measured: 2 KB, source: jia}
    line: {measured: 64 B, source: jia}
    ways: {measured: 4, source: jia}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle]}
    single_address: {documented: true, source: nvnotes}
    latency: {guessed: 30 cycles, range: [25 cycles, 40 cycles], source: jia, note: that of a K80}
  l2:
    kind: cache
    shared_by: 0
    ways: {guessed: 16, range: [8, 32]}
    write_policy: {documented: back, source: sim}
    atomic_interval: {guessed: 2 cycles, range: [1 cycles, 16 cycles]}
    size: {documented: 512 KB, source: gtx980}
    line: {guessed: 32 B, range: [32 B, 128 B], source: jia, note: that of a K80}
    latency: {guessed: 200 cycles, range: [160 cycles, 240 cycles], source: jia, note: that of a K80}
    bandwidth: {guessed: 512 B/cycle, range: [256 B/cycle, 512 B/cycle]}
    atomic_rate: {guessed: 8/cycle, range: [2/cycle, 16/cycle]}
    write_line_rate: {guessed: 8/cycle, range: [4/cycle, 16/cycle]}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 128 B]}
    sector: {guessed: 32 B, range: [32 B, 64 B]}
    latency: {guessed: 350 cycles, range: [300 cycles, 400 cycles]}
    bandwidth: {guessed: 150 GB/s, range: [119 GB/s, 170 GB/s], source: fx3d, note: a real kernel reaches 62% of the 192 GB/s peak}
  constant2:
    kind: cache
    size: {guessed: 32 KB, range: [32 KB, 32 KB], source: jia, note: that of a K80}
    line: {measured: 256 B, source: jia}
    latency: {guessed: 92 cycles, range: [80 cycles, 110 cycles], source: jia, note: that of a K80}
    bandwidth: {guessed: 16 B/cycle, range: [4 B/cycle, 64 B/cycle]}
  texture_cache:
    kind: cache
    size: {guessed: 48 KB, range: [12 KB, 48 KB]}
    line: {guessed: 128 B, range: [32 B, 128 B]}
    sector: {guessed: 32 B, range: [32 B, 32 B]}
    ways: {guessed: 24, range: [4, 96]}
    latency: {guessed: 110 cycles, range: [90 cycles, 130 cycles]}
    bandwidth: {guessed: 128 B/cycle, range: [64 B/cycle, 256 B/cycle]}

paths:
  local: {documented: [local], source: jia}
  global: {guessed: [l2, dram], note: L1 holds spills only}
  private: {guessed: [l1, l2, dram]}
  constant_argument: {guessed: [constant, constant2, l2, dram]}
  image: {guessed: [texture_cache, l2, dram]}

texture:
  fetch_rate: {documented: 16/cycle, source: gtx980}
  texel_width: {guessed: 8 B, range: [4 B, 16 B]}

dispatch:
  group_latency: {guessed: 300 cycles, range: [50 cycles, 800 cycles]}
  launch: {guessed: 4 us, range: [2 us, 8 us]}
  group_rate: {guessed: 0.2/cycle, range: [0.05/cycle, 1/cycle]}
  queue: {guessed: 6.9 us, range: [4 us, 12 us], source: clpeak, note: that of a GTX 660}

transfer:
  latency: {guessed: 10 us, range: [4 us, 30 us]}
  bandwidth: {guessed: 11 GB/s, range: [5 GB/s, 13 GB/s], note: PCIe 3.0 x16}
  tiling_bandwidth: {guessed: 30 GB/s, range: [10 GB/s, 70 GB/s]}

compiler:
  unroll_threshold: {guessed: 400, range: [300, 600]}
  unrolls_twice: {guessed: true}
  partial_unroll: {guessed: 4, range: [1, 8]}
  macros: {guessed: [__NV_CL_C_VERSION=120]}
  extensions: {guessed: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp64]}
  address_bits: {guessed: 32, range: [32, 64]}

driver:
  widest_vector: {guessed: 4, range: [4, 4], note: as this vendor's compiler does for the h100}
  indexed_registers: {guessed: 16 B, range: [0 B, 32 B]}
  schedule_window: {guessed: 24, range: [16, 48]}
  join_instructions: {guessed: 2, range: [1, 4]}
  merges_local: {guessed: true}
  unaligned_vectors: {guessed: false}
  default_group_size: {guessed: 256, range: [128, 1024]}
