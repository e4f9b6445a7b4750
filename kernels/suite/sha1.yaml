description: SHA-1 of many messages, with the schedule in three places
source: sha1.cl
params: {N: 200, BLOCKS: 2, GROUP: 128, UNROLLED: 0}
global: ["round_up(N, GROUP)"]
local: [GROUP]
args:
  words: {count: N * BLOCKS * 16, fill: random}
  digests: {count: N * 5}
  n: N
  blocks: BLOCKS
outputs: [digests]
strategies:
  private: {kernel: sha1_private}
  registers: {kernel: sha1_private, params: {UNROLLED: 1}}
  local: {kernel: sha1_local}
cases:
  - {N: 2000, BLOCKS: 32}
  - {N: 200000, BLOCKS: 1}
  - {N: 1000000, BLOCKS: 4}
