format: 1
description: Arm Mali-G76 MP5, Bifrost

sources:
  armds: Arm GPU datasheets v3 and v7
  armbp: Arm GPU Best Practices Developer Guide, section 10.3
  bifrost: Arm, The Bifrost Shader Core (102546)
  probe: github.com/microsoft/ArchProbe

compute:
  units: {documented: 5, source: probe}
  clock: {guessed: 720 MHz, range: [600 MHz, 850 MHz]}
  warp: {documented: 8, source: armds}
  schedulers: {documented: 3, source: armds}
  issue_interval: {guessed: 0.5 cycles, range: [0.5 cycles, 1 cycles], note: a multiply-add and a simple operation issue together}
  co_issue: {documented: true, source: bifrost}
  branch_latency: {guessed: 8 cycles, range: [2 cycles, 32 cycles]}
  barrier_latency: {guessed: 50 cycles, range: [10 cycles, 200 cycles]}

pipes:
  float:
    rate: {documented: 24/cycle, source: armds}
    latency: {guessed: 8 cycles, range: [4 cycles, 16 cycles]}
  half:
    vector_width: {guessed: 2, range: [2, 2]}
  integer_multiply:
    rate: {guessed: 24/cycle, range: [6/cycle, 24/cycle]}

limits:
  items: {documented: 768, source: armds}
  groups: {guessed: 48, range: [8, 96]}
  group_size: {guessed: 384, range: [256, 768]}
  register_file: {documented: 96 KB, source: armds}
  registers_per_item: {documented: 64, source: armds}
  register_granule: {documented: 32, source: armds}
  local_per_group: {guessed: 32 KB, range: [32 KB, 32 KB]}
  constant_buffer: {guessed: 64 KB, range: [64 KB, 64 KB]}

features:
  fp64: {guessed: false}
  fp16: {guessed: true}

levels:
  l1:
    kind: cache
    size: {documented: 16 KB, source: bifrost}
    line: {documented: 64 B, source: bifrost}
    latency: {guessed: 30 cycles, range: [15 cycles, 60 cycles]}
    bandwidth: {guessed: 11.7 GB/s, range: [4.66 GB/s, 46 GB/s], source: probe, note: 23.3 GB/s was measured on an unstated number of cores}
    line_rate: {documented: 1/cycle, source: bifrost}
    atomic_rate: {guessed: 1/cycle, range: [0.5/cycle, 8/cycle]}
    atomic_interval: {guessed: 4 cycles, range: [1 cycles, 30 cycles]}
    sector: {guessed: 32 B, range: [16 B, 64 B]}
  texture_cache:
    kind: cache
    size: {guessed: 16 KB, range: [8 KB, 32 KB], source: bifrost, note: "sources give 8, 16 and 32 KB"}
    latency: {guessed: 50 cycles, range: [25 cycles, 100 cycles]}
    bandwidth: {guessed: 15 GB/s, range: [6 GB/s, 46 GB/s], source: probe, note: 30 GB/s was measured on an unstated number of cores}
  l2:
    kind: cache
    shared_by: 0
    size: {measured: 256 KB, source: probe}
    ways: {guessed: 8, range: [4, 16]}
    latency: {guessed: 80 cycles, range: [40 cycles, 150 cycles]}
    bandwidth: {guessed: 15.6 GB/s, range: [15.6 GB/s, 78 GB/s], source: probe, note: "measured, but it is not said whether for one core"}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 64 B]}
    latency: {guessed: 200 ns, range: [120 ns, 400 ns]}
    bandwidth: {measured: 11 GB/s, source: probe}

paths:
  global: {documented: [l1, l2, dram], source: bifrost}
  local: {documented: [l1, l2, dram], source: armbp}
  constant_argument: {measured: [l1, l2, dram], source: probe}
  image: {documented: [texture_cache, l2, dram], source: bifrost}

texture:
  fetch_rate: {documented: 2/cycle, source: armds}
  texel_width: {guessed: 16 B, range: [4 B, 16 B]}

dispatch:
  group_latency: {guessed: 50 cycles, range: [10 cycles, 300 cycles]}
  launch: {guessed: 20 us, range: [5 us, 80 us]}
  queue: {guessed: 80 us, range: [30 us, 250 us]}

transfer:
  latency: {guessed: 40 us, range: [10 us, 200 us]}
  bandwidth: {guessed: 5 GB/s, range: [2 GB/s, 10 GB/s], note: a copy by the CPU within shared memory}
  tiling_bandwidth: {guessed: 3 GB/s, range: [1 GB/s, 5.5 GB/s]}

compiler:
  unroll_threshold: {guessed: 300, range: [100, 1000]}
  partial_unroll: {guessed: 4, range: [1, 8]}
  extensions: {guessed: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp16]}

driver:
  default_group_size: {guessed: 64, range: [32, 256]}
