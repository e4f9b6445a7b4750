format: 1
description: Arm Mali-T860 MP4, Midgard

sources:
  armds: Arm GPU datasheets v3 and v7
  midgard: Arm, The Midgard Shader Core (102560)
  t860: github.com/ysh329/OpenCL-101/issues/7
  t860cl: github.com/plaidml/plaidml/issues/182
  t628: github.com/plaidml/plaidml/issues/227
  hc1: github.com/MichaIng/DietPi/issues/4101

compute:
  units: {documented: 4, source: t860}
  clock: {documented: 800 MHz, source: t860}
  warp: {documented: 1, source: armds}
  schedulers: {documented: 2, source: armds, note: two arithmetic pipes}
  co_issue: {documented: true, source: midgard}
  request_rate: {documented: 1/cycle, source: midgard}
  branch_latency: {guessed: 8 cycles, range: [2 cycles, 32 cycles]}
  barrier_latency: {guessed: 50 cycles, range: [10 cycles, 200 cycles]}
  issue_interval: {guessed: 0.5 cycles, range: [0.33 cycles, 1 cycles], note: a bundle holds several operations}

pipes:
  float:
    rate: {guessed: 3.5/cycle, range: [3.5/cycle, 7/cycle], source: t860, note: 44.5 GFLOPS were measured with float4}
    vector_width: {guessed: 2, range: [2, 4], source: t860, note: "the vector units are four wide, but with the scalar units float reaches half the rate of float4"}
    latency: {guessed: 20 cycles, range: [10 cycles, 40 cycles]}
  integer:
    rate: {guessed: 2/cycle, range: [1/cycle, 2/cycle]}
    vector_width: {guessed: 4, range: [4, 4]}
  integer_multiply:
    rate: {guessed: 1/cycle, range: [0.5/cycle, 2/cycle]}

limits:
  items: {documented: 256, source: armds}
  groups: {guessed: 64, range: [8, 256]}
  group_size: {guessed: 256, range: [256, 256], source: t628, note: that of a T628}
  register_file: {documented: 16 KB, source: armds}
  registers_per_item: {guessed: 64, range: [64, 64]}
  register_granule: {documented: 16, source: armds}
  local_per_group: {documented: 32 KB, source: t860cl}
  constant_buffer: {documented: 64 KB, source: t860cl}

features:
  fp64: {guessed: false}
  fp16: {guessed: true}

levels:
  l1:
    kind: cache
    size: {documented: 16 KB, source: midgard}
    line: {guessed: 64 B, range: [64 B, 64 B], source: hc1}
    latency: {guessed: 30 cycles, range: [15 cycles, 60 cycles]}
    bandwidth: {documented: 16 B/cycle, source: midgard}
    line_rate: {guessed: 0.3/cycle, range: [0.25/cycle, 1/cycle], source: t860, note: float reads reach 3.84 GB/s}
    atomic_rate: {documented: 1/cycle, source: midgard}
    atomic_interval: {guessed: 4 cycles, range: [1 cycles, 30 cycles]}
  texture_cache:
    kind: cache
    size: {guessed: 8 KB, range: [8 KB, 16 KB], source: armds, note: Arm's documents give both ends}
    latency: {guessed: 50 cycles, range: [25 cycles, 100 cycles]}
    bandwidth: {guessed: 16 B/cycle, range: [4 B/cycle, 16 B/cycle]}
  l2:
    kind: cache
    shared_by: 0
    size: {guessed: 256 KB, range: [128 KB, 256 KB], source: midgard}
    ways: {guessed: 8, range: [4, 16]}
    latency: {guessed: 80 cycles, range: [40 cycles, 150 cycles]}
    bandwidth: {guessed: 32 B/cycle, range: [16 B/cycle, 64 B/cycle]}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 64 B]}
    latency: {guessed: 200 ns, range: [120 ns, 400 ns]}
    bandwidth: {measured: 7.33 GB/s, source: t860}

paths:
  global: {documented: [l1, l2, dram], source: midgard}
  local: {documented: [l1, l2, dram], source: t860cl, note: type CL_GLOBAL}
  image: {documented: [texture_cache, l2, dram], source: midgard}

texture:
  fetch_rate: {documented: 1/cycle, source: armds}

dispatch:
  group_latency: {guessed: 50 cycles, range: [10 cycles, 300 cycles]}
  launch: {guessed: 30 us, range: [10 us, 100 us]}
  queue: {measured: 78 us, source: t860}

transfer:
  latency: {guessed: 40 us, range: [10 us, 200 us]}
  bandwidth: {guessed: 3 GB/s, range: [1 GB/s, 6 GB/s], note: a copy by the CPU within shared memory}
  tiling_bandwidth: {guessed: 1.5 GB/s, range: [0.5 GB/s, 3.5 GB/s]}

compiler:
  unroll_threshold: {guessed: 300, range: [100, 1000]}
  partial_unroll: {guessed: 4, range: [1, 8]}
  extensions: {guessed: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp16]}

driver:
  default_group_size: {guessed: 64, range: [32, 256]}
