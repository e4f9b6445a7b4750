format: 1
description: AMD Radeon HD 7750, Cape Verde PRO

sources:
  amdopt: AMD OpenCL Optimization Guide (ROCm_Documentation, Opencl-optimization.rst)
  gcn: AMD GCN architecture white paper
  clpeak: github.com/krrishnarraj/clpeak 1.1.4, results/

compute:
  units: {documented: 8, source: amdopt}
  clock: {documented: 800 MHz, source: amdopt}
  warp: {documented: 64, source: amdopt}
  co_issue: {guessed: true}
  barrier_latency: {guessed: 40 cycles, range: [10 cycles, 100 cycles]}
  schedulers: {documented: 4, source: amdopt}
  issue_interval: {documented: 4 cycles, source: amdopt}
  branch_latency: {guessed: 16 cycles, range: [4 cycles, 32 cycles]}

pipes:
  float:
    rate: {documented: 64/cycle, source: amdopt}
    latency: {guessed: 4 cycles, range: [4 cycles, 8 cycles]}
  uniform:
    rate: {guessed: 64/cycle, range: [32/cycle, 64/cycle], source: gcn, note: one scalar instruction a cycle}
    latency: {guessed: 4 cycles, range: [4 cycles, 8 cycles]}

limits:
  group_size: {documented: 256, source: amdopt}
  register_file: {documented: 256 KB, source: amdopt}
  constant_buffer: {guessed: 64 KB, range: [64 KB, 64 KB], note: the least that OpenCL allows}
  items: {documented: 2560, source: amdopt}
  groups: {documented: 16, source: amdopt}
  registers_per_item: {documented: 256, source: amdopt}
  register_granule: {guessed: 4, range: [1, 4]}
  local_per_group: {documented: 32 KB, source: amdopt}

features:
  images: {documented: true, source: amdopt}
  atomics: {documented: true, source: amdopt}

levels:
  local:
    kind: scratchpad
    size: {documented: 64 KB, source: amdopt}
    latency: {guessed: 50 cycles, range: [20 cycles, 80 cycles]}
    bandwidth: {documented: 128 B/cycle, source: amdopt}
    banks: {documented: 32, source: amdopt}
    bank_width: {documented: 4 B, source: amdopt}
    lanes_together: {documented: 32, source: gcn}
    widest_access: {documented: 8 B, source: amdopt}
    atomic_rate: {guessed: 16/cycle, range: [8/cycle, 32/cycle]}
    atomic_interval: {guessed: 2 cycles, range: [1 cycles, 8 cycles]}
  l1:
    kind: cache
    size: {documented: 16 KB, source: amdopt}
    line: {documented: 64 B, source: gcn}
    ways: {documented: 4, source: gcn}
    write_policy: {documented: through, source: gcn}
    latency: {guessed: 115 cycles, range: [80 cycles, 160 cycles]}
    bandwidth: {documented: 64 B/cycle, source: amdopt}
    lanes_together: {documented: 16, source: gcn}
    line_rate: {guessed: 4/cycle, range: [1/cycle, 4/cycle]}
  constant:
    kind: cache
    shared_by: {documented: 4, source: gcn}
    size: {documented: 16 KB, source: gcn}
    line: {documented: 64 B, source: gcn}
    latency: {guessed: 40 cycles, range: [20 cycles, 80 cycles]}
    bandwidth: {documented: 64 B/cycle, source: gcn, note: 16 B for each of four units}
    single_address: {documented: true, source: amdopt}
  l2:
    kind: cache
    shared_by: 0
    size: {guessed: 512 KB, range: [128 KB, 512 KB], source: amdopt, note: the guide gives both ends}
    line: {documented: 64 B, source: gcn}
    ways: {documented: 16, source: gcn}
    write_policy: {documented: back, source: gcn}
    latency: {guessed: 190 cycles, range: [150 cycles, 260 cycles]}
    bandwidth: {documented: 256 B/cycle, source: amdopt}
    channels: {documented: 4, source: amdopt}
    interleave: {documented: 256 B, source: amdopt}
    atomic_rate: {guessed: 2/cycle, range: [0.5/cycle, 4/cycle]}
    atomic_interval: {guessed: 2 cycles, range: [1 cycles, 16 cycles]}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 64 B]}
    latency: {guessed: 400 cycles, range: [300 cycles, 600 cycles], source: amdopt}
    bandwidth: {documented: 72 GB/s, source: amdopt}
    line_rate: {measured: 0.98 G/s, source: clpeak, note: reads reach 63 GB/s}
    channels: {documented: 4, source: amdopt}
    interleave: {documented: 256 B, source: amdopt}

paths:
  global: {documented: [l1, l2, dram], source: amdopt}
  local: {documented: [local], source: amdopt}
  constant_argument: {documented: [constant, l2, dram], source: amdopt}
  constant_divergent: {documented: [l1, l2, dram], source: amdopt}
  image: {documented: [l1, l2, dram], source: gcn}

texture:
  fetch_rate: {documented: 4/cycle, source: gcn}
  texel_width: {guessed: 16 B, range: [4 B, 16 B]}

dispatch:
  group_rate: {guessed: 0.25/cycle, range: [0.1/cycle, 1/cycle]}
  group_latency: {guessed: 100 cycles, range: [30 cycles, 400 cycles]}
  launch: {guessed: 8 us, range: [3 us, 30 us]}
  queue: {measured: 121 us, source: clpeak}

transfer:
  bandwidth: {guessed: 5.5 GB/s, range: [3 GB/s, 8 GB/s], note: PCIe 2.0 x16}
  latency: {guessed: 30 us, range: [10 us, 100 us]}
  tiling_bandwidth: {guessed: 15 GB/s, range: [5 GB/s, 30 GB/s]}

compiler:
  address_bits: {guessed: 32, range: [32, 64]}
  unroll_threshold: {guessed: 300, range: [150, 1000]}
  partial_unroll: {guessed: 4, range: [1, 8]}
  extensions: {guessed: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp64]}

driver:
  default_group_size: {guessed: 256, range: [64, 256]}
