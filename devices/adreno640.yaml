format: 1
description: Qualcomm Adreno 640

sources:
  probe: github.com/microsoft/ArchProbe
  a640: github.com/azhirnov/cpu-gpu-arch, gpu/Adreno-6xx.md
  qcom: blog.csdn.net/weixin_38498942/article/details/129055066

compute:
  units: {measured: 2, source: probe}
  clock: {documented: 585 MHz, source: a640}
  warp: {guessed: 64, range: [64, 128], source: probe}
  schedulers: {guessed: 6, range: [3, 6]}
  co_issue: {guessed: true}
  branch_latency: {guessed: 8 cycles, range: [2 cycles, 32 cycles]}
  barrier_latency: {guessed: 50 cycles, range: [10 cycles, 200 cycles]}

pipes:
  float:
    rate: {measured: 384/cycle, source: probe, note: 890 GFLOPS}
    latency: {guessed: 6 cycles, range: [3 cycles, 12 cycles]}
  special:
    rate: {guessed: 48/cycle, range: [24/cycle, 96/cycle]}

limits:
  items: {guessed: 3072, range: [1024, 6144]}
  groups: {guessed: 16, range: [4, 48]}
  group_size: {documented: 1024, source: probe}
  register_file: {guessed: 384 KB, range: [192 KB, 768 KB]}
  registers_per_item: {measured: 183, source: probe}
  register_granule: {guessed: 4, range: [1, 8]}
  local_per_group: {documented: 32 KB, source: a640}
  constant_buffer: {documented: 64 KB, source: probe}

features:
  fp64: {guessed: false}
  fp16: {guessed: true}

levels:
  local:
    kind: scratchpad
    size: {documented: 32 KB, source: a640}
    latency: {measured: 37 ns, source: a640}
    bandwidth: {measured: 51.5 GB/s, source: probe, note: 103 GB/s on the chip}
    banks: {guessed: 32, range: [16, 32]}
    atomic_rate: {guessed: 4/cycle, range: [1/cycle, 32/cycle]}
    atomic_interval: {guessed: 4 cycles, range: [1 cycles, 30 cycles]}
  texture_cache:
    kind: cache
    size: {guessed: 1 KB, range: [1 KB, 3 KB], source: probe, note: "three of 1 KB in a unit, which mostly hold the same lines"}
    line: {measured: 32 B, source: probe}
    latency: {guessed: 40 cycles, range: [20 cycles, 80 cycles]}
    bandwidth: {measured: 97 GB/s, source: probe, note: 194 GB/s on the chip}
  constant:
    kind: cache
    size: {guessed: 3 KB, range: [2 KB, 32 KB]}
    latency: {guessed: 8 cycles, range: [2 cycles, 30 cycles]}
    bandwidth: {guessed: 16 B/cycle, range: [4 B/cycle, 64 B/cycle]}
    single_address: {guessed: true}
  l2:
    kind: cache
    shared_by: 0
    size: {measured: 128 KB, source: probe}
    line: {measured: 64 B, source: probe}
    sector: {guessed: 32 B, range: [32 B, 64 B], source: probe, note: images read it as fast as buffers do}
    ways: {guessed: 8, range: [4, 16]}
    latency: {measured: 47 cycles, source: a640}
    bandwidth: {measured: 96 GB/s, source: probe}
    atomic_rate: {guessed: 1/cycle, range: [0.25/cycle, 4/cycle]}
    atomic_interval: {guessed: 4 cycles, range: [1 cycles, 30 cycles]}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 64 B]}
    latency: {guessed: 200 ns, range: [120 ns, 400 ns]}
    bandwidth: {measured: 30 GB/s, source: probe}

paths:
  global: {documented: [l2, dram], source: qcom}
  local: {documented: [local], source: a640}
  constant_argument: {measured: [l2, dram], source: probe}
  constant_program: {guessed: [constant, l2, dram]}
  constant_divergent: {guessed: [l2, dram]}
  image: {documented: [texture_cache, l2, dram], source: qcom}

texture:
  fetch_rate: {documented: 12/cycle, source: a640}
  texel_width: {guessed: 16 B, range: [8 B, 16 B]}

dispatch:
  group_latency: {guessed: 50 cycles, range: [10 cycles, 300 cycles]}
  launch: {guessed: 10 us, range: [3 us, 50 us]}
  queue: {guessed: 100 us, range: [30 us, 300 us]}

transfer:
  latency: {guessed: 40 us, range: [10 us, 200 us]}
  bandwidth: {guessed: 8 GB/s, range: [3 GB/s, 15 GB/s], note: a copy by the CPU within shared memory}
  tiling_bandwidth: {guessed: 6 GB/s, range: [2 GB/s, 15 GB/s]}

compiler:
  unroll_threshold: {guessed: 300, range: [100, 1000]}
  partial_unroll: {guessed: 4, range: [1, 8]}
  extensions: {guessed: [cl_khr_byte_addressable_store, cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics, cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics, cl_khr_fp16]}

driver:
  default_group_size: {guessed: 64, range: [32, 256]}
