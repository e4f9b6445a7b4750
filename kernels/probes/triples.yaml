description: Writes to the same lines one after the other, which may leave the unit as one
source: scatter.cl
kernel: write_triples
params: {UNITS: 4, GROUP: 64, TRIPS: 16}
global: [UNITS * 4096]
local: [GROUP]
args:
  data: {count: UNITS * 4096 * 3}
  drift: 0
  trips: TRIPS
cases: [
  {TRIPS: 16}, {TRIPS: 24}, {TRIPS: 32}, {TRIPS: 48}]
