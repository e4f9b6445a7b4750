description: Reads of adjacent words of local memory, which the driver may merge into wide ones
source: adjacent.cl
kernel: row_reads
params: {UNITS: 4, GROUP: 64, TRIPS: 32}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  drift: 0
  trips: TRIPS
cases: [
  {TRIPS: 32}, {TRIPS: 48}, {TRIPS: 64}, {TRIPS: 96}]
