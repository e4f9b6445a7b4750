description: Fetches that the nearest cache serves, with lanes anywhere in a square of SIDE texels
source: texture.cl
kernel: fetch_scattered
params: {UNITS: 4, GROUP: 64, SIDE: 32, TRIPS: 32}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  image: {image: [SIDE, SIDE], format: R float}
  side: SIDE
  drift: 0
  trips: TRIPS
cases: [
  {SIDE: 32, TRIPS: 32}, {SIDE: 32, TRIPS: 64}, {SIDE: 40, TRIPS: 32}, {SIDE: 40, TRIPS: 64},
  {SIDE: 48, TRIPS: 32}, {SIDE: 48, TRIPS: 64}, {SIDE: 56, TRIPS: 32}, {SIDE: 56, TRIPS: 64}]
