description: Cholesky factors of a batch of small matrices, in double precision
source: cholesky.cl
params: {N: 50, SIZE: 6}
global: ["round_up(N, 64)"]
local: [64]
args:
  src: {count: N * SIZE * SIZE, fill: random}
  dst: {count: N * SIZE * SIZE}
  n: N
outputs: [dst]
strategies:
  global: {kernel: cholesky_global}
  private: {kernel: cholesky_private}
  local: {kernel: cholesky_local, global: [N * SIZE * SIZE], local: [SIZE * SIZE]}
cases:
  - {N: 400, SIZE: 16}
  - {N: 30000, SIZE: 6}
  - {N: 100000, SIZE: 12}
