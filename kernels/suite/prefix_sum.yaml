description: running totals of a long array, in three steps
source: prefix_sum.cl
params: {BLOCKS: 300, GROUP: 256, EACH: 4}
global: [BLOCKS * GROUP]
local: [GROUP]
args:
  src: {count: BLOCKS * GROUP * EACH, fill: random, range: [0, 50]}
  totals: {count: BLOCKS}
  starts: {count: BLOCKS}
  dst: {count: BLOCKS * GROUP * EACH}
  blocks: BLOCKS
outputs: [dst]
strategies:
  global:
    steps: [{kernel: total_blocks}, {kernel: scan_totals, global: [GROUP]}, {kernel: scan_global}]
  local:
    steps: [{kernel: total_blocks}, {kernel: scan_totals, global: [GROUP]}, {kernel: scan_local}]
cases:
  - {BLOCKS: 100}
  - {BLOCKS: 2000, EACH: 7}
  - {BLOCKS: 16384, EACH: 16}
  - {BLOCKS: 50000, GROUP: 128}
