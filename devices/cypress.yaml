format: 1
description: AMD Radeon HD 5870, Cypress

sources:
  amdopt: AMD OpenCL Optimization Guide (ROCm_Documentation, Opencl-optimization.rst)
  clpeak: github.com/krrishnarraj/clpeak 1.1.4, results/

compute:
  units: {documented: 20, source: amdopt}
  clock: {documented: 850 MHz, source: amdopt}
  warp: {documented: 64, source: amdopt}
  co_issue: {guessed: true}
  barrier_latency: {guessed: 40 cycles, range: [10 cycles, 100 cycles]}
  issue_interval: {documented: 4 cycles, source: amdopt}
  vliw_slots: {documented: 5, source: amdopt}
  branch_latency: {documented: 40 cycles, source: amdopt, note: a clause switch}

pipes:
  float:
    rate: {documented: 16/cycle, source: amdopt}
    latency: {guessed: 8 cycles, range: [8 cycles, 16 cycles]}
  integer_multiply:
    rate: {guessed: 3.2/cycle, range: [3.2/cycle, 16/cycle], note: one slot of the five}
  convert:
    rate: {guessed: 3.2/cycle, range: [3.2/cycle, 16/cycle], note: one slot of the five}
  special:
    rate: {guessed: 3.2/cycle, range: [3.2/cycle, 16/cycle], note: one slot of the five}

limits:
  group_size: {documented: 256, source: amdopt}
  register_file: {documented: 256 KB, source: amdopt}
  constant_buffer: {guessed: 64 KB, range: [64 KB, 64 KB], note: the least that OpenCL allows}
  registers_per_item: {guessed: 496, range: [256, 512]}
  items: {documented: 1536, source: amdopt, note: 496 wavefronts on the chip}
  groups: {documented: 8, source: amdopt}
  local_per_group: {documented: 32 KB, source: amdopt}

features:
  images: {documented: true, source: amdopt}
  atomics: {documented: true, source: amdopt}

levels:
  local:
    kind: scratchpad
    size: {documented: 32 KB, source: amdopt}
    latency: {guessed: 16 cycles, range: [8 cycles, 60 cycles]}
    bandwidth: {documented: 128 B/cycle, source: amdopt}
    banks: {documented: 32, source: amdopt}
    bank_width: {documented: 4 B, source: amdopt}
    lanes_together: {guessed: 16, range: [16, 32], source: amdopt, note: "16 lanes a cycle, each with up to two words"}
    widest_access: {documented: 8 B, source: amdopt}
    atomic_rate: {guessed: 16/cycle, range: [4/cycle, 32/cycle]}
    atomic_interval: {guessed: 2 cycles, range: [1 cycles, 8 cycles]}
  l1:
    kind: cache
    size: {documented: 8 KB, source: amdopt}
    line: {guessed: 64 B, range: [32 B, 128 B]}
    ways: {guessed: 16, range: [4, 128]}
    write_policy: {documented: around, source: amdopt}
    latency: {guessed: 120 cycles, range: [60 cycles, 200 cycles]}
    bandwidth: {documented: 64 B/cycle, source: amdopt}
    lanes_together: {documented: 4, source: amdopt}
    line_rate: {documented: 4/cycle, source: amdopt}
  constant:
    kind: cache
    size: {documented: 48 KB, source: amdopt}
    latency: {guessed: 16 cycles, range: [8 cycles, 60 cycles]}
    bandwidth: {guessed: 4 B/cycle, range: [4 B/cycle, 16 B/cycle], source: amdopt, note: one float4 for each instruction}
    line_rate: {documented: 0.25/cycle, source: amdopt, note: 4 B a cycle for each of 16 lanes}
    single_address: {documented: true, source: amdopt}
  l2:
    kind: cache
    shared_by: 0
    size: {documented: 512 KB, source: amdopt}
    line: {guessed: 64 B, range: [32 B, 128 B]}
    write_policy: {documented: around, source: amdopt}
    latency: {guessed: 220 cycles, range: [150 cycles, 300 cycles]}
    bandwidth: {documented: 512 B/cycle, source: amdopt}
    channels: {documented: 8, source: amdopt}
    interleave: {documented: 256 B, source: amdopt}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 64 B]}
    latency: {guessed: 450 cycles, range: [300 cycles, 600 cycles], source: amdopt}
    bandwidth: {documented: 154 GB/s, source: amdopt}
    line_rate: {measured: 2 G/s, source: clpeak, note: reads reach 127.5 GB/s}
    channels: {documented: 8, source: amdopt}
    interleave: {documented: 256 B, source: amdopt}
    lanes_together: {guessed: 64, range: [16, 64]}
    atomic_rate: {guessed: 1/cycle, range: [0.5/cycle, 8/cycle]}
    atomic_interval: {guessed: 20 cycles, range: [4 cycles, 100 cycles]}

paths:
  global: {documented: [dram], source: amdopt, note: buffers bypass both caches}
  read_only: {documented: [l1, l2, dram], source: amdopt}
  local: {documented: [local], source: amdopt}
  constant_argument: {guessed: [constant, l2, dram], source: amdopt, note: an index that is the same for the wavefront is cached}
  constant_divergent: {documented: [dram], source: amdopt}
  image: {documented: [l1, l2, dram], source: amdopt}

texture:
  fetch_rate: {documented: 4/cycle, source: amdopt}
  texel_width: {documented: 16 B, source: amdopt}

dispatch:
  group_rate: {guessed: 0.25/cycle, range: [0.1/cycle, 1/cycle]}
  group_latency: {guessed: 100 cycles, range: [30 cycles, 400 cycles]}
  launch: {guessed: 8 us, range: [3 us, 30 us]}
  queue: {measured: 118 us, source: clpeak}

transfer:
  bandwidth: {guessed: 5.5 GB/s, range: [3 GB/s, 8 GB/s], note: PCIe 2.0 x16}
  latency: {guessed: 30 us, range: [10 us, 100 us]}
  tiling_bandwidth: {guessed: 20 GB/s, range: [5 GB/s, 60 GB/s]}

compiler:
  address_bits: {guessed: 32, range: [32, 64]}
  unroll_threshold: {guessed: 300, range: [150, 1000]}
  partial_unroll: {guessed: 4, range: [1, 8]}
  extensions: {guessed: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp64]}

driver:
  default_group_size: {guessed: 256, range: [64, 256]}
  read_only_needs_restrict: {documented: true, source: amdopt}
  atomic_kernel_bandwidth: {measured: 18 GB/s, source: amdopt}
