# Where `clmodel fit` starts without --from. The probes add the caches and real local memory.
format: 1
description: A GPU of which nothing is known

compute:
  units: {guessed: 4, range: [1, 256]}
  clock: {guessed: 1 GHz, range: [200 MHz, 3 GHz]}
  warp: {guessed: 32, range: [1, 128]}
  branch_latency: {guessed: 12 cycles, range: [4 cycles, 40 cycles]}
  barrier_latency: {guessed: 30 cycles, range: [10 cycles, 200 cycles]}

pipes:
  float:
    rate: {guessed: 32/cycle, range: [1/cycle, 256/cycle]}
    latency: {guessed: 8 cycles, range: [4 cycles, 48 cycles]}

limits:
  items: {guessed: 1024, range: [256, 4096]}
  groups: {guessed: 16, range: [4, 64]}
  group_size: {guessed: 256, range: [64, 1024]}
  local_per_group: {guessed: 32 KB, range: [1 KB, 64 KB]}
  constant_buffer: {guessed: 64 KB, range: [1 KB, 64 KB]}
  memory: {guessed: 96 MB, range: [64 MB, 256 GB]}

levels:
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 128 B]}
    latency: {guessed: 300 ns, range: [100 ns, 1 us]}
    bandwidth: {guessed: 20 GB/s, range: [1 GB/s, 8000 GB/s]}

paths:
  global: {guessed: [dram]}

texture:
  fetch_rate: {guessed: 4/cycle, range: [0.25/cycle, 8/cycle]}

dispatch:
  launch: {guessed: 10 us, range: [2 us, 300 us]}
  group_latency: {guessed: 100 cycles, range: [10 cycles, 800 cycles]}
  queue: {guessed: 30 us, range: [3 us, 400 us]}

transfer:
  bandwidth: {guessed: 5 GB/s, range: [0.25 GB/s, 60 GB/s]}
  latency: {guessed: 30 us, range: [4 us, 300 us]}

compiler:
  unroll_threshold: {guessed: 300, range: [50, 3000]}

driver:
  default_group_size: {guessed: 256, range: [16, 1024]}
