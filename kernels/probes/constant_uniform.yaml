description: Reads of a program's table at indices that the compiler knows all lanes to share
source: [spaces.cl, access.cl]
kernel: uniform_reads
options: -DTYPE=float -DIN_TABLE=COUNT256 -DROW=1
params: {UNITS: 4, GROUP: 64, STEP: 1, TRIPS: 16}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  step: STEP
  trips: TRIPS
cases: [
  {STEP: 1}, {STEP: 2}, {STEP: 3}, {STEP: 4}, {STEP: 5}, {STEP: 9}, {STEP: 16}, {STEP: 17}]
