description: stable merge sort of key-value segments
source: merge_sort.cl
params: {SEGMENTS: 3, SEGMENT: 256, GROUP: 128}
global: [SEGMENTS * GROUP]
local: [GROUP]
args:
  src: {count: SEGMENTS * SEGMENT, fill: random}
  dst: {count: SEGMENTS * SEGMENT}
  scratch: {count: 2 * SEGMENTS * SEGMENT}
outputs: [dst]
strategies:
  global: {kernel: merge_global}
  local: {kernel: merge_local}
cases:
  - {SEGMENTS: 40, SEGMENT: 1024}
  - {SEGMENTS: 2000, SEGMENT: 256, GROUP: 256}
  - {SEGMENTS: 100000, SEGMENT: 64, GROUP: 64}
  - {SEGMENTS: 4096, SEGMENT: 2048, GROUP: 256}
