# An invented GPU with real local memory, whose values the round-trip test must recover.
format: 1
compute: {units: 8, clock: 1 GHz, warp: 32, schedulers: 2, branch_latency: 14 cycles, barrier_latency: 45 cycles}
pipes:
  float: {rate: 64/cycle, latency: 6 cycles}
  integer: {rate: 32/cycle, latency: 7 cycles}
  integer_multiply: {rate: 14/cycle, latency: 11 cycles}
  convert: {rate: 9/cycle, latency: 20 cycles}
  special: {rate: 7/cycle, latency: 26 cycles}
  double: {rate: 2.5/cycle, latency: 40 cycles}
limits: {items: 1536, groups: 12, group_size: 1024, local_per_group: 32 KB, constant_buffer: 64 KB, memory: 200 MB}
levels:
  local:
    {kind: scratchpad, size: 64 KB, banks: 16, bank_width: 8 B, latency: 28 cycles, bandwidth: 110 B/cycle,
     atomic_rate: 5/cycle, atomic_interval: 3 cycles}
  l1: {kind: cache, size: 24 KB, line: 128 B, sector: 32 B, write_policy: through, latency: 50 cycles, bandwidth: 56 B/cycle}
  constant: {kind: cache, size: 4 KB, single_address: true, latency: 18 cycles, bandwidth: 16 B/cycle, line_rate: 0.7/cycle}
  l2:
    {kind: cache, shared_by: 0, size: 2 MB, latency: 190 cycles, bandwidth: 220 B/cycle,
     write_bandwidth: 170 B/cycle, atomic_rate: 1.3/cycle, atomic_interval: 6 cycles}
  dram: {kind: dram, latency: 480 ns, bandwidth: 70 GB/s, write_bandwidth: 55 GB/s}
paths:
  global: [l1, l2, dram]
  constant_program: [constant, l2, dram]
texture: {fetch_rate: 2.6/cycle, filter_rate: 1.4/cycle, latency: 70 cycles}
dispatch: {launch: 7 us, group_rate: 45 M/s, group_latency: 220 cycles}
