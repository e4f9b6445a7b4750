description: Reads of a program's table at indices that the compiler knows all lanes to share
source: [spaces.cl, access.cl]
kernel: uniform_reads
options: -DTYPE=float -DIN_TABLE=COUNT256 -DROW=1
params: {UNITS: 4, GROUP: 64, TRIPS: 16}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  step: 3
  trips: TRIPS
cases: [
  {TRIPS: 16}, {TRIPS: 20}, {TRIPS: 24}, {TRIPS: 32}, {TRIPS: 48}, {TRIPS: 64}]
