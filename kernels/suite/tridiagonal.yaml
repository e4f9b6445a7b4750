description: batches of tridiagonal systems, with double-precision division
source: tridiagonal.cl
params: {SYSTEMS: 50, SIZE: 32}
global: ["round_up(SYSTEMS, 64)"]
local: [64]
args:
  equations: {count: SYSTEMS * SIZE, fill: random}
  x: {count: SYSTEMS * SIZE}
  scratch: {count: SYSTEMS * SIZE}
  systems: SYSTEMS
outputs: [x]
strategies:
  global: {kernel: thomas_global}
  private: {kernel: thomas_private}
  local: {kernel: cyclic_local, global: [SYSTEMS * SIZE], local: [SIZE]}
cases:
  - {SYSTEMS: 500, SIZE: 256}
  - {SYSTEMS: 10000, SIZE: 32}
  - {SYSTEMS: 80000, SIZE: 100}
