description: one pass of a radix sort within blocks
source: radix_pass.cl
params: {BLOCKS: 3, GROUP: 128, EACH: 8}
global: [BLOCKS * GROUP]
local: [GROUP]
args:
  src: {count: BLOCKS * GROUP * EACH, fill: random}
  dst: {count: BLOCKS * GROUP * EACH}
  scratch: {count: BLOCKS * GROUP * 16}
  shift: 8
outputs: [dst]
strategies:
  global: {kernel: radix_global}
  local_counts: {kernel: radix_local_counts}
  local: {kernel: radix_local}
cases:
  - {BLOCKS: 64}
  - {BLOCKS: 1500, EACH: 7}
  - {BLOCKS: 8192, GROUP: 256, EACH: 16}
