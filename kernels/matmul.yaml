description: product of N x N matrices
source: matmul.cl
params: {N: 512, T: 16, WORK: 1}
global: [N / WORK, N / WORK]
local: [T, T]
args:
  a: {count: N * N, fill: random}
  b: {count: N * N, fill: random}
  c: {count: N * N}
outputs: [c]
strategies:
  global: {kernel: matmul_global}
  local: {kernel: matmul_tiled}
  private: {source: matmul_private.cl, kernel: matmul_private, params: {WORK: 4}}
  local_private: {kernel: matmul_tiled, params: {WORK: 4}}
cases:
  - {N: 512}
