source: gram.cl
params: {N: 4096, PAD: 0}
global: [N, N]
local: [32, 32]
args:
  a: {count: N * 32}
  b: {count: N * 32}
  c: {count: N * N}
strategies:
  direct: {kernel: gram_direct}
  staged: {kernel: gram_staged}
  padded: {kernel: gram_staged, params: {PAD: 1}}
  product: {kernel: product_direct}
  product_staged: {kernel: product_staged}
