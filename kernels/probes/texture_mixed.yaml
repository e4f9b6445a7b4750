description: Fetches together with reads of a buffer, which may have to take turns
source: texture.cl
kernel: fetch_and_read
params: {UNITS: 4, GROUP: 64, TRIPS: 8}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  image: {image: [64, 16], format: R float}
  data: {count: 128}
  drift: 0
  trips: TRIPS
cases: [
  {TRIPS: 8}, {TRIPS: 12}, {TRIPS: 16}, {TRIPS: 24}]
