# An invented board whose local memory is emulated, and whose values the round-trip test must recover.
format: 1
compute: {units: 2, clock: 600 MHz, warp: 8, issue_interval: 2 cycles, branch_latency: 10 cycles, barrier_latency: 90 cycles}
pipes:
  float: {rate: 4/cycle, latency: 12 cycles, vector_width: 4}
  integer: {rate: 2.6/cycle, latency: 10 cycles}
  integer_multiply: {rate: 0.85/cycle, latency: 22 cycles}
  convert: {rate: 1.25/cycle, latency: 16 cycles}
  special: {rate: 0.6/cycle, latency: 30 cycles}
limits: {items: 512, groups: 8, group_size: 256, local_per_group: 16 KB, constant_buffer: 16 KB, memory: 96 MB}
features: {images: false, atomics: false, int64: false, fp64: false}
levels:
  l1: {kind: cache, size: 16 KB, line: 64 B, latency: 35 cycles, bandwidth: 7 B/cycle}
  dram: {kind: dram, latency: 350 ns, bandwidth: 2.2 GB/s, write_bandwidth: 1.7 GB/s}
paths:
  global: [l1, dram]
  local: [l1, dram]
dispatch: {launch: 60 us, group_rate: 1.5 M/s, group_latency: 100 cycles}
compiler: {address_bits: 32}
