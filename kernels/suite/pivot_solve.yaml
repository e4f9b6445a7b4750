description: a batch of small dense systems, by elimination with partial pivoting
source: pivot_solve.cl
params: {N: 128, DIM: 5}
global: [N]
local: [64]
args:
  systems: {count: N * DIM * (DIM + 1), fill: random}
  solutions: {count: N * DIM}
  work: {count: N * DIM * (DIM + 1)}
outputs: [solutions]
strategies:
  global: {kernel: solve_global}
  local: {kernel: solve_local}
  private: {kernel: solve_private}
cases:
  - {N: 4096, DIM: 3}
  - {N: 16384, DIM: 12}
  - {N: 655360, DIM: 8}
