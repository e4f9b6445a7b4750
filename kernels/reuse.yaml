description: data that is read READS times
source: reuse.cl
params: {W: 2048, H: 2048, GROUP: 256, READS: 1}
global: [W, H]
local: [GROUP, 1]
args:
  c: {count: W * H, fill: random}
  d: {count: W * H}
outputs: [d]
strategies:
  global: {kernel: reuse_global}
  in_place: {kernel: reuse_in_place, outputs: []}
  local: {kernel: reuse_local}
cases:
  - {READS: 1}
  - {READS: 32}
