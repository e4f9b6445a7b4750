description: Atomics in local memory, on at most COUNTERS words that lie STRIDE apart
source: atomic.cl
kernel: in_local
params: {UNITS: 4, GROUP: 64, COUNTERS: 1, STRIDE: 1, TRIPS: 1}
global: [UNITS * 2048]
local: [GROUP]
args:
  counters: {count: "min(COUNTERS, GROUP) * STRIDE"}
  out: {count: UNITS * 2048}
  mask: COUNTERS - 1
  stride: STRIDE
  trips: TRIPS
strategies:
  unused: {}
  used: {options: -DUSE_RESULT}
  compare: {options: -DCOMPARE}
cases: [
  {COUNTERS: 1, TRIPS: 4}, {COUNTERS: 1, TRIPS: 8}, {COUNTERS: 1, TRIPS: 12}, {COUNTERS: 4, TRIPS: 64},
  {COUNTERS: 16, TRIPS: 64}, {COUNTERS: 256, TRIPS: 128}, {COUNTERS: 256, TRIPS: 192},
  {COUNTERS: 256, TRIPS: 256}, {COUNTERS: 256, STRIDE: 4, TRIPS: 64}]
