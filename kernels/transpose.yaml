description: transposing an N x N matrix
source: transpose.cl
params: {N: 1024, T: 32, ROWS: 8, PAD: 0}
global: [N, N / T * ROWS]
local: [T, ROWS]
args:
  src: {count: N * N, fill: random}
  dst: {count: N * N}
outputs: [dst]
strategies:
  global: {kernel: transpose_direct}
  local: {kernel: transpose_tiled}
  local_padded: {kernel: transpose_tiled, params: {PAD: 1}}
cases:
  - {N: 2048}
