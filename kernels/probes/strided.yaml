description: One word in every STRIDE, from DRAM or, if CACHED, from a footprint that a shared cache may hold
source: scatter.cl
params:
  UNITS: 4
  GROUP: 64
  LARGEST_MB: 32
  STRIDE: 2
  CACHED: 0
  ITEMS: round_up((CACHED * UNITS * 16384 + !CACHED * (LARGEST_MB << 18)) / 4 / STRIDE, GROUP)
  WORDS: ITEMS * 4 * STRIDE
global: [ITEMS, "max(1, CACHED * UNITS * 16384 / ITEMS)"]
local: [GROUP, 1]
args:
  data: {count: WORDS, fill: 1}
  flag: {count: 1}
  stride: STRIDE
  quarter: WORDS / 4
strategies:
  read: {kernel: read_strided}
  write: {kernel: write_strided}
cases: [
  {CACHED: 0, STRIDE: 2}, {CACHED: 0, STRIDE: 4}, {CACHED: 0, STRIDE: 8}, {CACHED: 0, STRIDE: 16},
  {CACHED: 0, STRIDE: 32}, {CACHED: 0, STRIDE: 64}, {CACHED: 0, STRIDE: 128}, {CACHED: 0, STRIDE: 256},
  {CACHED: 0, STRIDE: 1024}, {CACHED: 1, STRIDE: 1}, {CACHED: 1, STRIDE: 2}, {CACHED: 1, STRIDE: 4},
  {CACHED: 1, STRIDE: 8}, {CACHED: 1, STRIDE: 16}, {CACHED: 1, STRIDE: 24}, {CACHED: 1, STRIDE: 32},
  {CACHED: 1, STRIDE: 40}]
