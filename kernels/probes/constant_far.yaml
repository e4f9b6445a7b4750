description: Reads of a program's table that outgrow the nearest constant cache
source: [spaces.cl, access.cl]
kernel: reads
options: -DTYPE=float -DIN_TABLE=COUNT8192
params:
  UNITS: 4
  GROUP: 64
  STRIDE: 1
  SHARE: 0
  PERIOD: 32
  TRIPS: 4
  ROW: 16
  COUNT: 31 * STRIDE + 7 * ROW + 1
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  count: COUNT
  stride: STRIDE
  share: SHARE
  period: PERIOD
  drift: 0
  trips: TRIPS
cases: [
  {STRIDE: 16, TRIPS: 2}, {STRIDE: 16, TRIPS: 4}, {STRIDE: 48, TRIPS: 2}, {STRIDE: 48, TRIPS: 4},
  {STRIDE: 144, TRIPS: 2}, {STRIDE: 144, TRIPS: 4}, {STRIDE: 240, TRIPS: 2}, {STRIDE: 240, TRIPS: 4}]
