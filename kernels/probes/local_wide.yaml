description: Wide reads of local memory, with runs of 2^SHARE lanes, or lanes PERIOD apart, on one element
source: [spaces.cl, access.cl]
kernel: reads
params:
  UNITS: 4
  GROUP: 64
  STRIDE: 1
  SHARE: 0
  PERIOD: 32
  TRIPS: 32
  COUNT: 31 * STRIDE + 7 * ROW + 1
global: [UNITS * 2048]
local: [GROUP]
args:
  data: {count: COUNT}
  out: {count: UNITS * 2048}
  count: COUNT
  stride: STRIDE
  share: SHARE
  period: PERIOD
  drift: 0
  trips: TRIPS
strategies:
  float2: {options: -DTYPE=float2 -DIN_LOCAL, params: {ROW: 4}}
  float4: {options: -DTYPE=float4 -DIN_LOCAL, params: {ROW: 2}}
cases: [
  {STRIDE: 0, TRIPS: 32}, {STRIDE: 0, TRIPS: 64}, {STRIDE: 1, TRIPS: 32}, {STRIDE: 1, TRIPS: 64},
  {STRIDE: 2, TRIPS: 32}, {STRIDE: 2, TRIPS: 64}, {STRIDE: 4, TRIPS: 32}, {STRIDE: 4, TRIPS: 64}, {SHARE: 1},
  {SHARE: 2}, {SHARE: 3}, {SHARE: 4}, {PERIOD: 2}, {PERIOD: 4}, {PERIOD: 8}, {PERIOD: 16}]
