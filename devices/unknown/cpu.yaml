# Where `clmodel fit` starts for a CPU without --from. The probes add the caches.
format: 1
extends: gpu.yaml
description: A CPU of which nothing is known

compute:
  style: loops
  warp: {guessed: 8, range: [4, 16]}
  issue_interval: {guessed: 0.25 cycles, range: [0.15 cycles, 1 cycles]}
  request_rate: {guessed: 2/cycle, range: [1/cycle, 4/cycle]}
  barrier_latency: {guessed: 2 cycles, range: [0.5 cycles, 20 cycles]}
  reorder_window: {guessed: 256, range: [64, 600]}
  branch_latency: {guessed: 1 cycles, range: [0.5 cycles, 4 cycles]}

pipes:
  float:
    rate: {guessed: 32/cycle, range: [8/cycle, 64/cycle]}
    latency: {guessed: 4 cycles, range: [2 cycles, 5 cycles]}
    vector_width: {guessed: 8, range: [4, 16]}
  double:
    rate: {guessed: 32/cycle, range: [4/cycle, 64/cycle]}
  integer:
    rate: {guessed: 96/cycle, range: [16/cycle, 128/cycle]}
    latency: {guessed: 1 cycles, range: [1 cycles, 2 cycles]}
    vector_width: {guessed: 8, range: [4, 16]}
  integer_multiply:
    rate: {guessed: 32/cycle, range: [8/cycle, 64/cycle]}
  convert:
    rate: {guessed: 16/cycle, range: [8/cycle, 32/cycle]}
  special:
    rate: {guessed: 4/cycle, range: [1/cycle, 16/cycle]}

limits:
  items: {guessed: 4096, range: [1024, 8192]}
  groups: 1

texture:
  fetch_rate: 0
  software_instructions: {guessed: 100, range: [20, 400]}

dispatch:
  group_latency: {guessed: 20 cycles, range: [2 cycles, 200 cycles]}

compiler:
  unroll_threshold: {guessed: 300, range: [0, 600], note: as LLVM at -O3}
  partial_unroll: {guessed: 4, range: [1, 8]}
