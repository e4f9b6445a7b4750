description: Reads of local memory by stride, which shows its banks
source: [spaces.cl, access.cl]
kernel: reads
options: -DTYPE=float -DIN_LOCAL
params:
  UNITS: 4
  GROUP: 64
  STRIDE: 1
  SHARE: 0
  PERIOD: 32
  TRIPS: 16
  ROW: 8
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
cases: [
  {STRIDE: 0, TRIPS: 32}, {STRIDE: 0, TRIPS: 48}, {STRIDE: 0, TRIPS: 64}, {STRIDE: 0, TRIPS: 96},
  {STRIDE: 0, TRIPS: 128}, {STRIDE: 1, TRIPS: 32}, {STRIDE: 1, TRIPS: 48}, {STRIDE: 1, TRIPS: 64},
  {STRIDE: 1, TRIPS: 96}, {STRIDE: 1, TRIPS: 128}, {STRIDE: 2, TRIPS: 16}, {STRIDE: 2, TRIPS: 24},
  {STRIDE: 2, TRIPS: 32}, {STRIDE: 4, TRIPS: 16}, {STRIDE: 4, TRIPS: 24}, {STRIDE: 4, TRIPS: 32},
  {STRIDE: 8, TRIPS: 16}, {STRIDE: 8, TRIPS: 24}, {STRIDE: 8, TRIPS: 32}, {STRIDE: 16, TRIPS: 16},
  {STRIDE: 16, TRIPS: 24}, {STRIDE: 16, TRIPS: 32}, {STRIDE: 32, TRIPS: 16}, {STRIDE: 32, TRIPS: 24},
  {STRIDE: 32, TRIPS: 32}, {STRIDE: 64, TRIPS: 16}, {STRIDE: 64, TRIPS: 24}, {STRIDE: 64, TRIPS: 32},
  {STRIDE: 128, TRIPS: 16}, {STRIDE: 128, TRIPS: 24}, {STRIDE: 128, TRIPS: 32}, {STRIDE: 3, TRIPS: 32},
  {STRIDE: 3, TRIPS: 48}, {STRIDE: 3, TRIPS: 64}, {STRIDE: 9, TRIPS: 32}, {STRIDE: 9, TRIPS: 48},
  {STRIDE: 9, TRIPS: 64}, {STRIDE: 17, TRIPS: 32}, {STRIDE: 17, TRIPS: 48}, {STRIDE: 17, TRIPS: 64},
  {STRIDE: 33, TRIPS: 32}, {STRIDE: 33, TRIPS: 48}, {STRIDE: 33, TRIPS: 64}, {STRIDE: 65, TRIPS: 32},
  {STRIDE: 65, TRIPS: 48}, {STRIDE: 65, TRIPS: 64}]
