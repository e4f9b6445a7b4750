description: Writes to a few rows of local or global memory
source: [spaces.cl, access.cl]
kernel: writes
params: {UNITS: 4, GROUP: 64, STRIDE: 1, TRIPS: 16, COUNT: "round_up(31 * STRIDE + 7 * ROW + 1, 32)"}
global: [UNITS * 2048]
local: [GROUP]
args:
  data: {count: COUNT}
  out: {count: UNITS * 2048 / GROUP}
  apart: 0
  stride: STRIDE
  drift: 0
  trips: TRIPS
strategies:
  local: {options: -DTYPE=float -DIN_LOCAL, params: {ROW: 8}}
  local2: {options: -DTYPE=float2 -DIN_LOCAL, params: {ROW: 4}}
  local4: {options: -DTYPE=float4 -DIN_LOCAL, params: {ROW: 2}}
  global:
    options: -DTYPE=float -DIN_GLOBAL
    params: {ROW: 32}
    args: {data: {count: UNITS * 2048 / GROUP * COUNT}, apart: COUNT}
cases: [
  {STRIDE: 1, TRIPS: 16}, {STRIDE: 1, TRIPS: 32}, {STRIDE: 1, TRIPS: 64}, {STRIDE: 0}, {STRIDE: 2},
  {STRIDE: 4}, {STRIDE: 8}, {STRIDE: 17}]
