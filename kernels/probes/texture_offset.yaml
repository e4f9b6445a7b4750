description: Fetches that straddle tiles, whose ends may meet in one bank
source: texture.cl
kernel: fetch_offset
params: {UNITS: 4, GROUP: 64, SHIFT: 4, OFFSET: 0, TRIPS: 24}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  image: {image: [64, 16], format: R float}
  shift: SHIFT
  offset: OFFSET
  drift: 0
  trips: TRIPS
cases: [
  {OFFSET: 1}, {OFFSET: 2}, {OFFSET: 3}, {OFFSET: 4}, {OFFSET: 6}, {OFFSET: 7}, {SHIFT: 2, OFFSET: 1},
  {SHIFT: 2, OFFSET: 6}, {SHIFT: 2, OFFSET: 7}]
