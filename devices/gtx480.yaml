format: 1
description: NVIDIA GeForce GTX 480, Fermi

sources:
  clpeak: github.com/krrishnarraj/clpeak 1.1.4, results/
  gmb: github.com/ekondis/gpumembench, README.md
  sim: github.com/accel-sim/gpgpu-sim_distribution, configs/tested-cfgs
  nvnotes: github.com/junstar92/nvidia-libraries-study, notes on NVIDIA's CUDA guides
  jia: Jia et al., arXiv 1903.07486
  mt4g: github.com/caps-tum/mt4g, sample_results

compute:
  units: {documented: 15, source: gmb}
  clock: {guessed: 1401 MHz, range: [1400 MHz, 1401 MHz], source: sim, note: "the shader clock, twice the core's"}
  warp: {documented: 32, source: gmb}
  branch_latency: {guessed: 12 cycles, range: [4 cycles, 32 cycles]}
  barrier_latency: {guessed: 25 cycles, range: [10 cycles, 60 cycles]}
  schedulers: {documented: 2, source: sim}
  issue_interval: {documented: 2 cycles, source: sim}
  request_rate: {guessed: 0.5/cycle, range: [0.5/cycle, 1/cycle]}

pipes:
  float:
    rate: {documented: 32/cycle, source: gmb}
    latency: {guessed: 18 cycles, range: [16 cycles, 24 cycles]}
  integer_multiply:
    rate: {guessed: 16/cycle, range: [8/cycle, 16/cycle]}
  convert:
    rate: {guessed: 16/cycle, range: [8/cycle, 16/cycle]}
  special:
    rate: {guessed: 4/cycle, range: [4/cycle, 8/cycle]}

limits:
  group_size: {guessed: 1024, range: [1024, 1024]}
  register_granule: {guessed: 2, range: [2, 4]}
  local_per_group: {guessed: 48 KB, range: [48 KB, 48 KB], source: mt4g, note: CUDA's default limit}
  constant_buffer: {documented: 64 KB, source: nvnotes}
  items: {documented: 1536, source: sim}
  groups: {documented: 8, source: sim}
  register_file: {documented: 128 KB, source: sim}
  registers_per_item: {guessed: 63, range: [63, 63]}

levels:
  local:
    kind: scratchpad
    banks: {documented: 32, source: jia}
    bank_width: {documented: 4 B, source: jia}
    size: {documented: 48 KB, source: sim}
    latency: {guessed: 50 cycles, range: [30 cycles, 60 cycles], source: sim}
    bandwidth: {measured: 64 B/cycle, source: gmb}
    atomic_rate: {guessed: 2/cycle, range: [0.5/cycle, 8/cycle]}
    atomic_interval: {guessed: 60 cycles, range: [20 cycles, 120 cycles]}
    widest_access: {guessed: 8 B, range: [8 B, 16 B], source: gmb, note: 16 B accesses reach two thirds of the rate}
  l1:
    kind: cache
    line: {documented: 128 B, source: sim}
    size: {documented: 16 KB, source: sim}
    ways: {documented: 4, source: sim}
    write_policy: {guessed: around}
    latency: {guessed: 70 cycles, range: [40 cycles, 90 cycles], source: sim}
    bandwidth: {measured: 64 B/cycle, source: gmb}
    line_rate: {guessed: 0.5/cycle, range: [0.5/cycle, 1/cycle]}
  constant:
    kind: cache
    size: {documented: 8 KB, source: sim}
    line: {documented: 64 B, source: sim}
    ways: {guessed: 4, range: [2, 4]}
    bandwidth: {measured: 2 B/cycle, source: gmb, note: 1393 GB/s after broadcast}
    single_address: {documented: true, source: nvnotes}
    latency: {guessed: 46 cycles, range: [30 cycles, 70 cycles]}
  l2:
    kind: cache
    shared_by: 0
    ways: {documented: 8, source: sim}
    write_policy: {documented: back, source: sim}
    atomic_interval: {guessed: 18 cycles, range: [4 cycles, 40 cycles]}
    size: {documented: 768 KB, source: gmb}
    line: {documented: 128 B, source: sim}
    sector: {guessed: 32 B, range: [32 B, 128 B]}
    latency: {guessed: 350 cycles, range: [250 cycles, 400 cycles]}
    bandwidth: {measured: 174 B/cycle, source: gmb, note: 270 GB/s at 1550 MHz}
    atomic_rate: {guessed: 1.5/cycle, range: [0.5/cycle, 6/cycle]}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 128 B]}
    sector: {guessed: 32 B, range: [32 B, 64 B]}
    latency: {guessed: 600 cycles, range: [500 cycles, 800 cycles]}
    bandwidth: {measured: 153 GB/s, source: clpeak, note: "157 of 182.4 GB/s, scaled to the stock 177"}
  texture_cache:
    kind: cache
    size: {documented: 12 KB, source: sim}
    line: {guessed: 128 B, range: [32 B, 128 B]}
    sector: {guessed: 32 B, range: [32 B, 32 B]}
    ways: {guessed: 24, range: [4, 48]}
    latency: {guessed: 220 cycles, range: [100 cycles, 260 cycles]}
    bandwidth: {guessed: 32 B/cycle, range: [16 B/cycle, 64 B/cycle]}

paths:
  local: {documented: [local], source: jia}
  global: {guessed: [l1, l2, dram]}
  constant_argument: {guessed: [constant, l2, dram]}
  image: {documented: [texture_cache, l2, dram], source: sim}

texture:
  fetch_rate: {guessed: 2/cycle, range: [2/cycle, 4/cycle]}
  texel_width: {guessed: 8 B, range: [4 B, 16 B]}

dispatch:
  group_latency: {guessed: 300 cycles, range: [50 cycles, 800 cycles]}
  launch: {guessed: 4 us, range: [2 us, 8 us]}
  group_rate: {guessed: 0.1/cycle, range: [0.05/cycle, 0.5/cycle]}
  queue: {measured: 7.6 us, source: clpeak}

transfer:
  latency: {guessed: 10 us, range: [4 us, 30 us]}
  bandwidth: {guessed: 5.5 GB/s, range: [3 GB/s, 8 GB/s], note: PCIe 2.0 x16}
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
