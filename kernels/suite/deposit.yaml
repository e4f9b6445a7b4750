description: particles add their charge to a grid, with floating-point atomics
source: deposit.cl
params: {PATCHES: 3, EACH: 500, CELLS: 16}
global: [PATCHES * 128]
local: [128]
args:
  particles: {count: PATCHES * EACH, fill: random}
  grid: {count: PATCHES * (CELLS + 1) * (CELLS + 1)}
  each: EACH
outputs: [grid]
tolerance: 0.001
strategies:
  global: {kernel: deposit_global}
  local: {kernel: deposit_local}
  local_fixed: {kernel: deposit_fixed}
cases:
  - {PATCHES: 36, EACH: 2000}
  - {PATCHES: 1024, EACH: 800, CELLS: 8}
  - {PATCHES: 4096, EACH: 3000, CELLS: 32}
