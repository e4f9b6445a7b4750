description: grey-level histogram with contended atomics
source: histogram.cl
params: {N: 16384, LEVELS: 256, GROUPS: 4}
global: [GROUPS * 256]
local: [256]
args:
  pixels: {count: N / 4, fill: random, range: [0, LEVELS]}
  counts: {count: 256}
  parts: {count: GROUPS * 256}
  n: N / 4
  groups: GROUPS
outputs: [counts]
strategies:
  global: {kernel: histogram_global}
  local: {kernel: histogram_local}
  two_steps:
    steps:
      - {kernel: histogram_parts}
      - {kernel: histogram_merge, global: [256], local: [64]}
cases:
  - {N: 307200, GROUPS: 16}
  - {N: 2073600, GROUPS: 256, LEVELS: 8}
  - {N: 8294400, GROUPS: 1024}
