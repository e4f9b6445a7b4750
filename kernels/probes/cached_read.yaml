description: Reads that the nearest cache serves, by stride, which shows its banks and its tag rate
source: [spaces.cl, access.cl]
kernel: reads
params:
  UNITS: 4
  GROUP: 64
  STRIDE: 1
  SHARE: 0
  PERIOD: 32
  TRIPS: 16
  COUNT: 31 * STRIDE + 7 * ROW + 1
global: [UNITS * 2048]
local: [GROUP]
args:
  data: {count: COUNT, fill: 1}
  out: {count: UNITS * 2048}
  count: COUNT
  stride: STRIDE
  share: SHARE
  period: PERIOD
  drift: 0
  trips: TRIPS
strategies:
  global: {options: -DTYPE=float -DIN_GLOBAL, params: {ROW: 32}}
  read_only: {options: -DTYPE=float -DIN_READ_ONLY, params: {ROW: 32}}
  float4: {options: -DTYPE=float4 -DIN_READ_ONLY, params: {ROW: 8}}
cases: [
  {STRIDE: 0, TRIPS: 32}, {STRIDE: 0, TRIPS: 48}, {STRIDE: 0, TRIPS: 64}, {STRIDE: 1, TRIPS: 32},
  {STRIDE: 1, TRIPS: 48}, {STRIDE: 1, TRIPS: 64}, {STRIDE: 2}, {STRIDE: 3}, {STRIDE: 4}, {STRIDE: 5},
  {STRIDE: 8}, {STRIDE: 9}, {STRIDE: 16}, {STRIDE: 17}, {STRIDE: 32}, {STRIDE: 33}, {STRIDE: 64},
  {STRIDE: 65}]
