description: bitonic sort of one segment for each work-group
source: bitonic.cl
params: {N: 2048, GROUP: 256}
global: [N / 2]
local: [GROUP]
args:
  src: {count: N, fill: random}
  dst: {count: N}
  segment: {count: 2 * GROUP}
outputs: [dst]
strategies:
  global: {kernel: bitonic_global}
  local: {kernel: bitonic_local}
cases:
  - {N: 16384}
  - {N: 1048576}
  - {N: 4194304, GROUP: 32}
  - {N: 33554432, GROUP: 128}
