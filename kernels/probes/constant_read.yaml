description: Reads of constant memory, with 32 / 2^SHARE distinct addresses among 32 lanes
source: [spaces.cl, access.cl]
kernel: reads
params:
  UNITS: 4
  GROUP: 64
  STRIDE: 1
  SHARE: 0
  PERIOD: 32
  TRIPS: 16
  ROW: 16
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
  constant: {options: -DTYPE=float -DIN_CONSTANT}
  table: {options: -DTYPE=float -DIN_TABLE=COUNT256}
cases: [
  {SHARE: 5, TRIPS: 16}, {SHARE: 5, TRIPS: 24}, {SHARE: 5, TRIPS: 32}, {SHARE: 4, TRIPS: 16},
  {SHARE: 4, TRIPS: 24}, {SHARE: 4, TRIPS: 32}, {SHARE: 3, TRIPS: 16}, {SHARE: 3, TRIPS: 24},
  {SHARE: 3, TRIPS: 32}, {SHARE: 2, TRIPS: 16}, {SHARE: 2, TRIPS: 24}, {SHARE: 2, TRIPS: 32},
  {SHARE: 1, TRIPS: 16}, {SHARE: 1, TRIPS: 24}, {SHARE: 1, TRIPS: 32}, {SHARE: 0, TRIPS: 16},
  {SHARE: 0, TRIPS: 24}, {SHARE: 0, TRIPS: 32}]
