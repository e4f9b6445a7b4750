description: the ChaCha stream cipher, a block for each item
source: chacha.cl
params: {BLOCKS: 256, ROUNDS: 8}
global: [BLOCKS]
local: [128]
args:
  plain: {count: BLOCKS * 16, type: uint, fill: random}
  cipher: {count: BLOCKS * 16, type: uint}
  setup: {count: 1, fill: random}
outputs: [cipher]
strategies:
  global: {kernel: chacha_global}
  vector: {kernel: chacha_vector}
  local: {kernel: chacha_local}
cases:
  - {BLOCKS: 2048, ROUNDS: 20}
  - {BLOCKS: 163840, ROUNDS: 20}
  - {BLOCKS: 3145728, ROUNDS: 12}
