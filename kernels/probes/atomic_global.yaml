description: Atomics in global memory, on at most COUNTERS words that lie STRIDE apart
source: atomic.cl
kernel: in_global
params: {UNITS: 4, GROUP: 64, COUNTERS: 1, STRIDE: 1, TRIPS: 1}
global: [UNITS * 1024]
local: [GROUP]
args:
  counters: {count: "min(COUNTERS, UNITS * 1024) * STRIDE"}
  out: {count: UNITS * 1024}
  mask: COUNTERS - 1
  stride: STRIDE
  trips: TRIPS
strategies:
  unused: {}
  used: {options: -DUSE_RESULT}
  compare: {options: -DCOMPARE}
cases: [
  {COUNTERS: 1, TRIPS: 1}, {COUNTERS: 1, TRIPS: 2}, {COUNTERS: 1, TRIPS: 3}, {COUNTERS: 4}, {COUNTERS: 32},
  {COUNTERS: 256}, {COUNTERS: 4096}, {COUNTERS: 4, STRIDE: 32}, {COUNTERS: 32, STRIDE: 32},
  {COUNTERS: 256, STRIDE: 32}, {COUNTERS: 1048576, TRIPS: 16}, {COUNTERS: 1048576, TRIPS: 24},
  {COUNTERS: 1048576, TRIPS: 32}, {COUNTERS: 1048576, STRIDE: 8, TRIPS: 4},
  {COUNTERS: 1048576, STRIDE: 32, TRIPS: 4}]
