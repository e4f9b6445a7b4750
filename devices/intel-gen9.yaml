format: 1
description: Intel UHD Graphics 620, Gen9 GT2

sources:
  clpeak: github.com/krrishnarraj/clpeak 1.1.4, results/
  gen9: Intel, The Compute Architecture of Intel Processor Graphics Gen9
  gen11: Intel, The Architecture of Intel Processor Graphics Gen11
  intel: software.intel.com/en-us/iocl-opg-memory-access-overview

compute:
  units: {documented: 3, source: gen9, note: subslices; the driver reports their 24 execution units}
  clock: {documented: 1150 MHz, source: clpeak}
  warp: {guessed: 16, range: [8, 32], source: gen9, note: the compiler chooses}
  schedulers: {documented: 8, source: gen9}
  issue_interval: {documented: 2 cycles, source: gen9}
  co_issue: {documented: true, source: gen9}
  branch_latency: {guessed: 8 cycles, range: [2 cycles, 32 cycles]}
  barrier_latency: {guessed: 50 cycles, range: [10 cycles, 200 cycles]}

pipes:
  float:
    rate: {measured: 64/cycle, source: clpeak, note: 436 GFLOPS}
    latency: {guessed: 8 cycles, range: [4 cycles, 16 cycles]}
  double:
    rate: {guessed: 16/cycle, range: [8/cycle, 16/cycle]}

limits:
  items: {documented: 896, source: gen9, note: 56 threads of 16 lanes}
  groups: {documented: 16, source: gen9}
  group_size: {guessed: 256, range: [256, 256]}
  registers_per_item: {documented: 64, source: gen9, note: 4 KB for 16 lanes}
  local_per_group: {documented: 64 KB, source: gen9}
  constant_buffer: {guessed: 1 GB, range: [0.001 GB, 4 GB], note: an ordinary buffer}

features:
  fp64: {guessed: true}
  fp16: {guessed: true}

levels:
  local:
    kind: scratchpad
    size: {documented: 64 KB, source: gen9}
    latency: {guessed: 100 ns, range: [50 ns, 150 ns], source: gen9, note: similar to the L3's}
    bandwidth: {documented: 64 B/cycle, source: gen9}
    banks: {documented: 16, source: intel}
    bank_width: {documented: 4 B, source: intel}
    atomic_rate: {guessed: 8/cycle, range: [2/cycle, 16/cycle]}
    atomic_interval: {guessed: 2 cycles, range: [1 cycles, 16 cycles]}
  texture_cache:
    kind: cache
    size: {guessed: 24 KB, range: [8 KB, 32 KB]}
    latency: {guessed: 130 ns, range: [70 ns, 200 ns]}
    bandwidth: {guessed: 64 B/cycle, range: [32 B/cycle, 64 B/cycle]}
  l3:
    kind: cache
    shared_by: 0
    size: {documented: 512 KB, source: gen9}
    line: {documented: 64 B, source: gen9}
    ways: {guessed: 16, range: [8, 64]}
    latency: {guessed: 100 ns, range: [70 ns, 160 ns]}
    bandwidth: {documented: 192 B/cycle, source: gen9}
    port_bandwidth: {documented: 64 B/cycle, source: gen9}
    atomic_rate: {guessed: 1/cycle, range: [0.25/cycle, 3/cycle]}
    atomic_interval: {guessed: 2 cycles, range: [1 cycles, 16 cycles]}
  llc:
    kind: cache
    shared_by: 0
    size: {guessed: 6 MB, range: [2 MB, 8 MB], source: gen9, note: shared with the CPU}
    ways: {guessed: 12, range: [8, 16]}
    latency: {guessed: 180 ns, range: [120 ns, 260 ns]}
    bandwidth: {documented: 64 B/cycle, source: gen9}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 64 B]}
    latency: {guessed: 260 ns, range: [180 ns, 400 ns]}
    bandwidth: {measured: 28.5 GB/s, range: [27 GB/s, 30 GB/s], source: clpeak}

paths:
  global: {documented: [l3, llc, dram], source: intel}
  local: {documented: [local], source: gen9}
  constant_argument: {documented: [l3, llc, dram], source: intel}
  image: {documented: [texture_cache, l3, llc, dram], source: gen9}

texture:
  fetch_rate: {documented: 4/cycle, source: gen11}
  texel_width: {guessed: 8 B, range: [4 B, 16 B]}

dispatch:
  group_latency: {guessed: 50 cycles, range: [10 cycles, 300 cycles]}
  launch: {guessed: 8 us, range: [3 us, 20 us]}
  queue: {measured: 34.6 us, source: clpeak}

transfer:
  latency: {guessed: 40 us, range: [10 us, 200 us]}
  bandwidth: {guessed: 10 GB/s, range: [5 GB/s, 15 GB/s], note: a copy within shared memory}
  tiling_bandwidth: {guessed: 8 GB/s, range: [3 GB/s, 14 GB/s]}

compiler:
  unroll_threshold: {guessed: 300, range: [100, 1000]}
  partial_unroll: {guessed: 4, range: [1, 8]}
  extensions: {guessed: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp16, cl_khr_fp64, cl_khr_subgroups, cl_intel_subgroups]}
  sub_group_size: {guessed: 16, range: [8, 32], source: gen9, note: the compiler chooses}

driver:
  default_group_size: {guessed: 256, range: [64, 256]}
  merges_local: {guessed: true}
  merges_global: {guessed: true}
